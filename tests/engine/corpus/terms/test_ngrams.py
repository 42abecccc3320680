import math
import random
from collections import Counter

import numpy as np
import pytest

from w2v_engine.corpus.terms.ngrams import iterate_ngram_tables
from w2v_engine.corpus.terms.sample import PLACEHOLDER, SEPARATOR


def find_starts(text, ngram):
    return [index for index in range(len(text)) if text.startswith(ngram, index)]


def compute_entropy(text, indices):
    counts = Counter(index if text[index] == SEPARATOR else text[index] for index in indices)
    return -sum(count / len(indices) * math.log(count / len(indices)) for count in counts.values())


@pytest.mark.parametrize("seed", range(3))
def test_statistics_equal_brute_force(seed):
    characters = random.Random(seed).choices("甲乙丙𠀀" + SEPARATOR + PLACEHOLDER, [8, 4, 2, 2, 1, 1], k=500)
    text = SEPARATOR + "".join(characters) + SEPARATOR
    counts = Counter(text[start : start + n] for n in range(1, 5) for start in range(len(text) - n + 1))
    expected_ngrams = {
        ngram
        for ngram, count in counts.items()
        if len(ngram) > 1 and count >= 3 and SEPARATOR not in ngram and PLACEHOLDER not in ngram
    }
    ngrams = []
    for table in iterate_ngram_tables(np.frombuffer(text.encode("utf-32-le"), np.uint32), max_length=4, min_count=3):
        for ngram_id, first_start in enumerate(table.first_starts):
            ngram = text[first_start : first_start + table.length]
            ngrams.append(ngram)
            starts = find_starts(text, ngram)
            part_counts = [(counts[ngram[:split]], counts[ngram[split:]]) for split in range(1, len(ngram))]
            cohesion = min(len(starts) / math.sqrt(math.prod(pair)) for pair in part_counts)
            dependence = min(len(starts) / min(pair) for pair in part_counts)
            left_entropy = compute_entropy(text, [start - 1 for start in starts])
            right_entropy = compute_entropy(text, [start + len(ngram) for start in starts])
            assert table.starts[table.ngram_ids == ngram_id].tolist() == starts
            assert table.counts[ngram_id] == len(starts)
            assert table.cohesion[ngram_id] == pytest.approx(cohesion)
            assert table.dependence[ngram_id] == pytest.approx(dependence)
            assert table.entropy[ngram_id] == pytest.approx(min(left_entropy, right_entropy), abs=1e-9)
    assert sorted(ngrams) == sorted(expected_ngrams)
