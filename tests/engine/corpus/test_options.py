import numpy as np
import pytest

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.errors import UserError


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("aliases", [["孔明", "诸葛亮"]], (("孔明", "诸葛亮"),)),
        ("aliases", {("c", "d"), ("a", "b")}, (("a", "b"), ("c", "d"))),
        ("dictionary", {"云计算": np.int64(5), "词向量": None}, (("云计算", 5), ("词向量", None))),
        ("dictionary", ["北京", ("云计算", 5)], (("北京", None), ("云计算", 5))),
        ("stop_words", set("dbca"), ("a", "b", "c", "d")),
        ("keep", np.array(["New York"]), ("New York",)),
        ("column", 2, "2"),
    ],
)
def test_natural_forms_are_normalized(name, value, expected):
    assert repr(getattr(ReadingOptions(**{name: value}), name)) == repr(expected)


INVALID_VALUES = {
    "aliases": [
        "孔明",
        ["孔明"],
        ("孔明", "诸葛"),
        [("a", "b", "c")],
        {"a": ["b", "c"]},
        {"a": ""},
        [{"a", "b"}],
        None,
    ],
    "dictionary": ["words.txt", ["云计算 5"], {"a": "5"}, {"a": -1}, {"a": 1.5}, {"a": True}, {"a": 10**30}, [5]],
    "keep": ["word", b"word", [("a", "b")], {"a": "b"}, [None], 5],
    "stop_words": ["common", [1], True],
    "split": ["words", None, np.array(["raw", "auto"])],
    "segmenter": [1],
    "digits": [False],
    "encoding": [5, b"utf-8", "utf\0"],
    "column": [True, 1.5, [None]],
    "where": ["party", ["=Whig"], {"party": None}, {"party": []}, 5],
    **{name: ["no", None] for name in ("rejoin", "simplify", "keep_case", "unique_lines", "phrases")},
}


@pytest.mark.parametrize("name", INVALID_VALUES)
def test_invalid_value_is_refused_with_the_option_name(name):
    for value in INVALID_VALUES[name]:
        with pytest.raises(UserError, match=name):
            ReadingOptions(**{name: value})
