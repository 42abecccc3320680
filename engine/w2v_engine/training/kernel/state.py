"""The arguments of the kernel. training/inputs.py builds them.

The kernel refers to rows by address. It casts indices to `np.uintp`, which removes Numba's check for negative ones.
"""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_inline
from w2v_engine.training.kernel.row_cache import RowCache, RowLayout
from w2v_engine.training.kernel.sampling import CorpusArrays, SampleBuffers
from w2v_engine.training.kernel.sigmoid import DecisionBuffers


class SharedKernelInputs(NamedTuple):
    """The read-only inputs that all threads share."""

    corpus: CorpusArrays
    is_hs: bool
    is_skipgram: bool
    averages_context: bool
    window: int
    stream_count: int  # the number of positions in a step
    alias_table: np.ndarray  # NS only: from `build_alias_table`
    path_offsets: np.ndarray  # HS only, like the next two: see HuffmanTree
    path_rows: np.ndarray
    path_bits: np.ndarray
    layout: RowLayout


class TargetLists(NamedTuple):
    """The targets of the current and the next steps, one list per array row. See `get_list_index`."""

    counts: np.ndarray
    addresses: np.ndarray  # of each target's θ; entries past the count are stale, but valid addresses
    signs: np.ndarray  # +1 for label 1, -1 for label 0, and 0 to skip the target
    negative_ids: np.ndarray  # int32


class ThreadState(NamedTuple):
    """Per-thread buffers: cached rows, random samples and step scratch memory."""

    input_cache: RowCache
    output_cache: RowCache
    samples: SampleBuffers
    v_addresses: np.ndarray  # of the input row at each position
    targets: TargetLists
    context_addresses: np.ndarray  # skip-gram only: of each context word's v
    x_addresses: np.ndarray  # of scratch rows, one per prediction
    decisions: DecisionBuffers


class Step(NamedTuple):
    """A chunk's positions form contiguous streams of `stream_length`. A step trains position `number` of each."""

    number: int  # from 0
    stream_length: int
    position_count: int  # in the chunk
    rate: float


class StepSize(NamedTuple):
    """Each prediction has the shared targets, and in CBOW targets of its own.

    The decisions on own targets come first, prediction by prediction. Those on the shared targets follow likewise.
    """

    prediction_count: int
    own_count: int  # summed over the predictions
    shared_count: int


@compile_inline
def get_shared_decision(size: StepSize, prediction: int) -> int:
    """Return the index of the decision of `prediction` on the first shared target."""
    return size.own_count + prediction * size.shared_count
