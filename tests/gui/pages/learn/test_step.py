import numpy as np
import pytest

from support.lessons import open_lesson
from support.qt import click, find_button, get_pixels, get_visible_text, select_combo_item, type_text, wait_until
from w2v_engine.lessons.step_stages import StageKind
from w2v_engine.word2vec.settings import Architecture, Objective
from w2v_gui.pages.learn.step import StepView
from w2v_gui.pages.learn.step_controls import StepControls


@pytest.fixture
def section(lesson_driver):
    return open_lesson(lesson_driver, "hs")


def test_stages_lead_to_the_update_and_back(lesson_driver, section):
    inspector = lesson_driver.page.state.step_inspector.model
    controls = section.findChild(StepControls)
    views = section.findChildren(StepView)
    assert len(views) == 2
    expected_width = controls.minimumSizeHint().width()
    type_text(controls.line_edit, "windowless " * 12)
    lesson_driver.wait_until_idle()
    assert controls.minimumSizeHint().width() == expected_width
    type_text(controls.line_edit, "we play <b> chess today")
    click(wait_until(lambda: find_button(controls, "chess")))
    assert inspector.sentence[inspector.center_index] == "chess"
    while inspector.stage.kind != StageKind.GRADIENTS:
        click(controls.forward_button)
    lesson_driver.wait_until_idle()
    wait_until(lambda: not any(view.vector_plot.is_animating for view in views))
    gradient_pixels = {view: get_pixels(view.vector_plot) for view in views}

    click(controls.forward_button)
    lesson_driver.wait_until_idle()
    for view in views:
        assert "after" in get_visible_text(view)
        assert (get_pixels(view.vector_plot) != gradient_pixels[view]).any()
    click(controls.back_button)
    wait_until(lambda: "after" not in get_visible_text(section))
    click(views[0].derivation_button)
    wait_until(views[0].derivation_sheet.isVisible)
    wait_until(lambda: get_pixels(views[0].derivation_sheet).std() > 10)


def test_step_on_a_copy_lowers_its_loss_and_leaves_the_run_unchanged(lesson_driver, section):
    inspector = lesson_driver.page.state.step_inspector.model
    controls = section.findChild(StepControls)
    run = lesson_driver.project.runs[0]
    expected_weights = run.weights.padded.copy()
    select_combo_item(controls.model_combo_box, "A copy of HS")
    wait_until(lambda: "篮球" in controls.line_edit.text())
    assert len(inspector.steps) == 2
    previous_loss = inspector.steps[Objective.HS].step.before.loss
    click(controls.apply_button)
    assert inspector.steps[Objective.HS].step.before.loss < previous_loss
    assert np.array_equal(run.weights.padded, expected_weights)

    type_text(controls.line_edit, "篮球 zzz")
    wait_until(lambda: "at least two words" in get_visible_text(section))
    assert "zzz" in controls.notice_label.text()


def test_theme_change_keeps_the_step(lesson_driver, section):
    controls = section.findChild(StepControls)
    click(controls.architecture_control.buttons[Architecture.SKIPGRAM])
    lesson_driver.wait_until_idle()
    click(controls.apply_button)
    click(controls.forward_button)
    click(section.findChild(StepView).derivation_button)
    type_text(controls.line_edit, "not yet entered", press_enter=False)
    expected_text = get_visible_text(controls)

    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    controls = lesson_driver.page.findChild(StepControls)
    assert "Projection (steps taken: 1)" in controls.stage_label.text()
    assert get_visible_text(controls) == expected_text
    assert controls.architecture_control.value == Architecture.SKIPGRAM
    assert controls.line_edit.text() == "not yet entered"
    assert lesson_driver.page.findChild(StepView).derivation_sheet.isVisible()
