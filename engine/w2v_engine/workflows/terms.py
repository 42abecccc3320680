"""Finds the terms that a corpus's segmentation gets wrong, and writes them as a list of protected words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.terms import DEFAULT_TERM_COUNT
from w2v_engine.corpus.terms.discovery import Term, discover_terms
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.storage.atomic import write_atomically
from w2v_engine.storage.output_guard import OutputKind, check_output
from w2v_engine.workflows.results import SequenceResult
from w2v_engine.workflows.sources import ProtectedSources
from w2v_engine.workflows.validation import validate_count

# Accepting the terms is recommended if their repairs reach both limits.
_MIN_RECOMMENDED_REPAIR_COUNT = 50
_MIN_RECOMMENDED_REPAIRS_PER_TOKEN = 0.005

_NO_RAW_CHINESE_NOTICE = Message(
    "Term discovery applies to raw Chinese that is segmented into words. "
    "To join multi-word terms in other text, use phrase detection or protected words."
)
_NO_TERMS_NOTICE = Message("No frequent term appears to be segmented wrongly.")


@dataclass(frozen=True, repr=False)
class TermsResult(SequenceResult[Term]):
    all_terms: tuple[Term, ...]  # best first
    top: int  # how many of them the result lists
    token_count: int  # of the corpus
    notices: tuple[Message, ...]  # why there is no term

    @property
    def items(self) -> tuple[Term, ...]:
        return self.all_terms[: self.top]

    @property
    def words(self) -> list[str]:
        """The entries for the `keep` option."""
        return [term.term for term in self]

    @property
    def repair_count(self) -> int:
        return sum(term.repair_count for term in self)

    @property
    def is_recommended(self) -> bool:
        """Whether the terms repair enough of the corpus to justify an unprompted notice."""
        min_count = max(_MIN_RECOMMENDED_REPAIR_COUNT, _MIN_RECOMMENDED_REPAIRS_PER_TOKEN * self.token_count)
        return self.repair_count >= min_count

    def format_item(self, item: Term) -> str:
        return f"{item.term} {item.count:,}"

    def to_dict(self) -> list[dict[str, Any]]:
        return [{"term": term.term, "count": term.count} for term in self]


def find_terms(corpus: Corpus, top: int = DEFAULT_TERM_COUNT, progress: Progress = ignore_progress) -> TermsResult:
    top = validate_count("top", top)
    terms = discover_terms(corpus, progress)
    if terms is None:
        return TermsResult((), top, corpus.token_count, (_NO_RAW_CHINESE_NOTICE,))
    notices = () if terms else (_NO_TERMS_NOTICE,)
    return TermsResult(tuple(terms), top, corpus.token_count, notices)


def check_terms_output(path: Path, sources: ProtectedSources) -> None:
    """Raise now any UserError of `export_terms` that does not depend on the terms."""
    check_output(path, OutputKind.TERMS, sources.resolve_paths())


def export_terms(path: Path, result: TermsResult, sources: ProtectedSources) -> None:
    """Write one term per line. An existing file is replaced only if each of its lines is a term of the same corpus."""
    known_terms = {term.term for term in result.all_terms}
    check_output(path, OutputKind.TERMS, sources.resolve_paths(), terms=known_terms)
    with write_atomically(path) as file:
        file.write("".join(word + "\n" for word in result.words).encode())
