"""Sentence scores, next-word prediction and perplexity, for any language model."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from w2v_engine.language_models.dataset import EncodedSentence
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramModel, NGramStatistics
from w2v_engine.queries.neighbours import find_top_indices

type LanguageModel = NGramModel | NeuralModel


class SentenceScore(NamedTuple):
    sentence: EncodedSentence
    histories: np.ndarray
    token_log_p: np.ndarray  # of each word, then of the end token
    statistics: NGramStatistics | None  # of each token; None for the neural model

    @property
    def log_p(self) -> float:
        return float(self.token_log_p.sum())


class RankedSentence(NamedTuple):
    score: SentenceScore
    relative_p: float | None  # its fraction of the candidates' total probability; None if that total is 0


class NextWord(NamedTuple):
    word: str
    probability: float


def score_sentence(model: LanguageModel, text: str) -> SentenceScore:
    """The unknown token's probability is divided among the words that it represents, or misspellings would win."""
    dataset = model.dataset
    sentence = dataset.encode_sentence(text)
    histories = dataset.build_histories(sentence.token_ids, model.order - 1)
    penalties = np.where(sentence.token_ids == dataset.unknown_id, np.log(dataset.unknown_word_count), 0)
    token_log_p = model.compute_log_p(histories, sentence.token_ids) - penalties
    statistics = None
    if isinstance(model, NGramModel):
        statistics = model.counts.get_statistics(histories, sentence.token_ids)
    return SentenceScore(sentence, histories, token_log_p, statistics)


def rank_sentences(scores: Sequence[SentenceScore]) -> list[RankedSentence]:
    """Sort `scores` by descending probability."""
    ranked = sorted(scores, key=lambda score: -score.log_p)
    total_log_p = np.logaddexp.reduce([score.log_p for score in ranked])
    if not np.isfinite(total_log_p):
        return [RankedSentence(score, None) for score in ranked]
    return [RankedSentence(score, math.exp(score.log_p - total_log_p)) for score in ranked]


def encode_history(model: LanguageModel, prefix: str) -> np.ndarray:
    """Return the history of the word after `prefix`, shape (order - 1,). An empty prefix is the sentence start."""
    dataset = model.dataset
    token_ids = dataset.encode_sentence(prefix).token_ids if prefix.strip() else np.array([dataset.end_id])
    return np.asarray(dataset.build_histories(token_ids, model.order - 1)[-1])


def predict_next_words(model: LanguageModel, prefix: str, top: int = 10) -> list[NextWord]:
    p = model.compute_distribution(encode_history(model, prefix))
    p[model.dataset.unknown_id] = 0  # The unknown token represents many words, each of them unlikely.
    top_ids = find_top_indices(p, min(top, len(p)))
    return [NextWord(model.dataset.decode_token(word_id), float(p[word_id])) for word_id in top_ids if p[word_id] > 0]


def compute_held_out_perplexity(model: LanguageModel) -> float | None:
    """Return None without held-out tokens, and infinity if any of them has probability 0."""
    token_ids = model.dataset.held_out_ids
    if len(token_ids) == 0:
        return None
    histories = model.dataset.build_histories(token_ids, model.order - 1)
    return float(np.exp(-model.compute_log_p(histories, token_ids).mean()))
