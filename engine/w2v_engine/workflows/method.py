"""Describes how runs were made, for a paper and for repeating them."""

import shlex
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from w2v_engine.errors import UserError
from w2v_engine.messages import Translate
from w2v_engine.models import Model, Run
from w2v_engine.presentation.method.document import render_markdown
from w2v_engine.presentation.method.paragraphs import format_paragraph
from w2v_engine.presentation.method.run_method import RunMethod, describe_runs
from w2v_engine.presentation.report import render_html_method
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.output_guard import HTML_SUFFIXES, OutputKind, check_output
from w2v_engine.storage.project_format.parameter_mappings import encode_parameters
from w2v_engine.workflows.results import convert_to_json_rows
from w2v_engine.workflows.sources import ProtectedSources

if TYPE_CHECKING:
    from w2v_engine.presentation.method.analyses import AnalysisMethod


@dataclass(frozen=True, repr=False)
class MethodResult:
    """`str()` of it is the method as Markdown."""

    runs: Sequence[RunMethod]

    def __repr__(self) -> str:
        return f"<MethodResult: {', '.join(method.run.name for method in self.runs)}>"

    def __str__(self) -> str:
        return render_markdown(self.runs)

    def to_dict(self) -> dict[str, Any]:
        return {"runs": [_convert_to_dict(method) for method in self.runs]}


def describe_method(models: Sequence[Model], analyses: Sequence[AnalysisMethod] = ()) -> MethodResult:
    """Describe the runs among `models`, and those of `analyses` that use them. It needs no corpus."""
    runs = [model for model in models if isinstance(model, Run)]
    if not runs:
        raise UserError("Only a run that was trained here has a method. Imported vectors do not record one.")
    return MethodResult(describe_runs(runs, analyses))


def export_method(path: Path, result: MethodResult, sources: ProtectedSources, translate: Translate = str) -> None:
    """The suffix of `path` selects HTML or Markdown."""
    check_output(path, OutputKind.METHOD, sources.resolve_paths())
    if path.suffix.lower() in HTML_SUFFIXES:
        content = render_html_method(result.runs, translate)
    else:
        content = render_markdown(result.runs, translate).encode(errors="replace")
    with write_atomically(path) as file:
        file.write(content)


def _convert_to_dict(method: RunMethod) -> dict[str, Any]:
    run = method.run
    options = encode_parameters(run.corpus_metadata.options)
    for name, value in options.items():
        if isinstance(value, tuple):
            options[name] = [entry if isinstance(entry, str) else list(entry) for entry in value]
    return {
        "name": run.name,
        "paragraph": format_paragraph(method),
        "sources": convert_to_json_rows(method.sources),
        "options": options,
        "settings": encode_parameters(run.settings),
        "environments": [asdict(environment) for environment in method.environments],
        "commands": [shlex.join(command) for command in method.commands],
        "files": method.list_files,
        "bit_for_bit": not method.limitations,
        "limitations": [str(limitation) for limitation in method.limitations],
        "vectors_sha256": method.vectors_sha256,
    }
