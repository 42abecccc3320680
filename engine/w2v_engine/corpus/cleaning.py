"""Applies the reading options that act on running text, before segmentation."""

import re

from w2v_engine.corpus.characters import HAN_PATTERN, remove_marks
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import ReadingOptions, SplitMode
from w2v_engine.corpus.tagging import TagRemover

# Spaces between two single Han characters or digits. Between longer runs, a space separates clauses or numbers.
_CHARACTER_SPACING = re.compile(
    rf"[ \t\u3000](?:(?<=(?<!{HAN_PATTERN}){HAN_PATTERN}.) *(?={HAN_PATTERN}(?!{HAN_PATTERN}))"
    rf"|(?<=(?<!\S)\d.)(?=(?:\d ){{1,20}}{HAN_PATTERN}(?!{HAN_PATTERN})))"
)


class TextCleaner:
    """One instance serves a whole corpus, because `unique_lines` applies across its documents."""

    def __init__(self, options: ReadingOptions) -> None:
        self._normalizer = get_normalizer(options)
        self._options = options
        self._tag_remover = TagRemover()
        self._line_hashes: set[int] = set()

    def clean_text(self, text: str) -> str:
        text = remove_marks(text)
        if not self._options.splits_at_spaces_only:
            text = self._tag_remover.remove_tags(text)
        if self._options.split is SplitMode.RAW:
            text = _CHARACTER_SPACING.sub("", text)
        text = self._normalizer.convert_script(text)
        if self._options.unique_lines:
            return self._remove_duplicate_lines(text)
        return text

    def _remove_duplicate_lines(self, text: str) -> str:
        new_lines = []
        for line in text.splitlines(keepends=True):
            line_hash = hash(line.strip())
            if line_hash not in self._line_hashes:
                self._line_hashes.add(line_hash)
                new_lines.append(line)
            elif line.endswith("\n"):  # Documents are located by their line counts.
                new_lines.append("\n")
        return "".join(new_lines)
