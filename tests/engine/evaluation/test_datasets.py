import pytest

from w2v_engine.errors import UserError
from w2v_engine.evaluation.datasets import load_evaluation_set


@pytest.mark.parametrize(
    "content",
    [
        "Word 1,Word 2,Human (mean)\r\n爱,恨,6.5\r\nb,c,1\r\n",
        "爱 恨 6.500000\nb c 1.000000\n",
        "爱 恨 6.5 4 4 4 \nb c 1.0 1 1 1 \n",
        "# a comment\n爱\t恨\t6.5\n\nb\tc\t1\n",
        "word1\tword2\tPOS\tSimLex999\n爱\t恨\tN\t6.5\nb\tc\tN\t1\n",
        'a;b;score\n"爱";恨;6,5\nb;c;1\n;;\n',
    ],
)
def test_rated_pairs_are_read_in_every_common_layout(tmp_path, content):
    path = tmp_path / "pairs"
    path.write_text(content, encoding="utf-8-sig")
    assert load_evaluation_set(path).items == [("爱", "恨", 6.5), ("b", "c", 1.0)]


def test_analogy_of_numbers_is_not_read_as_a_rated_pair(tmp_path):
    path = tmp_path / "analogies.txt"
    path.write_text("one 1 two 2\n")
    assert load_evaluation_set(path).items == [("one", "1", "two", "2")]


def test_prose_is_rejected(tmp_path):
    path = tmp_path / "prose.txt"
    path.write_text("Just some text, and a good deal of it.\n" * 9)
    with pytest.raises(UserError, match="not a test set"):
        load_evaluation_set(path)
