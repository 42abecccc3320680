import pytest

from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.corpora import CorpusNotFoundError
from w2v_engine.workflows.projects import Project
from w2v_engine.workflows.training import create_run, create_runs, resume_training, set_learning_rate


def test_each_objective_gets_its_own_default_rate(tutorial_corpus):
    runs = create_runs(tutorial_corpus, tuple(Objective), {"dim": 4})
    assert [(run.name, run.settings.rate, run.settings.dim) for run in runs] == [("HS", 0.05, 4), ("NS", 0.075, 4)]


def test_new_rate_extends_only_a_name_that_shows_the_old_rate(tutorial_corpus):
    plain_run, swept_run = create_runs(tutorial_corpus, tuple(Objective), {"dim": 4, "rate": 0.1})
    swept_run.name += " rate 0.1"
    set_learning_rate(plain_run, 0.01)
    set_learning_rate(swept_run, 0.01)
    assert plain_run.name == "HS"
    assert swept_run.name == "NS rate 0.1 then 0.01"


def test_missing_corpus_leaves_the_run_unchanged(create_corpus, tmp_path):
    run = create_run(create_corpus("a b c\n" * 10), {"dim": 4, "epochs": 1})
    settings = run.settings
    (tmp_path / "text.txt").unlink()
    with pytest.raises(CorpusNotFoundError):
        resume_training(Project([run]), extra_epochs=2, rate=0.01)
    assert run.settings == settings
