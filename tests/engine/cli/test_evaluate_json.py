import pytest

from support.cli import run_w2v, run_w2v_json


@pytest.fixture
def vectors_path(tmp_path):
    path = tmp_path / "vectors.txt"
    path.write_text("5 2\nhe 1 0\nshe 0 1\nking 1 0.1\nqueen 0.3 1\nprincess 0 1\n")
    return path


@pytest.mark.parametrize(("vocabulary_size", "score", "mistake_count"), [(4, 1, 0), (5, 0, 1)])
def test_vocabulary_option_limits_the_candidate_answers(vectors_path, tmp_path, vocabulary_size, score, mistake_count):
    set_path = tmp_path / "analogies.txt"
    set_path.write_text("he king she queen\nhe she duke duchess\n")
    (result,) = run_w2v_json("evaluate", vectors_path, "--set", set_path, "--vocabulary", vocabulary_size, "--wrong", 9)
    assert result["score"] == score
    assert result["asked"] == 1
    assert result["total"] == 2
    assert result["coverage"] == 0.5
    assert len(result["wrong"]) == mistake_count


def test_set_without_covered_items_has_no_score(vectors_path, tmp_path):
    set_path = tmp_path / "analogies.txt"
    set_path.write_text(": A\n避 避一避 补 补一补\n", encoding="utf-8")
    assert run_w2v_json("evaluate", vectors_path, "--set", set_path)[0]["score"] is None
    assert "0 of 1" in run_w2v("evaluate", vectors_path, "--set", set_path).stdout
