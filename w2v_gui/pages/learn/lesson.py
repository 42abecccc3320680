"""The text, formulas and exercise of the current lesson, and the controls that change lessons."""

from PySide6.QtWidgets import QFrame

from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.lessons import LessonModel
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.formula import FormulaList, typeset_formula
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_frame, create_row, create_scroll_area


class LessonView(QFrame):
    def __init__(self, scheduler: JobScheduler, model: LessonModel) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self.setFixedWidth(310)
        self._model = model
        self._runner = scheduler.create_runner(owner=self)

        titles = {index: f"{index + 1}. {lesson.title}" for index, lesson in enumerate(model.lessons)}
        self.combo_box = ChoiceComboBox(self.tr("Lesson"), titles)
        self.combo_box.setMaxVisibleItems(len(titles))
        self.title_label = PlainLabel(font_size=17, is_bold=True, has_word_wrap=True)
        self.text_label = PlainLabel(has_word_wrap=True)
        self.formula_list = FormulaList()
        self.task_label = PlainLabel(has_word_wrap=True)
        self.back_button = create_button(self.tr("Back"), lambda: model.set_index(model.index - 1))
        self.next_button = create_button(self.tr("Next lesson"), lambda: model.set_index(model.index + 1))

        task_frame = create_frame(StyleRole.CALLOUT)
        task_heading = PlainLabel(self.tr("Try it"), is_bold=True)
        create_column(task_heading, self.task_label, margins=10, spacing=2, parent=task_frame)
        body = create_column(self.title_label, self.text_label, self.formula_list, task_frame, STRETCH, spacing=10)
        buttons = create_row(self.back_button, STRETCH, self.next_button)
        create_column(self.combo_box, create_scroll_area(body), buttons, margins=12, spacing=10, parent=self)

        self.combo_box.value_selected.connect(model.set_index)
        model.changed.connect(self._show_lesson)
        self._show_lesson()

    def _show_lesson(self) -> None:
        lesson = self._model.current
        index = self._model.index
        self.combo_box.set_value(index)
        self.title_label.setText(lesson.title)
        self.text_label.setText(lesson.text)
        self.task_label.setText(lesson.task)
        self.back_button.setEnabled(index > 0)
        self.next_button.setEnabled(index < len(self._model.lessons) - 1)
        self.formula_list.set_formulas([])
        self._runner.submit(
            lambda _: [typeset_formula(latex) for latex in lesson.formulas],
            lambda _: self.formula_list.set_formulas(lesson.formulas),
        )
