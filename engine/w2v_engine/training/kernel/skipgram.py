"""The skip-gram step: each context word of one position predicts the same targets."""

import numpy as np

from w2v_engine.jit import compile_inline
from w2v_engine.jit.simd import get_address, load_strip, prevent_unrolling, store_vector
from w2v_engine.training.kernel.products import CoefficientMatrix, RowList, add_weighted_sums, compute_dot_products
from w2v_engine.training.kernel.row_cache import get_strip_offsets, prefetch_strip
from w2v_engine.training.kernel.sampling import count_context_words, get_context_position
from w2v_engine.training.kernel.state import SharedKernelInputs, Step, StepSize, ThreadState
from w2v_engine.training.kernel.targets import LOOKAHEAD_STEPS, copy_signs, get_list_index


@compile_inline
def score_skipgram_step(shared: SharedKernelInputs, state: ThreadState, step: Step) -> StepSize:
    """Fill the signs and partial dots of the step's decisions."""
    layout = shared.layout
    position = step.number
    list_index = get_list_index(step.number, 0)
    target_count = state.targets.counts[list_index]
    context_count = count_context_words(state.samples, position)
    for i in range(context_count):
        prevent_unrolling()
        v_address = state.v_addresses[get_context_position(state.samples, position, i)]
        state.context_addresses[np.uintp(i)] = v_address
        copy_signs(state, list_index, position, i * target_count)
        for offset in get_strip_offsets(layout):  # x is a copy, because the update of θ needs v unchanged.
            store_vector(state.x_addresses[np.uintp(i)] + offset, load_strip(v_address + offset, layout.strip_vectors))

    xs = RowList(state.x_addresses, context_count)
    thetas = RowList(state.targets.addresses[list_index], target_count)
    compute_dot_products(xs, thetas, get_address(state.decisions.partial_dots), layout)
    return StepSize(context_count, 0, target_count)


@compile_inline
def update_skipgram_rows(shared: SharedKernelInputs, state: ThreadState, step: Step, size: StepSize) -> None:
    """v += Σ g θ, then θ += Σ g x."""
    layout = shared.layout
    for offset in get_strip_offsets(layout):
        prefetch_strip(state.v_addresses[np.uintp(step.number + shared.window + LOOKAHEAD_STEPS)] + offset, layout)
    xs = RowList(state.x_addresses, size.prediction_count)
    vs = RowList(state.context_addresses, size.prediction_count)
    thetas = RowList(state.targets.addresses[get_list_index(step.number, 0)], size.shared_count)
    future_addresses = state.targets.addresses[get_list_index(step.number + LOOKAHEAD_STEPS, 0)]
    g = state.decisions.g
    add_weighted_sums(vs, CoefficientMatrix(g, 0, size.shared_count, 1), thetas, None, layout)
    add_weighted_sums(thetas, CoefficientMatrix(g, 0, 1, size.shared_count), xs, future_addresses, layout)
