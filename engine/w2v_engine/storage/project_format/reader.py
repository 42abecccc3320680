"""Reads the members of a .w2v file. Raises ValueError where they contradict the manifest."""

import zipfile

import msgspec
import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.sources import SourceFile
from w2v_engine.corpus.vocabulary import Vocabulary, unpack_words
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.models import ImportedModel, Model, Run
from w2v_engine.progress import Progress, split_progress
from w2v_engine.storage.project_format.archive import get_validated_size, read_array, read_array_into, read_bytes
from w2v_engine.storage.project_format.manifest import (
    MAX_CHUNK_COUNT,
    MAX_TOKEN_COUNT,
    CorpusV2,
    ImportedEntry,
    ManifestV2,
    RunV2,
)
from w2v_engine.storage.project_format.parameter_mappings import (
    REQUIRED_OPTION_KEYS,
    REQUIRED_SETTING_KEYS,
    decode_parameters,
)
from w2v_engine.storage.project_format.records import read_held_out, read_replay, read_replicates
from w2v_engine.storage.project_format.segments import decode_segments
from w2v_engine.training.history import CHUNK_RESULT_DTYPE, History
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.word2vec.weights import Weights, allocate_padded_rows

_MAX_OMITTED_WORD_COUNT = 200_000_000


def read_models(archive: zipfile.ZipFile, manifest: ManifestV2, progress: Progress) -> list[Model]:
    corpora = [
        _read_corpus_metadata(archive, f"corpora/{index}", entry) for index, entry in enumerate(manifest.corpora)
    ]
    models: list[Model] = []
    for index, fields in enumerate(manifest.runs):
        directory = f"runs/{index}"
        model_progress = split_progress(progress, index, len(manifest.runs))
        if fields.get("corpus") is None:
            imported_entry = msgspec.convert(fields, ImportedEntry)
            models.append(_read_imported_model(archive, directory, imported_entry, model_progress))
            continue
        run_entry = msgspec.convert(fields, RunV2)
        if run_entry.corpus >= len(corpora):
            raise ValueError(f"corpus={run_entry.corpus} must be less than {len(corpora)}")
        models.append(_read_run(archive, directory, run_entry, corpora[run_entry.corpus], model_progress))
    return models


def _read_corpus_metadata(archive: zipfile.ZipFile, directory: str, entry: CorpusV2) -> CorpusMetadata:
    source_files = tuple(SourceFile(file.path, file.size, file.sha256, file.input_index) for file in entry.source_files)
    return CorpusMetadata(
        name=entry.name,
        inputs=tuple(entry.inputs),
        options=decode_parameters(entry.options, ReadingOptions, REQUIRED_OPTION_KEYS),
        fingerprint=entry.fingerprint,
        vocabulary=_read_vocabulary(archive, directory, entry),
        source_files=source_files,
    )


def _read_vocabulary(archive: zipfile.ZipFile, directory: str, entry: CorpusV2) -> Vocabulary:
    words = unpack_words(read_bytes(archive, f"{directory}/words.txt"))
    counts = read_array(archive, f"{directory}/counts.npy", (len(words),), np.int64)
    if counts[-1] < 1 or np.any(counts[1:] > counts[:-1]) or counts.sum(dtype=float) > MAX_TOKEN_COUNT:
        raise ValueError(f"{directory}/counts.npy must be positive, descending and at most {MAX_TOKEN_COUNT} in total")
    if any(count >= counts[-1] for count, _ in entry.omitted_counts):
        raise ValueError(f"omitted_counts must be less than the lowest stored count, {counts[-1]}")
    if sum(word_count for _, word_count in entry.omitted_counts) > _MAX_OMITTED_WORD_COUNT:
        raise ValueError(f"omitted_counts must describe at most {_MAX_OMITTED_WORD_COUNT} words")
    return Vocabulary(words, counts, dict(entry.omitted_counts))


def _read_run(
    archive: zipfile.ZipFile, directory: str, entry: RunV2, metadata: CorpusMetadata, progress: Progress
) -> Run:
    settings = decode_parameters(entry.settings, Settings, REQUIRED_SETTING_KEYS)
    word_count = metadata.vocabulary.count_words(settings.min_count)
    if word_count < 2:
        raise ValueError(f"min_count={settings.min_count} must leave at least 2 words")
    matrix_count = 2 + int(entry.has_vectors) + len(entry.repeats)
    _check_matrix_size(archive, directory, word_count, settings.dim, matrix_count)
    history = _read_history(archive, directory, entry, settings.epochs)
    weights = Weights.create_zeros(word_count, settings.dim)
    read_array_into(archive, f"{directory}/inputs.npy", weights.inputs, split_progress(progress, 0, 2))
    read_array_into(archive, f"{directory}/outputs.npy", weights.outputs, split_progress(progress, 1, 2))
    if not weights.is_finite():
        raise ValueError(f"the weights in {directory} must be finite")
    run = Run(entry.name, metadata, settings, weights, history)
    if entry.has_vectors:
        run.vector_cache.set_rows(_read_padded_rows(archive, f"{directory}/vectors.npy", word_count, settings.dim))
    if entry.held_out:
        run.held_out = read_held_out(archive, f"{directory}/held_out", entry.held_out, run)
    if entry.replay:
        run.record_replay(read_replay(archive, f"{directory}/replay", entry.replay, run))
    run.replicates = read_replicates(archive, f"{directory}/repeats", entry.repeats, run)
    return run


def _read_padded_rows(archive: zipfile.ZipFile, name: str, word_count: int, dim: int) -> np.ndarray:
    rows = allocate_padded_rows(word_count, dim)
    read_array_into(archive, name, rows[:, :dim])
    if not np.isfinite([rows.min(), rows.max()]).all():
        raise ValueError(f"{name} must be finite")
    return rows


def _read_history(archive: zipfile.ZipFile, directory: str, entry: RunV2, epochs: int) -> History:
    chunk_count = entry.chunks_per_epoch * epochs
    _validate_chunk_positions(entry, chunk_count)
    results = np.zeros(chunk_count, CHUNK_RESULT_DTYPE)
    read_array_into(archive, f"{directory}/history.npy", results[: entry.chunks_done])
    return History(
        chunk_tokens=entry.chunk_tokens,
        chunks_per_epoch=entry.chunks_per_epoch,
        results=results,
        chunks_done=entry.chunks_done,
        plan_fingerprint=entry.plan_fingerprint,
        segments=decode_segments(entry.segments),
    )


def _validate_chunk_positions(entry: RunV2, chunk_count: int) -> None:
    if chunk_count > MAX_CHUNK_COUNT:
        raise ValueError(f"chunks_per_epoch * epochs = {chunk_count} must be at most {MAX_CHUNK_COUNT}")
    positions = [entry.chunks_done, *(segment.first_chunk for segment in entry.segments)]
    if entry.held_out:
        positions += entry.held_out.live
    if entry.replay:
        positions += entry.replay.chunks
    if max(positions) > chunk_count:
        raise ValueError(f"chunk position {max(positions)} must be in 0..{chunk_count}")


def _read_imported_model(
    archive: zipfile.ZipFile, directory: str, entry: ImportedEntry, progress: Progress
) -> ImportedModel:
    words = unpack_words(read_bytes(archive, f"{directory}/words.txt"))
    _check_matrix_size(archive, directory, len(words), entry.dim, matrix_count=1)
    vectors = Vectors(words, allocate_padded_rows(len(words), entry.dim), entry.dim)
    read_array_into(archive, f"{directory}/inputs.npy", vectors.matrix, progress)
    return ImportedModel(entry.name, vectors)


def _check_matrix_size(archive: zipfile.ZipFile, directory: str, row_count: int, dim: int, matrix_count: int) -> None:
    """Check that inputs.npy is large enough for its shape, and that `matrix_count` such matrices fit in memory."""
    matrix_bytes = row_count * dim * np.dtype(np.float32).itemsize
    if not 0 < matrix_bytes <= get_validated_size(archive, f"{directory}/inputs.npy"):
        raise ValueError(f"{directory}/inputs.npy does not hold {row_count} rows of dim={dim}")
    padded_row_bytes = allocate_padded_rows(1, dim).nbytes
    check_memory(matrix_count * row_count * padded_row_bytes, Message("Close other programs, and try again."))
