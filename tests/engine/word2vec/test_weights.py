import numpy as np
import pytest

from w2v_engine.word2vec.weights import Weights


@pytest.mark.parametrize("dim", [1, 100, 113, 1000])
def test_rows_are_aligned_to_cache_lines(dim):
    weights = Weights.create_zeros(3, dim)
    assert weights.inputs.shape == (3, dim)
    assert weights.outputs.shape == (3, dim)
    assert weights.padded.ctypes.data % 64 == 0
    assert weights.padded.strides[0] % 64 == 0


@pytest.mark.parametrize("dim", [1, 100, 113, 1000])
def test_untrained_inputs_are_small_and_outputs_are_zero(dim):
    weights = Weights.create_random(3, dim, seed=0)
    assert 0 < np.abs(weights.inputs).max() <= 1 / dim
    assert not weights.outputs.any()
