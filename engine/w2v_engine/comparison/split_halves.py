"""Split-half replication: whether models of two disjoint halves of a text both find a neighbour.

A bootstrap sample, or one half alone, shares its chance co-occurrences with the full text, and so confirms some of
them. Two disjoint halves agree on those only by chance. docs/comparing.md describes the method.
"""

from dataclasses import asdict, replace
from functools import partial

import numpy as np

from w2v_engine.comparison.parallel import run_in_parallel
from w2v_engine.comparison.replicates import derive_seed
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.splitting import assign_blocks, draw_half, select_sentences
from w2v_engine.errors import UserError
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.confirmation import HalfVectors
from w2v_engine.training.validation import validate_trainable_corpus
from w2v_engine.word2vec.settings import Settings


def train_half_pairs(
    run: Run, corpus: Corpus, split_count: int, worker_count: int | None = None, progress: Progress = ignore_progress
) -> None:
    """Add to `run.half_pairs` until it has `split_count`. A cancelled call keeps the pairs that are complete."""
    settings = run.settings
    first_index = 2 * len(run.half_pairs)
    half_indices = range(first_index, 2 * split_count)
    if not half_indices:
        return
    check_memory(len(half_indices) * run.vectors.matrix_bytes, Message("Use a lower dim or a higher min-count."))
    corpus = run.remap_corpus(corpus)
    train_half = partial(_train_half, corpus, assign_blocks(corpus), settings)
    halves = [half for pair in run.half_pairs for half in pair]

    def store_half(half: HalfVectors) -> None:
        halves.append(half)
        if len(halves) % 2 == 0 and run.settings is settings:  # Another thread may have added epochs.
            run.half_pairs = list(zip(halves[::2], halves[1::2], strict=True))

    run_in_parallel([partial(train_half, index) for index in half_indices], store_half, worker_count, progress)


def _train_half(
    corpus: Corpus, blocks: np.ndarray, settings: Settings, half_index: int, progress: Progress
) -> HalfVectors:
    """The halves 2i and 2i + 1 complement each other. Each has its own seed."""
    split_index, side = divmod(half_index, 2)
    is_selected = draw_half(corpus, blocks, np.random.default_rng([settings.seed, split_index]))
    if side == 1:
        is_selected = ~is_selected
    half = select_sentences(corpus, is_selected, corpus.vocabulary.count_words(settings.min_count))
    try:
        validate_trainable_corpus(half, min_count=1)
    except UserError:
        raise UserError("The text is too short to split in two, so stability cannot be checked.") from None
    # Spelling is the same in every half, so subword smoothing would confirm look-alikes whatever the text says.
    seed = derive_seed(settings.seed, half_index + 1)
    half_settings = replace(settings, seed=seed, min_count=1, held_out=0.0, subword_weight=0.0)
    half_run = Run.create_untrained(half, **asdict(half_settings)).train(half, 1, progress)
    return HalfVectors(half_run.vectors, half_run.vocabulary.counts)
