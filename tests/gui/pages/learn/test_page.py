import gc
import weakref

from PySide6.QtCore import QTimer

from support.lessons import open_lesson
from support.qt import CONTROL, click, get_pixels, get_visible_text, select_combo_item, wait_until
from support.window_driver import Key
from w2v_engine.lessons.catalog import load_lessons, load_tiny_sentences
from w2v_engine.lessons.step_simulator import StepSimulator
from w2v_engine.lessons.step_stages import list_stages
from w2v_engine.presentation.derivations import DERIVATIONS
from w2v_engine.presentation.step_explanation import StepExplanation
from w2v_engine.word2vec.settings import Architecture, Objective
from w2v_gui.models.lessons import LessonSection
from w2v_gui.pages.learn.network_evaluation import NetworkLossView
from w2v_gui.pages.learn.step_controls import StepControls
from w2v_gui.widgets.formula import typeset_formula
from w2v_gui.widgets.panel import Panel


def assert_panels_are_drawn(section):
    panels = [panel for panel in section.findChildren(Panel) if not isinstance(panel, NetworkLossView)]
    assert panels
    wait_until(lambda: all(panel.is_content_shown for panel in panels))
    wait_until(lambda: all(get_pixels(panel).std() > 10 for panel in panels))


def test_every_lesson_has_a_live_view(driver):
    click(driver.window.welcome_page.lessons_button)
    wait_until(lambda: driver.context.training.active_runs)
    page = driver.page
    for index, lesson in enumerate(page.state.lessons.lessons):
        if index > 0:
            click(page.lesson_view.next_button)
        assert_panels_are_drawn(page.current_section)
        assert page.isVisible()
        assert lesson.task in get_visible_text(page.lesson_view)
    assert not page.lesson_view.next_button.isEnabled()


def test_every_section_belongs_to_a_lesson():
    assert {lesson.view for lesson in load_lessons("en")} == set(LessonSection)


def test_every_formula_can_be_typeset():
    formulas = [formula for lesson in load_lessons("zh") for formula in lesson.formulas]
    sentences = load_tiny_sentences("zh")
    for objective, architecture in ((Objective.HS, Architecture.CBOW), (Objective.NS, Architecture.SKIPGRAM)):
        formulas += DERIVATIONS[objective].formulas
        simulator = StepSimulator.create_tiny(sentences, objective, architecture)
        step = simulator.simulate_position(sentences[0], 2)
        for stage in list_stages([step]):
            formulas += StepExplanation(simulator, step, stage).describe_stage().formulas
    for formula in formulas:
        assert formula.isascii()
        assert "<path" in typeset_formula(formula)


def test_language_change_keeps_the_lesson(lesson_driver):
    open_lesson(lesson_driver, "sparsity")
    lesson_driver.set_language("zh")
    assert lesson_driver.page.lesson_view.title_label.text() == "数据稀疏"


def test_closing_the_project_frees_the_runs_that_lessons_used(lesson_driver):
    driver = lesson_driver
    for name in ("features", "softmax_cost", "comparison", "hs"):
        open_lesson(driver, name)
    select_combo_item(driver.page.findChild(StepControls).model_combo_box, "A copy of HS")
    driver.wait_until_idle()
    weights = weakref.WeakSet(run.weights for run in driver.project.runs)
    assert len(weights) == 2
    QTimer.singleShot(0, lambda: driver.press_key(Key.Key_W, CONTROL))  # Deferred deletion needs an event loop.
    wait_until(driver.window.welcome_page.isVisible)

    def are_weights_freed():
        gc.collect()
        return not weights

    wait_until(are_weights_freed, timeout_seconds=10)
