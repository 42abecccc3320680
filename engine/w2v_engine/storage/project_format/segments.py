"""Converts a run's training segments to and from their manifest entries."""

from collections.abc import Sequence

from w2v_engine.storage.project_format.manifest import SegmentEntry
from w2v_engine.training.provenance import TrainingEnvironment, TrainingSegment


def encode_segments(segments: Sequence[TrainingSegment]) -> list[SegmentEntry]:
    return [
        SegmentEntry(
            first_chunk=segment.first_chunk,
            epochs=segment.epochs,
            rate=segment.rate,
            threads=segment.thread_count,
            fingerprint=segment.fingerprint,
            system=segment.environment.system,
            cpu=segment.environment.cpu,
            versions=segment.environment.versions,
        )
        for segment in segments
    ]


def decode_segments(entries: Sequence[SegmentEntry]) -> tuple[TrainingSegment, ...]:
    return tuple(
        TrainingSegment(
            first_chunk=entry.first_chunk,
            epochs=entry.epochs,
            rate=entry.rate,
            thread_count=entry.threads,
            fingerprint=entry.fingerprint,
            environment=TrainingEnvironment(entry.system, entry.cpu, entry.versions),
        )
        for entry in entries
    )
