"""Adds the techniques of the tuned preset to the classic one, one at a time, on the user's text."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import NamedTuple

from w2v_engine.comparison.parallel import run_in_parallel
from w2v_engine.comparison.replicates import derive_seed
from w2v_engine.comparison.seed_stability import measure_seed_stability
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.lessons.ablation import AblationStage, Technique
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.settings import Preset, Settings
from w2v_engine.word2vec.vectors import Vectors


class _Training(NamedTuple):
    settings: Settings
    techniques: tuple[Technique, ...]  # the stages that its weights give


type _StageVectors = dict[Technique, Vectors]


def train_ablation_stages(
    corpus: Corpus,
    on_stage: Callable[[AblationStage], object],
    worker_count: int | None = None,
    progress: Progress = ignore_progress,
) -> None:
    """Train CBOW NS with two seeds for each stage, and pass the stages to `on_stage` in order, as they finish."""
    classic = Settings.from_token_count(corpus.token_count, preset=Preset.CLASSIC)
    tuned = Settings.from_token_count(corpus.token_count, preset=Preset.TUNED)
    trainings = [
        _Training(classic, (Technique.NONE,)),
        _Training(replace(tuned, preset=Preset.CLASSIC, weight_decay=0.0, subword_weight=0.0), (Technique.EPOCHS,)),
        _Training(tuned, (Technique.WEIGHT_DECAY, Technique.BOTH_MATRICES, Technique.SUBWORDS)),
    ]
    results: list[_StageVectors] = []

    def report_stages(second_vectors: _StageVectors) -> None:
        results.append(second_vectors)
        if len(results) % 2 == 1:
            return
        training = trainings[len(results) // 2 - 1]
        for technique, vectors in results[-2].items():
            stability = measure_seed_stability(vectors, second_vectors[technique])
            on_stage(AblationStage(technique, training.settings, QueryParser(vectors, corpus.metadata), stability))

    tasks = [partial(_train_stages, corpus, training, seed_index) for training in trainings for seed_index in (0, 1)]
    run_in_parallel(tasks, report_stages, worker_count, progress)


def _train_stages(corpus: Corpus, training: _Training, seed_index: int, progress: Progress) -> _StageVectors:
    settings = replace(training.settings, seed=derive_seed(training.settings.seed, seed_index))
    run = Run.create_untrained(corpus, **asdict(settings)).train(corpus, 1, progress)
    return {technique: _copy_vectors(run, technique) for technique in training.techniques}


def _copy_vectors(run: Run, technique: Technique) -> Vectors:
    match technique:
        case Technique.SUBWORDS:
            matrix = run.vectors.matrix
        case Technique.BOTH_MATRICES:
            matrix = run.postprocessor.compute_unit_rows(run.weights)
        case _:
            matrix = run.weights.inputs
    return Vectors.from_matrix(run.vectors.words, matrix)
