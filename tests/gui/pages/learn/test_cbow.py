import math
import re

import pytest

from support.lessons import open_lesson
from support.qt import click, click_row, type_text
from w2v_gui.pages.learn.cbow import CbowView


def test_window_slides_and_the_displayed_numbers_add_up(lesson_driver):
    view = open_lesson(lesson_driver, "cbow").findChild(CbowView)
    type_text(view.line_edit, "they drink tea tomorrow")
    click(view.window_control.buttons[1])
    lesson_driver.wait_until_idle()
    click_row(view.pair_table, 0)
    lesson_driver.wait_until_idle()
    click(view.slide_button)
    lesson_driver.wait_until_idle()
    state = view.cbow_diagram.state
    assert state.input_labels == ("they", "tea")
    assert state.layers[0] == pytest.approx(state.input_vectors[0] + state.input_vectors[1])
    assert view.network_diagram.state.input_labels == ["<s>", "they"]

    numbers = re.findall(r"-?\d+\.\d+", view.output_label.text().replace(",", ""))
    *operands, score, exp_score, total, percentage = map(float, numbers)
    assert math.sumprod(operands[::2], operands[1::2]) == pytest.approx(score, abs=0.01)
    assert 100 * math.exp(score) / total == pytest.approx(percentage, abs=0.2)
    assert 100 * exp_score / total == pytest.approx(100 * state.probabilities["drink"], abs=0.1)

    click(view.training_control.buttons[False])
    lesson_driver.wait_until_idle()
    assert view.cbow_diagram.state.probabilities["drink"] < state.probabilities["drink"] / 2
