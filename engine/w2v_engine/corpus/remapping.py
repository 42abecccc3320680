"""Renumbers a corpus with the word ids of a trained model."""

import tempfile
from dataclasses import replace

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.vocabulary import Vocabulary

_BLOCK_TOKENS = 1 << 20


def remap_corpus(corpus: Corpus, vocabulary: Vocabulary, min_count: int) -> Corpus:
    """Return `corpus` with exactly the ids and counts of `vocabulary` at or above `min_count`.

    Its other words follow, with counts capped below `min_count`.
    """
    current = corpus.vocabulary.truncate(min_count)
    if current.words == vocabulary.words and np.array_equal(current.counts, vocabulary.counts):
        return corpus
    new_ids = np.array([vocabulary.ids.get(word, -1) for word in corpus.vocabulary.words], np.int32)
    unknown_ids = np.flatnonzero(new_ids < 0)
    new_ids[unknown_ids] = len(vocabulary) + np.arange(len(unknown_ids))
    words = vocabulary.words + [corpus.vocabulary.words[word_id] for word_id in unknown_ids]
    counts = np.append(vocabulary.counts, np.minimum(corpus.vocabulary.counts[unknown_ids], min_count - 1))
    with tempfile.TemporaryFile() as file:  # A corpus can be larger than memory.
        for start in range(0, corpus.token_count, _BLOCK_TOKENS):
            file.write(new_ids[corpus.token_ids[start : start + _BLOCK_TOKENS]].data)
        file.flush()
        token_ids = np.asarray(np.memmap(file, np.int32, "r"))
    metadata = replace(corpus.metadata, vocabulary=Vocabulary(words, counts))
    return replace(corpus, metadata=metadata, token_ids=token_ids)
