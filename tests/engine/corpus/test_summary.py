import numpy as np

from w2v_engine.corpus.summary import summarize_vocabulary
from w2v_engine.corpus.vocabulary import Vocabulary


def test_summary_includes_words_that_a_project_file_omits():
    summary = summarize_vocabulary(Vocabulary(["a", "b"], np.array([9, 5]), {2: 2, 1: 2}), min_count=2)
    assert summary.word_count == 4
    assert summary.coverage == 18 / 20
    assert summary.counts.tolist() == [9, 5, 2, 2, 1, 1]
