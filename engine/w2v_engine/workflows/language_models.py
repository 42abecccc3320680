"""Builds an n-gram or neural language model, and measures and queries it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import MAX_ORDER, LanguageModelOptions, LanguageModelType
from w2v_engine.language_models.scoring import (
    LanguageModel,
    NextWord,
    SentenceScore,
    compute_held_out_perplexity,
    predict_next_words,
    score_sentence,
)
from w2v_engine.messages import Message
from w2v_engine.models import ImportedModel
from w2v_engine.presentation.language_models import describe_unknown_words
from w2v_engine.presentation.specs import format_cell
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.partial_files import Notify
from w2v_engine.storage.resumable_output import ResumableOutput
from w2v_engine.workflows.projects import Project, check_project_output
from w2v_engine.workflows.results import convert_to_json_rows, ignore_notice, replace_infinite
from w2v_engine.workflows.sources import ProtectedSources

_SAVED_MODEL_NAME = "NNLM"


@dataclass(frozen=True, eq=False, repr=False)
class LanguageModelResult:
    model: LanguageModel
    perplexity: float | None  # on the held-out sentences; may be infinite, and is None if there are none
    scores: list[tuple[str, SentenceScore]]  # (sentence as given, its score)
    next_words: list[NextWord]
    notices: tuple[Message, ...]

    def __repr__(self) -> str:
        parts = [f"{self.model.name}", f"held-out perplexity {format_cell(self.perplexity, ',.1f')}"]
        parts += [f"log p({sentence}) = {score.log_p:.2f}" for sentence, score in self.scores]
        if self.next_words:
            parts.append(f"next words {[next_word.word for next_word in self.next_words]}")
        return f"<LanguageModelResult: {', '.join(parts)}>"

    def to_dict(self) -> dict[str, Any]:
        return {
            "perplexity": replace_infinite(self.perplexity),
            "scores": [[sentence, replace_infinite(score.log_p)] for sentence, score in self.scores],
            "next": convert_to_json_rows(self.next_words),
            "vocabulary": self.model.dataset.known_word_count,
            "held_out_tokens": len(self.model.dataset.held_out_ids),
        }


def count_ngrams(corpus: Corpus, progress: Progress = ignore_progress) -> NGramCounts:
    """Count n-grams of every order. The lessons build all their models from the result and its `dataset`."""
    dataset = LanguageModelDataset.from_corpus(corpus)
    dataset.encode_sentence(corpus.vocabulary.words[0])  # Loads the word index and the tokenizer on this thread.
    return NGramCounts(dataset, MAX_ORDER, progress)


def open_vectors_output(
    path: Path, options: LanguageModelOptions, input_paths: Sequence[Path], notify: Notify = ignore_notice
) -> ResumableOutput:
    """Check the .w2v file for the neural model's word vectors. Call this before reading the corpus."""
    if options.model is not LanguageModelType.NEURAL:
        raise UserError("Only the neural model has vectors to save. Add --model neural.")
    check_project_output(path, ProtectedSources(paths=input_paths))
    return ResumableOutput(path, notify)


def run_language_model(
    corpus: Corpus,
    options: LanguageModelOptions,
    sentences: Sequence[str] = (),
    prefix: str | None = None,
    output: ResumableOutput | None = None,
    progress: Progress = ignore_progress,
) -> LanguageModelResult:
    dataset = LanguageModelDataset.from_corpus(corpus, options.vocabulary)
    for text in _list_texts(sentences, prefix):
        dataset.encode_sentence(text)  # Raises for a text without words, before training starts.
    model = build_language_model(dataset, options, output, progress)
    return evaluate_language_model(model, sentences, prefix)


def build_language_model(
    dataset: LanguageModelDataset,
    options: LanguageModelOptions,
    output: ResumableOutput | None = None,
    progress: Progress = ignore_progress,
) -> LanguageModel:
    """Count or train a model. A neural model's word vectors are saved to `output`."""
    if options.model is LanguageModelType.NGRAM:
        return NGramModel(NGramCounts(dataset, options.order, progress), options.order, options.smoothing)
    network = NeuralModel(dataset, options.order, seed=options.seed)
    if output is not None:
        check_project_output(output.path, ProtectedSources(corpus_metadata=dataset.metadata), _create_project(network))
    network.train(options.epochs, progress)
    if output is not None:
        output.save(_create_project(network))
    return network


def evaluate_language_model(
    model: LanguageModel, sentences: Sequence[str] = (), prefix: str | None = None
) -> LanguageModelResult:
    """Measure the held-out perplexity, score `sentences`, and predict the words after `prefix`."""
    texts = _list_texts(sentences, prefix)
    unknown_words = [word for text in texts for word in model.dataset.encode_sentence(text).unknown_words]
    notice = describe_unknown_words(model.dataset, unknown_words)
    return LanguageModelResult(
        model=model,
        perplexity=compute_held_out_perplexity(model),
        scores=[(sentence, score_sentence(model, sentence)) for sentence in sentences],
        next_words=[] if prefix is None else predict_next_words(model, prefix),
        notices=(notice,) if notice else (),
    )


def _list_texts(sentences: Sequence[str], prefix: str | None) -> list[str]:
    if prefix:
        return [*sentences, prefix]
    return list(sentences)


def _create_project(network: NeuralModel) -> Project:
    return Project([ImportedModel(_SAVED_MODEL_NAME, network.copy_vectors())])
