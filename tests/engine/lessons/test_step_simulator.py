import numpy as np
import pytest

from support.corpora import generate_zipf_text
from support.kernel import train_one_chunk
from support.training import parametrize_modes
from w2v_engine.lessons.catalog import load_tiny_sentences
from w2v_engine.lessons.step_simulator import StepSimulator
from w2v_engine.lessons.step_stages import list_stages
from w2v_engine.models import Run
from w2v_engine.presentation.step_explanation import StepExplanation


def compute_total_loss(simulator, sentences):
    positions = [(sentence, index) for sentence in sentences for index in range(len(sentence))]
    return sum(simulator.simulate_position(sentence, index).before.loss for sentence, index in positions)


@parametrize_modes
@pytest.mark.parametrize("context", ["mean", "sum"])
def test_simulated_steps_match_the_kernel(create_corpus, mode, context):
    corpus = create_corpus(generate_zipf_text(120, word_count=15))
    run = Run.create_untrained(corpus, dim=10, epochs=3, context=context, **mode).train(corpus)
    simulator = StepSimulator.from_run(run)
    trace = train_one_chunk(corpus, run.settings, run.weights, run.settings.rate)
    assert not np.allclose(simulator.v, run.weights.inputs, atol=1e-4)
    loss = 0
    for word_id, context_ids, negative_ids in trace.positions:
        step = simulator.simulate_step(word_id, context_ids, list(negative_ids))
        for context_index in range(len(step.before.x)):
            table = StepExplanation(simulator, step, list_stages([step])[-1], context_index).build_decision_table()
            loss -= sum(np.log(probability) for *_, probability, _ in table.rows)
        simulator.apply_step(step)
    assert loss == pytest.approx(trace.result["loss"], rel=1e-5)
    np.testing.assert_allclose(simulator.v, run.weights.inputs, atol=1e-5)
    np.testing.assert_allclose(simulator.theta, run.weights.outputs, atol=1e-5)


@parametrize_modes
@pytest.mark.parametrize("language", ["en", "zh"])
def test_tiny_model_loss_falls_after_a_step_and_after_epochs(mode, language):
    sentences = load_tiny_sentences(language)
    simulator = StepSimulator.create_tiny(sentences, **mode)
    step = simulator.simulate_position(sentences[0], 2)
    assert step.after.loss < step.before.loss
    initial_loss = compute_total_loss(simulator, sentences)
    for seed in range(30):
        simulator.train_epoch(sentences, seed)
    assert compute_total_loss(simulator, sentences) < 0.9 * initial_loss
