"""A synthetic corpus whose documents have topics, with a planted swap of two words, and vectors for it."""

import numpy as np

from w2v_engine import api
from w2v_engine.models import ImportedModel
from w2v_engine.word2vec.vectors import Vectors

TOPIC_COUNT = 10
TOPIC_SIZE = 30
SWAPPED_WORDS = ("t0w0", "t5w0")
WORDS = [f"t{topic}w{index}" for topic in range(TOPIC_COUNT) for index in range(TOPIC_SIZE)]


def generate_token_lists(document_count=120, seed=0):
    """A document has runs of several topics, and favours a few words throughout, so its occurrences are dependent.

    In the odd documents, the two SWAPPED_WORDS are exchanged.
    """
    rng = np.random.default_rng(seed)
    swaps = dict([SWAPPED_WORDS, SWAPPED_WORDS[::-1]])
    token_lists = []
    for document in range(document_count):
        topics = np.repeat(rng.choice(rng.choice(TOPIC_COUNT, 4), 10), 40)
        word_ids = topics * TOPIC_SIZE + rng.integers(TOPIC_SIZE, size=len(topics))
        favourites = rng.choice(rng.integers(len(WORDS), size=2), len(topics))
        tokens = [WORDS[word_id] for word_id in np.where(rng.random(len(topics)) < 0.2, favourites, word_ids)]
        if document % 2:
            tokens = [swaps.get(token, token) for token in tokens]
        token_lists.append(tokens)
    return token_lists


def create_grouped_corpus(token_lists):
    documents = range(len(token_lists))
    fields = {
        "half": [["even", "odd"][document % 2] for document in documents],
        "random": np.random.default_rng(1).choice(["a", "b", "c"], len(token_lists), p=[0.5, 0.3, 0.2]).tolist(),
        "year": [1900 + document for document in documents],
    }
    return api.from_tokens(token_lists, fields=fields)


def create_topic_model():
    """The word ids differ from those of the corpus, and the last word has no vector."""
    rng = np.random.default_rng(2)
    matrix = np.repeat(rng.normal(size=(TOPIC_COUNT, 16)), TOPIC_SIZE, axis=0) + rng.normal(size=(len(WORDS), 16)) / 2
    return ImportedModel("topics", Vectors.from_matrix(WORDS[:-1], matrix[:-1]))
