"""Creates the form control for a declared setting or reading option."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLabel

from w2v_engine.parameters import Parameter
from w2v_gui.i18n.formatting import format_tooltip, format_value, translate_message
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.inputs import NumberSpinBox
from w2v_gui.widgets.layouts import FormLayout

type ParameterControl = SegmentedControl | ChoiceComboBox | NumberSpinBox | QCheckBox

_SPIN_BOX_LIMIT = 2**31 - 1  # replaces an infinite bound


def add_parameter_control(
    form: FormLayout,
    parameter: Parameter,
    on_edit: Callable[[str, Any], object],
    choice_class: type[SegmentedControl | ChoiceComboBox],
) -> ParameterControl:
    """Add a row for a `parameter` that is not a list. User input calls `on_edit(parameter.name, value)`."""
    label = translate_message(parameter.label)
    explanation = translate_message(parameter.help)

    def report_edit(value: Any) -> None:
        on_edit(parameter.name, value)

    if parameter.type is bool:
        check_box = QCheckBox(label)
        check_box.setToolTip(format_tooltip(explanation))
        check_box.clicked.connect(report_edit)
        form.addRow(check_box)
        return check_box

    control: ParameterControl
    if parameter.is_numeric:
        control = _create_spin_box(parameter)
        control.valueChanged.connect(lambda value: report_edit(parameter.type(value)))
    else:
        control = choice_class(label, get_choice_labels(parameter))
        control.value_selected.connect(report_edit)
    form.add_field(label, control, explanation)
    field_label = form.labelForField(control)
    assert isinstance(field_label, QLabel)
    field_label.setWordWrap(True)  # A declared label can be wider than the form's label column.
    return control


def get_choice_labels(parameter: Parameter) -> dict[Any, str]:
    """Return the translated label of each declared choice. A string parameter declares at most None."""
    values = parameter.choices or tuple(parameter.choice_labels)
    return {value: format_value(parameter.choice_labels.get(value, value)) for value in values}


def set_control_value(control: ParameterControl, value: Any) -> None:
    """Show `value` without reporting an edit. A spin box in which the user is typing keeps its text."""
    if isinstance(control, QCheckBox):
        control.setChecked(value)
        return
    if isinstance(control, NumberSpinBox) and control.hasFocus() and control.lineEdit().isModified():
        return
    control.set_value(value)


def _create_spin_box(parameter: Parameter) -> NumberSpinBox:
    minimum = parameter.minimum if parameter.form_minimum is None else parameter.form_minimum
    minimum = max(minimum, -_SPIN_BOX_LIMIT)
    maximum = min(parameter.maximum, _SPIN_BOX_LIMIT)
    return NumberSpinBox(parameter.type(minimum), maximum, parameter.step)
