"""Decimal text for float32 values."""

import numpy as np

from w2v_engine.storage.vector_formats.float_format import format_float_rows


def test_every_class_of_float32_round_trips_exactly():
    random_values = np.random.default_rng(0).integers(2**32, size=50_000, dtype=np.uint32).view(np.float32)
    finite_values = random_values[np.isfinite(random_values)]
    powers_of_ten = (10.0 ** np.arange(-44, 39)).astype(np.float32)
    below_powers_of_ten = np.nextafter(powers_of_ten, np.float32(0))
    values = np.concatenate([finite_values, powers_of_ten, below_powers_of_ten, [0, -1]], dtype=np.float32)
    parsed_values = np.array(format_float_rows(values[:, None], " "), float)
    np.testing.assert_array_equal(parsed_values.astype(np.float32), values)


def test_values_have_nine_significant_digits_and_no_exponent():
    rows = np.array([[0, -1.5], [0.25, 100]], np.float32)
    assert format_float_rows(rows, " ") == [b"0 -1.50000000", b"0.250000000 100.000000"]
