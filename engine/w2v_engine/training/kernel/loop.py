"""The compiled training loop. For each chunk it draws the samples, then takes one step after another.

A step scores its decisions, computes their gradients, and updates the rows. training/reference.py is its NumPy
equivalent: every gradient comes from the weights before the step.
"""

import numpy as np

from w2v_engine.jit import compile_inline, compile_kernel
from w2v_engine.training.kernel.cbow import score_cbow_step, update_cbow_rows
from w2v_engine.training.kernel.row_cache import get_row_address, load_private_rows, merge_private_rows
from w2v_engine.training.kernel.sampling import sample_negatives, sample_windows
from w2v_engine.training.kernel.sigmoid import Totals, compute_gradients
from w2v_engine.training.kernel.skipgram import score_skipgram_step, update_skipgram_rows
from w2v_engine.training.kernel.state import SharedKernelInputs, Step, ThreadState, get_shared_decision
from w2v_engine.training.kernel.targets import LOOKAHEAD_STEPS, list_targets

__all__ = ["CHUNK_DTYPE", "SharedKernelInputs", "ThreadState", "train_chunks"]

# A chunk is the sentences in range(first, stop), with its own RNG seed and learning rate.
CHUNK_DTYPE = np.dtype([("first", "i8"), ("stop", "i8"), ("seed", "u8"), ("rate", "f4")], align=True)


@compile_kernel
def train_chunks(shared: SharedKernelInputs, state: ThreadState, chunks: np.ndarray, results: np.ndarray) -> None:
    """Train on each of `chunks` (CHUNK_DTYPE) and fill the matching row of `results` (CHUNK_RESULT_DTYPE).

    Several threads may call this at once, each with its own `state`.
    """
    layout = shared.layout
    sentence_offsets = shared.corpus.sentence_offsets
    for chunk_index in range(len(chunks)):
        chunk = chunks[chunk_index]
        sentences = range(chunk["first"], chunk["stop"])
        rng_state, position_count = sample_windows(
            shared.corpus, sentences, shared.window, chunk["seed"], state.samples
        )
        step_count = (position_count + shared.stream_count - 1) // shared.stream_count
        if not shared.is_hs:
            sample_negatives(shared.alias_table, step_count + LOOKAHEAD_STEPS, rng_state, state.samples)

        load_private_rows(state.input_cache, layout)
        load_private_rows(state.output_cache, layout)
        totals = _train_steps(shared, state, step_count, position_count, chunk["rate"])
        merge_private_rows(state.input_cache, layout)
        merge_private_rows(state.output_cache, layout)

        results[chunk_index]["loss"] = totals.linear_loss + np.log(totals.loss_factor)
        results[chunk_index]["predictions"] = totals.prediction_count
        results[chunk_index]["decisions"] = totals.decision_count
        results[chunk_index]["tokens"] = sentence_offsets[chunk["stop"]] - sentence_offsets[chunk["first"]]


@compile_inline
def _train_steps(
    shared: SharedKernelInputs, state: ThreadState, step_count: int, position_count: int, rate: float
) -> Totals:
    for position in range(position_count):
        word_id = state.samples.word_ids[np.uintp(position)]
        state.v_addresses[np.uintp(position)] = get_row_address(state.input_cache, word_id, shared.layout)

    totals = Totals(0.0, 1.0, 0, 0)
    if position_count == 0:
        return totals
    for index in range(-LOOKAHEAD_STEPS, step_count):
        list_targets(shared, state, Step(index + LOOKAHEAD_STEPS, step_count, position_count, rate))
        if index < 0:
            continue
        step = Step(index, step_count, position_count, rate)
        size = score_skipgram_step(shared, state, step) if shared.is_skipgram else score_cbow_step(shared, state, step)
        decision_count = get_shared_decision(size, size.prediction_count)
        totals = compute_gradients(state.decisions, size.prediction_count, decision_count, rate, totals)
        if shared.is_skipgram:
            update_skipgram_rows(shared, state, step, size)
        else:
            update_cbow_rows(shared, state, step, size)
    return totals
