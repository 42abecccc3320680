"""Creates and describes corpora."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from w2v_engine.api.arguments import require_corpus, warn_notices
from w2v_engine.api.signatures import declare_function
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.rule_lists import RULE_LIST_NAMES
from w2v_engine.presentation.progress_bar import ProgressBar
from w2v_engine.workflows.corpora import (
    BUILT_IN_STOP_WORDS,
    CorpusDescription,
    describe_corpus,
    load_corpus,
    read_rule_list,
    read_texts,
    read_token_lists,
)

_FILE_OPTION_NAMES = ("encoding", "column", "rejoin")


@declare_function(ReadingOptions)
def read(*inputs: str | Path, progress: bool | None = None, **options: Any) -> Corpus:
    """Read a corpus from files, directories or `sample:NAME`.

    A list-valued option takes its entries or a `Path` to a file of them. `stop_words` also takes "common".

    Args:
        progress: Whether to show a progress bar. By default it is shown in terminals and notebooks.
    """
    reading_options = _create_reading_options(options)
    with ProgressBar(progress) as bar:
        result = load_corpus(inputs, reading_options, bar.track_stage("Reading"))
    warn_notices(*result.notices)
    return result


@declare_function(ReadingOptions, excluded_names=_FILE_OPTION_NAMES)
def from_texts(
    texts: Iterable[str | None], fields: Any = None, *, progress: bool | None = None, **options: Any
) -> Corpus:
    """Tokenize one string per document, such as a pandas column. None and NaN are empty documents.

    Args:
        fields: A mapping or DataFrame with one value per document in each column.
        progress: Whether to show a progress bar.
    """
    reading_options = _create_reading_options(options)
    with ProgressBar(progress) as bar:
        result = read_texts(texts, fields, reading_options, bar.track_stage("Reading"))
    warn_notices(*result.notices)
    return result


@declare_function()
def from_tokens(token_lists: Iterable[Iterable[str]], fields: Any = None, *, progress: bool | None = None) -> Corpus:
    """Take each list of tokens as one sentence. The tokens are kept exactly as they are.

    Args:
        fields: A mapping or DataFrame with one value per list in each column.
        progress: Whether to show a progress bar.
    """
    with ProgressBar(progress) as bar:
        result = read_token_lists(token_lists, fields, bar.track_stage("Reading"))
    warn_notices(*result.notices)
    return result


@declare_function()
def corpus(corpus: Corpus, *, min_count: int | None = None, top: int = 20, preview: int = 3) -> CorpusDescription:
    """Count the words of a corpus.

    Args:
        min_count: The frequency from which a word counts towards the vocabulary. By default as in `train`.
        top: How many of the most frequent words to list.
        preview: How many sentences to list as tokens.
    """
    description = describe_corpus(require_corpus(corpus), min_count, top, preview)
    warn_notices(*description.notices)
    return description


def _create_reading_options(options: dict[str, Any]) -> ReadingOptions:
    values = dict(options)
    for name in RULE_LIST_NAMES:
        source = values.get(name)
        is_built_in = name == "stop_words" and isinstance(source, str) and source == BUILT_IN_STOP_WORDS
        if is_built_in or isinstance(source, Path):
            values[name], notice = read_rule_list(name, values[name])
            if notice:
                warn_notices(f"{source}: {notice}")
    return ReadingOptions(**values)
