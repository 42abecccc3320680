"""Reads and writes a run's optional records: held-out scores, replay frames and replicates.

`word_order` holds the run's word ids in saved order.
"""

import zipfile

import numpy as np

from w2v_engine.models import Replicate, Run
from w2v_engine.storage.project_format.archive import read_array, write_array, write_permuted_rows
from w2v_engine.storage.project_format.manifest import HeldOutEntry, ReplayEntry, ReplicateEntry
from w2v_engine.training.records import LIVE_EXAMPLE_COUNT, HeldOutRecord, HeldOutScore, Replay
from w2v_engine.word2vec.vectors import Vectors, normalize_rows


def write_held_out(
    archive: zipfile.ZipFile, directory: str, record: HeldOutRecord | None, word_order: np.ndarray
) -> HeldOutEntry | None:
    if record is None or len(record.word_ids) == 0:
        return None
    # Each attribute is read once, because a scoring thread may replace it.
    live_scores = record.live
    final_score = record.final
    saved_ids = np.argsort(word_order).astype(np.int32)
    write_array(archive, f"{directory}/words.npy", saved_ids[record.word_ids])
    write_array(archive, f"{directory}/baseline.npy", record.baseline_log_p)
    if live_scores:
        write_array(archive, f"{directory}/live.npy", np.array([score.log_p for score in live_scores]))
    if final_score:
        write_array(archive, f"{directory}/final.npy", final_score.log_p)
    return HeldOutEntry(
        examples=len(record.word_ids),
        live=[score.chunks_done for score in live_scores],
        final=final_score.chunks_done if final_score else None,
    )


def read_held_out(archive: zipfile.ZipFile, directory: str, entry: HeldOutEntry, run: Run) -> HeldOutRecord:
    shape = (entry.examples,)
    word_ids = read_array(archive, f"{directory}/words.npy", shape, np.int32)
    if word_ids.min() < 0 or word_ids.max() >= len(run.vectors):
        raise ValueError(f"{directory}/words.npy must be in 0..{len(run.vectors) - 1}")
    record = HeldOutRecord(word_ids, read_array(archive, f"{directory}/baseline.npy", shape, np.float64))
    if entry.live:
        live_shape = (len(entry.live), min(entry.examples, LIVE_EXAMPLE_COUNT))
        live_log_p = read_array(archive, f"{directory}/live.npy", live_shape, np.float32)
        record.live = list(map(HeldOutScore, entry.live, live_log_p, strict=True))
    if entry.final == run.history.chunks_done:
        final_log_p = read_array(archive, f"{directory}/final.npy", shape, np.float32)
        record.final = HeldOutScore(run.history.chunks_done, final_log_p)
    return record


def write_replay(
    archive: zipfile.ZipFile, directory: str, replay: Replay | None, word_order: np.ndarray
) -> ReplayEntry | None:
    if replay is None:
        return None
    frames = replay.frames
    recorded_word_count = len(frames[0][1]) if frames else 0
    # A frame holds a prefix of the vocabulary, so it ends at the first word that was not recorded.
    row_order = word_order[np.logical_and.accumulate(word_order < recorded_word_count)]
    if len(row_order) == 0:
        return ReplayEntry(chunks=[], words=0)
    for index, (_, matrix) in enumerate(frames):
        directions = normalize_rows(matrix[row_order]).astype(np.float16)  # Only directions are shown.
        write_array(archive, f"{directory}/{index}.npy", directions)
    return ReplayEntry(chunks=[chunks_done for chunks_done, _ in frames], words=len(row_order))


def read_replay(archive: zipfile.ZipFile, directory: str, entry: ReplayEntry, run: Run) -> Replay:
    if entry.words > len(run.vectors):
        raise ValueError(f"replay words={entry.words} must be at most {len(run.vectors)}")
    frames = []
    for index, chunks_done in enumerate(entry.chunks):
        directions = read_array(archive, f"{directory}/{index}.npy", (entry.words, run.settings.dim), np.float16)
        frames.append((chunks_done, directions.astype(np.float32)))
    return Replay(frames)


def write_replicates(
    archive: zipfile.ZipFile, directory: str, replicates: list[Replicate], word_order: np.ndarray
) -> list[ReplicateEntry]:
    for index, replicate in enumerate(replicates):
        write_permuted_rows(archive, f"{directory}/{index}/inputs.npy", replicate.vectors.matrix, word_order)
        write_array(archive, f"{directory}/{index}/final.npy", replicate.log_p.astype(np.float32))
    return [ReplicateEntry(examples=len(replicate.log_p)) for replicate in replicates]


def read_replicates(
    archive: zipfile.ZipFile, directory: str, entries: list[ReplicateEntry], run: Run
) -> list[Replicate]:
    if entries and not run.history.is_finished:
        raise ValueError(f"a run with replicates must be finished, but chunks_done={run.history.chunks_done}")
    replicates = []
    for index, entry in enumerate(entries):
        matrix = read_array(archive, f"{directory}/{index}/inputs.npy", run.weights.inputs.shape, np.float32)
        log_p = read_array(archive, f"{directory}/{index}/final.npy", (entry.examples,), np.float32)
        replicates.append(Replicate(Vectors.from_matrix(run.vectors.words, matrix), log_p))
    return replicates
