"""Maps the surface forms in a text or a query to vocabulary words."""

import functools
import re
import unicodedata

import regex

from w2v_engine.corpus.characters import HAN_PATTERN, INVISIBLE_PATTERN
from w2v_engine.corpus.compatibility import replace_compatibility_characters
from w2v_engine.corpus.options import DigitMode, ReadingOptions
from w2v_engine.corpus.simplification import simplify_chinese

_HOMOGLYPHS = {"’": "'", "‐": "-", "○": "〇"}
_INVISIBLE = regex.compile(f"{INVISIBLE_PATTERN}(?<=..)")  # A token keeps its first character.
_EMOJI_SELECTOR = "\ufe0f"
_EMOJI_TOKEN = regex.compile(r"(?m)^((?:\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f\u200d]*)++)$")
_UNQUALIFIED_EMOJI = regex.compile(r"(?V1)[\p{Extended_Pictographic}--\p{Emoji_Presentation}](?!\p{Emoji_Modifier})")
_SPACES_BETWEEN_HAN = re.compile(f"(?<={HAN_PATTERN}) +(?={HAN_PATTERN})")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class TokenNormalizer:
    def __init__(self, options: ReadingOptions) -> None:
        self._options = options
        targets = {self.normalize_query(alias): self.normalize_query(word) for alias, word in options.aliases}
        self.aliases = _resolve_alias_chains(targets)
        self.aliases_by_word: dict[str, list[str]] = {}
        for alias, word in self.aliases.items():
            self.aliases_by_word.setdefault(word, []).append(alias)
        self.stop_words = {self.normalize_query(word) for word in options.stop_words}

    def convert_script(self, text: str) -> str:
        """Replace look-alike characters and apply `simplify`. Both affect segmentation, so they run before it."""
        if not self._options.splits_at_spaces_only:
            text = replace_compatibility_characters(text)
        if self._options.simplify:
            return simplify_chinese(text)
        return text

    def normalize_token(self, token: str) -> str:
        """Fold case and full-width forms, so that France, FRANCE and Ｆｒａｎｃｅ are one word.

        `token` can also be many tokens, one per line.
        """
        token = remove_han_spaces(token)
        if not self._options.splits_at_spaces_only:
            if not token.isascii():
                token = _fold_unicode(token)
            if not self._options.keep_case:
                token = token.lower()
        if self._options.digits is DigitMode.ZERO:
            return _NUMBER.sub("0", token)
        return token

    def normalize_query(self, query_text: str) -> str:
        """Apply every normalization step to user input, except aliases."""
        return self.normalize_token(self.convert_script(" ".join(query_text.split())))

    def resolve_word(self, query_text: str) -> str:
        """Return the vocabulary word that `query_text` would become in the corpus."""
        word = self.normalize_query(query_text)
        return self.aliases.get(word, word)

    def is_dropped(self, word: str) -> bool:
        if word in self.stop_words:
            return True
        return self._options.digits is DigitMode.DROP and bool(_NUMBER.fullmatch(word))


@functools.lru_cache(maxsize=8)
def get_normalizer(options: ReadingOptions) -> TokenNormalizer:
    return TokenNormalizer(options)


def remove_han_spaces(text: str) -> str:
    """Remove spaces between Han characters, which a protected word can have in segmented text."""
    if " " not in text:
        return text
    return _SPACES_BETWEEN_HAN.sub("", text)


def _fold_unicode(tokens: str) -> str:
    pieces = _EMOJI_TOKEN.split(tokens)
    pieces[::2] = map(_fold_words, pieces[::2])
    pieces[1::2] = map(_qualify_emoji, pieces[1::2])
    return "".join(pieces)


def _fold_words(words: str) -> str:
    words = unicodedata.normalize("NFKC", _INVISIBLE.sub("", words))
    for homoglyph, replacement in _HOMOGLYPHS.items():
        words = words.replace(homoglyph, replacement)
    return words


def _qualify_emoji(emoji: str) -> str:
    """Return the fully qualified form, since ❤ is typed with and without the selector. NFKC would turn 🈶 into 有."""
    return str(_UNQUALIFIED_EMOJI.sub(rf"\g<0>{_EMOJI_SELECTOR}", emoji.replace(_EMOJI_SELECTOR, "")))


def _resolve_alias_chains(targets: dict[str, str]) -> dict[str, str]:
    """Follow a = b, b = c to c, visiting each alias once. A cycle resolves to its smallest member."""
    resolved: dict[str, str] = {}
    for alias in targets:
        chain: dict[str, int] = {}  # the index of each alias on the path
        word = alias
        while word in targets and word not in resolved and word not in chain:
            chain[word] = len(chain)
            word = targets[word]
        if word in chain:
            word = min(list(chain)[chain[word] :])
        resolved.update(dict.fromkeys(chain, resolved.get(word, word)))
    return resolved
