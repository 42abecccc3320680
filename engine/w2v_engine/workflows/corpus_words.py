"""Resolves typed words to the words of a corpus, which need not have a vector."""

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import Vectors


def create_corpus_parser(corpus: Corpus) -> QueryParser:
    """Return a parser whose words and word ids are those of `corpus`. Its vectors have 0 dimensions."""
    vectors = Vectors(corpus.vocabulary.words, np.empty((len(corpus.vocabulary), 0), np.float32), 0, corpus.vocabulary)
    return QueryParser(vectors, corpus.metadata)
