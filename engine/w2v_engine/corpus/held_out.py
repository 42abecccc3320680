"""Selects the sentences that are excluded from training and used for scoring."""

import numpy as np

from w2v_engine.corpus.corpus import Corpus

MAX_HELD_OUT_TOKENS = 50_000
_SPLIT_SEED = 0


def select_held_out_sentences(corpus: Corpus, fraction: float) -> np.ndarray:
    """Return sorted sentence indices. They do not depend on the training seed, so all runs are comparable."""
    token_budget = min(int(fraction * corpus.token_count), MAX_HELD_OUT_TOKENS)
    # NumPy guarantees that RandomState's stream never changes, and a resumed run needs the same split.
    rng = np.random.RandomState(_SPLIT_SEED)
    draws = rng.randint(corpus.sentence_count, size=min(token_budget, corpus.sentence_count), dtype=np.int64)
    _, first_indices = np.unique(draws, return_index=True)
    candidates = draws[np.sort(first_indices)]
    lengths = corpus.sentence_offsets[candidates + 1] - corpus.sentence_offsets[candidates]
    is_within_budget = np.cumsum(lengths) <= token_budget
    selected: np.ndarray = candidates[is_within_budget]
    if len(selected) == 0:
        return selected
    # A sentence stays in the training set if a repeated word would otherwise have no training occurrence.
    token_ids = np.concatenate([corpus.get_sentence_ids(sentence_index) for sentence_index in selected])
    counts = corpus.vocabulary.counts[token_ids]
    is_fully_held_out = (np.bincount(token_ids)[token_ids] == counts) & (counts > 1)
    token_sentences = np.repeat(selected, lengths[is_within_budget])
    return np.setdiff1d(selected, token_sentences[is_fully_held_out])
