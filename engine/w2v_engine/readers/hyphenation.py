"""Decides whether a hyphen at the end of a line belongs to the word (well-known) or only divides it (govern-ment)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

LINE_END_HYPHEN = "\ufffe"  # a noncharacter that stands for the hyphen until it is resolved
_WORD = re.compile(rf"[\w{LINE_END_HYPHEN}-]+")
_DIVIDED_WORD = re.compile(rf"(?<![\w-])([\w-]*+){LINE_END_HYPHEN}\n?([\w-]*+)")
_CONJUNCTIONS = ("and", "or")  # as in "pre- and post-war"
_MIN_PART_LENGTH = 3
_MAX_COUNTED_WORDS = 200_000


def resolve_hyphens(blocks: Iterable[str]) -> Iterator[str]:
    """Replace each LINE_END_HYPHEN with a hyphen or nothing, according to how the text spells the word elsewhere."""
    resolver = _HyphenResolver()
    for block in blocks:
        yield resolver.resolve_block(block) if LINE_END_HYPHEN in block else block


class _HyphenResolver:
    def __init__(self) -> None:
        self._word_counts: Counter[str] = Counter()
        self._joined_balance = 0  # divided words that the text spells without a hyphen, minus those with one

    def resolve_block(self, block: str) -> str:
        if len(self._word_counts) < _MAX_COUNTED_WORDS:
            self._word_counts.update(_WORD.findall(block.replace(LINE_END_HYPHEN + "\n", LINE_END_HYPHEN).lower()))
        for left, right in _DIVIDED_WORD.findall(block):
            difference = self._compare_spellings(left, right)
            self._joined_balance += (difference > 0) - (difference < 0)
        return _DIVIDED_WORD.sub(lambda match: match[1] + self._choose_joiner(match[1], match[2]) + match[2], block)

    def _compare_spellings(self, left: str, right: str) -> int:
        """Return the count of the joined spelling minus the count of the hyphenated one."""
        return self._word_counts[f"{left}{right}".lower()] - self._word_counts[f"{left}-{right}".lower()]

    def _choose_joiner(self, left: str, right: str) -> str:
        difference = self._compare_spellings(left, right)
        if difference != 0:
            return "" if difference > 0 else "-"
        if right in _CONJUNCTIONS:
            return "- "
        if not (left + right).isalpha() or right[:1].isupper() != left.isupper():
            return "-"
        are_words = all(len(part) >= _MIN_PART_LENGTH and part.lower() in self._word_counts for part in (left, right))
        # A negative balance means that lines were wrapped at existing hyphens only.
        return "-" if are_words or self._joined_balance < 0 else ""
