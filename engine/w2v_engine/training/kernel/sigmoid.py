"""The gradient and loss of logistic decisions, one register of them at a time."""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import FLOATS_PER_VECTOR, compile_inline
from w2v_engine.jit.simd import (
    FLOAT_BYTES,
    VECTOR_BYTES,
    Vector,
    broadcast_scalar,
    get_address,
    load_vector,
    multiply_lanes,
    prevent_unrolling,
    select_where_less,
    shift_into_exponent,
    store_vector,
    sum_each_vector,
    sum_lanes,
)

_LOG2_E = 1.4426950408889634
_MIN_EXPONENT = -40  # of 2; far above the subnormal range, where arithmetic is slow
_ROUNDING_BIAS = 1.5 * 2**23 + 127  # Added to a float32, it leaves 127 + the nearest integer in the low bits.
_EXP2_COEFFICIENTS = (1.0, 0.69312419, 0.24024099, 0.05590642, 0.00958285)  # of 2^f for |f| ≤ 1/2, from f⁰ to f⁴
_BLOCK_DECISIONS = 112  # Each contributes a factor of at most 2 to the loss, so their product fits in float32.
_MAX_LOSS_FACTOR = 1e250  # above this, the next block could overflow float64


class DecisionBuffers(NamedTuple):
    """Arrays by decision. A decision is one prediction's x scored against one target's θ."""

    signs: np.ndarray  # +1 for label 1, -1 for label 0, and 0 to skip the decision
    partial_dots: np.ndarray  # a register for each decision, whose lanes sum to x·θ
    g: np.ndarray  # η (label - σ(x·θ))


class Totals(NamedTuple):
    """The loss is linear_loss + log(loss_factor). Logarithms are slow, so factors are multiplied instead."""

    linear_loss: float
    loss_factor: float
    prediction_count: int
    decision_count: int  # without the skipped ones


@compile_inline
def compute_gradients(
    decisions: DecisionBuffers, prediction_count: int, decision_count: int, rate: float, totals: Totals
) -> Totals:
    """Fill `decisions.g`, and return `totals` with this step added."""
    store_vector(get_address(decisions.signs) + FLOAT_BYTES * decision_count, broadcast_scalar(0))
    # The scores have a loop of their own: the shorter a dependency chain, the more iterations the CPU overlaps.
    for start in range(0, decision_count, FLOATS_PER_VECTOR):
        prevent_unrolling()
        scores = sum_each_vector(get_address(decisions.partial_dots) + VECTOR_BYTES * start)
        store_vector(get_address(decisions.g) + FLOAT_BYTES * start, scores)

    linear_loss, loss_factor, total_predictions, total_decisions = totals
    for start in range(0, decision_count, _BLOCK_DECISIONS):
        stop = min(start + _BLOCK_DECISIONS, decision_count)
        linear_terms, factors, counts = _replace_scores_with_gradients(decisions, start, stop, rate)
        linear_loss += sum_lanes(linear_terms)
        loss_factor *= multiply_lanes(factors)
        total_decisions += int(sum_lanes(counts))
        if loss_factor > _MAX_LOSS_FACTOR:
            linear_loss += np.log(loss_factor)
            loss_factor = 1.0
    return Totals(linear_loss, loss_factor, total_predictions + prediction_count, total_decisions)


@compile_inline
def _replace_scores_with_gradients(
    decisions: DecisionBuffers, start: int, stop: int, rate: float
) -> tuple[Vector, Vector, Vector]:
    """Return, by lane, the two parts of the loss and the decision count.

    With z = ±x·θ, a decision's loss is -log σ(z) = max(-z, 0) + log(1 + e^-|z|), which is stable for any z.
    """
    zero = broadcast_scalar(0)
    one = broadcast_scalar(1)
    linear_terms = zero
    factors = one
    counts = zero
    for offset in range(FLOAT_BYTES * start, FLOAT_BYTES * stop, VECTOR_BYTES):
        prevent_unrolling()
        signs = load_vector(get_address(decisions.signs) + offset)
        z = signs * load_vector(get_address(decisions.g) + offset)
        exponential = _approximate_exp(select_where_less(z, zero - z, z, zero - z))  # e^-|z|
        error_probability = select_where_less(z, zero, one, exponential) / (1 + exponential)  # σ(-z)
        store_vector(get_address(decisions.g) + offset, signs * rate * error_probability)
        is_counted = signs * signs
        linear_terms = linear_terms - select_where_less(zero, z, zero, z)
        factors = factors * (1 + is_counted * exponential)
        counts = counts + is_counted
    return linear_terms, factors, counts


@compile_inline
def _approximate_exp(x: Vector) -> Vector:
    """Return e^x for x ≤ 0, with a relative error below 4e-6, and never less than 2^_MIN_EXPONENT."""
    exponent = x * _LOG2_E
    min_exponent = broadcast_scalar(_MIN_EXPONENT)
    exponent = select_where_less(exponent, min_exponent, min_exponent, exponent)
    biased_integer = exponent + _ROUNDING_BIAS
    f = exponent - (biased_integer - _ROUNDING_BIAS)  # the fractional part
    c0, c1, c2, c3, c4 = _EXP2_COEFFICIENTS
    return ((c0 + c1 * f) + f * f * (c2 + c3 * f + f * f * c4)) * shift_into_exponent(biased_integer)
