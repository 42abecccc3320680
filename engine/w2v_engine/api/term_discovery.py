"""Finds the terms of a corpus."""

from pathlib import Path

from w2v_engine.api.arguments import require_corpus, require_path, warn_notices
from w2v_engine.api.signatures import declare_function
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.terms import DEFAULT_TERM_COUNT
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.terms import TermsResult, check_terms_output, export_terms, find_terms


@declare_function()
def terms(
    corpus: Corpus, *, top: int = DEFAULT_TERM_COUNT, output: str | Path | None = None, progress: bool | None = None
) -> TermsResult:
    """Find the names and terms of a raw Chinese corpus that are segmented wrongly, best first.

    To accept them, read the text again with `keep=result.words`.

    Args:
        top: How many terms to list.
        output: A file to write them to, one per line.
        progress: Whether to show a progress bar.
    """
    sources = ProtectedSources(corpus_metadata=require_corpus(corpus).metadata)
    if output is not None:
        check_terms_output(require_path(output), sources)
    with ProgressBar(progress) as bar:
        result = find_terms(corpus, top, bar.track_stage("Finding terms"))
    warn_notices(*result.notices)
    if output is not None:
        export_terms(require_path(output), result, sources)
    return result
