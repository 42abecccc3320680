"""Distinguishes the corpora of a project. Corpora with the same tokens count as one."""

from collections.abc import Iterable

from w2v_engine.corpus.corpus import CorpusMetadata


def select_distinct_corpora(all_metadata: Iterable[CorpusMetadata]) -> tuple[CorpusMetadata, ...]:
    """Return the first metadata with each fingerprint."""
    metadata_by_fingerprint: dict[str, CorpusMetadata] = {}
    for metadata in all_metadata:
        metadata_by_fingerprint.setdefault(metadata.fingerprint, metadata)
    return tuple(metadata_by_fingerprint.values())


def label_corpora(corpora: Iterable[CorpusMetadata]) -> dict[str, str]:
    """Return a unique label for each fingerprint. A text that was read with other options becomes `name (2)`."""
    labels: dict[str, str] = {}
    for metadata in corpora:
        label = metadata.name
        number = 1
        while label in labels.values():
            number += 1
            label = f"{metadata.name} ({number})"
        labels[metadata.fingerprint] = label
    return labels
