import csv
import io

import pytest
from hypothesis import given, strategies

from support.corpora import get_token_lists
from support.documents import encode_csv
from support.properties import seeded
from w2v_engine.corpus.reader import read_texts
from w2v_engine.readers.tables import read_delimited_table


@pytest.mark.parametrize("line", ["//@小王:转发微博", "```", "```python", "sep=;", "", "  ", "# note"])
@pytest.mark.parametrize("wrapper", ["{}", "sep=,\n{}", "\n```csv\n{}```\n\n"])
def test_no_data_line_is_dropped(line, wrapper):
    expected = [["text", "likes"], [f"first\n{line}\nlast", "1"], [line.strip(), "2"], ["plain text", "3"]]
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(expected)
    lines = io.StringIO(wrapper.format(buffer.getvalue()))
    assert list(read_delimited_table(lines, "a.csv").rows) == expected


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.tsv", "\t"), ("a.txt", "\t")])
def test_rows_that_start_with_slashes_are_read(create_corpus, name, separator):
    posts = ["//图书馆的三楼新增了一排靠窗的座位。", "工人正在修理大桥西面的人行道。"] * 3
    table = f"text{separator}likes\n" + "".join(f"{post}{separator}1\n\n" for post in posts)
    assert get_token_lists(create_corpus(table, name)) == get_token_lists(create_corpus("\n".join(posts)))


@seeded
@given(
    strategies.lists(strategies.text('ab 好,;|\t"\n', max_size=12), min_size=4, max_size=20),
    strategies.sampled_from(",;\t|"),
)
def test_arbitrary_cell_text_round_trips(create_corpus, fragments, delimiter):
    texts = [f"some words {fragment} here" for fragment in fragments]
    rows = [[index, text, 3] for index, text in enumerate(texts)]
    content = encode_csv([["id", "text", "stars"], *rows], delimiter=delimiter)
    expected = get_token_lists(read_texts(texts))
    assert get_token_lists(create_corpus(content, "a.csv", encoding="utf-8")) == expected
