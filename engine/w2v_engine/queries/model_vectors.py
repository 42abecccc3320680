"""The `vectors` of a model."""

import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.queries.arguments import validate_text
from w2v_engine.queries.parser import QueryParser
from w2v_engine.training.vector_cache import VectorCache
from w2v_engine.word2vec.vectors import Vectors


class ModelVectors(Vectors):
    """Vectors whose error for an unknown word gives the reason and near matches, as a query's does."""

    metadata: CorpusMetadata | None = None

    def get_word_id(self, word: str) -> int:
        validate_text(word)
        if word not in self.ids:
            raise QueryParser(self, self.metadata).create_unknown_word_error(word)
        return self.ids[word]


class RunVectors(ModelVectors):
    """Vectors that follow a run's weights. Reading rows may compute them, so the GUI thread reads only the words."""

    def __init__(self, cache: VectorCache, vocabulary: Vocabulary, metadata: CorpusMetadata) -> None:
        super().__init__(vocabulary.words, cache.input_rows, cache.dim, vocabulary)
        self.metadata = metadata
        self._cache = cache

    @property
    def padded_rows(self) -> np.ndarray:
        return self._cache.get_rows()
