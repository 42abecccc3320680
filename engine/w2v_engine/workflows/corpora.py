"""Reads and describes a corpus, and finds the corpus of a saved run."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus, read_texts, read_token_lists, tokenize_text
from w2v_engine.corpus.rule_lists import parse_rule_list
from w2v_engine.corpus.stop_words import BUILT_IN_STOP_WORDS, get_stop_words
from w2v_engine.corpus.summary import summarize_vocabulary
from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.readers.encoding import read_small_text
from w2v_engine.storage.corpus_sources import locate_inputs, reread_corpus
from w2v_engine.word2vec.settings import Settings
from w2v_engine.workflows.results import convert_to_json_rows
from w2v_engine.workflows.validation import validate_count

__all__ = [
    "BUILT_IN_STOP_WORDS",
    "CorpusDescription",
    "CorpusNotFoundError",
    "RuleList",
    "describe_corpus",
    "load_corpus",
    "locate_corpora",
    "locate_corpus",
    "read_rule_list",
    "read_texts",
    "read_token_lists",
    "tokenize_text",
]


class CorpusNotFoundError(UserError):
    def __init__(self, metadata: CorpusMetadata) -> None:
        reason = Message(
            "This needs the text, {name}, which has moved. Say where it is with --text.", name=metadata.name
        )
        super().__init__("{reason}", reason=reason)
        self.metadata = metadata


class RuleList(NamedTuple):
    entries: tuple[Any, ...]
    notice: Message | None  # lists the invalid lines


@dataclass(frozen=True, repr=False)
class CorpusDescription:
    name: str
    token_count: int
    sentence_count: int
    document_count: int
    field_names: list[str]
    distinct_word_count: int
    min_count: int
    vocabulary_size: int  # words that reach `min_count`
    coverage: float  # their fraction of all tokens
    top_words: list[tuple[str, int]]  # (word, count), most frequent first
    preview: list[list[str]]  # the tokens of the first sentences
    notices: tuple[Message, ...]

    def __repr__(self) -> str:
        return (
            f"<CorpusDescription {self.name!r}: {self.token_count:,} tokens, {self.sentence_count:,} sentences, "
            f"{self.vocabulary_size:,} of {self.distinct_word_count:,} words reach min_count {self.min_count}>"
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "tokens": self.token_count,
            "sentences": self.sentence_count,
            "documents": self.document_count,
            "fields": self.field_names,
            "distinct_words": self.distinct_word_count,
            "min_count": self.min_count,
            "vocabulary": self.vocabulary_size,
            "coverage": self.coverage,
            "top": convert_to_json_rows(self.top_words),
            "preview": self.preview,
        }


def load_corpus(
    inputs: Sequence[str | Path],
    options: ReadingOptions | None = None,
    progress: Progress = ignore_progress,
    max_blocks: int | None = None,
) -> Corpus:
    """Read files, directories or `sample:NAME`. `max_blocks` limits reading to the start, for a preview."""
    return read_corpus(*inputs, options=options or ReadingOptions(), progress=progress, max_blocks=max_blocks)


def describe_corpus(corpus: Corpus, min_count: int | None = None, top: int = 20, preview: int = 3) -> CorpusDescription:
    """List the `top` most frequent words and `preview` sentences. `min_count` defaults as it does for training."""
    top = validate_count("top", top, minimum=0)
    preview = validate_count("preview", preview, minimum=0)
    vocabulary = corpus.vocabulary
    min_count = Settings.from_token_count(vocabulary.token_count, min_count=min_count).min_count
    summary = summarize_vocabulary(vocabulary, min_count)
    return CorpusDescription(
        name=corpus.metadata.name,
        token_count=vocabulary.token_count,
        sentence_count=corpus.sentence_count,
        document_count=len(corpus.documents),
        field_names=list(corpus.documents.fields),
        distinct_word_count=len(vocabulary),
        min_count=min_count,
        vocabulary_size=summary.word_count,
        coverage=summary.coverage,
        top_words=list(zip(vocabulary.words[:top], vocabulary.counts[:top].tolist(), strict=True)),
        preview=[corpus.get_tokens(index) for index in range(min(preview, corpus.sentence_count))],
        notices=(summary.warning,) if summary.warning else (),
    )


def read_rule_list(name: str, source: str | Path) -> RuleList:
    """Read the entries of the list-valued reading option `name` from the file `source`."""
    if name == "stop_words" and source == BUILT_IN_STOP_WORDS:
        return RuleList(tuple(sorted(get_stop_words())), None)
    return RuleList(*parse_rule_list(name, read_small_text(Path(source))))


def locate_corpus(
    metadata: CorpusMetadata,
    project_path: Path | None = None,
    inputs: Sequence[str] | None = None,
    progress: Progress = ignore_progress,
) -> Corpus:
    """Read a run's corpus from `inputs`, or else from its recorded location or the directory of `project_path`.

    Records the new location in `metadata`. Raises CorpusNotFoundError if there is no file to read, and another
    UserError if the text is not the one that was trained on.
    """
    if not inputs:
        metadata.require_inputs()
        inputs = locate_inputs(metadata, project_path)
    if not inputs:
        raise CorpusNotFoundError(metadata)
    return reread_corpus(metadata, tuple(inputs), progress)


def locate_corpora(
    all_metadata: Iterable[CorpusMetadata],
    project_path: Path | None = None,
    inputs: Sequence[str] | None = None,
    progress: Progress = ignore_progress,
) -> dict[CorpusMetadata, Corpus]:
    """Read each distinct corpus once. `inputs` applies to those that it matches, and must match at least one."""
    distinct_metadata = list(dict.fromkeys(all_metadata))
    corpora = {}
    errors = []
    for metadata in distinct_metadata:
        try:
            corpora[metadata] = locate_corpus(metadata, project_path, inputs, progress)
        except UserError as error:
            errors.append(error)
    if errors and not corpora:
        raise errors[0]
    for metadata in distinct_metadata:
        if metadata not in corpora:
            corpora[metadata] = locate_corpus(metadata, project_path, progress=progress)
    return corpora
