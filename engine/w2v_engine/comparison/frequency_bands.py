"""Groups test items by the corpus frequency of their word."""

from typing import NamedTuple

import numpy as np

_LOWER_BOUNDS = (10_000, 1000, 100, 20, 0)
_MIN_BAND_ITEMS = 20


class FrequencyBand(NamedTuple):
    min_count: int
    max_count: int | None  # inclusive; None for the most frequent band
    mask: np.ndarray  # bool: which items lie in the band


def split_frequency_bands(counts: np.ndarray) -> list[FrequencyBand]:
    """Return bands from frequent to rare, given each item's word count. Too small a band joins the next one."""
    bands: list[FrequencyBand] = []
    max_count = None
    for lower_bound in _LOWER_BOUNDS:
        mask = counts >= lower_bound
        if max_count is not None:
            mask &= counts <= max_count
        if mask.sum() >= _MIN_BAND_ITEMS:
            bands.append(FrequencyBand(max(lower_bound, int(counts.min())), max_count, mask))
            max_count = lower_bound - 1
    return bands
