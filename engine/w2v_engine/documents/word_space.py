"""A model's vectors, centred and addressed by the word ids of a corpus."""

from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.jit import compile_inline
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

NO_ROW = -1


@dataclass(frozen=True, eq=False)
class WordSpace:
    """Only the words that both the corpus and the model have get a row."""

    word_ids: np.ndarray  # the corpus word id of each row, ascending
    row_ids: np.ndarray  # int32, by corpus word id: its row, or NO_ROW
    rows: np.ndarray  # float32 unit vectors, shape (len(word_ids), dim)
    mean: np.ndarray  # of the unit vectors before centring

    def center_vectors(self, matrix: np.ndarray) -> np.ndarray:
        """Transform some of the model's vectors as `rows` were."""
        return normalize_rows(normalize_rows(matrix) - self.mean)


def build_word_space(vectors: Vectors, corpus: Corpus) -> WordSpace:
    """Words are matched by spelling: the ids of a saved or imported model are not those of `corpus`."""
    ids = vectors.ids
    model_ids = np.array([ids.get(word, NO_ROW) for word in corpus.vocabulary.words], np.int64)
    word_ids = np.flatnonzero(model_ids != NO_ROW)
    if len(word_ids) < 2:
        raise UserError(
            "The model has no vectors for the words of {name}. Choose a model of this text or language.",
            name=corpus.metadata.name,
        )
    row_ids = np.full(len(model_ids), NO_ROW, np.int32)
    row_ids[word_ids] = np.arange(len(word_ids))
    unit_rows = normalize_rows(vectors.matrix[model_ids[word_ids]])
    mean = unit_rows.mean(axis=0)
    return WordSpace(word_ids, row_ids, normalize_rows(unit_rows - mean), mean)


@compile_inline
def add_scaled_row(target: np.ndarray, weight: float, row: np.ndarray) -> None:
    for k in range(len(target)):
        target[k] += weight * row[k]
