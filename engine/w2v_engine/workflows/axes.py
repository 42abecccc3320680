"""An axis between two lists of words, and the scores of words on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.documents.grouping import split_by_group
from w2v_engine.documents.permutation import compare_means
from w2v_engine.documents.scores import Axis
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.arguments import validate_text
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import normalize_rows
from w2v_engine.workflows.results import SequenceResult

_POLE_SEPARATOR = re.compile("[/／]")
_WORD_SEPARATOR = re.compile(r"[\s,，、;；]+")
_MAX_LISTED_WORDS = 10


class WordScore(NamedTuple):
    word: str
    score: float  # the cosine with the axis
    list_index: int  # 0 for `words`, 1 for `other_words`


@dataclass(frozen=True, repr=False)
class WordScoresResult(SequenceResult[WordScore]):
    axis: Axis
    scores: list[WordScore]
    effect_size: float | None = None  # of WEAT: positive if the first list is nearer to the positive pole
    p_value: float | None = None  # two-sided
    notices: tuple[Message, ...] = ()

    @property
    def items(self) -> list[WordScore]:
        return self.scores

    def format_item(self, item: WordScore) -> str:
        return f"{item.word} {item.score:+.3f}"

    def to_dict(self) -> dict[str, Any]:
        words = [{"word": score.word, "score": score.score, "list": score.list_index + 1} for score in self.scores]
        return {"axis": str(self.axis), "words": words, "effect_size": self.effect_size, "p_value": self.p_value}


def split_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in _WORD_SEPARATOR.split(text) if word)


def parse_axis(text: str) -> Axis:
    validate_text(text)
    poles = [split_words(pole) for pole in _POLE_SEPARATOR.split(text)]
    if len(poles) != 2 or not all(poles):
        raise UserError("An axis is two lists of words with a slash between them, such as: bad poor / good fine")
    return Axis(*poles)


def resolve_words(parser: QueryParser, texts: Sequence[str]) -> tuple[tuple[str, ...], list[Message]]:
    """Return the distinct words that `parser` knows, and a notice of the others. Raise UserError if it knows none."""
    if not texts:
        raise UserError("Give at least one word.")
    words = {text: parser.find_word(text) for text in texts}
    known_words = tuple(dict.fromkeys(word for word in words.values() if word is not None))
    if not known_words:
        raise parser.create_unknown_word_error(texts[0])
    unknown_texts = [text for text, word in words.items() if word is None]
    if not unknown_texts:
        return known_words, []
    listed_words = abbreviate_list(unknown_texts, _MAX_LISTED_WORDS)
    return known_words, [Message("These words have no vector and were skipped: {words}.", words=listed_words)]


def build_direction(model: Model, axis: Axis) -> tuple[Axis, np.ndarray, list[Message]]:
    """Return the axis with the model's words, the difference of the poles' mean unit vectors, and notices."""
    negative, negative_notices = resolve_words(model.query_parser, axis.negative)
    positive, positive_notices = resolve_words(model.query_parser, axis.positive)
    if set(negative) == set(positive):
        raise UserError("Both poles of the axis have the same words. Give different words on each side of the slash.")
    direction = _get_unit_rows(model, positive).mean(axis=0) - _get_unit_rows(model, negative).mean(axis=0)
    return Axis(negative, positive), direction, negative_notices + positive_notices


def score_words(
    model: Model,
    axis: Axis,
    words: Sequence[str],
    other_words: Sequence[str] = (),
    progress: Progress = ignore_progress,
) -> WordScoresResult:
    """With `other_words`, also run WEAT (Caliskan et al. 2017), with the poles of `axis` as its attribute words."""
    axis, direction, notices = build_direction(model, axis)
    scores = []
    for list_index, texts in enumerate([words, other_words] if other_words else [words]):
        list_words, list_notices = resolve_words(model.query_parser, texts)
        notices += list_notices
        cosines = _get_unit_rows(model, list_words) @ normalize_rows(direction)
        scores += [WordScore(word, float(cosine), list_index) for word, cosine in zip(list_words, cosines, strict=True)]
    ranked_scores = sorted(scores, key=lambda score: -score.score)
    if not other_words:
        return WordScoresResult(axis, ranked_scores, notices=tuple(notices))

    # WEAT's association is the cosine times the length of `direction`, a factor that cancels in both statistics.
    values = np.array([score.score for score in scores])
    first, second = split_by_group(np.array([score.list_index for score in scores]), 2)
    effect_size = (values[first].mean() - values[second].mean()) / max(values.std(ddof=1), np.finfo(float).tiny)
    p_value = compare_means(values, [first, second], progress)
    if p_value is None:
        notices.append(Message("There are too few words for a significance test. Give at least four in each list."))
    return WordScoresResult(axis, ranked_scores, float(effect_size), p_value, tuple(notices))


def _get_unit_rows(model: Model, words: Sequence[str]) -> np.ndarray:
    return normalize_rows(model.vectors.matrix[[model.vectors.ids[word] for word in words]])
