import pytest

from support.corpora import get_token_lists
from w2v_engine.corpus.reader import read_texts
from w2v_engine.readers.markup import remove_markup


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("un<b>us</b>ual<br />end", "unusual end"),
        ('<a href="http://example.org/?a=1&amp;b=2" hidden>link</a>', "link"),
        ("&lt;p&gt;a &amp;quot;b&amp;quot;&lt;/p&gt; &#x4e2d;", 'a "b" 中'),
        ("a<script>if (x<1) y()</script> <!-- note --> b", "a b"),
        ("\x1b[1;32mgreen\x1b[0m", "green"),
        ("<e1>cause</e1> of <unk>", "cause of <unk>"),
        ("See https://example.org/a_(b)?c=d. Then www.example.org/x, too", "See . Then , too"),
        ("好看http://example.org/R0kz真的", "好看 真的"),
        ("write to ann.lee@example.org.", "write to ."),
        ("回复@小明_2:好的//@Ann Lee", "回复 :好的// Lee"),
        ("@bob你好，@小红，再见", "你好， ，再见"),
    ],
)
def test_markup_is_removed(text, expected):
    assert remove_markup(text).split() == expected.split()


@pytest.mark.parametrize(
    "text",
    [
        "a < b and c > d, a<b and c>d, x<3",
        "vector<int> <unk> <三国演义>",
        "AT&T; R&D &notaname; a&b",
        "3@5 each, meet @ noon, well @-@ known",
        "C# ASP.NET Node.js word/tag [捂脸] awww.so cute",
        "@今天早上小区门口的面包店开门很晚。",
    ],
)
def test_text_that_resembles_markup_is_kept(text):
    assert remove_markup(text) == text


def test_split_at_spaces_keeps_markup(create_corpus):
    words = ["<html>", "<b>x</b>", "&amp;", "@ann", "http://example.org"]
    assert get_token_lists(create_corpus(" ".join(words), split="spaces")) == [words]


def test_markup_is_removed_from_python_strings():
    assert get_token_lists(read_texts(["@ann <i>tea</i> &amp; cake"])) == [["tea", "cake"]]
