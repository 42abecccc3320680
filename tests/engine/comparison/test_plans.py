from w2v_engine.comparison.options import create_sweep
from w2v_engine.comparison.plans import plan_pair, plan_sweep
from w2v_engine.word2vec.settings import Objective


def test_setting_of_one_objective_is_swept_only_for_it(tutorial_corpus):
    runs = plan_sweep(tutorial_corpus, list(Objective), create_sweep("negative", [2, 5]))
    assert [run.name for run in runs] == ["NS negative 2", "NS negative 5"]
    assert [run.settings.negative for run in runs] == [2, 5]


def test_tiny_corpus_gets_held_out_sentences(create_corpus):
    runs = plan_pair(create_corpus("one two three\n" * 50))
    assert [run.settings.held_out for run in runs] == [0.1, 0.1]
