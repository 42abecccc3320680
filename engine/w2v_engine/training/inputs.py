"""Builds the kernel's lookup tables and per-thread buffers from a corpus, settings and weights."""

import math

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.corpus.tokenizer import MAX_SENTENCE_TOKENS
from w2v_engine.jit import FLOATS_PER_LINE, FLOATS_PER_VECTOR
from w2v_engine.jit.simd import LINE_BYTES
from w2v_engine.training.kernel.row_cache import RowCache, RowLayout
from w2v_engine.training.kernel.sampling import CorpusArrays, SampleBuffers, build_keep_thresholds
from w2v_engine.training.kernel.sigmoid import DecisionBuffers
from w2v_engine.training.kernel.state import SharedKernelInputs, TargetLists, ThreadState
from w2v_engine.training.kernel.targets import BUFFERED_STEPS, LOOKAHEAD_STEPS
from w2v_engine.word2vec.huffman import build_huffman_tree
from w2v_engine.word2vec.sampling import build_alias_table, compute_keep_probabilities, compute_noise_distribution
from w2v_engine.word2vec.settings import Architecture, ContextMode, Objective, Settings
from w2v_engine.word2vec.weights import Weights, allocate_padded_rows, choose_strip_shape

# Fetching a negative's row from memory costs more than training it. So each draw is reused by several positions
# while it is in the CPU cache, and those positions are far enough apart to have unrelated contexts.
_NEGATIVE_REUSE_COUNT = 5
_NEGATIVE_REUSE_DISTANCE = 64  # steps

_MAX_STREAM_COUNT = 16
_WORDS_PER_STREAM = 500  # of the vocabulary
_TILE_WIDTH = 4  # registers; two such rows of sums keep both FMA units busy

# Threads see each other's changes late. With fewer tokens for each, that delay lowers the quality of the vectors.
MIN_TOKENS_PER_THREAD = 500_000
_MIN_THREAD_LIMIT = 2

_MIN_PRIVATE_ROW_FREQUENCY = 6  # the expected occurrences in a chunk from which a private copy pays off
# Update count × learning rate at which a row converges. Measured: larger values destabilize runs on many threads.
_INPUT_CONVERGENCE_SCALE = 7.5
_OUTPUT_CONVERGENCE_SCALE = 30.0
_CONVERGENCE_EPSILON = 1e-9  # avoids 0 / 0 at a learning rate of 0
_GUARD_LINES = 4  # unused cache lines on each side of a per-thread buffer


class KernelInputBuilder:
    """Builds the arguments of `train_chunks`.

    A ThreadState refers to this object's memory by address, so keep the builder alive while the kernel runs.
    """

    def __init__(self, corpus: Corpus, settings: Settings, weights: Weights, chunk_tokens: int) -> None:
        self._settings = settings
        self._weights = weights
        self._max_position_count = get_buffer_capacity(chunk_tokens)
        self._max_thread_count = max(corpus.token_count // MIN_TOKENS_PER_THREAD, _MIN_THREAD_LIMIT)
        self._private_buffers: list[np.ndarray] = []

        counts = corpus.vocabulary.counts[: weights.word_count]
        keep_probabilities = compute_keep_probabilities(counts, settings.sample)
        is_hs = settings.objective is Objective.HS
        is_skipgram = settings.architecture is Architecture.SKIPGRAM
        # The unused objective gets a two-word table, so that one compiled kernel serves both.
        tree = build_huffman_tree(counts if is_hs else counts[:2])
        noise_distribution = compute_noise_distribution(counts[:2] if is_hs else counts)
        self.shared_inputs = SharedKernelInputs(
            corpus=_build_corpus_arrays(corpus, settings.held_out, keep_probabilities),
            is_hs=is_hs,
            is_skipgram=is_skipgram,
            averages_context=settings.context is ContextMode.MEAN,
            window=settings.window,
            stream_count=choose_stream_count(settings, weights.word_count),
            alias_table=build_alias_table(noise_distribution),
            path_offsets=tree.path_offsets,
            path_rows=tree.path_rows,
            path_bits=tree.path_bits,
            layout=_build_row_layout(settings.dim),
        )

        # How often each row is expected to occur in one chunk, as a center word and as a target.
        word_frequencies = counts * keep_probabilities * (chunk_tokens / len(corpus.token_ids))
        if is_hs:
            self._max_target_count = int(tree.code_lengths.max())
            target_frequencies = np.bincount(tree.path_rows, np.repeat(word_frequencies, tree.code_lengths))
        else:
            self._max_target_count = settings.negative + 1
            target_frequencies = word_frequencies + noise_distribution * settings.negative * word_frequencies.sum()
        mean_context_count = settings.window + 1
        predictions_per_step = mean_context_count if is_skipgram else 1
        self._input_time_constants = (
            _select_private_rows(word_frequencies) * mean_context_count * settings.rate / _INPUT_CONVERGENCE_SCALE
        )
        self._output_time_constants = (
            _select_private_rows(target_frequencies) * predictions_per_step * settings.rate / _OUTPUT_CONVERGENCE_SCALE
        )

    def create_thread_states(self, thread_count: int) -> list[ThreadState]:
        """Return one state for each thread that the corpus can use. The states from an earlier call become invalid."""
        thread_count = min(thread_count, self._max_thread_count)
        self._private_buffers.clear()
        return [self._create_thread_state(thread_count) for _ in range(thread_count)]

    def _allocate_private_rows(self, row_count: int) -> np.ndarray:
        """Return the address of each new row."""
        rows = allocate_padded_rows(row_count, self._settings.dim)
        self._private_buffers.append(rows)
        return rows.ctypes.data + np.arange(row_count) * rows.strides[0]

    def _create_row_cache(self, matrix: np.ndarray, time_constants: np.ndarray, thread_count: int) -> RowCache:
        if thread_count == 1:  # Without contention no row needs a private copy.
            time_constants = time_constants[:0]
        merge_weights = compute_merge_weights(time_constants, thread_count)
        # The private rows, their snapshot, and one more so that the allocation is never empty.
        private_addresses = self._allocate_private_rows(2 * len(merge_weights) + 1)
        return RowCache(
            shared_address=matrix.ctypes.data, private_address=int(private_addresses[0]), merge_weights=merge_weights
        )

    def _create_sample_buffers(self) -> SampleBuffers:
        negative_count = max(self._settings.negative, 1)
        reuse_count = math.ceil(_NEGATIVE_REUSE_COUNT / self.shared_inputs.stream_count)
        noise_stride = math.ceil(negative_count / reuse_count)
        reuse_indices, draw_indices = np.divmod(np.arange(negative_count), noise_stride)
        negative_offsets = reuse_indices * _NEGATIVE_REUSE_DISTANCE * noise_stride + draw_indices
        noise_count = (self._max_position_count + LOOKAHEAD_STEPS) * noise_stride + negative_offsets[-1]
        return SampleBuffers(
            word_ids=np.zeros(self._max_position_count, np.int32),
            window_starts=np.zeros(self._max_position_count, np.int32),
            window_stops=np.zeros(self._max_position_count, np.int32),
            noise_word_ids=np.zeros(noise_count, np.int32),
            negative_offsets=negative_offsets,
            noise_stride=noise_stride,
        )

    def _create_thread_state(self, thread_count: int) -> ThreadState:
        shared = self.shared_inputs
        max_context_count = 2 * shared.window
        max_prediction_count = max_context_count if shared.is_skipgram else shared.stream_count
        # The kernel reads and writes whole registers, so it can overrun the last decision by one.
        decision_capacity = max_prediction_count * self._max_target_count + FLOATS_PER_VECTOR
        x_addresses = self._allocate_private_rows(max_prediction_count)
        return ThreadState(
            input_cache=self._create_row_cache(self._weights.inputs, self._input_time_constants, thread_count),
            output_cache=self._create_row_cache(self._weights.outputs, self._output_time_constants, thread_count),
            samples=self._create_sample_buffers(),
            v_addresses=np.full(self._max_position_count + shared.window + LOOKAHEAD_STEPS, x_addresses[0]),
            targets=self._create_target_lists(x_addresses[0]),
            context_addresses=_allocate_isolated_buffer(max_context_count, np.intp),
            x_addresses=x_addresses,
            decisions=DecisionBuffers(
                signs=_allocate_isolated_buffer(decision_capacity, np.float32),
                partial_dots=_allocate_isolated_buffer(decision_capacity * FLOATS_PER_VECTOR, np.float32),
                g=_allocate_isolated_buffer(decision_capacity, np.float32),
            ),
        )

    def _create_target_lists(self, placeholder_address: int) -> TargetLists:
        list_count = BUFFERED_STEPS * (self.shared_inputs.stream_count + 1)
        # The kernel reads one address past the last target, and whole registers of the other arrays.
        capacity = math.ceil((self._max_target_count + 1) / FLOATS_PER_VECTOR) * FLOATS_PER_VECTOR
        shape = (list_count, capacity)
        return TargetLists(
            counts=_allocate_isolated_buffer(list_count, np.intp),
            addresses=_allocate_isolated_buffer(shape, np.intp, fill_value=placeholder_address),
            signs=_allocate_isolated_buffer(shape, np.float32),
            negative_ids=_allocate_isolated_buffer(shape, np.int32, fill_value=-1),
        )


def choose_stream_count(settings: Settings, word_count: int) -> int:
    """Return the number of positions in a step. Only CBOW NS gains from several, because they share the negatives.

    A step sums their gradients. In a small vocabulary many would fall on the same rows, and overshoot.
    """
    if settings.objective is Objective.HS or settings.architecture is Architecture.SKIPGRAM:
        return 1
    return min(math.ceil(word_count / _WORDS_PER_STREAM), _MAX_STREAM_COUNT)


def get_buffer_capacity(chunk_tokens: int) -> int:
    """A chunk ends with a whole sentence, so it can exceed `chunk_tokens` by the length of one."""
    return chunk_tokens + MAX_SENTENCE_TOKENS


def compute_merge_weights(time_constants: np.ndarray, thread_count: int) -> np.ndarray:
    """Return the float32 fraction of each thread's change that is added to each shared row.

    A row decays exponentially towards its optimum, and one chunk lasts `time_constants[row]` time constants.
    The weight makes `thread_count` parallel chunks move it as far as the same chunks would in sequence:
    1 (the sum of the changes) for a rarely updated row, and 1 / `thread_count` (their mean) for one that converges.
    """
    chunk_convergence = -np.expm1(-time_constants) + _CONVERGENCE_EPSILON
    sequential_convergence = 1 - (1 - chunk_convergence) ** thread_count
    merge_weights: np.ndarray = sequential_convergence / (thread_count * chunk_convergence)
    return merge_weights.astype(np.float32)


def _build_corpus_arrays(corpus: Corpus, held_out_fraction: float, keep_probabilities: np.ndarray) -> CorpusArrays:
    is_held_out = np.zeros(corpus.sentence_count, bool)
    is_held_out[select_held_out_sentences(corpus, held_out_fraction)] = True
    return CorpusArrays(
        token_ids=corpus.token_ids,
        sentence_offsets=corpus.sentence_offsets,
        is_held_out=is_held_out,
        keep_thresholds=build_keep_thresholds(keep_probabilities),
    )


def _build_row_layout(dim: int) -> RowLayout:
    shape = choose_strip_shape(dim)
    vector_count = shape.strip_count * shape.vectors_per_strip
    last_tile_width = min((vector_count - 2) % _TILE_WIDTH + 2, vector_count)  # A single register joins the last tile.
    return RowLayout(
        strips=(0,) * shape.strip_count,
        strip_vectors=(0,) * shape.vectors_per_strip,
        tile_vectors=(0,) * _TILE_WIDTH,
        last_tile_vectors=(0,) * last_tile_width,
    )


def _select_private_rows(frequencies: np.ndarray) -> np.ndarray:
    """Return the prefix of the descending `frequencies` whose rows get a private copy."""
    return frequencies[: np.count_nonzero(frequencies >= _MIN_PRIVATE_ROW_FREQUENCY)]


def _allocate_isolated_buffer(shape: int | tuple[int, int], dtype: type[np.generic], fill_value: int = 0) -> np.ndarray:
    """Return an array on cache lines that no other thread writes or prefetches, which prevents false sharing."""
    length = int(np.prod(shape))
    line_count = math.ceil(length * np.dtype(dtype).itemsize / LINE_BYTES)
    lines = allocate_padded_rows(line_count + 2 * _GUARD_LINES, FLOATS_PER_LINE)
    buffer = lines[_GUARD_LINES:-_GUARD_LINES].reshape(-1).view(dtype)[:length].reshape(shape)
    buffer.fill(fill_value)
    return buffer
