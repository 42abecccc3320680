import math
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from w2v_engine import api
from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.grouping import group_documents
from w2v_engine.workflows.scores import Axis, parse_axis, score_documents, score_words, summarize_scores
from w2v_engine.workflows.search import list_occurrences, search_documents

AXIS = Axis(("t1w0", "t1w1"), ("t2w0", "t2w1", "t2w2"))
LISTED_WORDS = ("t3w0", "t3w1", "t9w29")  # The last has no vector.


def normalize_vector(vector):
    return vector / np.linalg.norm(vector)


@pytest.fixture(scope="module")
def unit_vectors(topic_model):
    return {word: normalize_vector(topic_model.vectors[word].astype(float)) for word in topic_model.vectors}


@pytest.fixture(scope="module")
def document_vectors(unit_vectors, token_lists):
    counts = Counter(token for tokens in token_lists for token in tokens)
    mean = np.mean(list(unit_vectors.values()), axis=0)
    weighted = {
        word: normalize_vector(vector - mean) * 0.01 / (0.01 + counts[word] / counts.total())
        for word, vector in unit_vectors.items()
    }
    return np.array([normalize_vector(sum(weighted.get(token, 0) for token in tokens)) for tokens in token_lists])


@pytest.fixture(scope="module")
def direction(unit_vectors):
    negative, positive = (np.mean([unit_vectors[word] for word in pole], axis=0) for pole in AXIS)
    return positive - negative


def test_axis_scores_equal_brute_force(topic_model, grouped_corpus, document_vectors, direction):
    (column,) = score_documents(topic_model, grouped_corpus, axis=AXIS).columns
    assert column.values == pytest.approx(document_vectors @ normalize_vector(direction), abs=1e-5)


@pytest.mark.parametrize("measure", ["hits", "rate", "tfidf"])
def test_list_scores_equal_brute_force(topic_model, grouped_corpus, token_lists, measure):
    weights = dict.fromkeys(LISTED_WORDS, 1)
    if measure == "tfidf":
        weights = {word: -math.log(np.mean([word in tokens for tokens in token_lists])) for word in LISTED_WORDS}
    expected = [sum(weights.get(token, 0) for token in tokens) for tokens in token_lists]
    if measure == "rate":
        expected = [1000 * hits / len(tokens) for hits, tokens in zip(expected, token_lists, strict=True)]
    result = score_documents(topic_model, grouped_corpus, [WordList("list", (*LISTED_WORDS, "absent"))], None, measure)
    assert result.columns[0].values == pytest.approx(expected)
    assert "absent" in str(result.notices[0])
    (highest,) = summarize_scores(grouped_corpus, result.columns[0], top=1).highest
    assert sum(value for _, value in highest.contributions) == pytest.approx(max(expected))
    assert {highest.passage.text[start:stop] for start, stop in highest.passage.spans} & set(LISTED_WORDS)


def test_group_means_have_t_intervals_and_their_own_extremes(topic_model, grouped_corpus):
    (column,) = score_documents(topic_model, grouped_corpus, axis=AXIS).columns
    summary = summarize_scores(grouped_corpus, column, group_documents(grouped_corpus, "half"), 1, "odd")
    odd_values = column.values[1::2]
    expected = (odd_values.mean(), *stats.ttest_1samp(odd_values, 0).confidence_interval())
    assert summary.means[1].mean == pytest.approx(expected)
    assert summary.p_value == pytest.approx(stats.ttest_ind(column.values[::2], odd_values).pvalue, abs=0.05)
    assert summary.lowest[0].score == odd_values.min()
    assert summary.lowest[0].contributions[0].word.startswith("t1")


def test_weat_equals_its_definition(topic_model, unit_vectors, direction):
    first = [f"t2w{index}" for index in range(5, 11)]
    second = [f"t1w{index}" for index in range(5, 11)]
    associations = np.array([unit_vectors[word] @ direction for word in first + second])
    result = score_words(topic_model, AXIS, first, second)
    expected = (associations[:6].mean() - associations[6:].mean()) / associations.std(ddof=1)
    assert result.effect_size == pytest.approx(expected, rel=1e-4)
    assert result.p_value < 0.01
    assert result[0].score == pytest.approx(associations.max() / np.linalg.norm(direction), rel=1e-4)


@pytest.mark.parametrize("text", ["good", "good /", "a / b / c", "t1w0 / t1w0", "absent / t1w0"])
def test_invalid_axis_is_rejected(topic_model, text):
    with pytest.raises(api.UserError):
        score_words(topic_model, parse_axis(text), ["t1w1"])


def test_search_equals_brute_force(topic_model, grouped_corpus, token_lists, document_vectors):
    expected = np.argsort(-document_vectors @ document_vectors[7])[:4].tolist()
    by_text = search_documents(topic_model, grouped_corpus, " ".join(token_lists[7]), top=4)
    assert [excerpt.document for excerpt in by_text] == expected
    assert [excerpt.document for excerpt in search_documents(topic_model, grouped_corpus, 7, top=3)] == expected[1:]


def test_concordance_has_a_line_for_each_occurrence_in_the_original_text():
    texts = ["War is war. No peace.", "", "Peace, then WAR!", "war"]
    corpus = api.from_texts(texts, fields={"side": ["a", "a", "b", None]})
    grouping = group_documents(corpus, "side")
    assert [line[:5] for line in list_occurrences(corpus, "War", grouping)] == [
        (0, "a", "", "War", " is war."),
        (0, "a", "War is ", "war", "."),
        (2, "b", "Peace, then ", "WAR", "!"),
        (3, None, "", "war", ""),
    ]
    assert [line.document for line in list_occurrences(corpus, "war", grouping, "a")] == [0, 0]
    assert [line.document for line in list_occurrences(corpus, "war", collocate="peace")] == [2]


def test_concordance_marks_the_token_and_not_a_longer_word():
    corpus = api.from_texts(["食品安全关系到国家的安全。"], keep=["食品安全"])
    (line,) = list_occurrences(corpus, "安全")
    assert (line.left, line.keyword, line.right) == ("食品安全关系到国家的", "安全", "。")
