"""Builds language models."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from w2v_engine.api.arguments import list_strings, require_corpus, require_path, warn_notices
from w2v_engine.api.signatures import declare_function
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.language_models.options import LanguageModelOptions
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.workflows.language_models import LanguageModelResult, open_vectors_output, run_language_model


@declare_function(LanguageModelOptions)
def lm(
    corpus: Corpus,
    *,
    score: str | Iterable[str] = (),
    next: str | Iterable[str] | None = None,
    output: str | Path | None = None,
    progress: bool | None = None,
    **options: Any,
) -> LanguageModelResult:
    """Build a language model, measure its `perplexity` on held-out text, and score sentences.

    A word outside the model's vocabulary is scored as the unknown token, with a warning.

    Args:
        score: One or more sentences whose log probability to compute.
        next: List the most probable words after these.
        output: A .w2v file for the neural model's word vectors.
        progress: Whether to show a progress bar.
    """
    require_corpus(corpus)
    model_options = LanguageModelOptions(**options)
    sentences = list_strings(score)
    prefix = None if next is None else " ".join(list_strings(next))
    vectors_output = None
    if output is not None:
        input_paths = corpus.metadata.get_source_paths()
        vectors_output = open_vectors_output(require_path(output), model_options, input_paths, warn_notices)
    with ProgressBar(progress) as bar:
        stage_progress = bar.track_stage("Training")
        result = run_language_model(corpus, model_options, sentences, prefix, vectors_output, stage_progress)
    warn_notices(*result.notices)
    return result
