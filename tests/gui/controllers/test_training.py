import pytest

from support.app_context import create_small_run, finish_training, record_signals
from support.qt import wait_until
from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.corpora import load_corpus
from w2v_engine.workflows.training import create_runs


@pytest.fixture
def watching_context(context):
    """The tutorial sample, training slowly."""
    context.files.open_inputs("sample:tutorial")
    wait_until(lambda: context.training.active_runs)
    return context


def test_sequential_runs_train_one_at_a_time_in_order(context, tutorial_corpus):
    training = context.training
    context.project.replace(corpus=tutorial_corpus)
    active_counts = []
    finished_names = []
    training.state_changed.connect(lambda: active_counts.append(len(training.active_runs)))
    training.run_finished.connect(lambda run: finished_names.append(run.name))
    training.start_runs(lambda corpus, _: create_runs(corpus, [Objective.NS] * 3, {"epochs": 1}), is_sequential=True)
    finish_training(context)
    assert max(active_counts) == 1
    assert finished_names == ["NS", "NS 2", "NS 3"]
    assert all(run.history.is_finished for run in context.project.runs)


def test_revision_changed_is_emitted_only_while_weights_change(watching_context):
    with record_signals(watching_context.project, "revision_changed") as signal_names:
        wait_until(lambda: len(signal_names) >= 3)
        finish_training(watching_context)
        signal_names.clear()
        watching_context.training.publish_revisions()
    assert signal_names == []


def test_removing_a_run_stops_only_its_trainer(watching_context):
    hs_run, ns_run = watching_context.project.runs
    watching_context.project.remove_model(hs_run)
    assert watching_context.training.active_runs == (ns_run,)
    finish_training(watching_context)
    assert not hs_run.history.is_finished
    assert ns_run.history.is_finished


def test_closing_the_project_stops_training(watching_context):
    runs = watching_context.project.runs
    watching_context.project.replace()
    wait_until(lambda: watching_context.training.is_idle)
    assert not any(run.history.is_finished for run in runs)


def test_status_estimates_the_remaining_time_of_the_slowest_run(watching_context):
    training = watching_context.training
    wait_until(lambda: all(run.history.chunks_done for run in watching_context.project.runs))
    wait_until(lambda: training.get_status().remaining_seconds)
    status = training.get_status()
    assert 0 < status.fraction_done < 1
    assert status.epoch_count == watching_context.project.runs[0].settings.epochs
    assert status.words_per_second > 0


def test_new_runs_hide_the_earlier_ones_and_modify_the_project(trained_context):
    assert not trained_context.project.is_modified
    trained_context.settings.set_override("epochs", 1)
    trained_context.training.start_runs()
    finish_training(trained_context)
    assert [run.name for run in trained_context.project.visible_runs] == ["HS 2", "NS 2"]
    assert trained_context.project.is_modified


def test_resuming_a_damaged_run_posts_the_reason(context, tmp_path):
    run = create_small_run(tmp_path / "text.txt")
    run.history.chunks_per_epoch += 1
    context.project.replace([run], corpus=load_corpus([tmp_path / "text.txt"]))
    context.training.resume_run(run, extra_epochs=1)
    assert "is damaged" in context.notifications.text
    assert context.training.is_idle
