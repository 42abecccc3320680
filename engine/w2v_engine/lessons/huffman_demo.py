"""A Huffman tree small enough to build merge by merge, and statistics of its code lengths."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.word2vec.huffman import HuffmanTree, build_huffman_tree

DEMO_WORD_COUNT = 8


class HuffmanMerge(NamedTuple):
    smaller_count: int
    larger_count: int

    @property
    def merged_count(self) -> int:
        return self.smaller_count + self.larger_count


class CodeStatistics(NamedTuple):
    word_count: int
    entropy_bits: float
    mean_code_length: float
    balanced_depth: int


class HuffmanDemo(NamedTuple):
    words: list[str]  # most frequent first
    tree: HuffmanTree

    @classmethod
    def from_counts(cls, counts: Mapping[str, int]) -> HuffmanDemo:
        words = sorted(counts, key=lambda word: -counts[word])
        return cls(words, build_huffman_tree(np.array([counts[word] for word in words])))

    @property
    def merge_count(self) -> int:
        return len(self.words) - 1

    def get_next_merge(self, merges_done: int) -> HuffmanMerge | None:
        """Return None once the tree is complete."""
        if merges_done == self.merge_count:
            return None
        children = self.tree.children[self.merge_count - 1 - merges_done]  # The first merge is the last row.
        larger_count, smaller_count = self.tree.counts[children].tolist()
        return HuffmanMerge(smaller_count, larger_count)


def select_demo_counts(vocabulary: Vocabulary) -> dict[str, int]:
    """Return the counts of the words at ranks 1, 2, 4, 8 and so on, or of the first words of a small vocabulary."""
    if len(vocabulary) >= 2**DEMO_WORD_COUNT:
        word_ids = [2**exponent - 1 for exponent in range(DEMO_WORD_COUNT)]
    else:
        word_ids = list(range(min(DEMO_WORD_COUNT, len(vocabulary))))
    return {vocabulary.words[word_id]: int(vocabulary.counts[word_id]) for word_id in word_ids}


def compute_code_statistics(tree: HuffmanTree) -> CodeStatistics:
    p = tree.counts[: tree.word_count] / tree.counts[tree.root]
    return CodeStatistics(
        word_count=tree.word_count,
        entropy_bits=float(-p @ np.log2(p)),
        mean_code_length=float(p @ tree.code_lengths),
        balanced_depth=math.ceil(math.log2(tree.word_count)),
    )


def compute_vocabulary_code_statistics(vocabulary: Vocabulary, min_count: int) -> CodeStatistics:
    counts = vocabulary.counts[: max(vocabulary.count_words(min_count), 2)]
    return compute_code_statistics(build_huffman_tree(counts))
