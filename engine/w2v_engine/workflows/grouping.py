"""Groups the documents of a corpus by a field."""

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.grouping import MAX_CATEGORY_COUNT, Breaks, Grouping, build_grouping
from w2v_engine.documents.scales import detect_scale
from w2v_engine.errors import UserError
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.arguments import validate_text

__all__ = ["Breaks", "Grouping", "group_documents", "group_if_requested", "list_group_fields"]


def group_documents(
    corpus: Corpus, field: str, breaks: Breaks = None, progress: Progress = ignore_progress
) -> Grouping:
    """`breaks` are numbers or dates, as a sequence or separated by commas. Each starts a new range."""
    validate_text(field)
    progress(0)
    return build_grouping(corpus.documents, field, breaks)


def group_if_requested(corpus: Corpus, field: str | None, breaks: Breaks = None) -> Grouping | None:
    if field is not None:
        return group_documents(corpus, field, breaks)
    if breaks is not None:
        raise UserError("Breaks need a field to group by.")
    return None


def list_group_fields(corpus: Corpus, progress: Progress = ignore_progress) -> list[str]:
    """Return the fields with at least two values. Those that look like identifiers or free text are last."""
    is_identifier = {}
    for index, name in enumerate(corpus.documents.fields):
        progress(index / len(corpus.documents.fields))
        encoded = corpus.documents.encode_field(name)
        if len(encoded.labels) < 2:
            continue
        is_unique = len(encoded.labels) == len(corpus.documents)
        if detect_scale(encoded) is None:
            is_identifier[name] = is_unique or len(encoded.labels) > MAX_CATEGORY_COUNT
        else:
            is_identifier[name] = is_unique and encoded.labels[0] in ("0", "1")
    return sorted(is_identifier, key=is_identifier.__getitem__)
