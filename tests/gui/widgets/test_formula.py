from support.qt import get_color_mask, show_widget, use_theme
from w2v_gui.style.theme import DARK_THEME
from w2v_gui.widgets.formula import FormulaList


def test_formula_is_drawn_in_the_text_color_of_the_theme(qtbot):
    formula_list = show_widget(qtbot, FormulaList())
    with use_theme(DARK_THEME):
        assert not get_color_mask(formula_list, DARK_THEME.text).any()
        formula_list.set_formulas([r"\frac{x + y}{2} = \sum \theta"])
        assert get_color_mask(formula_list, DARK_THEME.text).any()
