import math
import re

import pytest

from support.training import parametrize_modes
from w2v_engine.lessons.catalog import load_tiny_sentences
from w2v_engine.lessons.step_simulator import StepSimulator
from w2v_engine.lessons.step_stages import Stage, StageKind
from w2v_engine.presentation.step_explanation import StepExplanation


@parametrize_modes
@pytest.mark.parametrize("language", ["en", "zh"])
def test_formulas_contain_the_values_of_the_step(mode, language):
    sentences = load_tiny_sentences(language)
    simulator = StepSimulator.create_tiny(sentences, **mode)
    step = simulator.simulate_position(sentences[0], 2)
    decision = StepExplanation(simulator, step, Stage(StageKind.DECISION)).describe_stage()
    update = StepExplanation(simulator, step, Stage(StageKind.UPDATE)).describe_stage()
    assert f"{1 - abs(step.before.g[0, 0]):.3f}" in decision.formulas[1]
    assert f"{step.v_after[0, 0]:.2f}" in update.formulas[1]


@parametrize_modes
def test_decision_can_be_recomputed_from_the_displayed_numbers(mode):
    sentences = load_tiny_sentences("en")
    simulator = StepSimulator.create_tiny(sentences, **mode)
    explanation = StepExplanation(simulator, simulator.simulate_position(sentences[0], 2), Stage(StageKind.DECISION))
    numbers = re.findall(r"-?\d+\.\d+", explanation.describe_stage().formulas[0])
    x_1, theta_1, x_2, theta_2, score = map(float, numbers)
    _, theta_cell, _, s, _, _ = explanation.build_decision_table().rows[0]
    assert x_1 * theta_1 + x_2 * theta_2 == pytest.approx(score, abs=0.002)
    assert [float(component) for component in theta_cell.split(",")] == [theta_1, theta_2]
    assert s == pytest.approx(1 / (1 + math.exp(-score)), abs=0.001)
