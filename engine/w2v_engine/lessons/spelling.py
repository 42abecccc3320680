"""Word similarity by a hand-made feature, for contrast with learned vectors."""

from collections.abc import Sequence

_MAX_CANDIDATE_WORDS = 30_000


def find_similar_spellings(words: Sequence[str], query_word: str, top: int) -> list[tuple[str, float]]:
    """Return the `words` that share the highest fraction of characters with `query_word`, with that fraction."""
    from rapidfuzz import fuzz, process

    candidates = words[:_MAX_CANDIDATE_WORDS]
    matches = process.extract(query_word, candidates, scorer=fuzz.ratio, limit=top + 1, score_cutoff=1)
    return [(word, percentage / 100) for word, percentage, _ in matches if word != query_word][:top]
