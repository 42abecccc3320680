"""Reads a document one page at a time, with chosen words marked."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.word_spans import find_word_spans
from w2v_engine.queries.concordance import Passage

__all__ = ["DocumentPage", "Passage", "read_document_page"]

PAGE_BYTES = 20_000  # A document can be a whole book, which no text widget lays out without blocking.


@dataclass(frozen=True)
class DocumentPage:
    sentences: range  # corpus sentence indices
    passages: list[Passage]  # one for each sentence
    focus_sentence: int
    page_index: int
    page_starts: list[int]  # the first sentence of each page of the document


def read_document_page(corpus: Corpus, sentence: int, words: Collection[str] = ()) -> DocumentPage:
    """Return the page that has the corpus sentence with the index `sentence`."""
    document = int(corpus.documents.find_documents(np.array([sentence]))[0])
    sentences = corpus.documents.get_sentence_range(document)
    byte_offsets = corpus.text_offsets[sentences.start : sentences.stop]
    _, first_indices = np.unique((byte_offsets - byte_offsets[0]) // PAGE_BYTES, return_index=True)
    page_starts = (sentences.start + first_indices).tolist()
    page_stops = [*page_starts[1:], sentences.stop]
    page_index = int(np.searchsorted(page_starts, sentence, side="right")) - 1
    page_sentences = range(page_starts[page_index], page_stops[page_index])
    word_set = set(words)
    passages = [_mark_words(corpus, index, word_set) for index in page_sentences]
    return DocumentPage(page_sentences, passages, sentence, page_index, page_starts)


def _mark_words(corpus: Corpus, sentence: int, words: set[str]) -> Passage:
    text = corpus.get_sentence_text(sentence)
    spans = set()
    for word in words.intersection(corpus.get_tokens(sentence)):
        spans.update(find_word_spans(text, word, corpus.metadata.options))
    return Passage(text, sorted(spans))
