"""A run's replay is bounded in size, and usable after loading."""

import pytest

from support.corpora import COUNTRIES, generate_zipf_text
from support.projects import save_and_load
from w2v_engine.comparison.replay import build_replay_animation, compute_rank_history
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.training.records import MAX_REPLAY_FRAMES


def test_loaded_replay_shows_the_whole_training(tutorial_corpus, tmp_path):
    run = Run.create_untrained(tutorial_corpus, epochs=10)
    run.record_replay()
    (loaded,) = save_and_load(tmp_path, [run.train(tutorial_corpus, 1)])
    animation = build_replay_animation(loaded, ["法国"])
    assert animation.epochs[0] == 0
    assert animation.epochs[-1] == 10
    assert animation.positions.shape == (16, len(animation.words), 2)
    nearest_word, ranks = next(iter(compute_rank_history(loaded, "法国").ranks.items()))
    assert nearest_word in COUNTRIES
    assert ranks[0] > 10
    assert ranks[-1] == 1


def test_loaded_replay_omits_rare_words(create_corpus, tmp_path):
    corpus = create_corpus(generate_zipf_text(6000, word_count=600))
    run = Run.create_untrained(corpus, preset="classic", dim=1000, min_count=1, epochs=1)
    run.record_replay()
    (loaded,) = save_and_load(tmp_path, [run.train(corpus, 1)])
    with pytest.raises(UserError, match="rarer"):
        build_replay_animation(loaded, loaded.vectors.words[-1:])


def test_replay_of_a_repeatedly_extended_run_stays_loadable(create_corpus, tmp_path):
    corpus = create_corpus(generate_zipf_text(3000))
    run = Run.create_untrained(corpus, dim=4, epochs=1)
    run.record_replay()
    for _ in range(20):
        run.train(corpus, 1).add_epochs(1)
    (loaded,) = save_and_load(tmp_path, [run])
    assert 10 < len(run.replay.frames) <= MAX_REPLAY_FRAMES
    assert run.replay.frames[-1][0] == run.history.chunks_done
    assert len(loaded.replay.frames) == len(run.replay.frames)
