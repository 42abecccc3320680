"""The word pairs (anchors) on which an alignment is fitted."""

from collections.abc import Sequence
from enum import StrEnum
from importlib.resources import files

from w2v_engine.word2vec.vectors import Vectors

type WordPair = tuple[str, str]

_LANGUAGE_SAMPLE_WORDS = 200


class AnchorSource(StrEnum):
    SHARED = "shared"  # each word in both vocabularies, paired with itself
    ZH_EN = "zh-en"  # the built-in Chinese-English pairs
    CUSTOM = "custom"


def choose_anchor_source(first: Vectors, second: Vectors) -> AnchorSource:
    """Return ZH_EN if exactly one vocabulary is Chinese, and SHARED otherwise."""
    if _is_chinese(first) == _is_chinese(second):
        return AnchorSource.SHARED
    return AnchorSource.ZH_EN


def get_anchor_pairs(source: AnchorSource, custom_pairs: Sequence[WordPair] = ()) -> Sequence[WordPair] | None:
    """Return the `pairs` argument of `Alignment`."""
    match source:
        case AnchorSource.SHARED:
            return None
        case AnchorSource.ZH_EN:
            return load_built_in_pairs()
        case AnchorSource.CUSTOM:
            return custom_pairs


def load_built_in_pairs() -> list[WordPair]:
    text = (files("w2v_resources") / "pairs-zh-en.txt").read_text(encoding="utf-8")
    rows = [line.split() for line in text.splitlines() if not line.startswith("#")]
    return [(row[0], row[1]) for row in rows]


def _is_chinese(vectors: Vectors) -> bool:
    sample = vectors.words[:_LANGUAGE_SAMPLE_WORDS]
    return sum(not word.isascii() for word in sample) > len(sample) / 2
