import gc
import math
import weakref
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from support.grouped_corpus import SWAPPED_WORDS, WORDS, create_grouped_corpus, create_topic_model
from w2v_engine.documents.estimates import estimate_cosines
from w2v_engine.documents.preparation import get_context_embedder
from w2v_engine.progress import ignore_progress
from w2v_engine.workflows.grouping import group_documents
from w2v_engine.workflows.groups import compare_word_groups, query_collocates
from w2v_engine.workflows.shifts import rank_keywords

WORD = SWAPPED_WORDS[0]


@pytest.fixture(scope="module")
def halves(grouped_corpus):
    return group_documents(grouped_corpus, "half")


def count_tokens(token_lists):
    return Counter(token for tokens in token_lists for token in tokens)


def test_swapped_word_has_the_neighbours_of_each_topic(topic_model, grouped_corpus, halves, token_lists):
    even, odd = compare_word_groups(topic_model, grouped_corpus, WORD, halves, ["t0w1"], top=5).groups
    assert {neighbour.word[:2] for neighbour in even.neighbours} == {"t0"}
    assert {neighbour.word[:2] for neighbour in odd.neighbours} == {"t5"}
    assert even.similarities[0].low > odd.similarities[0].high
    counts = count_tokens(token_lists[1::2])
    assert odd.count == counts[WORD]
    assert odd.document_count == sum(WORD in tokens for tokens in token_lists[1::2])
    assert odd.frequency.value == pytest.approx(1e6 * counts[WORD] / counts.total())


def test_word_without_a_vector_gets_neighbours(topic_model, grouped_corpus, halves):
    result = compare_word_groups(topic_model, grouped_corpus, WORDS[-1], halves, top=1)
    assert [group.neighbours[0].word[:2] for group in result.groups] == ["t9", "t9"]


def test_group_without_the_word_has_no_estimates(topic_model, grouped_corpus, token_lists):
    year = 1900 + next(index for index, tokens in enumerate(token_lists) if WORD not in tokens)
    grouping = group_documents(grouped_corpus, "year", [year, year + 1])
    group = compare_word_groups(topic_model, grouped_corpus, WORD, grouping).groups[grouping.get_code(str(year))]
    assert group[1:] == (0, 0, (0, None, None), [], [], [None] * 3)


def test_cosine_interval_covers_the_true_value_despite_noise():
    rng = np.random.default_rng(0)
    mean = np.eye(50)[0]
    target = (np.eye(50)[:1] + np.eye(50)[1:2]) / math.sqrt(2)
    estimates = [estimate_cosines(mean + rng.normal(size=(30, 50)) / 2, np.ones(30), target)[0] for _ in range(400)]
    assert 0.93 <= np.mean([estimate.low <= target[0, 0] <= estimate.high for estimate in estimates]) <= 0.99


def test_collocates_equal_brute_force(grouped_corpus, halves, token_lists):
    joint_counts = Counter()
    for tokens in token_lists[1::2]:
        for index in np.flatnonzero(np.array(tokens) == WORD):
            joint_counts.update(set(tokens[max(index - 5, 0) : index + 6]) - {WORD})
    counts = count_tokens(token_lists[1::2])
    expected = {
        word: 14 + math.log2(2 * count / (counts[WORD] + counts[word]))
        for word, count in joint_counts.items()
        if count >= 2
    }
    collocates = query_collocates(grouped_corpus, WORD, halves, top=1000)
    assert {item.word: item.log_dice for item in collocates if item.group == "odd"} == pytest.approx(expected)


def test_keyness_equals_the_g_statistic(grouped_corpus, halves, token_lists):
    even_counts = count_tokens(token_lists[::2])
    odd_counts = count_tokens(token_lists[1::2])
    overused_words = [word for word in WORDS if even_counts[word] > odd_counts[word]]  # The halves are equally long.
    expected = {
        word: stats.power_divergence([even_counts[word], odd_counts[word]], lambda_="log-likelihood").statistic
        for word in overused_words
    }
    keywords = rank_keywords(grouped_corpus, halves, top=5)[:5]
    assert [keyword.log_likelihood for keyword in keywords] == pytest.approx(sorted(expected.values())[:-6:-1])
    first_word = keywords[0].word
    assert keywords[0].log_ratio == pytest.approx(math.log2(even_counts[first_word] / odd_counts[first_word]))


def test_preparation_is_cached_for_one_model_and_freed_with_the_corpus(topic_model, token_lists):
    corpus = create_grouped_corpus(token_lists[:10])
    _, embedder = get_context_embedder(topic_model, corpus, ignore_progress)
    assert get_context_embedder(topic_model, corpus, ignore_progress)[1] is embedder
    assert get_context_embedder(create_topic_model(), corpus, ignore_progress)[1] is not embedder
    reference = weakref.ref(corpus)
    del corpus
    gc.collect()
    assert reference() is None
