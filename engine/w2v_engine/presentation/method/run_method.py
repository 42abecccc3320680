"""Collects what is needed to repeat a run, and decides whether the repetition is bit for bit."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.presentation.method import commands
from w2v_engine.training.provenance import TrainingEnvironment

if TYPE_CHECKING:
    from w2v_engine.presentation.method.analyses import AnalysisMethod

_FILE_STEM = "repeated"  # unlike the user's own files, which the commands would otherwise replace
_HASH_BLOCK_ROWS = 4096


class SourceChecksum(NamedTuple):
    path: str  # relative to the directory in which the commands run
    size: int
    sha256: str


@dataclass(frozen=True)
class RunMethod:
    run: Run
    sources: list[SourceChecksum]
    environments: list[TrainingEnvironment]  # distinct, in order of use; empty if none was recorded
    commands: list[list[str]]
    list_files: dict[str, str]  # the content of each file that `commands` read, by file name
    limitations: list[Message]  # why `commands` do not repeat the vectors bit for bit
    vectors_sha256: str | None  # None until the run has finished
    file_name: str  # of the project that `commands` write
    analyses: list[AnalysisMethod]


def describe_runs(runs: Sequence[Run], analyses: Sequence[AnalysisMethod] = ()) -> list[RunMethod]:
    """Runs with equal rule lists share the files of those lists."""
    path_by_list: dict[tuple[str, str], str] = {}
    methods = []
    for number, run in enumerate(runs, start=1):
        stem = f"{_FILE_STEM}-{number}" if len(runs) > 1 else _FILE_STEM
        list_paths = {}
        list_files = {}
        for name, content in commands.format_rule_lists(run.corpus_metadata.options).items():
            list_paths[name] = path_by_list.setdefault((name, content), f"{stem}-{name.replace('_', '-')}.txt")
            list_files[list_paths[name]] = content
        method = RunMethod(
            run=run,
            sources=_list_sources(run.corpus_metadata),
            environments=_list_environments(run),
            commands=commands.build_commands(run, stem, list_paths),
            list_files=list_files,
            limitations=[*_find_corpus_limitations(run), *_find_training_limitations(run)],
            vectors_sha256=_hash_vectors(run.vectors.matrix) if run.history.is_finished else None,
            file_name=f"{stem}.w2v",
            analyses=[analysis for analysis in analyses if analysis.model is run],
        )
        methods.append(method)
    return methods


def _list_sources(metadata: CorpusMetadata) -> list[SourceChecksum]:
    input_names = commands.list_input_names(metadata)
    sources = []
    for file in metadata.source_files:
        path = input_names[file.input_index]
        if file.path not in (path, PureWindowsPath(metadata.inputs[file.input_index]).name):
            path += f"/{file.path}"
        sources.append(SourceChecksum(path, file.size, file.sha256))
    return sources


def _list_environments(run: Run) -> list[TrainingEnvironment]:
    environments = []
    for segment in run.history.trained_segments:
        if segment.environment not in environments:
            environments.append(segment.environment)
    return environments


def _hash_vectors(matrix: np.ndarray) -> str:
    """Return the SHA-256 of the rows as little-endian float32."""
    digest = hashlib.sha256()
    for start in range(0, len(matrix), _HASH_BLOCK_ROWS):
        digest.update(matrix[start : start + _HASH_BLOCK_ROWS].astype("<f4").tobytes())
    return digest.hexdigest()


def _find_corpus_limitations(run: Run) -> list[Message]:
    metadata = run.corpus_metadata
    if metadata.is_in_memory:
        return [Message("The corpus was passed in from Python, so no command can read it.")]
    limitations = [
        Message("The list {name} has entries that a list file cannot express.", name=name)
        for name in commands.find_altered_lists(metadata.options)
    ]
    if any(segment.fingerprint != metadata.fingerprint for segment in run.history.trained_segments):
        limitations.append(Message("The corpus is now tokenized differently than it was for training."))
    return limitations


def _find_training_limitations(run: Run) -> list[Message]:
    history = run.history
    segments = history.trained_segments
    limitations = []
    if not history.is_finished:
        limitations.append(
            Message(
                "Training stopped at epoch {done:.1f} of {epochs}, and the commands do not stop there.",
                done=history.epochs_done,
                epochs=history.epochs,
            )
        )
    if history.chunks_done and not (segments and segments[0].first_chunk == 0):
        limitations.append(
            Message("Training began in an earlier version, for which threads, schedule and software are not recorded.")
        )
    thread_count = max((segment.thread_count for segment in segments), default=1)
    if thread_count > 1:
        limitations.append(
            Message(
                "Training used {count} threads, whose updates interleave differently each time. "
                "A run that is trained with 1 thread repeats exactly.",
                count=thread_count,
            )
        )
    if commands.plan_steps(run).has_interrupted_schedule:
        limitations.append(
            Message("The learning rate or the epochs were changed in mid-training; the commands use the later values.")
        )
    if len(_list_environments(run)) > 1:
        limitations.append(Message("Training was resumed on another CPU or with other software versions."))
    return limitations
