"""Describes how runs were made."""

from dataclasses import replace
from pathlib import Path

from w2v_engine.api.arguments import require_model, require_path
from w2v_engine.api.provenance import get_protected_sources
from w2v_engine.api.signatures import declare_function
from w2v_engine.models import Model
from w2v_engine.workflows.method import MethodResult, describe_method, export_method


@declare_function()
def method(*models: Model, output: str | Path | None = None) -> MethodResult:
    """Return the method of trained runs: a paragraph, tables, and the commands that repeat them. Print it to read it.

    Args:
        output: An .html, .md or .txt file to write it to.
    """
    result = describe_method([require_model(model) for model in models])
    if output is not None:
        path = require_path(output)
        export_method(path, result, replace(get_protected_sources(models[0], path), models=models))
    return result
