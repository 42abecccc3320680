"""Locates the source text of a saved run, and reads it again."""

import contextlib
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.matching import CountDifference, get_word_counts
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.corpus.samples import SAMPLE_PREFIX
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.errors import UserError
from w2v_engine.progress import Progress, ignore_progress, split_progress

_MAX_CANDIDATE_COLUMNS = 10
_MAX_CANDIDATE_FILES = 200  # the most recently modified ones


def locate_inputs(metadata: CorpusMetadata, project_path: Path | None) -> tuple[str, ...] | None:
    """Return the current location of every input of `metadata`, or None if it has none or one is missing."""
    locations = []
    for source in metadata.inputs:
        location = locate_input(source, project_path)
        if location is None:
            return None
        locations.append(location)
    return tuple(locations) or None


def locate_input(source: str, project_path: Path | None) -> str | None:
    """Return `source` if it still exists, or else the path with the same name beside `project_path` if that does."""
    if source.startswith(SAMPLE_PREFIX):
        return source
    candidates = []
    # A path in someone else's file could name a network share, which must not be accessed implicitly.
    is_network_path = source.replace("\\", "/").startswith("//")
    if not is_network_path:
        candidates.append(Path(source))
    name = PureWindowsPath(source).name  # PureWindowsPath splits at both kinds of separator.
    if project_path and name:
        candidates.append(project_path.parent / name)
    for candidate in candidates:
        if os.path.exists(candidate):  # noqa: PTH110
            return str(candidate)
    return None


def reread_corpus(metadata: CorpusMetadata, inputs: tuple[str, ...], progress: Progress = ignore_progress) -> Corpus:
    """Read a run's text with the current tokenizer, check that it is the same, and record it in `metadata`.

    The word ids of the result are its own. `Run.remap_corpus` converts them to a run's.
    """
    source_files = None
    if metadata.source_files and len(inputs) == len(metadata.inputs):
        source_files = metadata.source_files
    corpus = read_corpus(*inputs, options=metadata.options, progress=progress, source_files=source_files)
    if not metadata.source_files:
        corpus = _restore_single_column(metadata, corpus, progress)
        corpus = _exclude_added_files(metadata, corpus, progress)
    metadata.check_same_source(corpus.metadata)
    metadata.inputs = corpus.metadata.inputs
    metadata.source_files = corpus.metadata.source_files
    metadata.fingerprint = corpus.metadata.fingerprint
    return corpus


def _restore_single_column(metadata: CorpusMetadata, corpus: Corpus, progress: Progress) -> Corpus:
    """Version 1 read one column by default, without recording it. Find it, and record it in `metadata`."""
    if metadata.options.column is not None or not corpus.columns or metadata.has_same_source(corpus.metadata):
        return corpus
    for column in list(dict.fromkeys([*corpus.text_columns, *corpus.columns]))[:_MAX_CANDIDATE_COLUMNS]:
        options = replace(metadata.options, column=column)
        with contextlib.suppress(UserError):  # The options can drop every word of a column.
            candidate = read_corpus(*corpus.metadata.inputs, options=options, progress=progress)
            if replace(metadata, options=options).has_same_source(candidate.metadata):
                metadata.options = options
                return candidate
    return corpus


def _exclude_added_files(metadata: CorpusMetadata, corpus: Corpus, progress: Progress) -> Corpus:
    """Version 1 has no file list, so exclude each file without which the word counts are closer to the stored ones."""
    inputs = corpus.metadata.inputs
    paths = {
        file: Path(inputs[file.input_index], file.path)
        for file in corpus.metadata.source_files
        if Path(inputs[file.input_index]).is_dir()
    }
    if not paths:
        return corpus
    difference = CountDifference(metadata.vocabulary, corpus.vocabulary)
    if not difference.has_excess:
        return corpus
    file_counts = _count_words_in_recent_files(paths, metadata.options, progress)
    source_files = list(corpus.metadata.source_files)
    for file in sorted(file_counts, key=lambda file: difference.get_removal_gain(file_counts[file]), reverse=True):
        if len(source_files) > 1 and difference.get_removal_gain(file_counts[file]) > 0:
            difference.remove_file(file_counts[file])
            source_files.remove(file)
    if len(source_files) == len(corpus.metadata.source_files):
        return corpus
    return read_corpus(*inputs, options=metadata.options, progress=progress, source_files=tuple(source_files))


def _count_words_in_recent_files(
    paths: dict[SourceFile, Path], options: ReadingOptions, progress: Progress
) -> dict[SourceFile, Counter[str]]:
    files_by_age = sorted(paths, key=lambda file: paths[file].stat().st_mtime, reverse=True)
    candidates = files_by_age[:_MAX_CANDIDATE_FILES]
    file_counts = {}
    for index, file in enumerate(candidates):
        with contextlib.suppress(UserError):  # A file without words changes no count.
            file_progress = split_progress(progress, index, len(candidates))
            file_corpus = read_corpus(paths[file], options=options, progress=file_progress)
            file_counts[file] = get_word_counts(file_corpus.vocabulary)
    return file_counts
