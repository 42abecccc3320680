"""Controls that several of the page's views share, each connected to its model."""

from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from w2v_engine.language_models.options import MAX_ORDER, Smoothing
from w2v_engine.messages import Message
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.language_models import LanguageModelChoice
from w2v_gui.models.text_input import TextInputModel
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_row

_NEURAL_OPTION = 0  # not None, which is a SegmentedControl's value when nothing is selected


def create_bound_line_edit(description: str, model: TextInputModel) -> QLineEdit:
    line_edit = create_line_edit(description)
    line_edit.setText(model.text)
    line_edit.textChanged.connect(model.record_edit)
    model.replaced.connect(line_edit.setText)
    return line_edit


class LanguageModelSelector(QWidget):
    def __init__(self, choice: LanguageModelChoice) -> None:
        super().__init__()
        self._choice = choice
        self.order_control = SegmentedControl(self.tr("n: a word and those before it"))
        smoothing_labels = {Smoothing.KNESER_NEY: "Kneser-Ney", Smoothing.NONE: self.tr("plain counts")}
        self.smoothing_control = SegmentedControl(self.tr("Smoothing"), smoothing_labels)
        create_row(PlainLabel("n", is_muted=True), self.order_control, self.smoothing_control, parent=self)
        self.order_control.value_selected.connect(self._select_order)
        self.smoothing_control.value_selected.connect(choice.set_smoothing)
        choice.changed.connect(self._update_controls)
        self._update_controls()

    def _select_order(self, option: int) -> None:
        self._choice.set_order(None if option == _NEURAL_OPTION else option)

    def _update_controls(self) -> None:
        labels = {order: str(order) for order in range(1, MAX_ORDER + 1)}
        if self._choice.is_network_available:
            labels[_NEURAL_OPTION] = self.tr("neural")
        order = self._choice.order
        self.order_control.set_options(labels)
        self.order_control.set_value(_NEURAL_OPTION if order is None else order)
        self.smoothing_control.set_value(self._choice.smoothing)
        self.smoothing_control.setEnabled(order is not None)


class NetworkTrainingButton(QPushButton):
    def __init__(self, controller: LanguageModelController) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PRIMARY)
        self._controller = controller
        self.clicked.connect(controller.toggle_training)
        controller.training_state_changed.connect(self._update_state)
        controller.store.counts_changed.connect(self._update_state)
        self._update_state()

    def _update_state(self) -> None:
        self.setEnabled(self._controller.store.counts is not None)
        if self._controller.is_training:
            self.setText(self.tr("Stop at {0:.0%}").format(self._controller.training_fraction))
        else:
            self.setText(self.tr("Train the network"))


class UnknownWordsLabel(PlainLabel):
    def __init__(self) -> None:
        super().__init__(font_size=12, has_word_wrap=True)
        set_style_role(self, StyleRole.WARNING)
        self.hide()

    def set_notice(self, notice: Message | None) -> None:
        """None hides the label."""
        self.setText(translate_message(notice) if notice else "")
        self.setVisible(notice is not None)
