"""The Huffman tree of a vocabulary, for hierarchical softmax."""

from typing import NamedTuple

import numpy as np

from w2v_engine.jit import compile_kernel


class HuffmanTree(NamedTuple):
    """Node ids number the words (leaves) first, then the inner nodes from the root down.

    Inner node i has node id `word_count + i`, and its vector θ is output row i.
    """

    children: np.ndarray  # int32 (word_count - 1, 2): each inner node's child for bit 0 and for bit 1
    counts: np.ndarray  # int64, by node id: the total frequency of the words in its subtree
    leaf_counts: np.ndarray  # int32, by node id: the number of words in its subtree
    path_offsets: np.ndarray  # int64: word w's path is path_offsets[w]:path_offsets[w + 1] in the two arrays below
    path_rows: np.ndarray  # int32: the inner node at each step of a path, root first
    path_bits: np.ndarray  # uint8: the code bit d at each step of a path

    @property
    def word_count(self) -> int:
        return len(self.path_offsets) - 1

    @property
    def root(self) -> int:
        return self.word_count

    @property
    def code_lengths(self) -> np.ndarray:
        return np.diff(self.path_offsets)

    def get_path(self, word_id: int) -> np.ndarray:
        return self.path_rows[self.path_offsets[word_id] : self.path_offsets[word_id + 1]]

    def get_code(self, word_id: int) -> np.ndarray:
        return self.path_bits[self.path_offsets[word_id] : self.path_offsets[word_id + 1]]


def build_huffman_tree(counts: np.ndarray) -> HuffmanTree:
    """`counts` holds the frequencies of two or more words, in descending order."""
    word_count = len(counts)
    node_count = 2 * word_count - 1
    children = np.empty((word_count - 1, 2), np.int32)
    node_counts = np.concatenate([counts, np.zeros(word_count - 1, np.int64)], dtype=np.int64)
    leaf_counts = np.ones(node_count, np.int32)
    parents = np.full(node_count, -1, np.int32)
    depths = np.zeros(node_count, np.int32)
    _merge_nodes(children, node_counts, leaf_counts, parents, depths)
    path_offsets = np.concatenate([[0], np.cumsum(depths[:word_count], dtype=np.int64)])
    tree = HuffmanTree(
        children=children,
        counts=node_counts,
        leaf_counts=leaf_counts,
        path_offsets=path_offsets,
        path_rows=np.empty(path_offsets[-1], np.int32),
        path_bits=np.empty(path_offsets[-1], np.uint8),
    )
    _fill_paths(tree, parents)
    return tree


def find_top_descendants(tree: HuffmanTree, max_count: int) -> np.ndarray:
    """Return the ids of the most frequent words in each node's subtree: (node_count, max_count), padded with -1."""
    node_count = len(tree.counts)
    descendants = np.full((node_count, max_count), -1, np.int32)
    _fill_descendants(tree, descendants, np.zeros(node_count, np.int32))
    return descendants


@compile_kernel
def _merge_nodes(
    children: np.ndarray, counts: np.ndarray, leaf_counts: np.ndarray, parents: np.ndarray, depths: np.ndarray
) -> None:
    """The two-queue algorithm: merged counts ascend, so the rarest node is the next word or the next inner node."""
    word_count = len(children) + 1
    last_node = 2 * word_count - 2
    next_word = word_count - 1
    next_inner_node = last_node
    for node in range(last_node, word_count - 1, -1):
        leaf_counts[node] = 0
        for bit in (1, 0):
            if next_word >= 0 and (next_inner_node == node or counts[next_word] <= counts[next_inner_node]):
                child = next_word
                next_word -= 1
            else:
                child = next_inner_node
                next_inner_node -= 1
            children[node - word_count, bit] = child
            parents[child] = node
            counts[node] += counts[child]
            leaf_counts[node] += leaf_counts[child]
    for node in range(word_count, last_node + 1):
        for bit in (0, 1):
            depths[children[node - word_count, bit]] = depths[node] + 1


@compile_kernel
def _fill_paths(tree: HuffmanTree, parents: np.ndarray) -> None:
    word_count = len(tree.path_offsets) - 1
    for word_id in range(word_count):
        node = word_id
        for step in range(tree.path_offsets[word_id + 1] - 1, tree.path_offsets[word_id] - 1, -1):
            tree.path_rows[step] = parents[node] - word_count
            tree.path_bits[step] = tree.children[tree.path_rows[step], 1] == node
            node = parents[node]


@compile_kernel
def _fill_descendants(tree: HuffmanTree, descendants: np.ndarray, filled_counts: np.ndarray) -> None:
    word_count = len(tree.path_offsets) - 1
    for word_id in range(word_count):
        descendants[word_id, 0] = word_id
        for step in range(tree.path_offsets[word_id + 1] - 1, tree.path_offsets[word_id] - 1, -1):
            node = word_count + tree.path_rows[step]
            if filled_counts[node] == descendants.shape[1]:  # Then its ancestors are full too.
                break
            descendants[node, filled_counts[node]] = word_id
            filled_counts[node] += 1
