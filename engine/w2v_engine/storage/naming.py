"""Unique names for models, word lists and files."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from w2v_engine.models import Model
from w2v_engine.queries.word_lists import WordList


def get_unique_name(name: str, used_names: Iterable[str]) -> str:
    """Return `name`, or the first of `name 2`, `name 3`, ... that is not in `used_names`. Case is ignored."""
    folded_names = {used_name.casefold() for used_name in used_names}
    candidate = name
    number = 1
    while candidate.casefold() in folded_names:
        number += 1
        candidate = f"{name} {number}"
    return candidate


def assign_unique_names(models: Sequence[Model]) -> None:
    """Rename each model whose name an earlier one has."""
    for index, model in enumerate(models):
        model.name = get_unique_name(model.name, (other.name for other in models[:index]))


def merge_word_lists(word_lists: Iterable[WordList]) -> list[WordList]:
    """Return each distinct list once. Different lists with one name are numbered."""
    merged: list[WordList] = []
    for word_list in dict.fromkeys(word_lists):
        if any(other.name == word_list.name for other in merged):
            unique_name = get_unique_name(word_list.name, (other.name for other in merged))
            merged.append(replace(word_list, name=unique_name))
        else:
            merged.append(word_list)
    return merged


def generate_numbered_paths(directory: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Yield `stem`, `stem-2`, `stem-3`, ... with `suffix`."""
    yield directory / f"{stem}{suffix}"
    for number in count(2):
        yield directory / f"{stem}-{number}{suffix}"


def get_unused_path(directory: Path, stem: str, suffix: str) -> Path:
    paths = generate_numbered_paths(directory, stem, suffix)
    return next(path for path in paths if not path.exists(follow_symlinks=False))
