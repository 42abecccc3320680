"""Aligns one model with another, and compares words across the two."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.presentation.projection import build_shifted_words_table
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.projection.alignment import Alignment, AlignmentPrecision, ShiftedWord
from w2v_engine.projection.anchors import AnchorSource, WordPair, choose_anchor_source, get_anchor_pairs
from w2v_engine.queries.neighbours import Neighbour
from w2v_engine.storage.word_list_files import read_word_pairs
from w2v_engine.workflows.results import convert_to_json_rows
from w2v_engine.workflows.validation import validate_count


class FittedAlignment(NamedTuple):
    alignment: Alignment
    precision: AlignmentPrecision


@dataclass(frozen=True, repr=False)
class AlignmentResult:
    precision: AlignmentPrecision
    across: dict[str, list[Neighbour]]  # by query word: its neighbours in the other model
    shifted: list[ShiftedWord]  # empty unless aligned on shared words
    notices: tuple[Message, ...]

    def __repr__(self) -> str:
        precision = self.precision
        return (
            f"<AlignmentResult: {precision.pair_count:,} pairs, precision@1 {precision.at_1:.0%}, "
            f"precision@10 {precision.at_10:.0%}, most shifted {[shifted.word for shifted in self.shifted[:10]]}>"
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "precision": self.precision.to_dict(),
            "across": {word: convert_to_json_rows(neighbours) for word, neighbours in self.across.items()},
            "shifted": convert_to_json_rows(build_shifted_words_table(self.shifted, "", "").rows),
        }


def choose_alignment_basis(model: Model, other: Model) -> AnchorSource:
    """Return ZH_EN if exactly one of the models is Chinese, and SHARED otherwise."""
    return choose_anchor_source(model.vectors, other.vectors)


def read_alignment_pairs(source: str | Path) -> Sequence[WordPair] | None:
    """`source` is `zh-en`, `shared` or the path of a two-column file. None means the shared words."""
    if source in (AnchorSource.SHARED, AnchorSource.ZH_EN):
        return get_anchor_pairs(AnchorSource(str(source)))
    return read_word_pairs(Path(source))


def fit_alignment(
    model: Model, other: Model, pairs: Sequence[WordPair] | None, progress: Progress = ignore_progress
) -> FittedAlignment:
    """Fit and cross-validate a rotation on `pairs`, or on the shared words if that is None."""
    alignment = Alignment(model.query_parser, other.query_parser, pairs)
    return FittedAlignment(alignment, alignment.compute_precision(progress))


def align_models(
    model: Model,
    other: Model,
    pairs: str | Path | Sequence[WordPair] | None = None,
    words: Sequence[str] = (),
    top: int = 10,
    progress: Progress = ignore_progress,
) -> AlignmentResult:
    """`pairs` is a list of pairs or a source for `read_alignment_pairs`. By default the languages decide."""
    top = validate_count("top", top)
    notices = []
    if pairs is None:
        pairs = choose_alignment_basis(model, other)
        if pairs is AnchorSource.ZH_EN:
            notices.append(Message("Only one model is Chinese, so they are aligned on the built-in zh-en pairs."))
    if isinstance(pairs, str | Path):
        pairs = read_alignment_pairs(pairs)
    alignment, precision = fit_alignment(model, other, pairs, progress)
    across = {}
    for word in words:
        known_word = model.query_parser.find_word(word) or other.query_parser.require_word(word)
        across[word] = alignment.find_cross_neighbours(known_word, top).neighbours
    return AlignmentResult(precision, across, alignment.find_shifted_words(top), tuple(notices))
