"""Chooses the order in which words are saved, so that it does not follow the text.

A vocabulary from a version 1 file has count ties in order of first use. Reordering never changes a prediction.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.vocabulary import argsort_words
from w2v_engine.models import ModelType, Run
from w2v_engine.word2vec.huffman import HuffmanTree


class TreeOrder(NamedTuple):
    """For each leaf and inner node of the saved tree, its index in the run's tree."""

    leaves: np.ndarray
    inner_nodes: np.ndarray
    is_swapped: np.ndarray  # for each saved inner node: its children changed sides, so θ changes sign


@dataclass(eq=False)
class SavedCorpus:
    """One entry of the manifest's `corpora`."""

    metadata: CorpusMetadata
    runs: list[Run]
    word_order: np.ndarray  # ids of the words to save, in saved order
    tree_order: TreeOrder | None = None  # None if the runs' rows are already in saved order or none is HS

    def get_word_order(self, run: Run) -> np.ndarray:
        return self.word_order[: len(run.vocabulary)]

    def get_output_order(self, run: Run) -> tuple[np.ndarray, np.ndarray]:
        """Return the index and the sign of each output row to save."""
        signs = np.ones(len(run.vocabulary), np.float32)
        if run.model_type is ModelType.NS or self.tree_order is None:
            return self.get_word_order(run), signs
        signs[np.flatnonzero(self.tree_order.is_swapped)] = -1
        return np.append(self.tree_order.inner_nodes, len(signs) - 1), signs


def plan_corpora(runs: Sequence[Run]) -> list[SavedCorpus]:
    """Return one entry per corpus, or one per Huffman tree of a corpus whose words are not in spelling order."""
    corpora = []
    for metadata in dict.fromkeys(run.corpus_metadata for run in runs):
        corpus_runs = [run for run in runs if run.corpus_metadata is metadata]
        corpora += _plan_corpus_entries(metadata, corpus_runs)
    return corpora


def _plan_corpus_entries(metadata: CorpusMetadata, runs: list[Run]) -> list[SavedCorpus]:
    vocabulary = max((run.vocabulary for run in runs), key=len)
    sorted_order = argsort_words(vocabulary.words, vocabulary.counts)
    hs_runs_by_leaf_count = {len(run.vocabulary): run for run in runs if run.model_type is ModelType.HS}
    if not hs_runs_by_leaf_count or np.array_equal(sorted_order, np.arange(len(vocabulary))):
        return [SavedCorpus(metadata, runs, sorted_order)]
    corpora: list[SavedCorpus] = []
    for leaf_count, hs_run in hs_runs_by_leaf_count.items():
        entry_runs = [run for run in runs if run.model_type is ModelType.HS and len(run.vocabulary) == leaf_count]
        if not corpora:
            entry_runs += [run for run in runs if run.model_type is ModelType.NS]
        tree_order = _sort_tree(hs_run.tree, np.argsort(sorted_order))
        word_count = max(len(run.vocabulary) for run in entry_runs)
        word_order = np.concatenate([tree_order.leaves, sorted_order[leaf_count:word_count]])
        corpora.append(SavedCorpus(metadata, entry_runs, word_order, tree_order))
    return corpora


def _sort_tree(tree: HuffmanTree, ranks: np.ndarray) -> TreeOrder:
    """Swap sibling subtrees of equal shape and counts so that the one with the lowest `ranks` value is first.

    These swaps are the only reorderings that leave every word's probability unchanged.
    """
    leaf_count = tree.word_count
    children = tree.children.tolist()
    shapes = tree.counts.tolist()  # a leaf's count, or a negative id for each distinct pair of child shapes
    shape_ids: dict[tuple[int, int], int] = {}
    min_ranks = ranks[:leaf_count].tolist() + [0] * len(children)
    is_swapped = np.zeros(len(children), bool)
    for index in reversed(range(len(children))):
        first, second = children[index]
        shapes[leaf_count + index] = shape_ids.setdefault((shapes[first], shapes[second]), -1 - len(shape_ids))
        min_ranks[leaf_count + index] = min(min_ranks[first], min_ranks[second])
        is_swapped[index] = shapes[first] == shapes[second] and min_ranks[second] < min_ranks[first]
    sources = np.arange(len(shapes))  # for each node of the saved tree, its node in `tree`
    for index, targets in enumerate(children):
        source_index = sources[leaf_count + index] - leaf_count
        if is_swapped[source_index]:
            sources[targets] = children[source_index][::-1]
        else:
            sources[targets] = children[source_index]
    inner_nodes = sources[leaf_count:] - leaf_count
    return TreeOrder(sources[:leaf_count], inner_nodes, is_swapped[inner_nodes])
