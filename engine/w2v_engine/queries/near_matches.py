"""Spelling suggestions for an unknown word."""

MAX_NEAR_MATCHES = 5
_MAX_SEARCHED_WORDS = 200_000
_BLOCK_WORDS = 10_000  # per RapidFuzz call, which holds the GIL
# RapidFuzz similarity, from 0 to 100. Two Chinese words of two characters that share one score 50.
_MIN_ASCII_SIMILARITY = 70
_MIN_NON_ASCII_SIMILARITY = 50


def find_near_matches(text: str, words: list[str]) -> list[str]:
    """Return the `words` that are spelled most like `text`, ignoring case, best first."""
    from rapidfuzz import fuzz, process

    min_similarity = _MIN_ASCII_SIMILARITY if text.isascii() else _MIN_NON_ASCII_SIMILARITY
    matches = []
    for start in range(0, min(len(words), _MAX_SEARCHED_WORDS), _BLOCK_WORDS):
        block = words[start : start + _BLOCK_WORDS]
        matches += process.extract(
            text, block, scorer=fuzz.ratio, processor=str.casefold, limit=MAX_NEAR_MATCHES, score_cutoff=min_similarity
        )
    matches.sort(key=lambda match: match[1], reverse=True)  # Each is (word, similarity, index).
    return [word for word, _, _ in matches[:MAX_NEAR_MATCHES]]
