"""Hypothesis settings and strategies."""

import numpy as np
from hypothesis import HealthCheck, settings, strategies

seeded = settings(derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
descending_counts = strategies.lists(strategies.integers(1, 1000), min_size=2, max_size=60).map(
    lambda counts: np.array(sorted(counts, reverse=True))
)
