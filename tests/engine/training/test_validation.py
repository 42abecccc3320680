from dataclasses import replace

import pytest

from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.training.trainer import Trainer
from w2v_engine.word2vec.weights import Weights


@pytest.mark.parametrize(
    ("text", "overrides", "expected"),
    [
        ("", {}, "no words"),
        (" \n。！\n", {}, "no words"),
        ("a b c d e f", {"min_count": 5}, "min-count 5"),
        ("好 " * 100, {}, "only one distinct word"),
        ("cat\ndog\n" * 100, {}, "single word"),
        ("a b\nc d\na e\nc f\n", {"min_count": 2}, "No sentence holds two"),
        ("a b", {"negative": 0}, "at least 1 negative"),
    ],
)
def test_untrainable_input_is_rejected_with_its_cause(create_corpus, text, overrides, expected):
    with pytest.raises(UserError, match=expected):
        Run.create_untrained(create_corpus(text), **overrides)


def assert_is_rejected(corpus, run, expected):
    """Bypass `Run.create_trainer`, whose own checks would come first."""
    trainer = Trainer(
        corpus,
        run.settings,
        run.weights,
        run.history,
        snapshot_lock=run.snapshot_lock,
        callbacks=run.callbacks,
        timer=run.timer,
        vector_cache=run.vector_cache,
    )
    trainer.start(1)
    trainer.wait()
    assert isinstance(trainer.error, UserError)
    assert expected in str(trainer.error)


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("chunk_tokens", 50, "chunk_tokens=50"),
        ("chunk_tokens", 0, "chunk_tokens=0"),
        ("chunks_per_epoch", 0, "chunks_per_epoch=0"),
        ("chunks_per_epoch", 1, "expected 1"),
        ("chunks_done", -1, "chunks_done=-1"),
        ("chunks_done", 10**6, "chunks_done=1000000"),
    ],
)
def test_inconsistent_history_is_rejected(tutorial_corpus, field, value, expected):
    run = Run.create_untrained(tutorial_corpus, epochs=1)
    setattr(run.history, field, value)
    assert_is_rejected(tutorial_corpus, run, expected)


def test_weights_of_another_shape_are_rejected(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus, dim=32)
    word_count = run.weights.word_count
    run.weights = Weights.create_zeros(word_count - 1, 32)
    assert_is_rejected(tutorial_corpus, run, "shape")
    run.weights = Weights.create_zeros(word_count, 16)
    assert_is_rejected(tutorial_corpus, run, "dim=16")


@pytest.mark.parametrize(
    ("field", "index", "value", "expected"),
    [
        ("token_ids", 5, -7, "negative"),
        ("sentence_offsets", 5, 10**9, "decrease"),
        ("sentence_offsets", -1, 10**9, "span"),
    ],
)
def test_damaged_corpus_is_rejected(tutorial_corpus, field, index, value, expected):
    array = getattr(tutorial_corpus, field).copy()
    array[index] = value
    assert_is_rejected(replace(tutorial_corpus, **{field: array}), Run.create_untrained(tutorial_corpus), expected)


def test_chunk_larger_than_the_buffers_is_rejected(tutorial_corpus):
    run = Run.create_untrained(tutorial_corpus)
    run.history.chunks_per_epoch = 1
    one_sentence = replace(tutorial_corpus, sentence_offsets=tutorial_corpus.sentence_offsets[[0, -1]])
    assert_is_rejected(one_sentence, run, "buffers")
