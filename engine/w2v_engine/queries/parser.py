"""Resolves query text to words of a model, or explains why a word has no vector."""

import re
from collections.abc import Iterator
from itertools import islice

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.normalization import get_normalizer
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import tokenize_text
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.queries.arguments import validate_text
from w2v_engine.queries.near_matches import MAX_NEAR_MATCHES, find_near_matches
from w2v_engine.queries.neighbours import Term
from w2v_engine.word2vec.vectors import Vectors

_SIGNS = {"+": 1, "＋": 1, "-": -1, "－": -1, "−": -1, "–": -1, "—": -1}
_SIGN_PATTERN = re.compile("([" + re.escape("".join(_SIGNS)) + "])")
# List punctuation, except a comma within a number; or a sign between spaces, which is captured.
_SEPARATOR_PATTERN = re.compile(r"[，、;；]|,(?!\d)|(?<= )([-+＋－−–—])(?= )")
_ANALOGY_PUNCTUATION = str.maketrans({"：": ":", "∶": ":", "∷": "::", "？": "?"})
_ANALOGY_PATTERN = re.compile(r"([^:?]+):([^:?]+):\s*:([^:?]+)(?::\s*\??\s*)?")
_MAX_QUERY_LENGTH = 500
_MIN_PART_LENGTH = 2  # of each part, when a Chinese word is tried as two
_MAX_SPLIT_POINTS = 10


class UnknownWordError(UserError, KeyError):
    """Also a KeyError, as in gensim."""

    def __init__(self, reason: Message, near_matches: list[str]) -> None:
        self.reason = reason
        self.near_matches = near_matches
        message = reason
        if near_matches:
            message = Message("{reason} Near matches: {near}.", reason=reason, near=", ".join(near_matches))
        super().__init__("{reason}", reason=message)


class QueryParser:
    """Normalizes text as the model's corpus was normalized. Imported vectors have no `metadata`."""

    def __init__(self, vectors: Vectors, metadata: CorpusMetadata | None = None) -> None:
        self.vectors = vectors
        self._metadata = metadata
        self._options = metadata.options if metadata else ReadingOptions()
        self._normalizer = get_normalizer(self._options)

    def build_index(self) -> dict[str, int]:
        """Build and cache the word index now, such as on a worker thread, so that the first query need not."""
        return self.vectors.ids

    def find_word(self, text: str) -> str | None:
        """Return the model's word for `text`, which may differ from it in case or width."""
        word = self._normalizer.resolve_word(text)
        candidates = (text, text.strip(), word, "_".join(text.split()), "_".join(word.split()))
        return next((candidate for candidate in candidates if candidate in self.vectors.ids), None)

    def require_word(self, text: str) -> str:
        """Like `find_word`, but raise UnknownWordError if there is none."""
        validate_text(text)
        word = self.find_word(text)
        if word is None:
            raise self.create_unknown_word_error(text.strip())
        return word

    def require_word_id(self, text: str) -> int:
        return self.vectors.ids[self.require_word(text)]

    def complete_prefix(self, prefix: str, max_count: int = 12) -> list[str]:
        """Return the most frequent words that start with `prefix`."""
        prefixes = (prefix.strip(), self._normalizer.normalize_query(prefix))
        matches = (word for word in self.vectors.words if word.startswith(prefixes))
        return list(islice(matches, max_count))

    def parse_terms(self, query: str) -> list[Term]:
        """Parse a query such as `king - he + she` or `he:king::she:?`. A hyphen within a word is no minus sign."""
        validate_text(query)
        if len(query) > _MAX_QUERY_LENGTH:
            raise UserError("A query can have at most {maximum} characters.", maximum=_MAX_QUERY_LENGTH)
        word = self.find_word(query)
        if word is not None:
            return [Term(word)]
        analogy_text = query.translate(_ANALOGY_PUNCTUATION)
        if self._is_analogy(analogy_text):
            return self._parse_analogy(analogy_text)
        terms = []
        sign = 1
        for segment in self._split_segments(query):
            for token in self._split_at_signs(segment):
                if token in _SIGNS:
                    sign *= _SIGNS[token]
                else:
                    terms.append(Term(self.require_word(token), sign))
                    sign = 1
        if not terms:
            raise UserError("Type a word, or a sum of words such as: king - he + she")
        return terms

    def _is_analogy(self, query: str) -> bool:
        """A double colon within a word of the model, as in `std::map`, does not make an analogy."""
        segments = [segment for segment in self._split_segments(query) if not self.find_word(segment)]
        return "::" in "".join(segments)

    def _parse_analogy(self, query: str) -> list[Term]:
        """`a:b::c:?` is `b - a + c`."""
        match = _ANALOGY_PATTERN.fullmatch(query)
        if match is None or not all(text.strip() for text in match.groups()):
            raise UserError("Write an analogy as a:b::c:? with three words. It means b - a + c.")
        a, b, c = (self.require_word(text.strip()) for text in match.groups())
        return [Term(b), Term(a, -1), Term(c)]

    def _split_segments(self, query: str) -> Iterator[str]:
        """Split at separators, and then at spaces unless they are part of a known word."""
        for segment in _SEPARATOR_PATTERN.split(query):
            if not segment:
                continue
            if self.find_word(segment):
                yield segment.strip()
            else:
                yield from segment.split()

    def _split_at_signs(self, segment: str) -> Iterator[str]:
        """Yield words and signs. Adjacent pieces that form a known word stay joined, the longest first."""
        pieces = [piece for piece in _SIGN_PATTERN.split(segment) if piece]
        is_plus_plus_name = pieces[1:] == ["+", "+"]  # An unknown C++ must not be read as C.
        if is_plus_plus_name or _is_hyphenated_word(segment, pieces):
            pieces = [segment]
        while pieces:
            piece_count = len(pieces)
            while piece_count > 1 and not self.find_word("".join(pieces[:piece_count])):
                piece_count -= 1
            yield "".join(pieces[:piece_count])
            pieces = pieces[piece_count:]

    def create_unknown_word_error(self, text: str) -> UnknownWordError:
        near_matches = find_near_matches(text, self.vectors.words)
        case_variant = next((match for match in near_matches if match.casefold() == text.casefold()), None)
        spelling = self.find_word(text) or case_variant
        parts: list[str] = []
        if spelling:
            reason = Message('"{word}" is written "{same}" in this model.', word=text, same=spelling)
        elif self._metadata is None:
            reason = Message('"{word}" is not among these vectors.', word=text)
        else:
            reason, parts = self._explain_unknown_word(text, self._metadata.vocabulary)
        known_parts = [part for part in parts if self.find_word(part)]
        suggestions = list(dict.fromkeys([*known_parts, *near_matches]))
        return UnknownWordError(reason, suggestions[:MAX_NEAR_MATCHES])

    def _explain_unknown_word(self, text: str, vocabulary: Vocabulary) -> tuple[Message, list[str]]:
        """Return the reason, and any words of the corpus that together spell `text`."""
        word = self._normalizer.resolve_word(text)
        if self._normalizer.is_dropped(word):
            return Message('"{word}" was left out of the text, as a stop word or a number.', word=text), []
        if word in vocabulary.ids:
            reason = Message(
                '"{word}" is too rare: its count in the text is {count}. Set min-count to that and train again.',
                word=text,
                count=int(vocabulary.counts[vocabulary.ids[word]]),
            )
            return reason, []

        tokens = tokenize_text(word, self._options)
        parts = _find_parts(word, tokens, vocabulary)
        is_split_by_tokenizer = tokens not in ([], [word])
        # A project file omits rare words, so it cannot distinguish them from words that the text lacks.
        if vocabulary.omitted_counts and not (parts and is_split_by_tokenizer):
            reason = Message(
                '"{word}" does not occur as a word in the text, or is too rare: its count is below {count}.',
                word=text,
                count=max(vocabulary.omitted_counts) + 1,
            )
            return reason, parts
        if parts:
            return Message('"{word}" is split differently: {parts}.', word=text, parts=" / ".join(parts)), parts
        longer_word = _find_longer_word(word, vocabulary)
        if longer_word:
            reason = Message(
                '"{word}" occurs only inside longer words, such as {longer}.', word=text, longer=longer_word
            )
            return reason, []
        return Message('"{word}" does not occur as a word in the text.', word=text), []


def _is_hyphenated_word(segment: str, pieces: list[str]) -> bool:
    """In ASCII text without spaces or a plus, `a-b` is more likely an unknown word than a - b."""
    if len(pieces) < 2 or not segment.isascii() or "+" in segment:
        return False
    if pieces[0] in _SIGNS or pieces[-1] == "-":
        return False
    return all(piece == "-" for piece in pieces[1::2])


def _find_parts(word: str, tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    """Return words of `vocabulary` that together spell `word`, whose tokenization is `tokens`."""
    candidates = [tokens, word.split("-")]
    if not word.isascii():
        split_points = range(_MIN_PART_LENGTH, len(word) - _MIN_PART_LENGTH + 1)[:_MAX_SPLIT_POINTS]
        candidates.extend([word[:index], word[index:]] for index in split_points)
    for parts in candidates:
        if parts not in ([], [word]) and all(part in vocabulary.ids for part in parts):
            return parts
    return []


def _find_longer_word(word: str, vocabulary: Vocabulary) -> str | None:
    if word.isascii():  # Only in Chinese is a substring of a word a matter of segmentation.
        return None
    return next((candidate for candidate in vocabulary.words if word in candidate), None)
