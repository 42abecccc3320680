import pytest

from w2v_engine.readers.hyphenation import LINE_END_HYPHEN, resolve_hyphens


@pytest.mark.parametrize(
    ("text", "expected_word"),
    [
        ("depart|ment", "department"),
        ("to|day to day today", "today"),
        ("to|day today to-day to-day", "to-day"),
        ("half|empty half and empty", "half-empty"),
        ("Anglo|Saxon", "Anglo-Saxon"),
        ("COVID|19", "COVID-19"),
        ("mother-in|law", "mother-in-law"),
        ("pre|and post-war", "pre-"),
        ("ill|timed well|known well-known", "ill-timed"),
    ],
)
def test_hyphen_follows_the_spelling_of_the_text(text, expected_word):
    (block,) = resolve_hyphens([text.replace("|", LINE_END_HYPHEN)])
    assert block.split()[0] == expected_word
