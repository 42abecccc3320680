"""The kernel against the NumPy reference, which replays the kernel's random samples."""

import sys

import numpy as np
import pytest

from support.corpora import generate_zipf_text
from support.kernel import create_settings_and_weights, train_one_chunk
from support.processes import run_process
from support.training import parametrize_modes
from w2v_engine.training import inputs, reference
from w2v_engine.word2vec.huffman import build_huffman_tree


def apply_merge_weights(initial_rows, trained_rows, merge_weights):
    """Scale the change of each private row by its merge weight. The remaining rows keep their whole change."""
    row_weights = np.ones((len(initial_rows), 1))
    row_weights[: len(merge_weights), 0] = merge_weights
    return initial_rows + row_weights * (trained_rows - initial_rows)


def assert_kernel_matches_reference(corpus, thread_count=1, weight_scale=1.0, rate=0.05, **overrides):
    settings, weights = create_settings_and_weights(corpus, min_count=1, **overrides)
    rng = np.random.default_rng(1)
    for matrix in (weights.inputs, weights.outputs):
        matrix[:] = rng.normal(0, weight_scale / np.sqrt(settings.dim), matrix.shape)
    initial_v = weights.inputs.astype(float)
    initial_theta = weights.outputs.astype(float)

    trace = train_one_chunk(corpus, settings, weights, rate, thread_count)

    tree = build_huffman_tree(corpus.vocabulary.counts)
    v = initial_v.copy()
    theta = initial_theta.copy()
    loss = 0
    prediction_count = 0
    decision_count = 0
    for positions in trace.steps:
        updates = []  # Every gradient of a step comes from the weights before it.
        for word_id, context, negatives in positions:
            if settings.objective == "hs":
                targets = reference.get_hs_targets(tree, word_id)
            else:
                targets = reference.get_ns_targets(word_id, negatives)
            updates.append((context, targets, reference.compute_step(v, theta, context, targets, settings)))
        for context, targets, step in updates:
            reference.apply_update(v, theta, context, targets, step, rate)
            loss += step.loss
            prediction_count += len(step.x)
            decision_count += step.g.size
    expected_v = apply_merge_weights(initial_v, v, trace.input_merge_weights)
    expected_theta = apply_merge_weights(initial_theta, theta, trace.output_merge_weights)

    assert prediction_count > 0
    assert trace.result["predictions"] == prediction_count
    assert trace.result["decisions"] == decision_count
    assert trace.result["loss"] == pytest.approx(loss, rel=1e-5)
    np.testing.assert_allclose(weights.inputs, expected_v, atol=3e-5)
    np.testing.assert_allclose(weights.outputs, expected_theta, atol=3e-5)
    assert not weights.padded[:, settings.dim :].any()
    return trace


def has_duplicates(word_ids):
    return len(set(word_ids)) < len(word_ids)


@parametrize_modes
@pytest.mark.parametrize("dim", [1, 7, 33, 100, 401])
def test_kernel_equals_reference(create_corpus, mode, dim):
    corpus = create_corpus(generate_zipf_text(360, word_count=30))
    positions = assert_kernel_matches_reference(corpus, dim=dim, sample=0.03, **mode).positions
    assert any(has_duplicates(position.context) for position in positions)
    if mode["objective"] == "ns":
        assert any(has_duplicates(position.negatives) for position in positions)
        assert any(position.word_id in position.negatives for position in positions)


@pytest.mark.parametrize(("dim", "negative"), [(7, 1), (7, 4), (7, 17), (100, 10), (401, 5)])
def test_streams_that_share_rows_match_reference(create_corpus, monkeypatch, dim, negative):
    monkeypatch.setattr(inputs, "_WORDS_PER_STREAM", 1)
    corpus = create_corpus(generate_zipf_text(370, word_count=30, sentence_length=37))
    trace = assert_kernel_matches_reference(corpus, dim=dim, negative=negative, sample=0, rate=0.02)
    assert {len(step) for step in trace.steps} == {15, 16}
    assert any(has_duplicates([position.word_id for position in step]) for step in trace.steps)
    assert any(position.word_id in position.negatives for position in trace.positions)


def test_chunk_with_fewer_positions_than_streams_matches_reference(create_corpus, monkeypatch):
    monkeypatch.setattr(inputs, "choose_stream_count", lambda settings, word_count: 16)
    trace = assert_kernel_matches_reference(create_corpus("a b c"), dim=7, sample=0)
    assert [len(step) for step in trace.steps] == [3]


@parametrize_modes
def test_chunk_without_positions_changes_nothing(create_corpus, mode):
    corpus = create_corpus("a\nb\nc\n")
    settings, weights = create_settings_and_weights(corpus, dim=7, min_count=1, **mode)
    initial_weights = weights.padded.copy()
    result = train_one_chunk(corpus, settings, weights, rate=0.05).result
    assert result["predictions"] == 0
    np.testing.assert_array_equal(weights.padded, initial_weights)


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_summed_context_matches_reference(create_corpus, objective):
    corpus = create_corpus(generate_zipf_text(360, word_count=30))
    assert_kernel_matches_reference(corpus, dim=7, context="sum", objective=objective, rate=0.02)


@parametrize_modes
def test_private_rows_are_merged_with_their_weights(create_corpus, mode):
    corpus = create_corpus(generate_zipf_text(1200, word_count=3000))
    trace = assert_kernel_matches_reference(corpus, thread_count=2, dim=7, rate=0.02, **mode)
    assert 0 < len(trace.input_merge_weights) < len(corpus.vocabulary)
    assert trace.input_merge_weights[0] < 0.9
    assert trace.output_merge_weights[0] < 0.95


@parametrize_modes
def test_maximum_window_and_negative_count_match_reference(create_corpus, mode):
    corpus = create_corpus(generate_zipf_text(120, word_count=60, sentence_length=120))
    assert_kernel_matches_reference(corpus, dim=7, window=50, negative=100, rate=0.0005, **mode)


@parametrize_modes
def test_loss_is_not_clipped_for_large_scores(create_corpus, mode):
    corpus = create_corpus(generate_zipf_text(120))
    result = assert_kernel_matches_reference(corpus, dim=7, weight_scale=20, rate=0, **mode).result
    assert result["loss"] / result["decisions"] > 15


def test_score_of_20_with_the_wrong_sign_has_loss_20(create_corpus):
    corpus = create_corpus("a b")
    settings, weights = create_settings_and_weights(corpus, objective="hs", dim=1)
    first_bit = build_huffman_tree(corpus.vocabulary.counts).get_code(0)[0]
    weights.inputs[:, 0] = [1, -1] if first_bit == 0 else [-1, 1]
    weights.outputs[0] = 20
    result = train_one_chunk(corpus, settings, weights, rate=0).result
    assert result["loss"] / result["predictions"] == pytest.approx(20)


def test_huffman_path_of_length_69_matches_reference(create_corpus):
    corpus = create_corpus(" ".join(f"w{index}" for index in range(70)))
    counts = corpus.vocabulary.counts
    for index in range(67, -1, -1):
        counts[index] = counts[index + 1] + counts[index + 2] + 1
    result = assert_kernel_matches_reference(corpus, objective="hs", architecture="skipgram", dim=7, rate=0.005).result
    assert result["decisions"] / result["predictions"] > 30


def test_kernel_matches_reference_on_a_generic_cpu():
    selection = "equals_reference and 100 or large_scores"
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", selection, "-p", "no:cacheprovider"]
    process = run_process(command, NUMBA_CPU_NAME="generic")
    assert process.returncode == 0, process.stdout
    assert "8 passed" in process.stdout
