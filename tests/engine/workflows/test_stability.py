import numpy as np
import pytest

from support.corpora import generate_zipf_text
from w2v_engine.api import from_tokens
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.progress import CancelledError
from w2v_engine.workflows.stability import check_stability, measure_stability

TOPIC_COUNT = 20
WORDS_PER_TOPIC = 8


def generate_topic_sentences():
    """Each sentence draws its words `t<topic>w<index>` from one topic."""
    rng = np.random.default_rng(0)
    topics = rng.integers(TOPIC_COUNT, size=1000)
    return [[f"t{topic}w{index}" for index in rng.integers(WORDS_PER_TOPIC, size=10)] for topic in topics]


def train_checked_run(corpus, split_count=3, **overrides):
    run = Run.create_untrained(corpus, **{"dim": 32, "epochs": 10, **overrides}).train(corpus, 1)
    check_stability(run, corpus, run.vectors.words[0], split_count)
    return run


def compute_mean_stability(run, words, top=5):
    return np.mean([neighbour.stability for word in words for neighbour in measure_stability(run, word, top)])


@pytest.fixture(scope="module")
def topic_corpus():
    return from_tokens(generate_topic_sentences())


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_planted_neighbours_are_stable(topic_corpus, objective):
    run = train_checked_run(topic_corpus, objective=objective)
    assert compute_mean_stability(run, run.vectors.words[::8]) > 0.95


@pytest.mark.parametrize("preset", ["classic", "tuned"])
@pytest.mark.parametrize("copy_count", [1, 4])
def test_noise_is_unstable_even_if_it_is_repeated(create_corpus, preset, copy_count):
    run = train_checked_run(create_corpus(generate_zipf_text(6000) * copy_count), preset=preset)
    assert compute_mean_stability(run, run.vectors.words[::4]) < 0.2


def test_similar_frequency_alone_is_unstable(create_corpus):
    corpus = create_corpus(generate_zipf_text(100_000, word_count=2000))
    run = train_checked_run(corpus, split_count=2, dim=100, epochs=20)
    assert compute_mean_stability(run, run.vectors.words[:10]) < 0.2


def test_neighbour_from_one_document_is_unstable():
    sentences = generate_topic_sentences()
    sentences[500] = ["romeo", "juliet", "verona"] * 30
    run = train_checked_run(from_tokens(sentences))
    assert measure_stability(run, "romeo").fractions["juliet"] == 0


def test_shared_spelling_does_not_affect_the_halves(tutorial_corpus):
    runs = [train_checked_run(tutorial_corpus, split_count=2, epochs=2, subword_weight=weight) for weight in (0, 10)]
    assert not np.allclose(runs[0].vectors.matrix, runs[1].vectors.matrix)
    assert np.array_equal(runs[0].half_pairs[0][0].vectors.matrix, runs[1].half_pairs[0][0].vectors.matrix)


def test_cancelled_check_continues_to_the_same_result_on_any_thread_count(topic_corpus):
    expected_run = train_checked_run(topic_corpus, epochs=2)
    run = Run.create_untrained(topic_corpus, dim=32, epochs=2).train(topic_corpus, 1)

    def cancel_after_first_split(fraction):
        if run.half_pairs:
            raise CancelledError

    with pytest.raises(CancelledError):
        check_stability(run, topic_corpus, "t0w0", 3, thread_count=1, progress=cancel_after_first_split)
    assert len(run.half_pairs) == 1
    check_stability(run, topic_corpus, "t0w0", 3, thread_count=3)
    for pair, expected_pair in zip(run.half_pairs, expected_run.half_pairs, strict=True):
        assert np.array_equal(pair[1].vectors.matrix, expected_pair[1].vectors.matrix)
    assert run.replicates == []


def test_added_epochs_discard_the_check(topic_corpus):
    run = train_checked_run(topic_corpus, split_count=2, epochs=1)
    run.add_epochs(1)
    assert measure_stability(run, "t0w0").split_count == 0


def test_single_sentence_cannot_be_split():
    with pytest.raises(UserError, match="too short to split"):
        train_checked_run(from_tokens([["a", "b", "c", "a"]]))


def test_unknown_word_fails_before_training(topic_corpus):
    run = Run.create_untrained(topic_corpus, epochs=1).train(topic_corpus, 1)
    with pytest.raises(UserError, match="cofee"):
        check_stability(run, topic_corpus, "cofee")
    assert run.half_pairs == []


def test_unfinished_run_is_rejected(topic_corpus):
    with pytest.raises(UserError, match="not finished"):
        check_stability(Run.create_untrained(topic_corpus), topic_corpus, "t0w0")
