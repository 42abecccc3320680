"""Converts the contents of a version 1 file to the current schema."""

import math
from typing import Any

import msgspec
import numpy as np

from w2v_engine.models import Run
from w2v_engine.storage.project_format.manifest import ManifestV1, ManifestV2, OptionsV1, RunV1
from w2v_engine.training.records import HeldOutScore, argsort_examples

_V1_MAX_SENTENCE_TOKENS = 1000
_V1_FLAG_NAMES = ("rejoin", "simplify", "keep_case", "unique_lines", "phrases")


def migrate_manifest(document: dict[str, Any]) -> ManifestV2:
    """Validate a decoded version 1 manifest. The fields that version 2 adds take their defaults."""
    manifest = msgspec.convert(document, ManifestV1)
    for entry in manifest.runs:
        if entry.get("corpus") is not None:
            msgspec.convert(entry, RunV1)  # Rejects the keys of later versions.
    for corpus in manifest.corpora:
        _normalize_options(corpus.options)
    return msgspec.convert(msgspec.to_builtins(manifest) | {"version": 2}, ManifestV2)


def _normalize_options(options: OptionsV1) -> None:
    """Version 1 unpacked a two-character string as an (alias, word) pair, and took any value as a flag."""
    options.aliases = [(alias, word) for alias, word in map(tuple, options.aliases)]
    if options.column is not None:
        options.column = str(options.column)
    for name in _V1_FLAG_NAMES:
        setattr(options, name, bool(getattr(options, name)))


def migrate_run(run: Run) -> None:
    """Validate the chunk plan of a version 1 run, and sort its held-out examples like `build_held_out_examples`."""
    _validate_chunk_plan(run)
    record = run.held_out
    if record is None:
        return
    order = argsort_examples(record.word_ids, run.vocabulary.words)
    record.word_ids = record.word_ids[order]
    record.baseline_log_p = record.baseline_log_p[order]
    record.live = [_reorder_score(score, order) for score in record.live]
    if record.final:
        record.final = _reorder_score(record.final, order)


def _reorder_score(score: HeldOutScore, order: np.ndarray) -> HeldOutScore:
    """A live score covers only a prefix of the examples, which `order` permutes separately."""
    return HeldOutScore(score.chunks_done, score.log_p[order[: len(score.log_p)]])


def _validate_chunk_plan(run: Run) -> None:
    """Version 1 has no `plan_fingerprint`, but its token count bounds the number of chunks."""
    history = run.history
    token_count = run.corpus_metadata.vocabulary.token_count
    min_chunk_count = token_count // (history.chunk_tokens + _V1_MAX_SENTENCE_TOKENS)
    max_chunk_count = math.ceil(token_count / history.chunk_tokens)
    if not min_chunk_count <= history.chunks_per_epoch <= max_chunk_count:
        raise ValueError(
            f"chunks_per_epoch={history.chunks_per_epoch} must be in {min_chunk_count}..{max_chunk_count} "
            f"for chunk_tokens={history.chunk_tokens}"
        )
