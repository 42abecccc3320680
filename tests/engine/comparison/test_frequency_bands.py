import numpy as np

from w2v_engine.comparison.frequency_bands import split_frequency_bands


def test_small_band_joins_the_next_rarer_one():
    counts = np.repeat([20_000, 1000, 999, 7], [5, 20, 20, 30])
    bands = split_frequency_bands(counts)
    summaries = [(band.min_count, band.max_count, band.mask.sum()) for band in bands]
    assert summaries == [(1000, None, 25), (100, 999, 20), (7, 99, 30)]
