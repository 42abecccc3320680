from dataclasses import replace

import numpy as np
import pytest

from support.comparison import create_measured_run
from support.projects import save_and_load
from support.training import parametrize_modes
from w2v_engine.comparison.perplexity import get_current_score
from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.models import Run
from w2v_engine.presentation.comparison_charts import build_perplexity_chart
from w2v_engine.training.examples import build_held_out_examples


def get_context_ids(examples, index):
    return examples.context_ids[examples.context_offsets[index] : examples.context_offsets[index + 1]].tolist()


@parametrize_modes
def test_scores_equal_the_normalized_predictions(tutorial_corpus, mode):
    run = create_measured_run(tutorial_corpus, epochs=2, dim=21, **mode)
    examples = build_held_out_examples(tutorial_corpus, run.settings)
    final_log_p = run.held_out.final.log_p
    for index in range(0, len(examples.word_ids), 97):
        probabilities = run.predict([run.vectors.words[word_id] for word_id in get_context_ids(examples, index)])
        assert probabilities.sum() == pytest.approx(1, abs=1e-5)
        assert final_log_p[index] == pytest.approx(np.log(probabilities[examples.word_ids[index]]), abs=1e-3)
    np.testing.assert_allclose(run.held_out.live[-1].log_p, final_log_p[:1000], atol=1e-4)


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_neither_held_out_text_nor_scoring_affects_the_weights(tutorial_corpus, objective):
    token_ids = tutorial_corpus.token_ids.copy()
    offsets = tutorial_corpus.sentence_offsets
    for index in select_held_out_sentences(tutorial_corpus, 0.02):
        token_ids[offsets[index] : offsets[index + 1]] = tutorial_corpus.get_sentence_ids(index)[::-1]
    token_ids.flags.writeable = False
    assert (token_ids != tutorial_corpus.token_ids).any()

    unscored_run = Run.create_untrained(tutorial_corpus, objective=objective, epochs=2).train(tutorial_corpus, 1)
    scored_run = create_measured_run(replace(tutorial_corpus, token_ids=token_ids), objective=objective, epochs=2)

    np.testing.assert_array_equal(unscored_run.weights.padded, scored_run.weights.padded)


def test_scores_are_saved_with_the_run(tutorial_corpus, tmp_path):
    run = create_measured_run(tutorial_corpus, epochs=2)
    (loaded_run,) = save_and_load(tmp_path, [run])
    assert build_perplexity_chart([loaded_run]).lines == build_perplexity_chart([run]).lines
    assert len(loaded_run.held_out.live) > 10
    np.testing.assert_array_equal(loaded_run.held_out.final.log_p, run.held_out.final.log_p)


def test_further_training_outdates_the_final_score(tutorial_corpus):
    run = create_measured_run(tutorial_corpus, epochs=1, dim=8)
    assert get_current_score(run) is not None
    run.add_epochs(1)
    run.train(tutorial_corpus, 1)
    assert get_current_score(run) is None
