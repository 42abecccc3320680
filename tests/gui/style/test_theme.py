import re
from importlib.resources import files

import pytest

from support.qt import get_color_mask, show_widget, use_theme
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import DARK_THEME, LIGHT_THEME
from w2v_gui.widgets.buttons import create_button


@pytest.mark.parametrize("theme", [LIGHT_THEME, DARK_THEME], ids=["light", "dark"])
def test_style_sheet_uses_the_colors_of_the_theme(qtbot, theme):
    button = show_widget(qtbot, create_button("Train", lambda: None, StyleRole.PRIMARY))
    button.setEnabled(False)  # so that neither hover nor focus affects the color
    with use_theme(theme):
        assert get_color_mask(button, theme.subtle_fill).mean() > 0.9


def test_style_sheet_and_enum_have_the_same_roles():
    style_sheet = (files("w2v_resources") / "style.qss").read_text(encoding="utf-8")
    assert set(re.findall(r'role="(\w+)"', style_sheet)) == set(StyleRole)


@pytest.mark.parametrize(
    ("color_role", "expected"),
    [("ns", LIGHT_THEME.ns), ("11", LIGHT_THEME.categorical[1]), ("other", LIGHT_THEME.neutral)],
)
def test_color_role_selects_a_model_category_or_neutral_color(color_role, expected):
    assert LIGHT_THEME.get_role_color(color_role).name() == expected
