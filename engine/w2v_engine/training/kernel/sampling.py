"""All random sampling for a chunk, done before training on it: subsampling, window sizes and negatives."""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline

_KEEP_THRESHOLD_BITS = 31
_SPLITMIX_INCREMENT = 0x9E3779B97F4A7C15
_SPLITMIX_MULTIPLIER = 0xD6E8FEB86659FD93


class CorpusArrays(NamedTuple):
    token_ids: np.ndarray
    sentence_offsets: np.ndarray
    is_held_out: np.ndarray  # bool, by sentence
    keep_thresholds: np.ndarray  # from `build_keep_thresholds`


class SampleBuffers(NamedTuple):
    """One chunk's samples. A position is the index of a token that survived subsampling.

    Position p trains word_ids[p] on the other words in word_ids[window_starts[p]:window_stops[p]].
    The negatives of step s are noise_word_ids[s * noise_stride + negative_offsets].
    """

    word_ids: np.ndarray
    window_starts: np.ndarray
    window_stops: np.ndarray
    noise_word_ids: np.ndarray
    negative_offsets: np.ndarray
    noise_stride: int  # the number of newly drawn negatives per step


def build_keep_thresholds(keep_probabilities: np.ndarray) -> np.ndarray:
    """Return each word's keep probability as uint32 in units of 2^-31, then one 0 for all words below min_count."""
    thresholds: np.ndarray = np.append(keep_probabilities, 0) * 2**_KEEP_THRESHOLD_BITS
    return thresholds.astype(np.uint32)


@compile_inline
def _generate_random_bits(rng_state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """One SplitMix step. Return the next state and 64 random bits."""
    rng_state += np.uint64(_SPLITMIX_INCREMENT)
    bits = (rng_state ^ (rng_state >> np.uint64(32))) * np.uint64(_SPLITMIX_MULTIPLIER)
    bits = (bits ^ (bits >> np.uint64(32))) * np.uint64(_SPLITMIX_MULTIPLIER)
    return rng_state, bits ^ (bits >> np.uint64(32))


@compile_inline
def _scale_to_range(bits: np.uint64, stop: int) -> int:
    """Map the high 32 of `bits` to an integer in range(`stop`)."""
    return int(np.intp(((bits >> np.uint64(32)) * np.uint64(stop)) >> np.uint64(32)))


@compile_inline
def sample_windows(
    corpus: CorpusArrays, sentences: range, window: int, rng_state: np.uint64, samples: SampleBuffers
) -> tuple[np.uint64, int]:
    """Subsample, then draw each kept token's window within its sentence. Return the state and the position count."""
    position_count = 0
    rare_word_index = len(corpus.keep_thresholds) - 1
    for sentence in sentences:
        if corpus.is_held_out[sentence]:
            continue
        sentence_start = position_count
        for token_index in range(corpus.sentence_offsets[sentence], corpus.sentence_offsets[sentence + 1]):
            word_id = corpus.token_ids[np.uintp(token_index)]
            rng_state, bits = _generate_random_bits(rng_state)
            threshold = corpus.keep_thresholds[np.uintp(min(word_id, rare_word_index))]
            is_kept = (bits >> np.uint64(64 - _KEEP_THRESHOLD_BITS)) < threshold
            # Branchless: the next token overwrites a word that is not kept.
            samples.word_ids[np.uintp(position_count)] = word_id
            position_count += is_kept
        if position_count - sentence_start < 2:  # A single word has no context.
            position_count = sentence_start
        for position in range(sentence_start, position_count):
            rng_state, bits = _generate_random_bits(rng_state)
            radius = 1 + _scale_to_range(bits, window)
            samples.window_starts[np.uintp(position)] = max(sentence_start, position - radius)
            samples.window_stops[np.uintp(position)] = min(position_count, position + radius + 1)
    return rng_state, position_count


@compile_inline
def sample_negatives(alias_table: np.ndarray, step_count: int, rng_state: np.uint64, samples: SampleBuffers) -> None:
    for index in range(step_count * samples.noise_stride + samples.negative_offsets[-1]):
        rng_state, bits = _generate_random_bits(rng_state)
        row = np.uintp(_scale_to_range(bits, len(alias_table)))
        threshold = alias_table[row, 0]
        alias = alias_table[row, 1]
        # Branchless: the comparison is unpredictable, and it waits for a cache miss.
        alias_mask = np.intp(np.uint32(bits) < threshold) - 1
        samples.noise_word_ids[np.uintp(index)] = np.intp(row) + (alias_mask & (alias - np.intp(row)))


@compile_inline
def count_context_words(samples: SampleBuffers, position: int) -> int:
    return int(samples.window_stops[np.uintp(position)] - samples.window_starts[np.uintp(position)] - 1)


@compile_inline
def get_context_position(samples: SampleBuffers, position: int, i: int) -> np.uintp:
    """Return the position of context word `i` of the center word at `position`."""
    context_position = samples.window_starts[np.uintp(position)] + i
    return np.uintp(context_position + (context_position >= position))  # This skips the center word without a branch.
