"""Chooses the run, the field to group by, and the breaks between ranges."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from w2v_gui.i18n.formatting import format_tooltip, translate_message
from w2v_gui.models.analysis import TextInput
from w2v_gui.models.project import ProjectModel
from w2v_gui.pages.analyse.controls import create_text_input
from w2v_gui.pages.analyse.state import AnalyseState
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_row


class GroupingBar(QWidget):
    def __init__(self, project: ProjectModel, state: AnalyseState) -> None:
        super().__init__()
        self._project = project
        self._analysis = state.analysis
        self._controller = state.controller
        self.model_combo_box = ChoiceComboBox(self.tr("The run to analyse"))
        self.field_combo_box = ChoiceComboBox(self.tr("The field whose values form the groups"))
        self.model_combo_box.setMinimumContentsLength(14)
        self.field_combo_box.setMinimumContentsLength(12)
        self._breaks_label = PlainLabel(self.tr("Breaks"))
        description = self.tr("Each value starts a new range, such as: 1914, 1946")
        self.breaks_edit = create_text_input(self._analysis, TextInput.BREAKS, description)
        self.breaks_edit.setFixedWidth(220)
        self.groups_label = ElidedLabel(font_size=12, is_muted=True)
        layout = create_row(
            PlainLabel(self.tr("Run")),
            self.model_combo_box,
            PlainLabel(self.tr("Group by")),
            self.field_combo_box,
            self._breaks_label,
            self.breaks_edit,
            self.groups_label,
            spacing=8,
            parent=self,
        )
        layout.setStretchFactor(self.groups_label, 1)

        self.model_combo_box.value_selected.connect(self._controller.select_model)
        self.field_combo_box.value_selected.connect(self._analysis.select_field)
        for signal in (project.models_changed, project.results_changed, self._analysis.source_changed):
            signal.connect(self._update_models)
        self._analysis.source_changed.connect(self._request_grouping)
        self._analysis.inputs_changed.connect(self._request_grouping)
        self._analysis.grouping_changed.connect(self._update_groups)
        self._update_models()
        self._update_groups()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._controller.update_grouping()

    def _request_grouping(self) -> None:
        """A hidden page starts no job."""
        if self.isVisible():
            self._controller.update_grouping()

    def _update_models(self) -> None:
        self.model_combo_box.set_options({model: model.name for model in self._project.models})
        self.model_combo_box.set_value(self._analysis.model)

    def _update_groups(self) -> None:
        outcome = self._analysis.grouping_outcome
        grouping = self._analysis.grouping
        fields = outcome.fields if outcome else []
        self.field_combo_box.set_options({field: field for field in fields} | {"": self.tr("No groups")})
        self.field_combo_box.set_value(outcome.field if outcome else "")
        self.field_combo_box.setEnabled(bool(fields))
        has_typed_breaks = bool(self._analysis.get_text(TextInput.BREAKS))
        has_breaks = has_typed_breaks or (grouping is not None and grouping.is_ordered)
        self._breaks_label.setVisible(has_breaks)
        self.breaks_edit.setVisible(has_breaks)
        descriptions: list[str] = []
        if grouping is not None:
            self.breaks_edit.setPlaceholderText(", ".join(grouping.breaks) or self.breaks_edit.accessibleName())
            descriptions.extend(translate_message(notice) for notice in grouping.notices)
            sizes = zip(grouping.names, grouping.document_counts, strict=True)
            groups_text = ", ".join(f"{name} ({count:,})" for name, count in sizes)
            descriptions.append(self.tr("Documents: {0}").format(groups_text))
        self.groups_label.setText(" ".join(descriptions))
        self.groups_label.setToolTip(format_tooltip("\n".join(descriptions)))
