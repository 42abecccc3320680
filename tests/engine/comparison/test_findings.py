import numpy as np
import pytest

from support.comparison import create_measured_pair, create_measured_run, get_verdict
from w2v_engine.training.records import compute_perplexity
from w2v_engine.workflows.comparison import compare_models


def test_no_run_beats_the_unigram_on_shuffled_text(news_corpus, create_corpus):
    shuffled_ids = np.random.default_rng(0).permutation(news_corpus.token_ids[:300_000])
    sentences = np.array(news_corpus.vocabulary.words)[shuffled_ids].reshape(-1, 20)
    corpus = create_corpus("\n".join(" ".join(sentence) for sentence in sentences), split="spaces")
    runs = create_measured_pair(corpus, dim=32, epochs=12)
    for run in runs:
        assert compute_perplexity(run.held_out.final.log_p) > 0.995 * compute_perplexity(run.held_out.baseline_log_p)
    verdict = get_verdict(*runs)
    assert "No run beats" in verdict[0]
    assert any("HS overfits" in sentence for sentence in verdict)


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_another_seed_is_not_significant_but_a_tiny_dim_is(tutorial_corpus, objective):
    first = create_measured_run(tutorial_corpus, seed_count=3, objective=objective, seed=1, epochs=8)
    second = create_measured_run(tutorial_corpus, seed_count=3, objective=objective, seed=2, epochs=8)
    verdict = get_verdict(first, second)
    assert len(verdict) >= 3
    assert all("no clear difference" in sentence for sentence in verdict)

    narrow = create_measured_run(tutorial_corpus, seed_count=3, objective=objective, dim=2, epochs=8)
    narrow.name = "narrow"
    result = compare_models([narrow, first])
    assert result.findings.prediction.best is first
    assert "better than narrow" in str(result.verdict[0])


def test_single_model_has_no_verdict(tutorial_corpus):
    assert get_verdict(create_measured_run(tutorial_corpus, epochs=1, dim=8)) == []
