"""A derivation: the key to its symbols, then a sentence and a formula for each step."""

from PySide6.QtWidgets import QGridLayout, QWidget

from w2v_engine.presentation.derivations import Derivation
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.widgets.formula import FormulaList
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_scroll_area

_SYMBOL_COLUMN_WIDTH = 52


class DerivationSheet(QWidget):
    def __init__(self, derivation: Derivation) -> None:
        super().__init__()
        self._formulas = derivation.formulas
        self._formula_lists: list[FormulaList] = []
        key_layout = QGridLayout()
        key_layout.setVerticalSpacing(0)
        key_layout.setColumnMinimumWidth(0, _SYMBOL_COLUMN_WIDTH)
        key_layout.setColumnStretch(1, 1)
        for row, symbol in enumerate(derivation.symbols):
            key_layout.addLayout(create_column(self._create_formula_list(), margins=(0, 5, 0, 0)), row, 0)
            meaning_label = PlainLabel(translate_message(symbol.text), font_size=12, is_muted=True, has_word_wrap=True)
            key_layout.addWidget(meaning_label, row, 1)
        layout = create_column(key_layout, spacing=8, margins=(0, 0, 6, 0))
        for number, step in enumerate(derivation.steps, 1):
            sentence_label = PlainLabel(f"{number}. {translate_message(step.text)}", has_word_wrap=True)
            layout.addLayout(create_column(sentence_label, self._create_formula_list(), spacing=2))
        scroll_area = create_scroll_area(create_column(layout, STRETCH))
        self.content = scroll_area.widget()
        create_column(scroll_area, parent=self)

    def show_formulas(self) -> None:
        """A worker should already have typeset the formulas."""
        for formula_list, latex in zip(self._formula_lists, self._formulas, strict=True):
            formula_list.set_formulas([latex])

    def _create_formula_list(self) -> FormulaList:
        self._formula_lists.append(FormulaList())
        return self._formula_lists[-1]
