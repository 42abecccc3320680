"""The form for the reading options."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from w2v_engine.corpus.notices import abbreviate_list
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.parameters import get_parameters
from w2v_engine.readers.encoding import ENCODINGS
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.pages.corpus.filter_editor import FilterEditor
from w2v_gui.pages.corpus.rule_list_editor import RuleListEditor
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.views.parameter_controls import (
    ParameterControl,
    add_parameter_control,
    get_choice_labels,
    set_control_value,
)
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, FormLayout, create_column, create_row, create_scroll_area

_MIN_WIDTH = 344
_LABEL_WIDTH = 92
_MAX_LISTED_COLUMNS = 3


class ReadingForm(QFrame):
    """Has a control for each of `get_parameters(ReadingOptions)`. The lists share one editor."""

    def __init__(self, reading: ReadingController, dialogs: DialogService) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self.setMinimumWidth(_MIN_WIDTH)
        self._reading = reading
        self._dialogs = dialogs
        self._model = reading.model
        self._parameters = {parameter.name: parameter for parameter in get_parameters(ReadingOptions)}

        self._form = FormLayout(_LABEL_WIDTH)
        self.custom_controls: dict[str, QWidget] = {}
        self.column_button = create_button("", self._choose_columns)
        self.column_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._add_custom_control("column", self.column_button)
        self.filter_editor = FilterEditor(reading)
        self._add_custom_control("where", self.filter_editor)
        self.controls: dict[str, ParameterControl] = {}
        scalar_parameters = [
            parameter
            for parameter in self._parameters.values()
            if parameter.type is not tuple and parameter.name not in self.custom_controls
        ]
        check_boxes_last = sorted(scalar_parameters, key=lambda parameter: parameter.type is bool)
        for parameter in check_boxes_last:
            control = add_parameter_control(self._form, parameter, reading.set_option, ChoiceComboBox)
            self.controls[parameter.name] = control
        self._set_choices("encoding", {encoding: encoding for encoding in ENCODINGS})

        self.list_editor = RuleListEditor(reading, dialogs)
        self.revert_button = create_button(self.tr("Undo"), reading.revert)
        self.apply_button = create_button(
            self.tr("Train with these options"), reading.apply_and_train, StyleRole.PRIMARY
        )
        options_layout = create_column(self._form, self.list_editor, spacing=10, margins=(0, 0, 2, 0))
        options_layout.setStretchFactor(self.list_editor, 1)
        heading = PlainLabel(self.tr("How the text is read"), is_bold=True)
        footer = create_row(self.revert_button, STRETCH, self.apply_button)
        scroll_area = create_scroll_area(options_layout)
        create_column(heading, scroll_area, footer, margins=(12, 8, 10, 10), spacing=8, parent=self)

        self._model.changed.connect(self._update_controls)
        self._update_controls()

    def _add_custom_control(self, name: str, control: QWidget) -> None:
        parameter = self._parameters[name]
        self.custom_controls[name] = control
        self._form.add_field(translate_message(parameter.label), control, translate_message(parameter.help))

    def _choose_columns(self) -> None:
        assert self._model.corpus is not None
        self._dialogs.ask_text_columns(self._model.corpus, lambda columns: self._reading.set_option("column", columns))

    def _set_choices(self, name: str, labels: dict[str, str]) -> None:
        """Offer `labels` after the declared choices of the string option `name`."""
        combo_box = self.controls[name]
        assert isinstance(combo_box, ChoiceComboBox)
        combo_box.set_options(get_choice_labels(self._parameters[name]) | labels)

    def _update_controls(self) -> None:
        model = self._model
        self.setEnabled(model.corpus is not None)
        columns = model.corpus.text_columns if model.corpus else ()
        self.column_button.setText(abbreviate_list(columns, _MAX_LISTED_COLUMNS).replace("&", "&&"))
        self._form.setRowVisible(self.column_button, bool(columns))
        field_names = list(model.corpus.documents.fields) if model.corpus else []
        self.filter_editor.show_conditions(model.options.where, field_names)
        self._form.setRowVisible(self.filter_editor, bool(field_names or model.options.where))
        for name, control in self.controls.items():
            set_control_value(control, getattr(model.options, name))
        self.revert_button.setEnabled(model.has_changed_options)
        self.apply_button.setEnabled(model.has_changed_options and model.error_message is None)
