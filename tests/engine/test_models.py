import numpy as np
import pytest

from support.training import parametrize_modes
from w2v_engine.errors import UserError
from w2v_engine.models import ImportedModel, Run
from w2v_engine.training.examples import build_held_out_examples


@pytest.fixture(scope="module")
def hs_run(tutorial_corpus):
    return Run.create_untrained(tutorial_corpus, objective="hs").train(tutorial_corpus)


def test_training_on_another_corpus_is_rejected(tutorial_corpus, create_corpus):
    with pytest.raises(UserError, match="not the text"):
        Run.create_untrained(tutorial_corpus).train(create_corpus("a b"))


def test_path_probabilities_sum_to_one_over_the_vocabulary(hs_run):
    paths = {word: hs_run.compute_path_probabilities(word, ["我", "今天", "下午", "打"]) for word in hs_run.vectors}
    assert sum(path.word_probability for path in paths.values()) == pytest.approx(1)
    assert paths["篮球"].branch_probabilities.prod() == pytest.approx(paths["篮球"].word_probability)
    assert paths["篮球"].word_probability > 100 * paths["coffee"].word_probability


def test_ns_run_has_no_path_probabilities(tutorial_corpus):
    with pytest.raises(UserError, match="Only an HS run"):
        Run.create_untrained(tutorial_corpus).compute_path_probabilities("篮球", ["打"])


@parametrize_modes
def test_predicted_distribution_sums_to_one_and_matches_log_p(tutorial_corpus, mode):
    run = Run.create_untrained(tutorial_corpus, epochs=2, dim=21, **mode).train(tutorial_corpus, 1)
    examples = build_held_out_examples(tutorial_corpus, run.settings)
    x = examples.compute_projections(run.vector_cache.input_rows, run.settings, 0, 10)
    log_p = run.compute_log_p(x, examples.word_ids[:10])
    for index in range(10):
        context_ids = examples.context_ids[examples.context_offsets[index] : examples.context_offsets[index + 1]]
        probabilities = run.predict([run.vectors.words[word_id] for word_id in context_ids])
        assert probabilities.sum() == pytest.approx(1, abs=1e-5)
        assert log_p[index] == pytest.approx(np.log(probabilities[examples.word_ids[index]]), abs=1e-3)


def test_untrained_ns_run_predicts_the_noise_distribution(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus)
    weights = run.vocabulary.counts**0.75
    np.testing.assert_allclose(run.predict(["篮球"]), weights / weights.sum())


@pytest.mark.parametrize("context", [["Coffee", "ｔｅａ"], "coffee tea"])
def test_predict_resolves_case_and_width_and_splits_a_string(hs_run, context):
    np.testing.assert_array_equal(hs_run.predict(context), hs_run.predict(["coffee", "tea"]))


def test_predict_rejects_an_empty_context(hs_run):
    with pytest.raises(UserError, match="context is empty"):
        hs_run.predict([])


@pytest.mark.parametrize(
    "call",
    [
        lambda run: run.vectors["cofee"],
        lambda run: ImportedModel("imported", run.vectors).vectors["cofee"],
        lambda run: run.neighbours("cofee"),
        lambda run: run.ask("tea, cofee"),
        lambda run: run.most_similar("tea", ["cofee"]),
        lambda run: run.similarity("tea", "cofee"),
        lambda run: run.predict(["tea", "cofee"]),
        lambda run: run.compute_path_probabilities("cofee", ["tea"]),
        lambda run: run.compute_path_probabilities("tea", ["cofee"]),
    ],
)
def test_unknown_word_raises_a_user_error_with_near_matches(hs_run, call):
    with pytest.raises(UserError, match=r'^"cofee" .* Near matches: coffee'):
        call(hs_run)


@pytest.mark.parametrize("word", ["Coffee", "ｃｏｆｆｅｅ"])
def test_vector_lookup_is_exact_and_reports_the_spelling(hs_run, word):
    assert word not in hs_run.vectors
    with pytest.raises(KeyError, match='is written "coffee"'):
        hs_run.vectors[word]


@pytest.mark.parametrize("method_name", ["neighbours", "ask"])
@pytest.mark.parametrize("top", [0, -1, 2.5, "3", None, True])
def test_invalid_top_is_rejected(hs_run, method_name, top):
    with pytest.raises(UserError, match="top must be a whole number of at least 1"):
        getattr(hs_run, method_name)("tea", top)


def test_query_that_is_not_a_string_is_rejected(hs_run):
    with pytest.raises(UserError, match="must be a string, not list"):
        hs_run.neighbours(["tea"])


def test_reprs_summarize_the_model(create_corpus):
    run = Run.create_untrained(create_corpus("a b c"), dim=4, epochs=2)
    assert repr(run) == "<Run 'NS': cbow, ns, 3 words, 4 dimensions, 0 of 2 epochs>"
    assert repr(ImportedModel("glove", run.vectors)) == "<ImportedModel 'glove': 3 words, 4 dimensions>"
