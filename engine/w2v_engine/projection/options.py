"""Projection choices and defaults. The command line imports this for `--help`, so it must not import NumPy."""

from dataclasses import dataclass
from enum import StrEnum

DEFAULT_PERPLEXITY = 30
MIN_PERPLEXITY = 2
MAX_PERPLEXITY = 200
DEFAULT_TSNE_WORD_COUNT = 2000


class ProjectionMethod(StrEnum):
    PCA = "pca"
    TSNE = "tsne"
    AXES = "axes"


@dataclass(frozen=True)
class ProjectionOptions:
    method: ProjectionMethod = ProjectionMethod.PCA
    max_words: int | None = None  # None means DEFAULT_TSNE_WORD_COUNT for TSNE, and all words otherwise
    perplexity: float = DEFAULT_PERPLEXITY  # TSNE only
    axes: str = ""  # AXES only: two or four endpoint words, such as "he she poor rich"
