"""A saved run stays usable with its text after the tokenizer changes, and refuses any other text."""

import re

import numpy as np
import pytest

from support.corpora import generate_zipf_text, get_token_lists
from support.projects import save_and_load
from support.training import parametrize_modes, train_to_chunk
from w2v_engine.comparison.comparison import get_incomparability_reason
from w2v_engine.comparison.perplexity import LivePerplexityScorer, get_log_p_by_seed, have_same_examples, score_held_out
from w2v_engine.comparison.plans import plan_pair
from w2v_engine.comparison.replicates import train_replicates
from w2v_engine.corpus import cleaning
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus, read_texts
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.queries.concordance import build_concordance
from w2v_engine.storage.corpus_sources import locate_inputs, reread_corpus
from w2v_engine.workflows.stability import check_stability

TEXT = generate_zipf_text(6000, word_count=600)
SETTINGS = {"dim": 8, "epochs": 4, "min_count": 3, "held_out": 0.1}


def change_tokenizer(monkeypatch):
    """Split each word that ends in 5, 8 or 9 in two, which is about a fifth of the tokens."""
    monkeypatch.setattr(cleaning, "remove_marks", lambda text: re.sub(r"\bw(\d*[589])\b", r"w n\1", text))


def save_without_hashes(directory, corpus):
    """Return a loaded run that, like one from version 1, identifies its text only by word counts."""
    (run,) = save_and_load(directory, [Run.create_untrained(corpus, **SETTINGS)])
    run.corpus_metadata.source_files = ()
    run.corpus_metadata.fingerprint = "0" * 64
    return run


@parametrize_modes
def test_resume_with_unchanged_tokens_is_bit_exact(create_corpus, tmp_path, mode):
    corpus = create_corpus(TEXT)
    run = Run.create_untrained(corpus, **SETTINGS, **mode)
    train_to_chunk(run, corpus, 17)
    (run,) = save_and_load(tmp_path, [run])
    run.train(reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs), 1)
    expected = Run.create_untrained(corpus, **SETTINGS, **mode).train(corpus, 1)
    np.testing.assert_array_equal(run.weights.padded, expected.weights.padded)


def test_remapping_preserves_spellings_and_demotes_unknown_words(create_corpus, monkeypatch):
    run = Run.create_untrained(create_corpus(TEXT), **SETTINGS)
    change_tokenizer(monkeypatch)
    corpus = create_corpus(TEXT)
    remapped = run.remap_corpus(corpus)
    assert corpus.vocabulary.words[0] == "w"
    assert get_token_lists(remapped) == get_token_lists(corpus)
    assert remapped.vocabulary.truncate(3).words == run.vectors.words


@pytest.mark.parametrize("objective", ["hs", "ns"])
def test_resume_with_changed_tokens_keeps_the_progress(create_corpus, tmp_path, monkeypatch, objective):
    corpus = create_corpus(TEXT)
    run = Run.create_untrained(corpus, preset="classic", objective=objective, **SETTINGS)
    run.record_replay()
    scorer = LivePerplexityScorer(run, corpus)
    old_chunk_count = run.history.chunks_per_epoch
    train_to_chunk(run, corpus, 2 * old_chunk_count + 3)
    scorer.score_pending()
    (run,) = save_and_load(tmp_path, [run])
    epochs_done = run.history.epochs_done
    losses = run.history.epoch_losses()
    vanished_vector = run.vectors["w5"]
    remaining_vector = run.vectors["w1"]
    change_tokenizer(monkeypatch)
    corpus = reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)
    LivePerplexityScorer(run, corpus)
    assert run.history.chunks_per_epoch != old_chunk_count
    assert 0 <= epochs_done - run.history.epochs_done < 1 / run.history.chunks_per_epoch
    assert run.held_out.live == []
    (run,) = save_and_load(tmp_path, [run.train(corpus, 1)])
    assert run.history.epoch_losses()[:2] == pytest.approx(losses)
    assert run.history.results["tokens"][-run.history.chunks_per_epoch :].sum() == corpus.token_count
    np.testing.assert_array_equal(run.vectors["w5"], vanished_vector)
    assert not np.array_equal(run.vectors["w1"], remaining_vector)


def test_contexts_scores_and_replicates_work_with_changed_tokens(create_corpus, tmp_path, monkeypatch):
    corpus = create_corpus(TEXT)
    runs = [run.train(corpus, 1) for run in plan_pair(corpus, **SETTINGS)]
    for run in runs:
        train_replicates(run, corpus, seed_count=2, thread_count=1)
    hs, ns = save_and_load(tmp_path, runs)
    change_tokenizer(monkeypatch)
    corpus = reread_corpus(hs.corpus_metadata, hs.corpus_metadata.inputs)
    assert hs.corpus_metadata.fingerprint == corpus.metadata.fingerprint
    assert "w1" in build_concordance(corpus, "w1", 1)[0].text.split()
    assert build_concordance(corpus, "w5", 1) == []
    score_held_out(hs, corpus)
    assert hs.replicates == []
    assert not have_same_examples([hs, ns])
    assert "different examples" in str(get_incomparability_reason([hs, ns]))
    for run in (hs, ns):
        train_replicates(run, corpus, seed_count=3, thread_count=1)
    assert get_incomparability_reason([hs, ns]) is None
    assert get_log_p_by_seed(hs).shape == get_log_p_by_seed(ns).shape
    assert np.isfinite(get_log_p_by_seed(hs)).all()
    stable_words = {neighbour.word for neighbour in check_stability(hs, corpus, "w1", 2).neighbours}
    assert len(stable_words) == 10
    assert stable_words <= set(hs.vectors.words)


def test_changed_source_is_refused(create_corpus):
    run = Run.create_untrained(create_corpus(TEXT), **SETTINGS)
    create_corpus(TEXT + "w1 w2\n")
    with pytest.raises(UserError, match="not the text"):
        reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)


def test_same_source_with_other_options_is_refused(create_corpus):
    run = Run.create_untrained(create_corpus(TEXT), **SETTINGS)
    with pytest.raises(UserError, match="not the text"):
        run.train(read_corpus(*run.corpus_metadata.inputs, options=ReadingOptions(stop_words=("w1",))))


@pytest.mark.parametrize("has_hashes", [True, False])
def test_files_added_to_the_corpus_directory_are_not_read(tmp_path, monkeypatch, has_hashes):
    directory = tmp_path / "corpus"
    directory.mkdir()
    (directory / "a.txt").write_text(TEXT)
    (directory / "c.txt").write_text(generate_zipf_text(120, word_count=600, seed=1))
    corpus = read_corpus(directory)
    run = save_without_hashes(tmp_path, corpus)
    if has_hashes:
        (run,) = save_and_load(tmp_path, [Run.create_untrained(corpus, **SETTINGS)])
    (directory / "b.txt").write_text(generate_zipf_text(3000, seed=2))
    (directory / "vectors.txt").write_text("2 2\nw1 0.5 0.25\nw2 0.125 0.75\n")
    change_tokenizer(monkeypatch)
    reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)
    assert run.corpus_metadata.get_source_paths() == [directory / "a.txt", directory / "c.txt"]


def test_word_counts_identify_the_text_and_then_its_hash_does(create_corpus, tmp_path, monkeypatch):
    run = save_without_hashes(tmp_path, create_corpus(TEXT))
    change_tokenizer(monkeypatch)
    reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)
    (run,) = save_and_load(tmp_path, [run])
    create_corpus(TEXT + "w1 w2\n")
    with pytest.raises(UserError, match="not the text"):
        reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)


@pytest.mark.parametrize(
    "other_text",
    [
        generate_zipf_text(6000, word_count=600, seed=1),
        TEXT * 2,
        TEXT[: len(TEXT) // 2],
        TEXT + "x y z\n" * 2000,
        "a b c",
    ],
    ids=["same distribution", "doubled", "first half", "extended", "unrelated"],
)
def test_word_counts_refuse_another_text(create_corpus, tmp_path, other_text):
    run = save_without_hashes(tmp_path, create_corpus(TEXT))
    create_corpus(other_text)
    with pytest.raises(UserError, match="not the text"):
        reread_corpus(run.corpus_metadata, run.corpus_metadata.inputs)


def test_unfinished_run_is_not_compared_with_other_seeds(create_corpus):
    corpus = create_corpus(TEXT)
    run = Run.create_untrained(corpus, **SETTINGS)
    train_to_chunk(run, corpus, 5)
    with pytest.raises(UserError, match="not finished"):
        train_replicates(run, corpus, seed_count=3)


def test_moved_text_is_located_beside_the_project_file(create_corpus, tmp_path):
    metadata = create_corpus(TEXT).metadata
    project_path = tmp_path / "moved" / "m.w2v"
    project_path.parent.mkdir()
    moved_path = (tmp_path / "text.txt").rename(tmp_path / "moved" / "text.txt")
    assert locate_inputs(metadata, None) is None
    assert locate_inputs(metadata, project_path) == (str(moved_path),)


def test_run_from_in_memory_text_is_saved_without_inputs(tmp_path):
    corpus = read_texts(TEXT.splitlines())
    (run,) = save_and_load(tmp_path, [Run.create_untrained(corpus, **SETTINGS)])
    assert run.corpus_metadata.is_in_memory
    assert locate_inputs(run.corpus_metadata, tmp_path / "saved.w2v") is None
    assert run.train(corpus, 1).history.is_finished
