import pytest

from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.scoring import compute_held_out_perplexity, predict_next_words


@pytest.fixture
def network(dataset):
    return NeuralModel(dataset, 3, dim=3, hidden_dim=4).train(0.2)


def test_gradient_matches_finite_differences(dataset, network):
    network.weights = network.weights.astype(float)
    histories = dataset.build_histories(dataset.training_ids, 2)[:12]
    word_ids = dataset.training_ids[:12]
    _, gradient = network.compute_gradient(histories, word_ids)
    for index, weight in enumerate(network.weights.copy()):
        network.weights[index] = weight + 1e-6
        upper_loss = -network.compute_log_p(histories, word_ids).sum()
        network.weights[index] = weight - 1e-6
        lower_loss = -network.compute_log_p(histories, word_ids).sum()
        network.weights[index] = weight
        assert gradient[index] == pytest.approx((upper_loss - lower_loss) / 2e-6, abs=1e-6)


def test_gradient_check_accepts_the_correct_gradient(network):
    assert network.compute_gradient_error() < 1e-6


def test_gradient_check_detects_a_scaled_gradient(network, monkeypatch):
    compute_gradient = NeuralModel.compute_gradient

    def compute_scaled_gradient(*arguments):
        loss, gradient = compute_gradient(*arguments)
        return loss, 1.1 * gradient

    monkeypatch.setattr(NeuralModel, "compute_gradient", compute_scaled_gradient)
    assert network.compute_gradient_error() > 0.01


def test_trained_network_outperforms_the_bigram_model(tutorial_corpus):
    dataset = LanguageModelDataset.from_corpus(tutorial_corpus)
    network = NeuralModel(dataset).train()
    bigram_model = NGramModel(NGramCounts(dataset, 2), 2)
    assert compute_held_out_perplexity(network) < 0.8 * compute_held_out_perplexity(bigram_model)
    assert network.loss_curve[-1].loss < network.loss_curve[0].loss
    assert "球" in predict_next_words(network, "我今天下午打")[0].word
