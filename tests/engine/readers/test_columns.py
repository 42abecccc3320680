import pytest

from support.documents import PLAIN_TEXT, REVIEW_FILES
from w2v_engine.errors import UserError


def test_detected_column_is_reported_with_the_alternatives(create_corpus):
    corpus = create_corpus(REVIEW_FILES["a.xlsx"], "a.xlsx")
    assert "客人说" in str(corpus.notices[0])
    assert {"hotel", "客人说"} <= set(corpus.columns)


@pytest.mark.parametrize("column", ["Hotel ", "2"])
def test_column_is_selected_by_name_or_number(create_corpus, column):
    corpus = create_corpus(REVIEW_FILES["titled.csv"], "a.csv", column=column)
    assert corpus.vocabulary.counts.tolist() == [30] * 6


def test_asterisk_selects_every_text_column(create_corpus):
    corpus = create_corpus(REVIEW_FILES["a.csv"], "a.csv", column="*")
    assert corpus.token_count == create_corpus(PLAIN_TEXT).token_count + 30 * 6


def test_unknown_column_error_lists_the_text_columns(create_corpus):
    with pytest.raises(UserError, match=r'no column "x".*hotel, 客人说'):
        create_corpus(REVIEW_FILES["a.csv"], "a.csv", column="x")
