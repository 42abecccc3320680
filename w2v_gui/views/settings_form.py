"""The settings of the next runs. Each control shows the effective value, whether overridden or default."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.training.trainer import MAX_THREADS
from w2v_engine.word2vec.settings import Settings
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.models.settings_form import SettingsFormModel
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.views.parameter_controls import ParameterControl, add_parameter_control, set_control_value
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.inputs import NumberSpinBox
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, FormLayout, create_column, create_row

_LABEL_WIDTH = 82
_AUTOMATIC_THREAD_COUNT = 0  # the spin box value that stands for None


class SettingsForm(QFrame):
    """Has a control for each of `get_parameters(Settings)` except the objective, which the toolbar selects."""

    def __init__(self, project: ProjectModel, settings: SettingsModel, form_model: SettingsFormModel) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self._project = project
        self._settings = settings
        self._form_model = form_model
        self._parameters = [parameter for parameter in get_parameters(Settings) if parameter.name != "objective"]

        basic_form = _create_form_layout()
        advanced_form = _create_form_layout()
        self.controls: dict[str, ParameterControl] = {}
        for parameter in self._parameters:
            form = basic_form if parameter.is_basic else advanced_form
            control = add_parameter_control(form, parameter, settings.set_override, SegmentedControl)
            self.controls[parameter.name] = control
        self.thread_count_box = self._add_thread_count_box(advanced_form)
        self._advanced_section = QWidget()
        self._advanced_section.setLayout(advanced_form)

        self.expand_button = QToolButton()
        self.expand_button.setCheckable(True)
        self.expand_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.expand_button.toggled.connect(form_model.set_expanded)
        self.reset_button = create_icon_button(
            "restore", self.tr("Go back to the defaults for this corpus"), settings.clear_overrides
        )
        heading = create_row(PlainLabel(self.tr("Settings"), is_bold=True), STRETCH, self.reset_button)
        footer = create_row(self.expand_button, STRETCH)
        create_column(
            heading, basic_form, self._advanced_section, footer, margins=(12, 6, 2, 4), spacing=4, parent=self
        )

        form_model.changed.connect(self._update_advanced_section)
        settings.changed.connect(self._update_visibility)
        settings.changed.connect(self._update_values)
        self._update_advanced_section()
        self._update_values()
        if project.corpus_metadata is None:
            self.hide()

    def _add_thread_count_box(self, form: FormLayout) -> NumberSpinBox:
        spin_box = NumberSpinBox(_AUTOMATIC_THREAD_COUNT, MAX_THREADS, 1)
        spin_box.valueChanged.connect(self._set_thread_count)
        explanation = self.tr(
            "Workers for each run (a small text uses fewer); with one, a seed always gives the same vectors."
        )
        form.add_field(self.tr("Threads"), spin_box, explanation)
        return spin_box

    def _set_thread_count(self, value: float) -> None:
        self._settings.set_thread_count(None if value == _AUTOMATIC_THREAD_COUNT else int(value))

    def _update_advanced_section(self) -> None:
        is_expanded = self._form_model.is_expanded
        self._advanced_section.setVisible(is_expanded)
        self.expand_button.setChecked(is_expanded)
        self.expand_button.setText(self.tr("Fewer") if is_expanded else self.tr("More"))
        self.expand_button.setIcon(get_icon("chevron-up" if is_expanded else "chevron-down"))

    def _update_visibility(self) -> None:
        self.setVisible(self._project.corpus_metadata is not None)

    def _update_values(self) -> None:
        if self._project.corpus_metadata is None:
            return
        run_settings = [self._settings.resolve_settings(objective) for objective in self._settings.objectives]
        for parameter in self._parameters:
            control = self.controls[parameter.name]
            set_control_value(control, _get_displayed_value(parameter, run_settings))
            control.setEnabled(any(parameter.is_applicable(settings) for settings in run_settings))
        set_control_value(self.thread_count_box, self._settings.thread_count or self.tr("automatic"))
        self.reset_button.setEnabled(bool(self._settings.overrides))


def _create_form_layout() -> FormLayout:
    form = FormLayout(_LABEL_WIDTH)
    form.setHorizontalSpacing(2)  # The widest control must fit the side panel beside its scroll bar.
    return form


def _get_displayed_value(parameter: Parameter, run_settings: Sequence[Settings]) -> Any:
    """Return the value, or a text such as "HS 0.025, NS 0.05" if a numeric default depends on the objective."""
    values = {settings.objective: getattr(settings, parameter.name) for settings in run_settings}
    if parameter.is_numeric and len(set(values.values())) > 1:
        return ", ".join(f"{objective.name} {value:g}" for objective, value in values.items())
    return values[run_settings[0].objective]
