import numpy as np
import pytest

from support.cli import run_w2v
from support.projects import save_models
from w2v_engine import api
from w2v_engine.models import ImportedModel, Run
from w2v_engine.queries.parser import UnknownWordError
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.workflows.queries import query_neighbours

BALL_GAMES = {"篮球", "足球", "网球", "排球", "棒球", "乒乓球", "羽毛球"}


@pytest.fixture(scope="module")
def run(tutorial_corpus):
    return Run.create_untrained(tutorial_corpus, epochs=15).train(tutorial_corpus, 1)


def test_unknown_word_is_an_error_without_the_request(run):
    with pytest.raises(UnknownWordError, match="Near matches"):
        api.neighbours(run, "垒球")


def test_estimate_is_near_the_words_with_its_characters_and_is_marked(run):
    with pytest.warns(UserWarning, match="estimate"):
        result = api.neighbours(run, "垒球", 5, estimate=True)
    assert {word for word, _ in result} <= BALL_GAMES
    assert result.estimated_words == ("垒球",)


def test_known_words_are_not_estimated(run):
    result = query_neighbours(run, "茶 - 杯 + 碗", estimates_unknown=True)
    assert dict(result.neighbours) == pytest.approx(dict(run.neighbours("茶 - 杯 + 碗")), abs=1e-5)
    assert result.estimated_words == ()


def test_word_without_informative_ngrams_stays_an_error(run):
    with pytest.raises(UnknownWordError, match="qqqq"):
        query_neighbours(run, "篮球 + qqqq", estimates_unknown=True)


def test_imported_vectors_give_an_estimate():
    words = ["walking", "walked", "walker", "singing", "singer", "sings"]
    matrix = np.repeat(np.eye(2), 3, axis=0)
    result = query_neighbours(ImportedModel("m", Vectors.from_matrix(words, matrix)), "Walks", 3, True)
    assert {word for word, _ in result} == set(words[:3])


def test_command_marks_the_estimate(run, tmp_path):
    save_models(tmp_path / "model.w2v", [run])
    result = run_w2v("neighbours", tmp_path / "model.w2v", "垒球", "--estimate")
    assert "篮球" in result.stdout
    assert "estimate" in result.stderr
