import pytest

from w2v_engine import api
from w2v_engine.workflows.grouping import group_documents, list_group_fields


def create_corpus_with_fields(**fields):
    return api.from_tokens([["word"]] * len(next(iter(fields.values()))), fields=fields)


def group_values(values, breaks=None):
    return group_documents(create_corpus_with_fields(field=values), "field", breaks)


@pytest.mark.parametrize(
    ("values", "breaks", "expected_names", "expected_codes"),
    [
        (["b", None, "a", "b"], None, ("a", "b"), [1, -1, 0, 1]),
        (["10", "2", "2.0"], None, ("2", "10"), [1, 0, 0]),
        ([1977, 1978, 2000, 2001], "2001，1978", ("1977", "1978–2000", "2001"), [0, 1, 1, 2]),
        ([1950, 2010], [1978, 2001], ("1950", "2010"), [0, 1]),
        ([-3, -1, 0, 2], 0, ("-3 – -1", "0–2"), [0, 0, 1, 1]),
        (
            ["2020/10/1", "2020-05-31 23:59", "2020年6月1日"],
            "2020-06",
            ("2020-05-31", "2020-06-01 – 2020-10-01"),
            [1, 0, 1],
        ),
        ([*range(10), "n/a"], "5", ("0–4", "5–9"), [0] * 5 + [1] * 5 + [-1]),
    ],
)
def test_groups_have_the_expected_names_and_documents(values, breaks, expected_names, expected_codes):
    grouping = group_values(values, breaks)
    assert grouping.names == expected_names
    assert grouping.codes.tolist() == expected_codes
    assert bool(grouping.notices) == (-1 in expected_codes)


@pytest.mark.parametrize(
    ("values", "expected_breaks"),
    [
        (list(range(1901, 2001)), ("1920", "1940", "1960", "1980")),
        ([f"{year}-03-15" for year in range(2001, 2021)], ("2004", "2008", "2012", "2016")),
        (
            [f"2020-{month}-{day}" for month in range(1, 11) for day in (1, 9)],
            ("2020-02", "2020-04", "2020-06", "2020-08"),
        ),
        ([0] * 200 + list(range(1, 20)), ("3", "7", "11", "15")),
    ],
)
def test_default_breaks_are_round_and_reproduce_the_groups(values, expected_breaks):
    grouping = group_values(values)
    assert grouping.breaks == expected_breaks
    assert group_values(values, ", ".join(grouping.breaks)).names == grouping.names


def test_only_the_largest_categories_are_kept():
    grouping = group_values([f"name{index}" for index in range(60)] + ["zebra"] * 2)
    assert len(grouping) == 50
    assert "zebra" in grouping.names


@pytest.mark.parametrize(
    ("values", "breaks", "expected_text"),
    [(["a", "b"], "5", "need numbers"), ([1, 2], "soon", "not a valid break"), ([None, None], None, "empty")],
)
def test_invalid_grouping_is_rejected(values, breaks, expected_text):
    with pytest.raises(api.UserError, match=expected_text):
        group_values(values, breaks)


def test_identifiers_are_listed_last_and_constant_fields_omitted():
    corpus = create_corpus_with_fields(id=[1, 2, 3], constant=["a"] * 3, label=["x", "y", "x"])
    assert list_group_fields(corpus) == ["label", "id"]
