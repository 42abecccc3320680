"""A project file holds no rare word, and no order that follows the text."""

import numpy as np
import pytest

from support.corpora import generate_zipf_text
from support.projects import FORMAT_FIXTURES, load_models, read_manifest, save_and_load
from w2v_engine.comparison.perplexity import score_held_out
from w2v_engine.comparison.replicates import train_replicates
from w2v_engine.corpus import numbering
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.storage.corpus_sources import reread_corpus
from w2v_engine.training.records import LIVE_EXAMPLE_COUNT
from w2v_engine.word2vec.vectors import normalize_rows

TEXT = generate_zipf_text(3000, word_count=400) + "zhangsan lives at 13800138000\n"


@pytest.fixture
def first_use_corpus(create_corpus, monkeypatch):
    """A corpus with count ties in order of first use, as in version 1."""
    with monkeypatch.context() as patch:
        patch.setattr(numbering, "argsort_words", lambda words, counts: np.argsort(-counts, kind="stable"))
        return create_corpus(TEXT)


def train_run(corpus, **settings):
    return Run.create_untrained(corpus, dim=8, epochs=2, **settings).train(corpus, 1)


def get_sort_keys(vocabulary):
    return list(zip(-vocabulary.counts, vocabulary.words, strict=True))


def assert_same_model(actual, expected):
    rows = [actual.vectors.ids[word] for word in expected.vectors.words]
    context = expected.vectors.words[-2:]
    assert len(actual.vectors) == len(expected.vectors)
    np.testing.assert_array_equal(actual.vectors.matrix[rows], expected.vectors.matrix)
    np.testing.assert_array_equal(actual.vocabulary.counts[rows], expected.vocabulary.counts)
    np.testing.assert_allclose(actual.predict(context)[rows], expected.predict(context), rtol=1e-5)


def test_count_ties_are_ordered_by_spelling(create_corpus):
    corpus = create_corpus("张三 zebra éclair apple the the\n", split="spaces")
    assert corpus.vocabulary.words == ["the", "apple", "zebra", "éclair", "张三"]


def test_rare_words_are_saved_only_as_counts(create_corpus, tmp_path):
    corpus = create_corpus(TEXT)
    (run,) = save_and_load(tmp_path, [train_run(corpus, min_count=3)])
    (run,) = save_and_load(tmp_path, [run])
    assert b"zhangsan" not in (tmp_path / "saved.w2v").read_bytes()
    assert run.corpus_metadata.vocabulary.words == run.vectors.words
    assert run.corpus_metadata.vocabulary.token_count == len(TEXT.split())
    np.testing.assert_array_equal(run.corpus_metadata.vocabulary.all_counts, corpus.vocabulary.counts)


@pytest.mark.parametrize("word", ["zhangsan", "absent"])
def test_omitted_word_is_not_reported_as_absent(create_corpus, tmp_path, word):
    (run,) = save_and_load(tmp_path, [train_run(create_corpus(TEXT), min_count=3)])
    with pytest.raises(UserError, match="or is too rare: its count is below 3"):
        run.neighbours(word)


def test_held_out_words_are_saved_in_spelling_order(create_corpus, tmp_path):
    corpus = create_corpus(TEXT)
    run = train_run(corpus, architecture="skipgram", held_out=0.3)
    score_held_out(run, corpus)
    (run,) = save_and_load(tmp_path, [run])
    words = [run.vectors.words[word_id] for word_id in run.held_out.word_ids]
    assert len(words) > LIVE_EXAMPLE_COUNT
    assert words == sorted(words[:LIVE_EXAMPLE_COUNT]) + sorted(words[LIVE_EXAMPLE_COUNT:])


def test_ns_run_is_saved_in_spelling_order_with_its_records(first_use_corpus, tmp_path):
    run = Run.create_untrained(first_use_corpus, dim=8, epochs=2, held_out=0.1)
    run.record_replay()
    train_replicates(run.train(first_use_corpus, 1), first_use_corpus, seed_count=2, thread_count=1)
    (loaded,) = save_and_load(tmp_path, [run])
    rows = [loaded.vectors.ids[word] for word in run.vectors.words]
    assert loaded.vectors.words != run.vectors.words
    assert get_sort_keys(loaded.vocabulary) == sorted(get_sort_keys(run.vocabulary))
    assert_same_model(loaded, run)
    np.testing.assert_array_equal(loaded.replicates[0].vectors.matrix[rows], run.replicates[0].vectors.matrix)
    np.testing.assert_array_equal(loaded.replicates[0].log_p, run.replicates[0].log_p)
    np.testing.assert_allclose(loaded.replay.frames[-1][1], normalize_rows(loaded.vectors.matrix), atol=1e-3)
    record = loaded.held_out
    score_held_out(loaded, reread_corpus(loaded.corpus_metadata, loaded.corpus_metadata.inputs))
    assert loaded.held_out is record


def test_hs_runs_keep_their_predictions_when_reordered(first_use_corpus, tmp_path):
    combinations = [("hs", 3), ("ns", 1), ("hs", 2), ("ns", 5), ("hs", 3)]
    runs = [train_run(first_use_corpus, objective=objective, min_count=count) for objective, count in combinations]
    for loaded, run in zip(save_and_load(tmp_path, runs), runs, strict=True):
        assert loaded.vectors.words != run.vectors.words
        assert_same_model(loaded, run)


def test_hs_leaf_order_does_not_depend_on_the_order_within_subtrees(create_corpus, monkeypatch, tmp_path):
    monkeypatch.setattr(numbering, "argsort_words", lambda words, counts: np.argsort(-counts, kind="stable"))
    for text in ("h a c f b g e d", "d e g b f c a h", "b g d e c f h a"):
        (run,) = save_and_load(tmp_path, [train_run(create_corpus(text), objective="hs")])
        assert run.vectors.words == list("ahcfbgde")


@pytest.mark.parametrize("file_name", ["version-1.w2v", "version-1-compared.w2v"])
def test_version_1_file_is_saved_as_an_equivalent_version_2_file(file_name, tmp_path):
    runs = [model for model in load_models(FORMAT_FIXTURES / file_name) if isinstance(model, Run)]
    for loaded, run in zip(save_and_load(tmp_path, runs), runs, strict=True):
        assert_same_model(loaded, run)
        assert len(loaded.corpus_metadata.vocabulary) == len(loaded.vectors)
    assert read_manifest(tmp_path / "saved.w2v")["version"] == 2


def test_version_1_held_out_scores_match_their_recomputed_examples(tutorial_corpus):
    (run,) = load_models(FORMAT_FIXTURES / "version-1-compared.w2v")
    record = run.held_out
    expected = record.final.log_p
    record.final = None
    score_held_out(run, tutorial_corpus)
    assert run.held_out is record
    np.testing.assert_allclose(record.final.log_p, expected, rtol=1e-5)
