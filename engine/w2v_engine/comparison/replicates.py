"""Replicates: a run's settings trained with other seeds, which show how much of a result is due to the seed."""

from w2v_engine.comparison.perplexity import score_held_out
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Replicate, Run
from w2v_engine.parameters import get_parameter
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.vectors import Vectors

_SEED_STRIDE = 7919  # keeps the replicates of runs with consecutive seeds distinct
_SEED_MODULUS = int(get_parameter(Settings, "seed").maximum)


def derive_seed(seed: int, seed_index: int) -> int:
    """Index 0 gives `seed` itself."""
    return (seed + _SEED_STRIDE * seed_index) % _SEED_MODULUS


def count_missing_replicates(run: Run, seed_count: int) -> int:
    return max(seed_count - 1 - len(run.replicates), 0)


def train_replicates(
    run: Run, corpus: Corpus, seed_count: int, thread_count: int | None = None, progress: Progress = ignore_progress
) -> None:
    """Add replicates to a finished `run` until it has `seed_count` seeds, its own included.

    Each replicate is stored when it is complete, so a cancelled call keeps the earlier ones.
    """
    if not run.history.is_finished:
        raise UserError(
            "The run {name} is not finished, so it cannot be compared with other seeds. Resume it first.", name=run.name
        )
    score_held_out(run, corpus)  # Discards replicates that were scored on other examples.
    settings = run.settings
    seed_indices = range(len(run.replicates) + 1, seed_count)
    for step, seed_index in enumerate(seed_indices):
        seed = derive_seed(settings.seed, seed_index)
        replicate = _train_replicate(run, corpus, seed, thread_count, split_progress(progress, step, len(seed_indices)))
        # Another thread may have changed the settings or the replicates during training.
        if run.settings is settings and len(run.replicates) + 1 == seed_index:
            run.replicates = [*run.replicates, replicate]


def _train_replicate(run: Run, corpus: Corpus, seed: int, thread_count: int | None, progress: Progress) -> Replicate:
    replicate_run = run.create_replicate_run(corpus, seed)
    replicate_run.train(corpus, thread_count, split_progress(progress, 0, 2))
    score = score_held_out(replicate_run, corpus, split_progress(progress, 1, 2))
    return Replicate(Vectors.from_matrix(run.vectors.words, replicate_run.vectors.matrix), score.log_p)
