import numpy as np

from support.qt import get_color_mask, show_widget
from w2v_gui.style.theme import LIGHT_THEME
from w2v_gui.widgets.heat_map import HeatMap


def test_cell_color_follows_the_sign(qtbot):
    heat_map = show_widget(qtbot, HeatMap())
    heat_map.set_values(["a", "a very long label"], np.array([[1.0, -1.0], [0.0, 0.0]]))
    positive_mask = get_color_mask(heat_map, LIGHT_THEME.accent)
    left = positive_mask[95].argmax()  # The margin is 92 pixels, and each cell is 60.
    assert positive_mask[95, left + 3]
    assert get_color_mask(heat_map, LIGHT_THEME.negative)[95, left + 63]
    assert get_color_mask(heat_map, LIGHT_THEME.window)[155, left + 3]
