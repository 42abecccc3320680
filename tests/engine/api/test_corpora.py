import pandas as pd
import pytest

from support.corpora import get_token_lists
from w2v_engine import api

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

TOKEN_LISTS = [["New York", "is", "big"], ["Paris", "is", "old"]] * 20


def test_run_from_token_lists_keeps_its_tokens_and_its_corpus():
    run = api.train(api.from_tokens(TOKEN_LISTS), dim=4, epochs=1)
    assert "New York" in run.vectors
    assert list(api.contexts(run, "Paris", top=1)) == ["Paris is old"]


def test_pandas_column_is_tokenized_with_reading_options():
    frame = pd.DataFrame({"text": ["The cat and the dog", None, "我喜欢篮球"], "year": [1, 2, 3]})
    corpus = api.from_texts(frame["text"], frame[["year"]], stop_words=["the", "and"])
    assert get_token_lists(corpus) == [["cat", "dog"], ["我", "喜欢", "篮球"]]
    assert corpus.documents.fields["year"] == (1, 2, 3)


def test_list_option_takes_a_path_or_the_built_in_stop_words(tmp_path):
    path = tmp_path / "aliases.txt"
    path.write_text("kitten = cat")
    assert get_token_lists(api.from_texts(["the kitten"], aliases=path, stop_words="common")) == [["cat"]]


def test_loaded_run_from_token_lists_needs_the_same_corpus_again(tmp_path):
    api.train(api.from_tokens(TOKEN_LISTS), dim=4, epochs=1, output=tmp_path / "m.w2v")
    (run,) = api.load(tmp_path / "m.w2v")
    with pytest.raises(api.UserError, match="from_tokens"):
        api.resume(run, epochs=1)
    with pytest.raises(api.UserError, match="not the text that was trained on"):
        api.resume(run, api.from_tokens(TOKEN_LISTS[1:]), epochs=1)
    assert api.resume(run, api.from_tokens(TOKEN_LISTS), epochs=1).history.epochs_done == 2


def test_moved_text_is_found_by_its_new_path(tmp_path):
    text_path = tmp_path / "text.txt"
    text_path.write_text("the cat sat\n" * 20)
    api.train(api.read(text_path), dim=4, epochs=1, output=tmp_path / "m.w2v")
    moved_path = text_path.rename(tmp_path / "moved.txt")
    (run,) = api.load(tmp_path / "m.w2v")
    with pytest.raises(api.UserError, match="new path as corpus"):
        api.contexts(run, "cat")
    assert api.contexts(run, "cat", corpus=moved_path).total_count == 20
