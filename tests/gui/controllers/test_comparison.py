from unittest.mock import Mock

import pytest

from support.app_context import create_small_run, finish_training, record_signals
from support.qt import wait_until
from support.replicates import BlockingMeasurement
from w2v_engine.errors import UserError
from w2v_engine.workflows.corpora import load_corpus
from w2v_gui.controllers.time_budget import TimeBudget
from w2v_gui.controllers.training import TrainingController
from w2v_gui.models.comparison import CompareSection
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.compare.state import CompareState


@pytest.fixture
def state(context, tmp_path):
    """Two finished, unscored and saved runs, with Compare as the current page."""
    input_path = tmp_path / "text.txt"
    runs = [create_small_run(input_path, objective=objective, held_out=0.1) for objective in ("hs", "ns")]
    context.project.replace(runs, corpus=load_corpus([input_path]))
    context.project.mark_saved(None, context.project.create_snapshot())
    context.settings.set_override("epochs", 2)
    context.settings.set_watch_mode(False)
    context.dialogs.require_corpus.side_effect = lambda metadata, on_success: on_success()
    context.navigation.set_page(PageName.COMPARE)
    return context.get_page_state(CompareState)


def wait_for_comparison(state):
    wait_until(lambda: state.controller.is_up_to_date)


def wait_for_timer_ticks(context):
    with record_signals(context.timer, "timeout") as signal_names:
        wait_until(lambda: len(signal_names) >= 5)


def get_replicate_counts(context):
    return [len(run.replicates) for run in context.project.visible_runs]


def test_visible_runs_are_scored_and_compared_without_modifying_the_project(context, state):
    wait_for_comparison(state)
    assert state.comparison.result.models == list(context.project.runs)
    assert all(run.held_out.final for run in context.project.runs)
    assert get_replicate_counts(context) == [0, 0]
    assert not context.project.is_modified
    with record_signals(state.controller, "state_changed") as signal_names:
        wait_for_timer_ticks(context)
    assert len(signal_names) <= 1  # the update that the last job scheduled


def test_only_live_scoring_runs_while_another_page_is_shown(context, state):
    state.controller.train_pair()
    context.navigation.set_page(PageName.TRAIN)
    finish_training(context)
    ns_run = context.project.visible_runs[1]
    wait_until(lambda: ns_run.held_out.live and not context.scheduler.is_busy)
    wait_for_timer_ticks(context)
    assert ns_run.held_out.final is None
    assert state.comparison.result is None
    context.navigation.set_page(PageName.COMPARE)
    wait_for_comparison(state)
    assert get_replicate_counts(context) == [2, 2]


def test_time_budgets_defer_scoring_and_comparing_until_full_speed_ends(context, state, monkeypatch):
    wait_for_comparison(state)
    with monkeypatch.context() as patch:
        patch.setattr(TrainingController, "is_full_speed", True)
        patch.setattr(TimeBudget, "get_delay_ms", lambda _, idle_factor: 3_600_000 * min(idle_factor, 1))
        state.controller.train_pair()
        finish_training(context)
        wait_for_timer_ticks(context)
        ns_run = context.project.visible_runs[1]
        assert ns_run.held_out.live == []
        assert state.comparison.result is None
    wait_for_comparison(state)
    assert len(ns_run.held_out.live) > 1


def test_replicates_modify_the_project(context, state):
    state.controller.replicates.request_visible_runs()
    wait_for_comparison(state)
    assert get_replicate_counts(context) == [2, 2]
    assert context.project.is_modified
    assert not state.controller.replicates.has_eligible_runs


def test_training_suspends_replicates_until_it_ends(context, state, monkeypatch):
    measurement = BlockingMeasurement(monkeypatch)
    state.controller.replicates.request_visible_runs()
    wait_until(lambda: measurement.call_count == 1)
    context.training.resume_run(context.project.runs[1], extra_epochs=1)
    assert not state.controller.replicates.is_running
    measurement.release_event.set()
    wait_for_comparison(state)
    assert get_replicate_counts(context) == [2, 2]


def test_hiding_a_model_discards_the_result_at_once(context, state):
    wait_for_comparison(state)
    hs_run, ns_run = context.project.runs
    context.project.set_visible(hs_run, False)
    assert state.comparison.result is None
    wait_for_comparison(state)
    assert state.comparison.result.models == [ns_run]


def test_failed_scoring_is_reported_and_not_retried(context, state, monkeypatch):
    wait_for_comparison(state)
    measure_run = Mock(side_effect=UserError("Scoring failed."))
    monkeypatch.setattr("w2v_gui.controllers.comparison.measure_run", measure_run)
    for run in context.project.runs:
        run.held_out = None
    context.project.notify_results_changed()
    wait_for_comparison(state)
    assert measure_run.call_count == 2
    assert "Scoring failed." in context.notifications.text


def test_invalid_sweep_values_post_an_error_and_train_nothing(context, state):
    state.comparison.set_sweep_text("five")
    state.controller.train_sweep()
    assert "Give 2 to 8 values, such as: 2, 5, 15" in context.notifications.text
    assert not context.training.is_busy


def test_cloze_example_follows_the_selection_until_the_user_types(context, state):
    comparison = state.comparison
    context.selection.select("w1")
    comparison.set_section(CompareSection.CLOZE)
    first_example = wait_until(lambda: comparison.cloze_text)
    assert "__" in first_example
    context.selection.select("w20")
    wait_until(lambda: comparison.cloze_text != first_example)
    context.selection.select("w3")
    comparison.edit_cloze_text("w5 __")
    wait_until(lambda: not context.scheduler.is_busy)
    assert comparison.cloze_text == "w5 __"
