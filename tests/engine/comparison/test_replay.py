import pytest

from support.corpora import COUNTRIES
from support.projects import save_and_load
from w2v_engine.comparison.replay import build_replay_animation
from w2v_engine.errors import UserError
from w2v_engine.models import Run
from w2v_engine.presentation.replay import build_rank_chart


@pytest.fixture(scope="module")
def loaded_run(news_corpus, tmp_path_factory):
    run = Run.create_untrained(news_corpus, preset="classic")
    run.record_replay()
    run.train(news_corpus, 1)
    return save_and_load(tmp_path_factory.mktemp("replay"), [run])[0]


def test_animation_spans_the_whole_training(loaded_run):
    animation = build_replay_animation(loaded_run, ["法国"])
    assert animation.epochs[0] == 0
    assert animation.epochs[-1] == 10
    assert animation.positions.shape == (16, len(animation.words), 2)


def test_nearest_neighbour_rises_to_rank_one(loaded_run):
    line = build_rank_chart(loaded_run, "法国").lines[0]
    assert line.label in COUNTRIES
    assert line.y[0] > 1
    assert line.y[-1] == 0


def test_unrecorded_word_is_rejected(loaded_run):
    with pytest.raises(UserError, match="rarer"):
        build_replay_animation(loaded_run, loaded_run.vectors.words[-1:])
