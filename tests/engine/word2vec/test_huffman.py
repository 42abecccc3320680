import heapq

import numpy as np
from hypothesis import given

from support.properties import descending_counts, seeded
from w2v_engine.word2vec.huffman import build_huffman_tree, find_top_descendants


@seeded
@given(descending_counts)
def test_total_code_length_is_minimal(counts):
    heap = sorted(counts)
    expected_length = 0
    while len(heap) > 1:
        merged_count = heapq.heappop(heap) + heapq.heappop(heap)
        heapq.heappush(heap, merged_count)
        expected_length += merged_count
    assert build_huffman_tree(counts).code_lengths @ counts == expected_length


@seeded
@given(descending_counts)
def test_paths_lead_to_their_words_and_agree_with_subtree_totals(counts):
    tree = build_huffman_tree(counts)
    descendants = [[] for _ in tree.counts]
    for word_id in range(len(counts)):
        node = tree.root
        for row, bit in zip(tree.get_path(word_id), tree.get_code(word_id), strict=True):
            assert node == tree.word_count + row
            descendants[node].append(word_id)
            node = tree.children[row, bit]
        assert node == word_id
        descendants[word_id].append(word_id)
    assert tree.leaf_counts.tolist() == [len(word_ids) for word_ids in descendants]
    assert tree.counts.tolist() == [counts[word_ids].sum() for word_ids in descendants]
    assert find_top_descendants(tree, 3).tolist() == [[*word_ids, -1, -1][:3] for word_ids in descendants]


def test_fibonacci_counts_give_a_tree_of_depth_69():
    counts = [1, 1]
    while len(counts) < 70:
        counts.append(counts[-1] + counts[-2])
    tree = build_huffman_tree(np.array(counts[::-1]))
    assert tree.code_lengths.max() == 69
    assert tree.counts[tree.root] == sum(counts)
