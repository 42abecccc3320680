"""Writes the members of a .w2v file."""

import zipfile
from collections.abc import Sequence

import msgspec
import numpy as np

from w2v_engine.corpus.vocabulary import pack_words
from w2v_engine.errors import UserError
from w2v_engine.models import Model, Run
from w2v_engine.progress import Progress, split_progress
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.project_format.archive import write_array, write_bytes, write_permuted_rows
from w2v_engine.storage.project_format.manifest import (
    FORMAT_NAME,
    CorpusV2,
    ImportedEntry,
    ManifestV2,
    RunV2,
    SourceFileEntry,
    WordListEntry,
)
from w2v_engine.storage.project_format.parameter_mappings import encode_parameters
from w2v_engine.storage.project_format.records import write_held_out, write_replay, write_replicates
from w2v_engine.storage.project_format.segments import encode_segments
from w2v_engine.storage.project_format.word_order import SavedCorpus, plan_corpora


def write_members(
    archive: zipfile.ZipFile, models: Sequence[Model], word_lists: Sequence[WordList], progress: Progress
) -> ManifestV2:
    """Write every member but the manifest, and return the manifest."""
    corpora = plan_corpora([model for model in models if isinstance(model, Run)])
    corpus_indices = {run: index for index, corpus in enumerate(corpora) for run in corpus.runs}
    corpus_entries = [_write_corpus(archive, f"corpora/{index}", corpus) for index, corpus in enumerate(corpora)]
    model_entries: list[RunV2 | ImportedEntry] = []
    for index, model in enumerate(models):
        directory = f"runs/{index}"
        model_progress = split_progress(progress, index, len(models))
        if isinstance(model, Run):
            corpus_index = corpus_indices[model]
            with model.snapshot_lock.hold_snapshot():
                entry = _write_run(archive, directory, model, corpora[corpus_index], corpus_index, model_progress)
            model_entries.append(entry)
        else:
            model_entries.append(_write_imported_model(archive, directory, model, model_progress))
    return ManifestV2(
        format=FORMAT_NAME,
        version=2,
        corpora=corpus_entries,
        runs=msgspec.to_builtins(model_entries),
        lists=[_create_word_list_entry(word_list) for word_list in word_lists],
    )


def _create_word_list_entry(word_list: WordList) -> WordListEntry:
    return WordListEntry(name=word_list.name, accepted=list(word_list.accepted), rejected=list(word_list.rejected))


def _write_corpus(archive: zipfile.ZipFile, directory: str, corpus: SavedCorpus) -> CorpusV2:
    metadata = corpus.metadata
    vocabulary = metadata.vocabulary
    words = [vocabulary.words[word_id] for word_id in corpus.word_order]
    write_bytes(archive, f"{directory}/words.txt", pack_words(words))
    write_array(archive, f"{directory}/counts.npy", vocabulary.counts[: len(words)])
    omitted_counts, omitted_word_counts = np.unique(vocabulary.all_counts[len(words) :], return_counts=True)
    source_files = [
        SourceFileEntry(path=file.path, size=file.size, sha256=file.sha256, input_index=file.input_index)
        for file in metadata.source_files
    ]
    return CorpusV2(
        name=metadata.name,
        inputs=list(metadata.inputs),
        options=encode_parameters(metadata.options),
        fingerprint=metadata.fingerprint,
        source_files=source_files,
        omitted_counts=list(zip(omitted_counts.tolist(), omitted_word_counts.tolist(), strict=True)),
    )


def _write_run(
    archive: zipfile.ZipFile, directory: str, run: Run, corpus: SavedCorpus, corpus_index: int, progress: Progress
) -> RunV2:
    """The caller holds the run's snapshot lock."""
    weights = run.weights
    if not weights.is_finite():
        raise UserError("The run {name} holds numbers that are not finite, so it was not saved.", name=run.name)
    history = run.history
    word_order = corpus.get_word_order(run)
    output_order, signs = corpus.get_output_order(run)
    input_progress = split_progress(progress, 0, 2)
    output_progress = split_progress(progress, 1, 2)
    write_array(archive, f"{directory}/history.npy", history.results[: history.chunks_done])
    write_permuted_rows(archive, f"{directory}/inputs.npy", weights.inputs, word_order, input_progress)
    write_permuted_rows(archive, f"{directory}/outputs.npy", weights.outputs, output_order, output_progress, signs)
    has_vectors = run.settings.is_postprocessed and history.is_finished
    if has_vectors:
        write_permuted_rows(archive, f"{directory}/vectors.npy", run.vector_cache.compute_current_matrix(), word_order)
    return RunV2(
        name=run.name,
        corpus=corpus_index,
        settings=encode_parameters(run.settings),
        chunk_tokens=history.chunk_tokens,
        chunks_per_epoch=history.chunks_per_epoch,
        chunks_done=history.chunks_done,
        plan_fingerprint=history.plan_fingerprint,
        segments=encode_segments(history.trained_segments),
        has_vectors=has_vectors,
        held_out=write_held_out(archive, f"{directory}/held_out", run.held_out, word_order),
        replay=write_replay(archive, f"{directory}/replay", run.replay, word_order),
        repeats=write_replicates(archive, f"{directory}/repeats", run.replicates, word_order),
    )


def _write_imported_model(archive: zipfile.ZipFile, directory: str, model: Model, progress: Progress) -> ImportedEntry:
    write_bytes(archive, f"{directory}/words.txt", pack_words(model.vectors.words))
    write_array(archive, f"{directory}/inputs.npy", model.vectors.matrix, progress)
    return ImportedEntry(name=model.name, corpus=None, dim=model.vectors.dim)
