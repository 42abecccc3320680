"""The predictions on which a run is tested: its held-out sentences, subsampled and windowed as in training."""

from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.held_out import select_held_out_sentences
from w2v_engine.jit import compile_kernel
from w2v_engine.training.kernel.sampling import CorpusArrays, SampleBuffers, build_keep_thresholds, sample_windows
from w2v_engine.training.records import argsort_examples
from w2v_engine.word2vec.prediction import concatenate_ranges
from w2v_engine.word2vec.sampling import compute_keep_probabilities
from w2v_engine.word2vec.settings import Architecture, Settings

MAX_EXAMPLE_COUNT = 50_000
_SEED = 0  # not the run's seed, so that comparable runs get the same examples


class HeldOutExamples(NamedTuple):
    """The first LIVE_EXAMPLE_COUNT examples are a random sample. See `argsort_examples`."""

    word_ids: np.ndarray  # the target word of each example
    baseline_log_p: np.ndarray  # of each target word, under the unigram model
    context_ids: np.ndarray  # example i has context_ids[context_offsets[i]:context_offsets[i + 1]]
    context_offsets: np.ndarray

    def compute_projections(self, v: np.ndarray, settings: Settings, start: int, stop: int) -> np.ndarray:
        """Return x for the examples in range(`start`, `stop`), given the input vectors `v`."""
        offsets = self.context_offsets[start : stop + 1]
        context_rows = v[self.context_ids[offsets[0] : offsets[-1]]]
        x = np.add.reduceat(context_rows, offsets[:-1] - offsets[0])
        if not settings.sums_context:
            x = x / np.diff(offsets)[:, None].astype(np.float32)
        return x


def build_held_out_examples(corpus: Corpus, settings: Settings) -> HeldOutExamples:
    counts = corpus.vocabulary.counts[: corpus.vocabulary.count_words(settings.min_count)]
    keep_probabilities = compute_keep_probabilities(counts, settings.sample)
    held_out = _extract_held_out_sentences(corpus, settings.held_out, keep_probabilities)
    center_ids, context_ids, context_offsets = _sample_predictions(held_out, settings)

    held_out_counts = np.bincount(held_out.token_ids, minlength=len(counts))[: len(counts)]
    # A remapped corpus has the counts of an earlier reading, so the difference can be negative.
    training_counts = np.maximum(counts - held_out_counts, 0) * keep_probabilities
    candidates = np.flatnonzero(training_counts[center_ids])
    selected = np.random.RandomState(_SEED).permutation(candidates)[:MAX_EXAMPLE_COUNT]
    selected = selected[argsort_examples(center_ids[selected], corpus.vocabulary.words)]

    word_ids = center_ids[selected]
    context_indices, selected_offsets = concatenate_ranges(context_offsets[selected], context_offsets[selected + 1])
    return HeldOutExamples(
        word_ids=word_ids,
        baseline_log_p=np.log(training_counts[word_ids] / training_counts.sum()),
        context_ids=context_ids[context_indices],
        context_offsets=np.append(selected_offsets, len(context_indices)),
    )


def _extract_held_out_sentences(corpus: Corpus, fraction: float, keep_probabilities: np.ndarray) -> CorpusArrays:
    """Return a corpus of only the held-out sentences, none of which the sampler will skip."""
    sentences = select_held_out_sentences(corpus, fraction)
    offsets = corpus.sentence_offsets
    token_indices, new_offsets = concatenate_ranges(offsets[sentences], offsets[sentences + 1])
    return CorpusArrays(
        token_ids=corpus.token_ids[token_indices],
        sentence_offsets=np.append(new_offsets, len(token_indices)),
        is_held_out=np.zeros(len(sentences), bool),
        keep_thresholds=build_keep_thresholds(keep_probabilities),
    )


def _sample_predictions(corpus: CorpusArrays, settings: Settings) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each prediction's center word id, the concatenated context word ids, and their offsets."""
    capacity = len(corpus.token_ids) + 1
    samples = SampleBuffers(
        word_ids=np.zeros(capacity, np.int32),
        window_starts=np.zeros(capacity, np.int32),
        window_stops=np.zeros(capacity, np.int32),
        noise_word_ids=np.zeros(0, np.int32),
        negative_offsets=np.zeros(0, int),
        noise_stride=0,
    )
    position_count = _sample_all_windows(corpus, settings.window, samples)
    window_starts = samples.window_starts[:position_count]
    window_stops = samples.window_stops[:position_count]

    # One entry for each pair of a center position and another position in its window.
    context_positions, _ = concatenate_ranges(window_starts, window_stops)
    center_positions = np.repeat(np.arange(position_count), window_stops - window_starts)
    is_context = context_positions != center_positions
    context_positions = context_positions[is_context]
    center_positions = center_positions[is_context]

    # Skip-gram makes one prediction from each context word, and CBOW one from the whole context.
    if settings.architecture is Architecture.SKIPGRAM:
        offsets = np.arange(len(center_positions) + 1)
    else:
        offsets = np.searchsorted(center_positions, np.arange(position_count + 1))
    return samples.word_ids[center_positions[offsets[:-1]]], samples.word_ids[context_positions], offsets


@compile_kernel
def _sample_all_windows(corpus: CorpusArrays, window: int, samples: SampleBuffers) -> int:
    """Fill `samples` from every sentence, and return the position count."""
    _, position_count = sample_windows(corpus, range(len(corpus.is_held_out)), window, np.uint64(_SEED), samples)
    return position_count
