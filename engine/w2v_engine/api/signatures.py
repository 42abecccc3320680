"""Derives the signatures and docstrings of API functions from parameter declarations."""

import difflib
import functools
import inspect
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from w2v_engine.errors import UserError
from w2v_engine.parameters import Parameter, get_parameters

_DOCSTRING_WIDTH = 100
_GENSIM_NAMES = {
    "alpha": "rate",
    "cbow_mean": "context",
    "hs": "objective",
    "iter": "epochs",
    "limit": "first",
    "sg": "architecture",
    "size": "dim",
    "topn": "top",
    "vector_size": "dim",
    "workers": "threads",
}
_MIN_NAME_SIMILARITY = 0.5


def declare_function[**P, R](
    dataclass_type: type | None = None, excluded_names: Iterable[str] = ()
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Make an unknown keyword raise UserError, and expand a `**` parameter to the fields of `dataclass_type`."""
    parameters = []
    if dataclass_type is not None:
        parameters = [each for each in get_parameters(dataclass_type) if each.name not in excluded_names]

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        signature = _expand_signature(inspect.signature(function), parameters)
        names = [name for name, each in signature.parameters.items() if each.kind is not each.VAR_POSITIONAL]

        @functools.wraps(function)
        def call_with_known_names(*arguments: P.args, **keywords: P.kwargs) -> R:
            for name in keywords:
                if name not in names:
                    raise _create_unknown_name_error(function.__name__, name, names)
            return function(*arguments, **keywords)

        call_with_known_names.__signature__ = signature  # type: ignore[attr-defined]
        docstring = inspect.getdoc(function) or ""
        call_with_known_names.__doc__ = "\n".join([docstring, *map(_document_parameter, parameters)])
        return call_with_known_names

    return decorate


def _expand_signature(signature: inspect.Signature, parameters: Sequence[Parameter]) -> inspect.Signature:
    entries = [entry for entry in signature.parameters.values() if entry.kind is not entry.VAR_KEYWORD]
    for parameter in parameters:
        annotation: Any = parameter.type
        if parameter.choices:
            annotation = str
        elif parameter.type is tuple:
            annotation = Iterable
        default = parameter.default if parameter.default_rule is None else None
        if default is None:
            annotation = annotation | None
        entries.append(
            inspect.Parameter(parameter.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        )
    return signature.replace(parameters=entries)


def _document_parameter(parameter: Parameter) -> str:
    """Return an entry for the `Args:` section with which the function's docstring ends."""
    sentences = [f"{parameter.name}: {parameter.help}"]
    if parameter.choices:
        sentences.append(f"One of {', '.join(map(repr, parameter.choices))}.")
    if parameter.is_numeric:
        sentences.append(f"From {parameter.minimum:,} to {parameter.maximum:,}.")
    if parameter.default_rule is not None:
        sentences.append("By default it is chosen for the corpus and the other settings.")
    return textwrap.fill(" ".join(sentences), _DOCSTRING_WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8)


def _create_unknown_name_error(function_name: str, name: str, names: Sequence[str]) -> UserError:
    matches = difflib.get_close_matches(name, names, n=1, cutoff=_MIN_NAME_SIMILARITY)
    if _GENSIM_NAMES.get(name) in names:
        matches = [_GENSIM_NAMES[name]]
    if matches:
        return UserError(
            "{function} has no parameter {name}. Did you mean {match}?",
            function=function_name,
            name=name,
            match=matches[0],
        )
    return UserError(
        "{function} has no parameter {name}. It takes: {names}.",
        function=function_name,
        name=name,
        names=", ".join(names),
    )
