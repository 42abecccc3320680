"""The capped vocabulary and the training and held-out tokens that all language models of a corpus share."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.errors import UserError
from w2v_engine.language_models.options import DEFAULT_VOCABULARY_SIZE
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.queries.cloze import parse_words
from w2v_engine.word2vec.settings import TINY_CORPUS_TOKENS

UNKNOWN_TOKEN = "<unk>"
START_TOKEN = "<s>"
END_TOKEN = "</s>"
_HELD_OUT_FRACTION = 0.02
_TINY_CORPUS_HELD_OUT_FRACTION = 0.1
_BYTES_PER_TOKEN = 16


class EncodedSentence(NamedTuple):
    words: list[str]
    token_ids: np.ndarray  # one id for each word, then `end_id`
    unknown_words: list[str]


@dataclass(frozen=True, eq=False)
class LanguageModelDataset:
    """Token arrays are int32, with `end_id` after each sentence. In a history, `end_id` marks the sentence start."""

    metadata: CorpusMetadata
    known_word_count: int  # this many of the most frequent words have their own id
    training_ids: np.ndarray
    held_out_ids: np.ndarray

    @classmethod
    def from_corpus(cls, corpus: Corpus, max_words: int = DEFAULT_VOCABULARY_SIZE) -> LanguageModelDataset:
        check_memory(_BYTES_PER_TOKEN * corpus.token_count, Message("Use a part of the text."))
        known_word_count = min(max_words, len(corpus.vocabulary))
        capped_ids = np.minimum(corpus.token_ids, known_word_count, dtype=np.int32)
        token_ids = np.insert(capped_ids, corpus.sentence_offsets[1:], known_word_count + 1)

        fraction = _HELD_OUT_FRACTION if corpus.token_count >= TINY_CORPUS_TOKENS else _TINY_CORPUS_HELD_OUT_FRACTION
        is_held_out_sentence = np.zeros(corpus.sentence_count, bool)
        is_held_out_sentence[select_held_out_sentences(corpus, fraction)] = True
        is_held_out = np.repeat(is_held_out_sentence, np.diff(corpus.sentence_offsets) + 1)
        return cls(corpus.metadata, known_word_count, token_ids[~is_held_out], token_ids[is_held_out])

    @property
    def unknown_id(self) -> int:
        return self.known_word_count

    @property
    def end_id(self) -> int:
        return self.known_word_count + 1

    @property
    def vocabulary_size(self) -> int:
        """N: the known words, the unknown token and the end token."""
        return self.known_word_count + 2

    @property
    def unknown_word_count(self) -> int:
        """How many words the unknown token represents: the corpus's other words, plus one for any unseen word."""
        return len(self.metadata.vocabulary) - self.known_word_count + 1

    def decode_token(self, token_id: int) -> str:
        if token_id == self.end_id:
            return END_TOKEN
        if token_id == self.unknown_id:
            return UNKNOWN_TOKEN
        return self.metadata.vocabulary.words[token_id]

    def decode_history(self, history: np.ndarray) -> list[str]:
        return [START_TOKEN if token_id == self.end_id else self.decode_token(token_id) for token_id in history]

    def encode_sentence(self, text: str) -> EncodedSentence:
        ids = self.metadata.vocabulary.ids
        words = parse_words(text, ids, self.metadata.options)
        if not words:
            raise UserError("Type a sentence with at least one word in it.")
        word_ids = [min(ids.get(word, self.unknown_id), self.unknown_id) for word in words]
        unknown_words = [word for word, word_id in zip(words, word_ids, strict=True) if word_id == self.unknown_id]
        return EncodedSentence(words, np.array([*word_ids, self.end_id], np.int32), unknown_words)

    def build_histories(self, token_ids: np.ndarray, length: int, positions: np.ndarray | None = None) -> np.ndarray:
        """Return the `length` ids before each of `positions` (by default all), oldest first, shape (n, length).

        Ids before the start of the sentence are replaced by `end_id`.
        """
        if positions is None:
            positions = np.arange(len(token_ids))
        # Index -1 reads the final `end_id` of `token_ids`, which pads the first sentence.
        preceding = np.maximum(positions[:, None] - np.arange(1, length + 1), -1)
        newest_first: np.ndarray = token_ids[preceding]
        newest_first[np.logical_or.accumulate(newest_first == self.end_id, axis=1)] = self.end_id
        return newest_first[:, ::-1]
