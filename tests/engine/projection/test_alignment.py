import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes
from scipy.stats import special_ortho_group

from w2v_engine.corpus.reader import read_corpus
from w2v_engine.models import Run
from w2v_engine.projection.alignment import Alignment
from w2v_engine.projection.anchors import AnchorSource, choose_anchor_source, load_built_in_pairs
from w2v_engine.projection.joint_map import SECOND_SIDE_SUFFIX, compute_joint_map
from w2v_engine.queries.parser import QueryParser
from w2v_engine.word2vec.vectors import Vectors, center_rows


@pytest.fixture(scope="module")
def alignment(news_run):
    """2,000 words, aligned with a rotated copy in which 法国 and 银行 are swapped."""
    words = news_run.vectors.words[:2000]
    original = news_run.vectors.matrix[:2000]
    rotated = original @ special_ortho_group.rvs(100, random_state=0)
    swapped_ids = [words.index("法国"), words.index("银行")]
    rotated[swapped_ids] = rotated[swapped_ids[::-1]]
    first = QueryParser(Vectors.from_matrix(words, original))
    second = QueryParser(Vectors.from_matrix(words, rotated))
    return Alignment(first, second)


@pytest.fixture(scope="module")
def english_run():
    corpus = read_corpus("sample:speeches")
    return Run.create_untrained(corpus, preset="classic").train(corpus)


def test_rotation_matches_scipy(alignment):
    first, second = alignment.vectors
    expected, _ = orthogonal_procrustes(center_rows(first.matrix), center_rows(second.matrix))
    np.testing.assert_allclose(alignment.rotation, expected, atol=1e-3)


def test_swapped_words_are_the_most_shifted(alignment):
    assert {shifted.word for shifted in alignment.find_shifted_words(2)} == {"法国", "银行"}


def test_swapped_words_are_cross_neighbours(alignment):
    assert alignment.find_cross_neighbours("法国").neighbours[0].word == "银行"


def test_only_the_swapped_words_lower_the_precision(alignment):
    assert alignment.compute_precision().at_1 == 1998 / 2000


def test_joint_map_labels_each_side_and_includes_the_neighbours(alignment):
    frame, query_label, neighbour_labels = compute_joint_map(alignment, "法国")
    sides = dict(zip(frame.words, frame.clusters, strict=True))
    assert len(sides) == len(frame.words)
    assert sides[query_label] == 0
    assert neighbour_labels[0] == "银行" + SECOND_SIDE_SUFFIX
    assert {sides[label] for label in neighbour_labels} == {1}


def test_built_in_pairs_align_chinese_with_english(news_run, english_run):
    pairs = load_built_in_pairs()
    precision = Alignment(news_run.query_parser, english_run.query_parser, pairs).compute_precision()
    assert precision.pair_count > 0.9 * len(pairs)
    assert precision.at_10 > 0.25


def test_precision_is_measured_on_held_out_pairs_only(news_run, english_run):
    pairs = load_built_in_pairs()
    # With fewer pairs than dimensions, the rotation fits even mismatched pairs.
    mismatched = [(pairs[index][0], pairs[200 + index][1]) for index in range(60)]
    precision = Alignment(english_run.query_parser, news_run.query_parser, mismatched).compute_precision()
    assert precision.at_10 < 0.1


def test_default_anchors_depend_on_the_languages(news_run, english_run):
    assert choose_anchor_source(news_run.vectors, english_run.vectors) == AnchorSource.ZH_EN
    assert choose_anchor_source(news_run.vectors, news_run.vectors) == AnchorSource.SHARED
