"""The schema of manifest.json. Field names here are the file format; the runtime classes can change freely.

Settings and reading options are stored as mappings, whose keys parameter_mappings.py checks.
The V1 classes never change.
"""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

FORMAT_NAME = "w2v-explorer"
FORMAT_VERSION = 2
MANIFEST_MEMBER = "manifest.json"
SIGNATURE_MEMBER = "made-by-w2v-explorer"  # an empty first member, whose name is therefore at the start of the file
SIGNATURE_SEARCH_BYTES = 64
MAX_CHUNK_COUNT = 50_000_000
MAX_TOKEN_COUNT = 2**48

Index = Annotated[int, Meta(ge=0)]
ChunkCount = Annotated[int, Meta(ge=0, le=MAX_CHUNK_COUNT)]
PositiveCount = Annotated[int, Meta(ge=1, le=MAX_TOKEN_COUNT)]
Sha256 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


def has_signature(file_prefix: bytes) -> bool:
    return SIGNATURE_MEMBER.encode() in file_prefix[:SIGNATURE_SEARCH_BYTES]


class ManifestHeader(Struct):
    """The fields that every version has."""

    format: Literal["w2v-explorer"]
    version: Annotated[int, Meta(ge=1)]


class ManifestEntry(Struct, kw_only=True, forbid_unknown_fields=True):
    """The base class of every JSON object in the manifest. An unknown key is an error."""


class OptionsV1(ManifestEntry, kw_only=True):
    """The Python API stored its arguments unconverted, hence `int` for flags and `str` for an alias."""

    split: Literal["auto", "raw", "segmented", "spaces", "characters"]
    segmenter: Literal["rjieba", "jieba"]
    encoding: str | None
    column: str | int | None
    rejoin: bool | int | None
    simplify: bool | int | None
    keep_case: bool | int | None
    digits: Literal["keep", "zero", "drop"]
    unique_lines: bool | int | None
    phrases: bool | int | None
    keep: list[str]
    aliases: list[tuple[str, str] | str]  # A length constraint in this union crashes msgspec 0.23.
    dictionary: list[tuple[str, int | None]]
    stop_words: list[str]


class CorpusV1(ManifestEntry, kw_only=True):
    name: str
    inputs: list[str]
    options: OptionsV1
    fingerprint: Sha256


class HeldOutEntry(ManifestEntry, kw_only=True):
    examples: PositiveCount
    live: list[ChunkCount]
    final: ChunkCount | None


class ReplayEntry(ManifestEntry, kw_only=True):
    chunks: Annotated[list[ChunkCount], Meta(max_length=24)]
    words: Index


class RunV1(ManifestEntry, kw_only=True):
    name: str
    corpus: Index
    settings: dict[str, Any]
    chunk_tokens: Annotated[int, Meta(ge=1, le=1_000_000)]
    chunks_per_epoch: Annotated[int, Meta(ge=1, le=MAX_CHUNK_COUNT)]
    chunks_done: ChunkCount
    held_out: HeldOutEntry | None = None
    replay: ReplayEntry | None = None


class ImportedEntry(ManifestEntry, kw_only=True):
    name: str
    corpus: None
    dim: PositiveCount


class WordListEntry(ManifestEntry, kw_only=True):
    name: str
    accepted: list[str]
    rejected: list[str]


class ManifestV1(ManifestEntry, kw_only=True):
    format: str
    version: Literal[1]
    corpora: list[CorpusV1]
    runs: list[dict[str, Any]]  # ImportedEntry if `corpus` is null, else RunV1
    lists: list[WordListEntry] = []


class SourceFileEntry(ManifestEntry, kw_only=True):
    path: str
    size: Index
    sha256: Sha256
    input_index: Index

    def __post_init__(self) -> None:
        if Path(self.path).anchor or ".." in Path(self.path).parts:
            raise ValueError(f"path={self.path!r} must be inside its input directory")


class CorpusV2(ManifestEntry, kw_only=True):
    name: str
    inputs: list[str]
    options: dict[str, Any]
    fingerprint: Sha256
    source_files: list[SourceFileEntry] = []
    omitted_counts: list[tuple[PositiveCount, PositiveCount]] = []  # (count, number of words with that count)

    def __post_init__(self) -> None:
        for source_file in self.source_files:
            if source_file.input_index >= len(self.inputs):
                raise ValueError(f"input_index={source_file.input_index} must be less than {len(self.inputs)}")


class ReplicateEntry(ManifestEntry, kw_only=True):
    examples: Index


class SegmentEntry(ManifestEntry, kw_only=True):
    first_chunk: ChunkCount
    epochs: PositiveCount
    rate: Annotated[float, Meta(ge=0)]
    threads: PositiveCount
    fingerprint: Sha256 | None
    system: str
    cpu: str
    versions: dict[str, str]


class RunV2(RunV1, kw_only=True):
    plan_fingerprint: Sha256 | None = None
    has_vectors: bool = False  # whether vectors.npy holds the post-processed vectors
    repeats: list[ReplicateEntry] = []
    segments: list[SegmentEntry] = []

    def __post_init__(self) -> None:
        for replicate in self.repeats:
            if self.held_out and replicate.examples != self.held_out.examples:
                raise ValueError(f"a replicate has {replicate.examples} examples, expected {self.held_out.examples}")


class ViewEntry(ManifestEntry, kw_only=True):
    visible: list[Index]  # indices into `runs`
    explored: Index
    selection: str
    coloring: str  # a value of ColoringMode
    lasso: list[str]


class ManifestV2(ManifestEntry, kw_only=True):
    format: str
    version: Literal[2]
    corpora: list[CorpusV2]
    runs: list[dict[str, Any]]  # ImportedEntry if `corpus` is null, else RunV2
    lists: list[WordListEntry]
    view: ViewEntry | None = None
