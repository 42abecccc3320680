"""Finds a table's header, names its columns, and tells running text from labels and numbers."""

import re
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import batched, chain, islice, zip_longest

from w2v_engine.readers.cells import UNSPACED_CHARACTER, is_list_literal
from w2v_engine.readers.tables import SAMPLE_ROW_COUNT

type ColumnBatch = dict[str, Sequence[str]]  # by name, one cell per record; "" if empty

_MAX_HEADER_ROWS = 20  # rows from the top
_MAX_HEADER_TYPE_FRACTION = 0.1  # of the cells below a name that are as short as it, or also questions
_STRONG_SCORE = 2  # of a header cell; weak evidence scores 1
_MAX_LABEL_LENGTH = 30
_MAX_LABEL_SPACES = 3
_MIN_MEAN_WORDS = 3.0
_MIN_MEAN_WORDS_WITH_EVIDENCE = 1.5  # in a column with sentence punctuation, or named like `comment`
_MIN_MEAN_LIST_WORDS = 6.0  # Shorter lists are tags.
_MIN_SENTENCE_FRACTION = 0.3
_MAX_DIGIT_FRACTION = 0.3
_WORDS_PER_UNSPACED_CHARACTER = 0.6
_NUMBER = re.compile(r"[-+(¥￥$€£]?\d[\d\W_eETZ年月日]*$|\d{1,2} \w{3} \d{4}$")
_CODE = re.compile(r"[!-~]*[\d/@_][!-~]*$")  # an id, an address
_YEAR = re.compile(r"(19|20)\d\d$")
_WORD = re.compile(r"[^\W\d_]+")
_DIGIT = re.compile(r"\d")
_SENTENCE_PUNCTUATION = re.compile(r"[。！，]|[.!?？…][\"”']?$")
_TEXT_COLUMN_NAME = re.compile(
    r"(?i)(\w+[ _.])?(text|review|comment|content|body|sentence|message|description|feedback|tweet|answer)s?$"
    r"|\w{0,4}(评论|評論|内容|內容|文本|正文|句子|留言)$|(用户|客户)?(评价|反馈|意见|描述)$"
)
_TOTAL = re.compile(r"(?i)(total|sum|合计|总计):?$")


class _CellType(Enum):
    NUMBER = auto()
    LABEL = auto()
    QUESTION = auto()  # A survey's header consists of questions.
    SENTENCE = auto()


def count_words(cell: str) -> float:
    """Estimate the words of `cell`. A number, a date, an id and a URL have none."""
    if _CODE.match(cell) or _NUMBER.match(cell):
        return 0
    spaced_text = UNSPACED_CHARACTER.sub("", cell)
    return len(_WORD.findall(spaced_text)) + _WORDS_PER_UNSPACED_CHARACTER * (len(cell) - len(spaced_text))


def count_distinct_words(cells: Iterable[str]) -> float:
    """Each value counts once, or a product's name would outweigh short reviews of it."""
    return sum(map(count_words, set(cells)))


def is_text_column_name(name: str) -> bool:
    return _TEXT_COLUMN_NAME.match(name) is not None


def is_running_text(name: str, cells: Sequence[str]) -> bool:
    """Return whether a column holds sentences or varied phrases, rather than categories, names or dates."""
    filled_cells = [cell.strip() for cell in cells if cell.strip()]
    values = set(filled_cells)
    if not values or (len(values) == 1 and len(filled_cells) > 1):
        return False
    mean_words = count_distinct_words(values) / len(values)
    if is_list_literal(filled_cells[0]):
        return mean_words >= _MIN_MEAN_LIST_WORDS
    if sum(bool(_SENTENCE_PUNCTUATION.search(value)) for value in values) >= _MIN_SENTENCE_FRACTION * len(values):
        return mean_words >= _MIN_MEAN_WORDS_WITH_EVIDENCE
    if is_text_column_name(name):
        return mean_words >= _MIN_MEAN_WORDS_WITH_EVIDENCE
    text = "".join(values)
    is_categorical = 2 * len(values) <= len(filled_cells)
    is_timestamp = len(_DIGIT.findall(text)) > _MAX_DIGIT_FRACTION * len(text)
    return mean_words >= _MIN_MEAN_WORDS and not is_categorical and not is_timestamp


def iterate_column_batches(rows: Iterator[list[str]]) -> Iterator[ColumnBatch]:
    """Yield the rows below the header, by column. A column without a name is named by its number."""
    sample = [[cell.strip() for cell in row] for row in islice(rows, SAMPLE_ROW_COUNT)]
    if not sample:
        return
    header_index = _find_header_row(sample)
    header: list[str] = []
    if header_index is not None:
        header = sample[header_index]
        sample = sample[header_index + 1 :]
    width = len(header) or statistics.mode(map(len, sample))
    word_counts = [count_distinct_words(column) for column in zip_longest(*sample, fillvalue="")][:width]
    text_index = max(range(len(word_counts)), key=word_counts.__getitem__, default=0)
    names = _name_columns(header, width)
    data_rows = (row for row in _drop_total_row(chain(sample, rows)) if row != header)
    for batch in batched(data_rows, SAMPLE_ROW_COUNT, strict=False):
        fitted_rows = [row if len(row) == width else _fit_row(row, width, text_index) for row in batch]
        yield dict(zip(names, zip(*fitted_rows, strict=True), strict=True))


def _name_columns(header: list[str], width: int) -> list[str]:
    names: dict[str, None] = {}  # an ordered set
    for number, cell in enumerate(header or [""] * width, 1):
        name = " ".join(cell.split()) or str(number)
        while name in names:
            name += f" ({number})"
        names[name] = None
    return list(names)


def _fit_row(row: list[str], width: int, text_index: int) -> list[str]:
    """Attribute surplus cells to unquoted separators in the text, and missing ones to an unquoted line break."""
    while len(row) > width and not row[-1]:
        row = row[:-1]
    has_text = any(map(count_words, row[text_index : text_index + 1]))
    if not has_text and len(row) + text_index <= width and count_words(row[0]) >= _MIN_MEAN_WORDS:
        row = [""] * text_index + row
    if len(row) <= width:
        return row + [""] * (width - len(row))
    text_stop = text_index + len(row) - width + 1
    return [*row[:text_index], ", ".join(row[text_index:text_stop]), *row[text_stop:]]


def _drop_total_row(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    """Omit the last row if it holds only `Total` and numbers."""
    last_row = next(rows, None)
    if last_row is None:
        return
    for row in rows:
        yield last_row
        last_row = row
    labels = [cell.strip() for cell in last_row if cell.strip() and not _NUMBER.match(cell.strip())]
    if len(last_row) == 1 or len(labels) != 1 or not _TOTAL.match(labels[0]):
        yield last_row


def _classify_cell(cell: str) -> _CellType:
    if _NUMBER.match(cell):
        return _CellType.NUMBER
    if cell.endswith(("?", "？")):
        return _CellType.QUESTION
    if len(cell) > _MAX_LABEL_LENGTH or cell.count(" ") > _MAX_LABEL_SPACES or _SENTENCE_PUNCTUATION.search(cell):
        return _CellType.SENTENCE
    return _CellType.LABEL


def _find_header_row(rows: list[list[str]]) -> int | None:
    """Return the index of the row that is least like the rows below it, among those above the first row of data."""
    typical_cell_count = statistics.median_low(sum(map(bool, row)) for row in rows)
    best_index = None
    best_score = 0
    for index, row in enumerate(rows[: min(_MAX_HEADER_ROWS, max(len(rows) - 1, 1))]):
        columns = list(zip_longest(*(other for other in rows[index + 1 :] if other != row), fillvalue=""))
        cells = list(filter(None, row))
        score = sum(
            _score_header_cell(cell, column) for cell, column in zip_longest(row, columns, fillvalue="") if cell
        )
        if len(cells) == 1 and not is_text_column_name(cells[0]):
            is_identifier = cells[0].isidentifier() and cells[0].isascii()
            if typical_cell_count > 1 or not is_identifier:  # a title, or a short text
                score = min(score, 0)
        if cells and _classify_cell(cells[0]) is _CellType.QUESTION and score <= 1:  # A dialogue starts like this.
            score = min(score, 0)
        if score > best_score:
            best_index = index
            best_score = score
        if len(cells) >= typical_cell_count:
            if score < 0 or best_index is not None:
                break
            best_score = _STRONG_SCORE  # This row may be data, so a header below it needs more evidence.
    return best_index


def _score_header_cell(cell: str, cells_below: Iterable[str]) -> int:
    """Return a positive score if `cell` looks like the name of the column, and a negative one if like a value."""
    values = list(filter(None, cells_below))
    cell_type = _classify_cell(cell)
    if _YEAR.match(cell) and values and not any(map(_YEAR.match, values)):
        return 0
    if cell_type is _CellType.NUMBER or cell in values:
        return -1
    if is_text_column_name(cell):
        return _STRONG_SCORE
    type_counts = Counter(map(_classify_cell, values))
    if cell_type is _CellType.SENTENCE:
        return -1 if type_counts[cell_type] else 0
    if not values:
        return int(cell.isidentifier())
    if 2 * type_counts[_CellType.NUMBER] > len(values):
        return _STRONG_SCORE
    if cell.isascii() and (cell.isidentifier() or cell.islower()):
        return int(2 * type_counts[cell_type] < len(values))
    return int(type_counts[cell_type] < _MAX_HEADER_TYPE_FRACTION * len(values))
