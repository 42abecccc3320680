import pytest

from support.app_context import wait_for_jobs
from support.corpora import generate_zipf_text
from w2v_engine.models import Run
from w2v_gui.controllers.stability import StabilityController, can_check_stability


@pytest.fixture
def run(context, create_corpus):
    corpus = create_corpus(generate_zipf_text(3000))
    run = Run.create_untrained(corpus, dim=8, epochs=2).train(corpus, 1)
    context.project.replace([run], corpus=corpus)
    context.project.mark_saved(None, context.project.create_snapshot())
    return run


@pytest.fixture
def controller(context):
    return StabilityController(context.scheduler, context.project, context.settings)


def test_check_adds_ten_splits(context, run, controller):
    assert can_check_stability(run)
    controller.start_check(run, "w1")
    wait_for_jobs(context)
    assert len(run.half_pairs) == 10
    assert not context.project.is_modified
    assert not can_check_stability(run)


def test_removing_the_run_stops_its_check(context, run, controller):
    controller.start_check(run, "w1")
    assert controller.is_running
    context.project.remove_model(run)
    assert not controller.is_running


def test_adding_epochs_stops_the_check(context, run, controller):
    controller.start_check(run, "w1")
    context.training.resume_run(run, extra_epochs=1)
    assert not controller.is_running
