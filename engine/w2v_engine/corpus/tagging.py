"""Recognizes text with part-of-speech tags, and removes them."""

import re

from w2v_engine.corpus.characters import HAN_PATTERN
from w2v_engine.readers.token_lines import TOKEN_SEPARATOR

_SAMPLE_CHARACTERS = 600
_MIN_TAGGED_FRACTION = 0.7
_MIN_RELIABLE_TOKENS = 5
_MIN_CHINESE_TOKENS = 2
_SYMBOL_TAG = r"[.,:;$#()`'*-]{1,2}|-[LR]RB-"
_TAG = re.compile(
    rf"""(?: / (?: [A-Za-z]{{1,5}} [0-9$*]? (?: [-+][a-z]{{2,3}}\$? )* | {_SYMBOL_TAG} )  # 我/r, The/DT, Jury/nn-tl
           | [_\#] (?: [A-Z]{{1,5}} \$? | {_SYMBOL_TAG} )  # The_DT, 我#PN
           | _ (?<= [^A-Za-z]_ ) [a-z]{{1,3}}  # 我_r, but not new_york
           | \( (?<= [^A-Za-z]\( ) [A-Z][A-Za-z_0-9]{{0,24}} \)  # 我(Nh)
         )
         (?: \] /? [a-z]{{1,3}} )?  # the tag of a compound, as in [中央/n 电台/n]nt
         (?!\S)""",
    re.VERBOSE,
)
# The People's Daily corpus starts each paragraph with an id, such as 19980101-01-001-001.
_LINE_START = re.compile(r"(?m)^(?=.)(?:\d{8}-\d\d-\d{3}-\d{3})?")
_HAN = re.compile(HAN_PATTERN)


class TagRemover:
    """Decides for each of consecutive texts. One that is too short to decide follows the text before it."""

    def __init__(self) -> None:
        self._was_tagged = False

    def remove_tags(self, text: str) -> str:
        """Return tagged `text` as pre-tokenized lines without the tags, and other text unchanged."""
        if not self._is_tagged(text[:_SAMPLE_CHARACTERS]) and not self._is_tagged_after_header(text):
            return text
        return _LINE_START.sub(TOKEN_SEPARATOR, _TAG.sub("", text))

    def _is_tagged_after_header(self, text: str) -> bool:
        return len(text) > 2 * _SAMPLE_CHARACTERS and self._is_tagged(text[-_SAMPLE_CHARACTERS:])

    def _is_tagged(self, sample: str) -> bool:
        tag_count = len(_TAG.findall(sample))
        if tag_count == 0 or tag_count < _MIN_TAGGED_FRACTION * len(sample.split()):
            self._was_tagged = False
        elif tag_count >= _MIN_RELIABLE_TOKENS or (tag_count >= _MIN_CHINESE_TOKENS and _HAN.search(sample)):
            self._was_tagged = True
        return self._was_tagged
