"""The text behind a number: a document's contributing words, and each occurrence of a word in its context."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.word_spans import find_word_spans
from w2v_engine.documents.scores import DocumentScores
from w2v_engine.queries.concordance import Passage, mark_words, truncate_around

_PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,8})(\.[0-9]{1,6})?")  # survives a spreadsheet's 15 digits
_MAX_LABEL_FIELDS = 3
_MAX_LABEL_VALUE_LENGTH = 30
_MAX_CONTRIBUTIONS = 8
_MIN_OVERUSE = 2  # relative frequency in the document over that in the corpus
_MAX_WHOLE_DOCUMENT_BYTES = 500  # Of a longer document, one sentence is shown.


class Contribution(NamedTuple):
    word: str
    value: float  # Those of all words of a document sum to its score.


class DocumentExcerpt(NamedTuple):
    document: int  # the index, from 0
    label: str
    score: float
    passage: Passage  # its spans mark the words of `contributions`
    contributions: list[Contribution]
    fields: dict[str, str | None]
    sentence: int  # the corpus index of the first sentence of `passage`

    def to_dict(self) -> dict[str, Any]:
        return {
            "document": self.document + 1,
            "score": self.score,
            "fields": self.fields,
            "text": self.passage.text,
            "words": [list(contribution) for contribution in self.contributions],
        }


def get_field_texts(corpus: Corpus, document: int) -> dict[str, str | None]:
    fields = corpus.documents.fields
    return {name: _convert_to_text(values[document]) for name, values in fields.items()}


def get_field_cells(corpus: Corpus, name: str, documents: Iterable[int]) -> list[Decimal | str | None]:
    """Return a field's values for a table. Numbers are typed, so that -1 is not escaped as a formula; 007 is text."""
    values = corpus.documents.fields[name]
    texts = [_convert_to_text(values[document]) for document in documents]
    return [Decimal(text) if text and _PLAIN_NUMBER.fullmatch(text) else text for text in texts]


def _convert_to_text(value: object) -> str | None:
    return None if value is None else str(value)


def describe_document(corpus: Corpus, document: int) -> str:
    """Return the document's number, from 1, and its first short field values."""
    texts = get_field_texts(corpus, document).values()
    short_texts = [text for text in texts if text and len(text) <= _MAX_LABEL_VALUE_LENGTH]
    return " · ".join([f"#{document + 1}", *short_texts[:_MAX_LABEL_FIELDS]])


def get_document_tokens(corpus: Corpus, document: int) -> np.ndarray:
    start, stop = corpus.sentence_offsets[corpus.documents.sentence_offsets[document : document + 2]]
    return corpus.token_ids[start:stop]


def build_excerpt(corpus: Corpus, scores: DocumentScores, document: int, sign: int = 1) -> DocumentExcerpt:
    """List the words that raise the score most, or with a `sign` of -1 those that lower it. `document` has tokens."""
    token_ids = get_document_tokens(corpus, document)
    word_ids, counts = np.unique(token_ids, return_counts=True)
    values = counts * scores.word_values[word_ids] / scores.divisors[document]
    if scores.is_dense:  # Otherwise a long document would list only function words.
        is_overused = counts / len(token_ids) > _MIN_OVERUSE * corpus.vocabulary.counts[word_ids] / corpus.token_count
        if np.any(sign * values[is_overused] > 0):
            values[~is_overused] = 0
    top_indices = np.argsort(-sign * values, kind="stable")[:_MAX_CONTRIBUTIONS]
    top_indices = top_indices[sign * values[top_indices] > 0]
    contributions = [Contribution(corpus.vocabulary.words[word_ids[i]], float(values[i])) for i in top_indices]

    text = corpus.get_document_text(document)
    sentences = corpus.documents.get_sentence_range(document)
    sentence = sentences.start
    if len(text.encode()) > _MAX_WHOLE_DOCUMENT_BYTES:
        starts = corpus.sentence_offsets[sentences.start : sentences.stop] - corpus.sentence_offsets[sentences.start]
        token_values = np.abs(scores.word_values[token_ids]) * np.isin(token_ids, word_ids[top_indices])
        sentence = sentences[int(np.add.reduceat(token_values, starts).argmax())]
        text = corpus.get_sentence_text(sentence)
    return DocumentExcerpt(
        document=document,
        label=describe_document(corpus, document),
        score=float(scores.values[document]),
        passage=mark_words(text, [contribution.word for contribution in contributions], corpus.metadata.options),
        contributions=contributions,
        fields=get_field_texts(corpus, document),
        sentence=sentence,
    )


def split_at_occurrence(corpus: Corpus, sentence: int, position: int) -> tuple[str, str, str]:
    """Return the original text before, of and after the token at `position`, truncated on both sides."""
    options = corpus.metadata.options
    word_id = corpus.token_ids[position]
    word = corpus.vocabulary.words[word_id]
    token_index = position - corpus.sentence_offsets[sentence]
    text = " ".join(corpus.get_sentence_text(sentence).split())
    spans = find_word_spans(text, word, options)
    is_word = corpus.get_sentence_ids(sentence) == word_id
    if len(spans) == np.count_nonzero(is_word):
        start, stop = spans[np.count_nonzero(is_word[:token_index])]
    else:  # The spelling also occurs within or across other tokens, or the text spells the word differently.
        tokens = corpus.get_tokens(sentence)
        token_text = " ".join(tokens)
        start = sum(len(token) + 1 for token in tokens[:token_index])
        stop = start + len(word)
        token_spans = find_word_spans(token_text, word, options)
        if len(token_spans) == len(spans) and (start, stop) in token_spans:
            start, stop = spans[token_spans.index((start, stop))]
        else:
            text = token_text
    return truncate_around(text, start, stop)
