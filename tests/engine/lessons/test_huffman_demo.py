import pytest

from w2v_engine.lessons.huffman_demo import HuffmanDemo, compute_code_statistics

TEXTBOOK_COUNTS = {"f": 5, "e": 9, "c": 12, "b": 13, "d": 16, "a": 45}


def test_merges_match_the_textbook_example():
    demo = HuffmanDemo.from_counts(TEXTBOOK_COUNTS)
    assert [demo.get_next_merge(index).merged_count for index in range(5)] == [14, 25, 30, 55, 100]
    assert demo.get_next_merge(5) is None


def test_code_statistics_match_the_textbook_example():
    statistics = compute_code_statistics(HuffmanDemo.from_counts(TEXTBOOK_COUNTS).tree)
    assert tuple(statistics) == pytest.approx((6, 2.22, 2.24, 3), abs=0.005)


def test_codes_are_the_complement_of_gensims():
    from gensim.models import Word2Vec

    counts = {f"w{index}": int(1e6 / (index + 1) ** 1.1) for index in range(40)}
    model = Word2Vec(hs=1, negative=0, vector_size=4)
    model.build_vocab_from_freq(counts)
    demo = HuffmanDemo.from_counts(counts)
    for word_id, word in enumerate(demo.words):
        assert (1 - demo.tree.get_code(word_id)).tolist() == model.wv.get_vecattr(word, "code").tolist()
