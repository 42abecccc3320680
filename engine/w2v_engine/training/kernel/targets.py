"""Lists the (output row, label) pairs of each step. HS and NS differ in nothing else.

The lists are written LOOKAHEAD_STEPS early, so that a step can prefetch a later step's rows while it updates its own.
"""

import numpy as np

from w2v_engine.jit import FLOATS_PER_VECTOR, compile_inline
from w2v_engine.jit.simd import (
    FLOAT_BYTES,
    LINE_BYTES,
    get_address,
    load_vector,
    prefetch_for_read,
    prevent_unrolling,
    store_vector,
    zero_where_equal,
)
from w2v_engine.training.kernel.row_cache import get_row_address
from w2v_engine.training.kernel.state import SharedKernelInputs, Step, ThreadState

LOOKAHEAD_STEPS = 2
BUFFERED_STEPS = 4  # a power of 2 above LOOKAHEAD_STEPS
# Item sizes of HuffmanTree.path_offsets (int64) and path_rows (int32).
_PATH_OFFSET_BYTES = 8
_PATH_ROW_BYTES = 4
_PATH_BITS_PREFETCH_OFFSET = 8  # bytes into a code: about the middle of a typical one
_PATH_PREFETCH_POSITIONS = 3


@compile_inline
def get_list_index(step_index: int, stream: int) -> np.uintp:
    """Return the row of TargetLists for one stream of a step. In CBOW, the negatives follow as one more stream."""
    return np.uintp(stream * BUFFERED_STEPS + (step_index & (BUFFERED_STEPS - 1)))


@compile_inline
def list_targets(shared: SharedKernelInputs, state: ThreadState, step: Step) -> None:
    for stream in range(shared.stream_count):
        prevent_unrolling()
        position = step.number + stream * step.stream_length
        word_id = _get_clamped_word_id(state, step, position)
        if shared.is_hs:
            _prefetch_paths(shared, state, step, position)
            _list_path(shared, state, word_id, get_list_index(step.number, stream))
        else:
            _list_word(shared, state, word_id, get_list_index(step.number, stream))
    if not shared.is_hs:
        _list_negatives(shared, state, step)


@compile_inline
def copy_signs(state: ThreadState, list_index: np.uintp, position: int, first_decision: int) -> None:
    """Copy a list's signs to the decisions from `first_decision` on. A negative that equals the center word gets 0.

    This overruns by less than a register, so call it in the order of the decisions.
    """
    targets = state.targets
    signs_address = get_address(state.decisions.signs) + FLOAT_BYTES * first_decision
    for j in range(0, targets.counts[list_index], FLOATS_PER_VECTOR):
        prevent_unrolling()
        signs = load_vector(get_address(targets.signs[list_index]) + FLOAT_BYTES * j)
        negative_ids = load_vector(get_address(targets.negative_ids[list_index]) + FLOAT_BYTES * j)
        signs = zero_where_equal(signs, negative_ids, state.samples.word_ids[np.uintp(position)])
        store_vector(signs_address + FLOAT_BYTES * j, signs)


@compile_inline
def _get_clamped_word_id(state: ThreadState, step: Step, position: int) -> int:
    """Return the word id at `position`, or the last one if `position` is past the end."""
    return int(state.samples.word_ids[np.uintp(min(position, step.position_count - 1))])


@compile_inline
def _list_path(shared: SharedKernelInputs, state: ThreadState, word_id: int, list_index: np.uintp) -> None:
    """List the Huffman path from the leaf up. Prefetching then reaches the rarest rows first."""
    targets = state.targets
    path_stop = shared.path_offsets[np.uintp(word_id + 1)]
    path_length = path_stop - shared.path_offsets[np.uintp(word_id)]
    targets.counts[list_index] = path_length
    for j in range(path_length):
        prevent_unrolling()
        node = np.uintp(path_stop - 1 - j)
        address = get_row_address(state.output_cache, shared.path_rows[node], shared.layout)
        targets.addresses[list_index, np.uintp(j)] = address
        targets.signs[list_index, np.uintp(j)] = 1 - 2 * np.intp(shared.path_bits[node])


@compile_inline
def _list_word(shared: SharedKernelInputs, state: ThreadState, word_id: int, list_index: np.uintp) -> None:
    state.targets.counts[list_index] = 1
    state.targets.addresses[list_index, 0] = get_row_address(state.output_cache, word_id, shared.layout)
    state.targets.signs[list_index, 0] = 1


@compile_inline
def _list_negatives(shared: SharedKernelInputs, state: ThreadState, step: Step) -> None:
    """Skip-gram appends the negatives to the center word's list. CBOW's streams share them in a list of their own."""
    samples = state.samples
    targets = state.targets
    list_index = get_list_index(step.number, 0 if shared.is_skipgram else shared.stream_count)
    j = 1 if shared.is_skipgram else 0
    for offset in samples.negative_offsets:
        prevent_unrolling()
        negative_id = samples.noise_word_ids[np.uintp(step.number * samples.noise_stride + offset)]
        targets.addresses[list_index, np.uintp(j)] = get_row_address(state.output_cache, negative_id, shared.layout)
        targets.signs[list_index, np.uintp(j)] = -1
        targets.negative_ids[list_index, np.uintp(j)] = negative_id
        j += 1
    targets.counts[list_index] = j


@compile_inline
def _prefetch_paths(shared: SharedKernelInputs, state: ThreadState, step: Step, position: int) -> None:
    """A path's offset and the path are dependent loads, so the offset is prefetched further ahead."""
    offset_word_id = _get_clamped_word_id(state, step, position + 2 * _PATH_PREFETCH_POSITIONS)
    prefetch_for_read(get_address(shared.path_offsets) + _PATH_OFFSET_BYTES * offset_word_id)
    path_word_id = _get_clamped_word_id(state, step, position + _PATH_PREFETCH_POSITIONS)
    path_start = shared.path_offsets[np.uintp(path_word_id)]
    path_address = get_address(shared.path_rows) + _PATH_ROW_BYTES * path_start
    prefetch_for_read(path_address)
    prefetch_for_read(path_address + LINE_BYTES)
    prefetch_for_read(get_address(shared.path_bits) + path_start + _PATH_BITS_PREFETCH_OFFSET)
