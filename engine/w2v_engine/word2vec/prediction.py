"""Normalized log probabilities of words under HS and NS, so that the two can be compared."""

from collections.abc import Iterator

import numpy as np

from w2v_engine.word2vec.huffman import HuffmanTree
from w2v_engine.word2vec.sampling import compute_noise_distribution

_NS_BLOCK_SCORES = 1 << 21  # bounds the temporary score matrix
_HS_BLOCK_ROWS = 256  # keeps the gathered rows in the CPU cache


def log_sigmoid(z: np.ndarray) -> np.ndarray:
    log_p: np.ndarray = np.minimum(z, 0) - np.log1p(np.exp(-np.abs(z)))
    return log_p


def concatenate_ranges(starts: np.ndarray, stops: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the concatenation of every range(starts[i], stops[i]), and the offset of each range in it."""
    lengths = stops - starts
    offsets = np.cumsum(lengths) - lengths
    return np.arange(lengths.sum()) + np.repeat(starts - offsets, lengths), offsets


def compute_hs_log_p(x: np.ndarray, word_ids: np.ndarray, theta: np.ndarray, tree: HuffmanTree) -> np.ndarray:
    """Return log p(`word_ids[i]` | `x[i]`), shape (n,): the sum of the log branch probabilities on the word's path."""
    steps, path_offsets = concatenate_ranges(tree.path_offsets[word_ids], tree.path_offsets[word_ids + 1])
    example_indices = np.repeat(np.arange(len(word_ids)), tree.code_lengths[word_ids])
    rows = tree.path_rows[steps]
    scores = np.empty(len(steps), np.float32)
    for block in _iterate_blocks(len(steps), _HS_BLOCK_ROWS):
        scores[block] = np.einsum("ij,ij->i", x[example_indices[block]], theta[rows[block]])
    return _sum_path_log_p(scores, tree.path_bits[steps], path_offsets)


def compute_hs_log_distribution(x: np.ndarray, theta: np.ndarray, tree: HuffmanTree) -> np.ndarray:
    """Return log p(w | `x`) for every word w, shape (word_count,). `x` is one vector."""
    scores = (theta @ x).astype(float)[tree.path_rows]
    return _sum_path_log_p(scores, tree.path_bits, tree.path_offsets[:-1])


def compute_ns_log_p(x: np.ndarray, word_ids: np.ndarray, theta: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Return log p(`word_ids[i]` | `x[i]`), shape (n,).

    An NS score estimates log(p / q), so p is the softmax of x·θ + log q. Its denominator is summed block by block,
    relative to the running maximum score.
    """
    q = compute_noise_distribution(counts)
    max_scores = np.full(len(x), -np.inf)
    denominators = np.zeros(len(x))
    for block in _iterate_blocks(len(theta), _NS_BLOCK_SCORES // max(len(x), 1)):
        scores = x @ theta[block].T
        previous_max_scores = max_scores
        max_scores = np.maximum(max_scores, scores.max(axis=1))
        scores -= max_scores[:, None].astype(np.float32)
        block_sums = np.exp(scores, out=scores) @ q[block].astype(np.float32)
        denominators = denominators * np.exp(previous_max_scores - max_scores) + block_sums
    word_scores = np.einsum("ij,ij->i", x, theta[word_ids])
    log_p: np.ndarray = word_scores + np.log(q[word_ids]) - max_scores - np.log(denominators)
    return log_p


def compute_ns_log_distribution(x: np.ndarray, theta: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Return log p(w | `x`) for every word w, shape (word_count,). `x` is one vector."""
    scores = theta @ x + np.log(compute_noise_distribution(counts))
    log_p: np.ndarray = scores - np.logaddexp.reduce(scores)
    return log_p


def _sum_path_log_p(scores: np.ndarray, bits: np.ndarray, path_offsets: np.ndarray) -> np.ndarray:
    """A branch has probability σ(score) for bit 0, and σ(-score) for bit 1."""
    return np.add.reduceat(log_sigmoid(np.where(bits, -scores, scores)), path_offsets)


def _iterate_blocks(length: int, block_size: int) -> Iterator[slice]:
    for start in range(0, length, block_size):
        yield slice(start, start + block_size)
