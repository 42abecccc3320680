import numpy as np
from PySide6.QtGui import QColor

from support.qt import get_color_mask, show_widget, wait_until
from w2v_gui.widgets.arrow_plot import Arrow, ArrowPlot


def test_arrow_grows_from_its_tail_to_its_tip(qtbot):
    plot = show_widget(qtbot, ArrowPlot())
    arrow = Arrow("key", "x", np.array([[0.0, 0.0], [1.0, 1.0]]), QColor("#ff0000"), 3)
    plot.set_arrows([arrow], np.array([[1.0, 1.0], [-1.0, -1.0]]))
    assert not get_color_mask(plot, "#ff0000")[85, 265]
    wait_until(lambda: not plot.is_animating)
    assert get_color_mask(plot, "#ff0000")[85, 265]  # the midpoint, at 130 pixels per unit
