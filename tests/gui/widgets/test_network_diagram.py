import numpy as np

from support.qt import get_color_mask, show_widget
from w2v_gui.style.theme import LIGHT_THEME
from w2v_gui.widgets.network_diagram import NetworkDiagram, NetworkState


def test_layers_are_shaded_by_their_values(qtbot):
    diagram = show_widget(qtbot, NetworkDiagram(), 600, 248)
    state = NetworkState(
        captions=["input", "embedding", "hidden", "output"],
        input_labels=["a", "b"],
        embeddings=np.array([0.1, -0.1]),
        hidden=np.array([-1.0]),
        outputs=[("c", 0.6), ("d", 0.3)],
    )
    diagram.set_state(state)
    assert get_color_mask(diagram, LIGHT_THEME.accent)[94, 174]
    assert get_color_mask(diagram, LIGHT_THEME.negative)[194, 174]
    assert get_color_mask(diagram, LIGHT_THEME.negative)[144, 300]
