"""Checks and converts the arguments of API functions, and reports notices as warnings."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.messages import Text
from w2v_engine.models import Model
from w2v_engine.queries.arguments import validate_text

_ENGINE_DIRECTORY = str(Path(__file__).parents[1])


def require_corpus(value: object) -> Corpus:
    if not isinstance(value, Corpus):
        raise UserError(
            "This needs a corpus, not {type}. Make one with read (files), from_texts (strings) "
            "or from_tokens (lists of tokens).",
            type=type(value).__name__,
        )
    return value


def require_model(value: object) -> Model:
    if not isinstance(value, Model):
        raise UserError(
            "This needs a model, not {type}. Use the result of train, or one item of the list that load returns.",
            type=type(value).__name__,
        )
    return value


def require_path(value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise UserError("This needs a file path, not {type}.", type=type(value).__name__)
    return Path(value)


def list_strings(*values: str | Iterable[str]) -> list[str]:
    """Flatten strings and lists of strings into one list."""
    strings: list[str] = []
    for value in values:
        if isinstance(value, str) or not isinstance(value, Iterable):
            strings.append(value)
        else:
            strings.extend(value)
    for string in strings:
        validate_text(string)
    return strings


def list_paths(value: str | Path | Iterable[str | Path] | None) -> list[Path]:
    if value is None:
        return []
    if isinstance(value, str) or not isinstance(value, Iterable):
        return [require_path(value)]
    return [require_path(item) for item in value]


def warn_notices(*notices: Text) -> None:
    """Issue a UserWarning for each notice, attributed to the caller's own code."""
    for notice in notices:
        warnings.warn(str(notice), skip_file_prefixes=(_ENGINE_DIRECTORY,))
