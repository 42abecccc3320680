"""The files that an output must never replace."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.models import Model


@dataclass(frozen=True)
class ProtectedSources:
    """Creating it touches no file, so the GUI thread can create it and pass it to a worker."""

    models: Sequence[Model] = ()  # their corpora and vector files are protected
    project_path: Path | None = None  # a moved corpus is looked for beside it
    corpus_metadata: CorpusMetadata | None = None  # a corpus that may have no model yet
    paths: Sequence[Path] = ()  # any other inputs

    def resolve_paths(self) -> list[Path]:
        # Imported on first use, so that query commands start faster.
        from w2v_engine.storage.output_guard import get_protected_paths

        paths = [*self.paths, *get_protected_paths(self.models, self.project_path)]
        if self.corpus_metadata is not None:
            paths += self.corpus_metadata.get_source_paths()
        return paths
