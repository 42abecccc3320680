"""Evaluation sets for word vectors: the built-in ones, and those read from files."""

import csv
import functools
import math
import random
import re
import tomllib
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files
from itertools import combinations, permutations
from pathlib import Path
from typing import Any, NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.readers.archives import iterate_members, translate_read_errors
from w2v_engine.readers.encoding import read_small_text
from w2v_engine.readers.workbooks import WORKBOOK_SUFFIXES, read_sheets

_CATEGORY_LINE_PATTERN = re.compile(r"([^:：]+)[:：]\s*(\S.*)")
_WORD_SEPARATOR_PATTERN = re.compile(r"[\s,，、]+")
_INDEXED_LINE_PATTERN = re.compile(r'"?(?P<index>[A-Za-z_-]*\d+)"?[\t;, ]+(?P<rest>.+)')
_CATEGORY_NAMES = ("category", "class", "group", "类别", "分类")
_WORD_NAMES = ("word", "term", "词", "词语")
_DELIMITERS = "\t;,"  # in order of precedence
_MAX_LINE_LENGTH = 10_000  # below the field size limit of `csv`
_MIN_PARSED_FRACTION = 0.8  # of the lines after the header
_MAX_HEADER_LINES = 3

# A built-in pair is rated 0 to 2 by whether it shares a field and a category, and 3 if its words are synonyms.
_SYNONYM_RATING = 3
_PAIRS_PER_RATING = 150

type EvaluationItem = tuple[Any, ...]


class EvaluationKind(StrEnum):
    SIMILARITY = "similarity"  # items are (word, word, rating)
    ANALOGY = "analogy"  # items are (a, b, c, answer), where answer = b - a + c
    CATEGORY = "category"  # items are (word, category)


@dataclass(frozen=True, eq=False, repr=False)
class EvaluationSet:
    name: Message
    kind: EvaluationKind
    items: list[EvaluationItem]
    is_built_in: bool = False

    def __repr__(self) -> str:
        return f"<EvaluationSet {str(self.name)!r}: {len(self.items):,} {self.kind} items>"


class _CategorizedWord(NamedTuple):
    word: str
    category: str
    field: str  # a group of related categories


@functools.cache
def get_built_in_sets() -> list[EvaluationSet]:
    facts = tomllib.loads((files("w2v_resources") / "facts.toml").read_text(encoding="utf-8"))
    chinese = facts["zh"]
    english = facts["en"]
    definitions = [
        (Message("Chinese similarity"), EvaluationKind.SIMILARITY, _build_rated_pairs(chinese)),
        (Message("Chinese analogies"), EvaluationKind.ANALOGY, _build_analogies(chinese)),
        (Message("Chinese categories"), EvaluationKind.CATEGORY, _build_categories(chinese)),
        (Message("English similarity"), EvaluationKind.SIMILARITY, _build_rated_pairs(english)),
        (Message("English analogies"), EvaluationKind.ANALOGY, _build_analogies(english)),
        (Message("English categories"), EvaluationKind.CATEGORY, _build_categories(english)),
    ]
    return [EvaluationSet(name, kind, items, is_built_in=True) for name, kind, items in definitions]


def _parse_pairs(text: str) -> list[list[str]]:
    """Parse `a:b c:d`."""
    return [pair.split(":") for pair in text.split()]


def _list_categorized_words(facts: dict[str, Any]) -> list[_CategorizedWord]:
    return [
        _CategorizedWord(word, category, field)
        for field, categories in facts["fields"].items()
        for category, words in categories.items()
        for word in words.split()
    ]


def _build_analogies(facts: dict[str, Any]) -> list[EvaluationItem]:
    return [
        (*first_pair, *second_pair)
        for relation in facts["relations"].values()
        for first_pair, second_pair in permutations(_parse_pairs(relation), 2)
    ]


def _build_categories(facts: dict[str, Any]) -> list[EvaluationItem]:
    return [(entry.word, entry.category) for entry in _list_categorized_words(facts)]


def _build_rated_pairs(facts: dict[str, Any]) -> list[EvaluationItem]:
    rng = random.Random(0)  # Only `random()`, and not `shuffle()`, is stable across Python versions.
    shuffled_pairs = sorted(combinations(_list_categorized_words(facts), 2), key=lambda _: rng.random())
    pairs_by_rating: list[list[EvaluationItem]] = [[] for _ in range(_SYNONYM_RATING)]
    for first, second in shuffled_pairs:
        rating = int(first.category == second.category) + int(first.field == second.field)
        pairs_by_rating[rating].append((first.word, second.word, float(rating)))
    items: list[EvaluationItem] = [(*pair, float(_SYNONYM_RATING)) for pair in _parse_pairs(facts["synonyms"])]
    for pairs in pairs_by_rating:
        items.extend(pairs[:_PAIRS_PER_RATING])
    return items


def load_evaluation_set(path: Path) -> EvaluationSet:
    """The kind is that of most lines. A few other lines, such as a header, are skipped."""
    lines = [line.strip() for line in _read_lines(path)]
    lines = [line for line in lines if line.strip(_DELIMITERS) and not line.startswith(("#", ":"))]
    lines = _remove_index_column(lines)
    name = Message("{name}", name=path.name)
    if categories := _parse_category_table(lines):
        return EvaluationSet(name, EvaluationKind.CATEGORY, categories)
    items_by_kind: dict[EvaluationKind, list[EvaluationItem]] = {kind: [] for kind in EvaluationKind}
    line_counts = Counter[EvaluationKind]()
    for line in lines:
        parsed_line = _parse_line(line)
        if parsed_line is not None:
            kind, items = parsed_line
            items_by_kind[kind].extend(items)
            line_counts[kind] += 1
    kind = max(EvaluationKind, key=lambda candidate: line_counts[candidate])
    if line_counts[kind] < max(_MIN_PARSED_FRACTION * (len(lines) - _MAX_HEADER_LINES), 1):
        raise UserError(
            "{name} is not a test set. Each line must hold the four words of an analogy, or two words and a rating, "
            "or a category as in `colours: red green blue`.",
            name=path.name,
        )
    return EvaluationSet(name, kind, items_by_kind[kind])


def _read_lines(path: Path) -> list[str]:
    if path.suffix.lower() not in WORKBOOK_SUFFIXES:
        return read_small_text(path).split("\n")
    with translate_read_errors(path.name):
        sheets = [sheet for member in iterate_members(path) for sheet in read_sheets(member)]
    return ["\t".join(row) for sheet in sheets for row in sheet.rows]


def _remove_index_column(lines: list[str]) -> list[str]:
    """Remove the first column, and the header above it, if it holds distinct ids such as 1, 2, 3 or p1, p2, p3."""
    matches = [match for line in lines if (match := _INDEXED_LINE_PATTERN.fullmatch(line))]
    if len(lines) - len(matches) > min(_MAX_HEADER_LINES, len(matches) - 1):
        return lines
    remaining_lines = [match["rest"] for match in matches]
    is_distinct = len({match["index"] for match in matches}) == len(matches)
    parsed_count = sum(_parse_line(line) is not None for line in remaining_lines)
    has_items = parsed_count >= _MIN_PARSED_FRACTION * len(matches) or _parse_category_table(remaining_lines)
    return remaining_lines if is_distinct and has_items else lines


def _parse_category_table(lines: list[str]) -> list[EvaluationItem]:
    """Parse two columns, of which a header names the category, or else one repeats its values. Return [] otherwise."""
    rows = [cells for cells in map(_split_cells, lines) if len(cells) == 2]
    if not rows or len(lines) - len(rows) > min(_MAX_HEADER_LINES, len(rows) - 1):
        return []
    if all(map(_CATEGORY_LINE_PATTERN.fullmatch, lines)):
        return []
    header = [cell.casefold() for cell in rows[0]]
    named_indices = [index for index in (0, 1) if header[index] in _CATEGORY_NAMES or header[1 - index] in _WORD_NAMES]
    if named_indices and len(rows) > 1:
        return [(row[1 - named_indices[0]], row[named_indices[0]]) for row in rows[1:]]
    value_counts = [Counter(column) for column in zip(*rows, strict=True)]
    category_index = int(len(value_counts[1]) < len(value_counts[0]))
    if not 1 < len(value_counts[category_index]) <= len(rows) / 2 < len(value_counts[1 - category_index]):
        return []
    if value_counts[category_index][rows[0][category_index]] == 1:  # a header with other names
        rows = rows[1:]
    return [(row[1 - category_index], row[category_index]) for row in rows]


def _parse_line(line: str) -> tuple[EvaluationKind, list[EvaluationItem]] | None:
    category_match = _CATEGORY_LINE_PATTERN.fullmatch(line)
    if category_match:
        category = category_match[1].strip()
        words = _WORD_SEPARATOR_PATTERN.split(category_match[2])
        return EvaluationKind.CATEGORY, [(word, category) for word in words if word]

    cells = _split_cells(line)
    numbers = [_parse_number(cell) for cell in cells]
    ratings = [number for number in numbers[2:] if number is not None]
    # In `one 1 two 2` the last number is not a rating.
    is_numeric_analogy = len(cells) == 4 and numbers[1] is not None and numbers[2] is None
    if ratings and not is_numeric_analogy:
        return EvaluationKind.SIMILARITY, [(cells[0], cells[1], ratings[0])]
    if len(cells) == 3 and numbers[0] is not None and numbers[1:] == [None, None]:
        return EvaluationKind.SIMILARITY, [(cells[1], cells[2], numbers[0])]
    if len(cells) == 4:
        return EvaluationKind.ANALOGY, [tuple(cells)]
    return None


def _split_cells(line: str) -> list[str]:
    delimiter = next((delimiter for delimiter in _DELIMITERS if delimiter in line), None)
    if delimiter is None:
        return line.split()
    cells = next(csv.reader([line[:_MAX_LINE_LENGTH]], delimiter=delimiter))
    return [cell.strip() for cell in cells if cell.strip()]


def _parse_number(cell: str) -> float | None:
    """Accept a decimal comma. Return None for anything but a finite number."""
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
