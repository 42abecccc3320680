import pytest

from support.corpora import generate_zipf_text
from support.documents import CHINESE_TEXT
from w2v_engine.corpus.reader import read_texts
from w2v_engine.errors import UserError


def test_positions_map_back_to_sentences_and_their_text(create_corpus):
    corpus = create_corpus(CHINESE_TEXT * 3000 + "The End. Really")
    assert corpus.get_sentence_text(8998) == "他觉得这本书很有意思，下午还要去公园散步！"
    assert corpus.get_sentence_text(9000) == "The End."
    positions = corpus.find_occurrences(corpus.vocabulary.ids["公园"], max_count=3)
    assert [corpus.find_sentence(position) for position in positions] == [1, 4, 7]


def test_reprs_state_the_sizes(create_corpus):
    corpus = create_corpus("a b c d e f g\nx x")
    assert repr(corpus) == "<Corpus 'text.txt': 9 tokens, 2 sentences, 8 words>"
    assert repr(corpus.metadata) == "<CorpusMetadata 'text.txt': 9 tokens, 8 words>"
    assert repr(corpus.vocabulary) == "<Vocabulary: 8 words, 9 tokens, ['x', 'a', 'b', 'c', 'd', 'e', ...]>"


def test_only_a_corpus_from_files_has_inputs_to_read_again(create_corpus, tmp_path):
    assert create_corpus("one two").metadata.require_inputs() == (str(tmp_path / "text.txt"),)
    with pytest.raises(UserError, match="passed in from Python"):
        read_texts(["one two"]).metadata.require_inputs()


def test_in_memory_corpus_is_identified_by_its_exact_tokens():
    texts = generate_zipf_text(1200).splitlines()
    metadata = read_texts(texts).metadata
    assert metadata.has_same_source(read_texts(texts).metadata)
    assert not metadata.has_same_source(read_texts(texts[::-1]).metadata)
