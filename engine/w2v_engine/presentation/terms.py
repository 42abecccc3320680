"""Discovered terms as a table and as sentences."""

from collections.abc import Sequence

from w2v_engine.corpus.terms.discovery import Term
from w2v_engine.messages import Message
from w2v_engine.presentation.specs import ColumnSpec, TableSpec

_TOKEN_SEPARATOR = "/"
_RECOMMENDED_TERM_COUNT = 3
_SIGNIFICANT_DIGITS = 2


def build_terms_table(terms: Sequence[Term]) -> TableSpec:
    columns = [
        ColumnSpec(Message("Term")),
        ColumnSpec(Message("Frequency"), ","),
        ColumnSpec(Message("Repairs"), ","),
        ColumnSpec(Message("Risks"), ","),
        ColumnSpec(Message("Now segmented as")),
    ]
    rows: list[Sequence[object]] = [
        [term.term, term.count, term.repair_count, term.damage_count, _format_segmentations(term)] for term in terms
    ]
    return TableSpec(Message("Suggested terms"), columns, rows)


def format_examples(term: Term) -> list[str]:
    return [f" {_TOKEN_SEPARATOR} ".join(tokens) for tokens in term.examples]


def recommend_terms(terms: Sequence[Term], repair_count: int) -> Message:
    return Message(
        "Terms such as {terms} are segmented wrongly about {count:,} times. "
        "To correct that, accept the suggested terms on the Corpus page.",
        terms="、".join(term.term for term in terms[:_RECOMMENDED_TERM_COUNT]),
        count=round(repair_count, _SIGNIFICANT_DIGITS - len(str(repair_count))),
    )


def _format_segmentations(term: Term) -> str:
    return ", ".join(f"{_TOKEN_SEPARATOR.join(tokens)} {count:,}" for tokens, count in term.segmentations)
