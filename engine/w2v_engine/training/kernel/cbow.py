"""The CBOW step: one prediction for each stream. Each has targets of its own, and all share the negatives."""

import numpy as np

from w2v_engine.jit import compile_inline
from w2v_engine.jit.simd import (
    VECTOR_BYTES,
    add_to_memory,
    compute_partial_dot,
    create_zeros,
    get_address,
    load_strip,
    load_vector,
    prevent_unrolling,
    store_vector,
)
from w2v_engine.training.kernel.products import CoefficientMatrix, RowList, add_weighted_sums, compute_dot_products
from w2v_engine.training.kernel.row_cache import get_strip_offsets, prefetch_strip
from w2v_engine.training.kernel.sampling import count_context_words, get_context_position
from w2v_engine.training.kernel.state import SharedKernelInputs, Step, StepSize, ThreadState, get_shared_decision
from w2v_engine.training.kernel.targets import LOOKAHEAD_STEPS, copy_signs, get_list_index


@compile_inline
def score_cbow_step(shared: SharedKernelInputs, state: ThreadState, step: Step) -> StepSize:
    """Fill the signs and partial dots of the step's decisions."""
    stream_count = 0  # The last streams can be shorter than the others.
    own_count = 0
    while _get_position(step, stream_count) < step.position_count:
        list_index = get_list_index(step.number, stream_count)
        copy_signs(state, list_index, _get_position(step, stream_count), own_count)
        _project_and_score(shared, state, step, stream_count, own_count)
        own_count += state.targets.counts[list_index]
        stream_count += 1

    list_index = get_list_index(step.number, shared.stream_count)
    negatives = RowList(state.targets.addresses[list_index], state.targets.counts[list_index])
    size = StepSize(stream_count, own_count, negatives.row_count)
    for stream in range(stream_count):
        prevent_unrolling()
        copy_signs(state, list_index, _get_position(step, stream), get_shared_decision(size, stream))
    dots_address = get_address(state.decisions.partial_dots) + own_count * VECTOR_BYTES
    compute_dot_products(RowList(state.x_addresses, stream_count), negatives, dots_address, shared.layout)
    return size


@compile_inline
def update_cbow_rows(shared: SharedKernelInputs, state: ThreadState, step: Step, size: StepSize) -> None:
    """v += Σ g θ for every stream, then θ += Σ g x."""
    own_start = size.own_count
    for stream in range(size.prediction_count - 1, -1, -1):  # The last streams' rows are still in the L1 cache.
        own_start -= state.targets.counts[get_list_index(step.number, stream)]
        _update_context(shared, state, step, size, stream, own_start)
    for stream in range(size.prediction_count):
        _update_own_targets(shared, state, step, stream, own_start)
        own_start += state.targets.counts[get_list_index(step.number, stream)]

    negatives = RowList(state.targets.addresses[get_list_index(step.number, shared.stream_count)], size.shared_count)
    future_addresses = state.targets.addresses[get_list_index(step.number + LOOKAHEAD_STEPS, shared.stream_count)]
    g = CoefficientMatrix(state.decisions.g, size.own_count, 1, size.shared_count)
    add_weighted_sums(negatives, g, RowList(state.x_addresses, size.prediction_count), future_addresses, shared.layout)


@compile_inline
def _get_position(step: Step, stream: int) -> int:
    return step.number + stream * step.stream_length


@compile_inline
def _project_and_score(
    shared: SharedKernelInputs, state: ThreadState, step: Step, stream: int, first_decision: int
) -> None:
    """Store the stream's x, and its partial dot with each of its own targets."""
    strip_vectors = shared.layout.strip_vectors
    position = _get_position(step, stream)
    context_count = count_context_words(state.samples, position)
    scale = np.float32(1) / np.float32(context_count if shared.averages_context else 1)
    list_index = get_list_index(step.number, stream)
    for offset in get_strip_offsets(shared.layout):
        prevent_unrolling()
        prefetch_strip(state.v_addresses[np.uintp(position + shared.window + LOOKAHEAD_STEPS)] + offset, shared.layout)
        x = create_zeros(strip_vectors)
        for i in range(context_count):
            prevent_unrolling()
            v_address = state.v_addresses[get_context_position(state.samples, position, i)]
            x = x + load_strip(v_address + offset, strip_vectors)
        x = x * scale
        store_vector(state.x_addresses[np.uintp(stream)] + offset, x)
        for j in range(state.targets.counts[list_index]):
            prevent_unrolling()
            theta = load_strip(state.targets.addresses[list_index, np.uintp(j)] + offset, strip_vectors)
            partial_dot = compute_partial_dot(x, theta)
            dot_address = get_address(state.decisions.partial_dots) + (first_decision + j) * VECTOR_BYTES
            if offset > 0:
                partial_dot = partial_dot + load_vector(dot_address)
            store_vector(dot_address, partial_dot)


@compile_inline
def _update_context(
    shared: SharedKernelInputs, state: ThreadState, step: Step, size: StepSize, stream: int, own_start: int
) -> None:
    """v(c) += Σ g θ, for each context word c of the stream."""
    strip_vectors = shared.layout.strip_vectors
    position = _get_position(step, stream)
    list_index = get_list_index(step.number, stream)
    future_index = get_list_index(step.number + LOOKAHEAD_STEPS, stream)
    negative_index = get_list_index(step.number, shared.stream_count)
    negative_start = get_shared_decision(size, stream)
    g = state.decisions.g
    for offset in get_strip_offsets(shared.layout):
        prevent_unrolling()
        prefetch_strip(state.targets.addresses[future_index, 0] + offset, shared.layout)
        v_delta = create_zeros(strip_vectors)
        for j in range(state.targets.counts[list_index]):
            prevent_unrolling()
            theta = load_strip(state.targets.addresses[list_index, np.uintp(j)] + offset, strip_vectors)
            v_delta = v_delta + g[np.uintp(own_start + j)] * theta
        for j in range(size.shared_count):
            prevent_unrolling()
            theta = load_strip(state.targets.addresses[negative_index, np.uintp(j)] + offset, strip_vectors)
            v_delta = v_delta + g[np.uintp(negative_start + j)] * theta
        for i in range(count_context_words(state.samples, position)):
            prevent_unrolling()
            add_to_memory(state.v_addresses[get_context_position(state.samples, position, i)] + offset, v_delta)


@compile_inline
def _update_own_targets(
    shared: SharedKernelInputs, state: ThreadState, step: Step, stream: int, first_decision: int
) -> None:
    """θ += g x, for each of the stream's own targets."""
    list_index = get_list_index(step.number, stream)
    future_index = get_list_index(step.number + LOOKAHEAD_STEPS, stream)
    for offset in get_strip_offsets(shared.layout):
        prevent_unrolling()
        x = load_strip(state.x_addresses[np.uintp(stream)] + offset, shared.layout.strip_vectors)
        for j in range(state.targets.counts[list_index]):
            prevent_unrolling()
            # `_update_context` has prefetched the first of the future targets.
            prefetch_strip(state.targets.addresses[future_index, np.uintp(j + 1)] + offset, shared.layout)
            g = state.decisions.g[np.uintp(first_decision + j)]
            add_to_memory(state.targets.addresses[list_index, np.uintp(j)] + offset, g * x)
