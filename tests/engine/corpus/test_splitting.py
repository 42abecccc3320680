from collections import Counter

import numpy as np

from support.corpora import generate_zipf_text, get_token_lists
from w2v_engine.api import from_tokens
from w2v_engine.corpus.splitting import assign_blocks, draw_half, select_sentences


def test_halves_keep_documents_whole_and_have_similar_sizes(create_corpus):
    sentences = generate_zipf_text(12_000).splitlines()
    documents = [". ".join(sentences[start : start + 25]).title() for start in range(0, len(sentences), 25)]
    corpus = create_corpus("\n".join(documents))
    is_selected = draw_half(corpus, assign_blocks(corpus), np.random.default_rng(0))
    assert is_selected.shape == (1000,)
    assert Counter(is_selected.reshape(40, 25).sum(axis=1).tolist()) == {0: 20, 25: 20}


def test_few_documents_are_cut_into_contiguous_blocks(create_corpus):
    corpus = create_corpus(". ".join(generate_zipf_text(12_000).splitlines()).title())
    assert len(corpus.documents) == 1
    assert assign_blocks(corpus).tolist() == np.repeat(np.arange(100), 10).tolist()


def test_copies_of_a_sentence_share_a_block(create_corpus):
    blocks = assign_blocks(create_corpus(generate_zipf_text(6000) * 2))
    assert blocks[:500].tolist() == blocks[500:].tolist()


def test_selection_keeps_its_tokens_and_recounts_them():
    corpus = from_tokens([["a", "a", "a", "b"], ["b", "c", "b"], ["a", "a", "c"], ["a", "d"]])
    half = select_sentences(corpus, np.array([False, True, False, True]), word_count=3)
    assert get_token_lists(half) == [["b", "c", "b"], ["a", "d"]]
    assert half.vocabulary.words == ["b", "a", "c", "d"]
    assert half.vocabulary.counts.tolist() == [2, 1, 1, 0]
