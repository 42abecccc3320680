"""The stages from the classic preset to the tuned one."""

from enum import StrEnum
from typing import NamedTuple

from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.settings import Settings


class Technique(StrEnum):
    """Each stage includes the earlier ones. The first is the classic preset, and the last the tuned one."""

    NONE = "none"
    EPOCHS = "epochs"  # with the tuned preset's negative samples and subsampling
    WEIGHT_DECAY = "weight_decay"
    BOTH_MATRICES = "both_matrices"
    SUBWORDS = "subwords"


class AblationStage(NamedTuple):
    technique: Technique
    settings: Settings
    query_parser: QueryParser  # of the first seed's vectors
    seed_stability: float | None  # None for a tiny vocabulary
