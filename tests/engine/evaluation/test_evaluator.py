from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.evaluation.datasets import EvaluationKind, get_built_in_sets, load_evaluation_set
from w2v_engine.evaluation.evaluator import Evaluator
from w2v_engine.models import Run
from w2v_engine.word2vec.vectors import Vectors


@pytest.fixture(scope="module")
def english_vectors():
    """Case is kept, so that gensim's rule for words that differ only in case is tested too."""
    corpus = read_corpus("sample:speeches", options=ReadingOptions(keep_case=True))
    return Run.create_untrained(corpus, dim=32, epochs=3).train(corpus).vectors


@pytest.fixture(scope="module")
def gensim_vectors(english_vectors):
    vectors = KeyedVectors(english_vectors.dim)
    vectors.add_vectors(english_vectors.words, english_vectors.matrix)
    return vectors


@pytest.mark.parametrize("vocabulary_size", [3000, 300_000])
def test_analogy_score_equals_gensim(english_vectors, gensim_vectors, vocabulary_size):
    path = datapath("questions-words.txt")
    expected, sections = gensim_vectors.evaluate_word_analogies(path, vocabulary_size)
    score = Evaluator(english_vectors, vocabulary_size).score_set(load_evaluation_set(Path(path)))
    assert expected > 0.03
    assert score.value == pytest.approx(expected, abs=0.002)
    assert len(score.covered_indices) == len(sections[-1]["correct"] + sections[-1]["incorrect"])
    assert score.item_count == 19_544
    assert len(score.mistakes) == round((1 - score.value) * len(score.covered_indices))


@pytest.mark.parametrize("name", ["simlex999.txt", "wordsim353.tsv"])
def test_similarity_score_equals_gensim(english_vectors, gensim_vectors, name):
    _, spearman, unknown_percent = gensim_vectors.evaluate_word_pairs(datapath(name))
    score = Evaluator(english_vectors).score_set(load_evaluation_set(Path(datapath(name))))
    assert score.value == pytest.approx(spearman.statistic, abs=0.002)
    assert score.coverage == pytest.approx(1 - unknown_percent / 100, abs=0.002)


def test_category_score_equals_a_manual_calculation(tmp_path):
    path = tmp_path / "categories.txt"
    path.write_text("颜色：红 绿、蓝\nanimals: cat, dog, emu\n", encoding="gbk")
    angles = np.radians([0, 10, 85, 90, 100])
    vectors = Vectors.from_matrix(["红", "绿", "蓝", "cat", "dog"], np.column_stack([np.cos(angles), np.sin(angles)]))
    score = Evaluator(vectors).score_set(load_evaluation_set(path))
    assert score.value == 0.6
    assert score.coverage == 5 / 6
    assert [mistake.question for mistake in score.mistakes] == ["蓝", "cat"]
    assert repr(score) == "<EvaluationScore: 0.600 on 5 of 6 items, mistakes: 2>"


def test_set_without_covered_items_has_no_value(english_vectors, tmp_path):
    path = tmp_path / "analogies.txt"
    path.write_text(": A\n避 避一避 补 补一补\n", encoding="utf-8")
    score = Evaluator(english_vectors).score_set(load_evaluation_set(path))
    assert score.value is None
    assert repr(score) == "<EvaluationScore: no value on 0 of 1 items, mistakes: 0>"


def test_sample_corpora_cover_the_built_in_sets(english_vectors, news_corpus):
    chinese_vectors = Run.create_untrained(news_corpus, dim=32, epochs=5).train(news_corpus).vectors
    assert len(get_built_in_sets()) == 6
    for evaluation_set in get_built_in_sets():
        vectors = chinese_vectors if "Chinese" in str(evaluation_set.name) else english_vectors
        score = Evaluator(vectors).score_set(evaluation_set)
        min_value = 0.02 if evaluation_set.kind is EvaluationKind.ANALOGY else 0.4
        assert score.coverage > 0.75
        assert score.value > min_value
