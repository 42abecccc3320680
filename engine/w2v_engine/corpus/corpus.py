"""A tokenized text, and the metadata about it that is saved with a model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from w2v_engine.corpus.documents import DocumentTable
from w2v_engine.corpus.matching import is_same_text
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.errors import UserError
from w2v_engine.messages import Message

_SEARCH_BLOCK_TOKENS = 1 << 20


@dataclass(eq=False)
class CorpusMetadata:
    """What is known about a corpus without its text."""

    name: str
    inputs: tuple[str, ...]  # last known absolute paths, or sample:NAME; empty for text passed in from Python
    options: ReadingOptions
    fingerprint: str  # of the latest reading; equal for texts with the same tokens in the same sentences
    vocabulary: Vocabulary  # as first read; after loading a project file, only the words that have a vector
    source_files: tuple[SourceFile, ...] = ()  # empty after loading a version 1 file, until its text is read

    def __repr__(self) -> str:
        word_count = len(self.vocabulary.all_counts)
        return f"<CorpusMetadata {self.name!r}: {self.vocabulary.token_count:,} tokens, {word_count:,} words>"

    @property
    def is_in_memory(self) -> bool:
        """Whether the corpus came from `read_texts` or `read_token_lists`, so that no file can be read again."""
        return not self.inputs

    def require_inputs(self) -> tuple[str, ...]:
        """Return `inputs`, or raise a UserError if the corpus has none to read again."""
        if self.is_in_memory:
            raise UserError(
                "This needs the text, which was passed in from Python and is not saved with the model. "
                "In Python, create the corpus again with from_texts or from_tokens, and use that."
            )
        return self.inputs

    def get_source_paths(self) -> list[Path]:
        """Return the paths of the files that were read, and of the inputs that are files."""
        paths = [Path(source) for source in self.inputs if Path(source).is_file()]
        for source_file in self.source_files:
            directory = Path(self.inputs[source_file.input_index])
            if directory.is_dir():
                paths.append(directory / source_file.path)
        return paths

    def has_same_source(self, other: CorpusMetadata) -> bool:
        """Return whether `other` is the same text read with the same options, by this or another tokenizer."""
        if other.fingerprint == self.fingerprint:
            return True
        if self.is_in_memory or other.options != self.options:
            return False
        if not self.source_files:
            return is_same_text(self.vocabulary, other.vocabulary)
        return [file.sha256 for file in self.source_files] == [file.sha256 for file in other.source_files]

    def check_same_source(self, other: CorpusMetadata) -> None:
        if not self.has_same_source(other):
            raise UserError(
                "{name} is not the text that was trained on, or it has changed. Choose the original, {original}.",
                name=other.name,
                original=self.name,
            )


@dataclass(frozen=True, eq=False)
class Corpus:
    metadata: CorpusMetadata
    token_ids: np.ndarray  # int32: the word id of every token, before min-count is applied
    sentence_offsets: np.ndarray  # int64: sentence s is token_ids[sentence_offsets[s]:sentence_offsets[s + 1]]
    text: np.ndarray  # uint8: the original text as UTF-8
    text_offsets: np.ndarray  # int64: sentence s is text[text_offsets[s]:text_offsets[s + 1]]
    documents: DocumentTable
    notices: tuple[Message, ...] = ()
    columns: tuple[str, ...] = ()  # the table columns that have words
    text_columns: tuple[str, ...] = ()  # the table columns that were read as text
    first_rows: Mapping[str, list[str]] = field(default_factory=dict)  # of the first table, by column

    def __repr__(self) -> str:
        sizes = f"{self.token_count:,} tokens, {self.sentence_count:,} sentences, {len(self.vocabulary):,} words"
        return f"<Corpus {self.metadata.name!r}: {sizes}>"

    @property
    def vocabulary(self) -> Vocabulary:
        return self.metadata.vocabulary

    @property
    def token_count(self) -> int:
        return len(self.token_ids)

    @property
    def sentence_count(self) -> int:
        return len(self.sentence_offsets) - 1

    def get_sentence_ids(self, sentence_index: int) -> np.ndarray:
        return self.token_ids[self.sentence_offsets[sentence_index] : self.sentence_offsets[sentence_index + 1]]

    def get_tokens(self, sentence_index: int) -> list[str]:
        return [self.vocabulary.words[word_id] for word_id in self.get_sentence_ids(sentence_index)]

    def get_sentence_text(self, sentence_index: int) -> str:
        encoded_text = self.text[self.text_offsets[sentence_index] : self.text_offsets[sentence_index + 1]]
        return encoded_text.tobytes().decode().strip()

    def get_document_text(self, document_index: int) -> str:
        start, stop = self.documents.text_offsets[document_index : document_index + 2]
        return self.text[start:stop].tobytes().decode().strip()

    def find_occurrences(self, word_id: int, max_count: int) -> list[int]:
        """Return the indices in `token_ids` of the first `max_count` occurrences of `word_id`."""
        positions: list[int] = []
        for start in range(0, self.token_count, _SEARCH_BLOCK_TOKENS):
            block = self.token_ids[start : start + _SEARCH_BLOCK_TOKENS]
            positions += (start + np.flatnonzero(block == word_id)[:max_count]).tolist()
            if len(positions) >= min(max_count, self.vocabulary.counts[word_id]):
                break
        return positions[:max_count]

    def find_sentence(self, position: int) -> int:
        """Return the index of the sentence that contains `token_ids[position]`."""
        return int(np.searchsorted(self.sentence_offsets, position, side="right")) - 1
