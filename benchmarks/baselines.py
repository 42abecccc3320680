"""Other tools' word vectors, trained on the same tokens and vocabulary as ours."""

import numpy as np
from gensim.models import FastText, Word2Vec
from scipy import sparse
from scipy.sparse.linalg import svds

from measurement import iterate_token_lists
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.word2vec.settings import Settings

GENSIM_METHODS = {
    "gensim": (Word2Vec, {}),
    "gensim-skipgram": (Word2Vec, {"sg": 1, "epochs": 20, "window": 8, "sample": 1e-4}),
    "fasttext": (FastText, {"sg": 1, "bucket": 500_000}),
}
BASELINES = (*GENSIM_METHODS, "ppmi")
CHINESE_NGRAM_LENGTHS = {"min_n": 1, "max_n": 3}
CONTEXT_SMOOTHING_POWER = 0.75


def train_baseline(method: str, corpus: Corpus, words: list[str], seed: int) -> np.ndarray:
    """Return a row for each of `words`, which are the most frequent words of `corpus`."""
    settings = Settings.from_token_count(corpus.token_count)
    if method == "ppmi":
        return factorize_ppmi(corpus, len(words), settings, seed)
    model_class, arguments = GENSIM_METHODS[method]
    if model_class is FastText and not words[0].isascii():
        arguments = arguments | CHINESE_NGRAM_LENGTHS
    token_lists = list(iterate_token_lists(corpus))
    return model_class(token_lists, min_count=settings.min_count, seed=seed, workers=1, **arguments).wv[words]


def factorize_ppmi(corpus: Corpus, word_count: int, settings: Settings, seed: int) -> np.ndarray:
    """Return U√Σ of the positive PMI matrix. `seed` decides which tokens subsampling drops."""
    counts = corpus.vocabulary.counts
    keep_probabilities = np.sqrt(settings.sample * corpus.token_count / counts[corpus.token_ids])
    is_kept = (corpus.token_ids < word_count) & (
        np.random.default_rng(seed).random(corpus.token_count) < keep_probabilities
    )
    word_ids = corpus.token_ids[is_kept]
    sentence_ids = np.repeat(np.arange(corpus.sentence_count), np.diff(corpus.sentence_offsets))[is_kept]
    pair_counts = sparse.csr_array((word_count, word_count))
    for distance in range(1, settings.window + 1):
        is_pair = sentence_ids[distance:] == sentence_ids[:-distance]
        weights = np.full(np.count_nonzero(is_pair), 1 - (distance - 1) / settings.window)
        pairs = (word_ids[distance:][is_pair], word_ids[:-distance][is_pair])
        pair_counts += sparse.csr_array((weights, pairs), pair_counts.shape)
    matrix = (pair_counts + pair_counts.T).tocoo()
    totals = matrix.sum(axis=1)
    context_probabilities = totals**CONTEXT_SMOOTHING_POWER / (totals**CONTEXT_SMOOTHING_POWER).sum()
    matrix.data = np.maximum(np.log(matrix.data / totals[matrix.row] / context_probabilities[matrix.col]), 0)
    left, singular_values, _ = svds(matrix.tocsr().astype(np.float32), settings.dim, rng=seed)
    return left * np.sqrt(singular_values)
