"""The sentences that contain a word, and the contexts that two words share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.concordance import (
    Passage,
    SharedContext,
    build_concordance,
    count_concordance_lines,
    find_shared_contexts,
)
from w2v_engine.workflows.results import SequenceResult
from w2v_engine.workflows.validation import validate_count


@dataclass(frozen=True, repr=False)
class ConcordanceResult(SequenceResult[str]):
    word: str
    passages: list[Passage]
    total_count: int  # before `max_count` was applied

    @property
    def items(self) -> list[str]:
        return [passage.text for passage in self.passages]

    def to_dict(self) -> list[str]:
        return self.items


@dataclass(frozen=True, repr=False)
class SharedContextsResult(SequenceResult[SharedContext]):
    words: tuple[str, str]
    contexts: list[SharedContext]
    total_count: int | None  # before `max_count` was applied; None if it was not counted

    @property
    def items(self) -> list[SharedContext]:
        return self.contexts

    def format_item(self, item: SharedContext) -> str:
        return f"{item.word} {item.counts}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [
            {
                "context": context.word,
                "counts": list(context.counts),
                "examples": [passage.text for passage in context.examples],
            }
            for context in self.contexts
        ]


def query_contexts(
    run: Run,
    get_corpus: Callable[[], Corpus],
    word: str,
    other: str | None = None,
    max_count: int | None = None,
    progress: Progress = ignore_progress,
) -> ConcordanceResult | SharedContextsResult:
    """Resolve the typed words, and list the concordance of one or the shared contexts of two.

    `get_corpus` may be slow, so it is called only once the words are known to be valid.
    """
    if max_count is not None:
        max_count = validate_count("top", max_count)
    word = run.query_parser.require_word(word)
    if not other:
        return query_concordance(get_corpus(), word, max_count, progress)
    other = run.query_parser.require_word(other)
    return query_shared_contexts(get_corpus(), word, other, run.settings.window, max_count, counts_total=True)


def query_concordance(
    corpus: Corpus, word: str, max_count: int | None = None, progress: Progress = ignore_progress
) -> ConcordanceResult:
    """List `max_count` evenly spaced sentences, by default all. A `word` that `corpus` lacks has none."""
    passages = build_concordance(corpus, word, max_count, progress)
    return ConcordanceResult(word, passages, count_concordance_lines(corpus, word))


def query_shared_contexts(
    corpus: Corpus, word: str, other: str, window: int, max_count: int | None = None, counts_total: bool = False
) -> SharedContextsResult:
    """List the most informative contexts first. `counts_total` takes as long as listing them all."""
    if not counts_total:
        return SharedContextsResult((word, other), find_shared_contexts(corpus, word, other, window, max_count), None)
    contexts = find_shared_contexts(corpus, word, other, window, None)
    return SharedContextsResult((word, other), contexts[:max_count], len(contexts))
