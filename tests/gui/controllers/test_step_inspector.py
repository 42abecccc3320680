import pytest

from support.app_context import create_small_run, wait_for_jobs
from w2v_engine.lessons.catalog import load_tiny_sentences
from w2v_engine.lessons.step_stages import StageKind
from w2v_engine.word2vec.settings import Architecture
from w2v_gui.controllers.step_inspector import StepInspectorController
from w2v_gui.models.lessons import LessonModel


@pytest.fixture
def lessons(context):
    return LessonModel()


@pytest.fixture
def controller(context, lessons):
    return StepInspectorController(context.scheduler, context.project, context.selection, lessons)


def select_lesson(context, lessons, name):
    lessons.set_index([lesson.name for lesson in lessons.lessons].index(name))
    wait_for_jobs(context)


def test_other_lessons_prepare_no_example(context, lessons, controller):
    select_lesson(context, lessons, "huffman")
    assert not controller.model.simulators


def test_lessons_share_the_step_until_the_architecture_differs(context, lessons, controller):
    select_lesson(context, lessons, "hs")
    controller.model.apply_step()
    select_lesson(context, lessons, "ns")
    assert controller.model.applied_step_count == 1
    select_lesson(context, lessons, "skipgram")
    assert controller.model.applied_step_count == 0
    architectures = [simulator.settings.architecture for simulator in controller.model.simulators.values()]
    assert architectures == [Architecture.SKIPGRAM] * 2


def test_next_example_keeps_the_weights_and_a_new_word_resets_them(context, lessons, controller):
    sentences = load_tiny_sentences("en")
    select_lesson(context, lessons, "hs")
    controller.train_epoch()
    controller.load_next_example()
    wait_for_jobs(context)
    assert list(controller.model.sentence) == sentences[1]
    assert controller.model.applied_step_count == sum(map(len, sentences))
    controller.load_sentence("entirely novel words")
    wait_for_jobs(context)
    assert controller.model.applied_step_count == 0


def test_applying_a_step_keeps_the_last_stage_selected(context, lessons, controller):
    select_lesson(context, lessons, "hs")
    controller.model.move_by_stages(controller.model.stage_count)
    for _ in range(10):
        controller.model.apply_step()
        assert controller.model.stage.kind == StageKind.UPDATE


def test_removing_the_inspected_run_returns_to_the_tiny_model(context, controller, tmp_path):
    run = create_small_run(tmp_path / "text.txt")
    context.project.replace([run])
    controller.select_run(run)
    wait_for_jobs(context)
    assert [simulator.settings.dim for simulator in controller.model.simulators.values()] == [run.settings.dim]
    context.project.remove_model(run)
    wait_for_jobs(context)
    assert controller.model.run is None
    assert [simulator.settings.dim for simulator in controller.model.simulators.values()] == [2, 2]
