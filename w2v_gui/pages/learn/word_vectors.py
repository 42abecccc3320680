"""Real word vectors as strips with their cosines, and an analogy as a parallelogram."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from w2v_engine.lessons.word_vectors import (
    AnalogyParallelogram,
    VectorComparison,
    build_parallelogram,
    compare_word_vectors,
)
from w2v_engine.models import Model
from w2v_engine.presentation.vector_lessons import build_cosine_table, describe_parallelogram
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.text_input import TextInputModel
from w2v_gui.pages.learn.base_views import EditableView
from w2v_gui.pages.learn.controls import create_bound_line_edit
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.style.theme import apply_opacity, get_theme
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.arrow_plot import Arrow, ArrowPlot
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.vector_strips import StripRow, VectorStrips

_REFRESH_SECONDS = 1.0
_VIEW_MARGIN_FACTORS = (1.4, 1.1)  # horizontal and vertical; leaves room for the labels


@dataclass(frozen=True)
class VectorRequest:
    model: Model
    texts: tuple[str, ...]


class VectorLessonView[ResultT](EditableView[VectorRequest, ResultT]):
    """Follows the first visible model."""

    def __init__(self, scheduler: JobScheduler, project: ProjectModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self.observe(project.visibility_changed, project.revision_changed)

    def get_texts(self) -> tuple[str, ...]:
        raise NotImplementedError

    def build_request(self) -> VectorRequest | Placeholder:
        if not self._project.visible_models:
            return Placeholder(self.tr("This needs a trained run. Press Train."))
        return VectorRequest(self._project.visible_models[0], self.get_texts())

    def get_revision(self) -> object:
        return [model.revision for model in self._project.visible_models]

    def get_refresh_seconds(self) -> float:
        return _REFRESH_SECONDS


class VectorStripView(VectorLessonView[VectorComparison]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel, other_word: TextInputModel
    ) -> None:
        super().__init__(scheduler, project)
        self._selection = selection
        self._other_word = other_word
        self.line_edit = create_bound_line_edit(self.tr("Compare with a word"), other_word)
        self.line_edit.setMinimumWidth(170)
        self.strips = VectorStrips()
        self.picture_widget = self.strips
        self.table = TableRenderer()
        self.table.setSortingEnabled(False)
        self.table.setFixedHeight(74)
        content = QWidget()
        create_column(self.strips, self.table, parent=content)
        explanation = self.tr("The selected word, its nearest neighbour, and an unrelated word or one that you type.")
        self.set_content(self.tr("One-hot and dense vectors"), explanation, content, self.line_edit)
        self.observe(selection.changed, other_word.changed)

    def get_texts(self) -> tuple[str, ...]:
        return self._selection.word, self._other_word.text

    @staticmethod
    def compute(request: VectorRequest, progress: Progress) -> VectorComparison:
        return compare_word_vectors(request.model.query_parser, *request.texts)

    def present(self, request: VectorRequest, result: VectorComparison) -> None:
        self.set_hint(request.model.name)
        rows = [
            StripRow(
                vector.word, vector.word_id, self.tr("1 at position {0:,}").format(vector.word_id + 1), vector.values
            )
            for vector in (result.selected, *result.others)
        ]
        captions = (
            self.tr("One-hot: {0:,} numbers, all 0 but one").format(result.word_count),
            self.tr("Dense: {0} learned numbers, blue above zero and red below").format(len(result.selected.values)),
        )
        self.strips.set_rows(rows, result.word_count, captions)
        self.table.render_spec(build_cosine_table(result))

    def present_error(self, request: VectorRequest, error: Exception) -> None:
        super().present_error(request, error)
        self.strips.clear_rows()
        self.table.set_rows([])


class ParallelogramView(VectorLessonView[AnalogyParallelogram]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, word_inputs: Sequence[TextInputModel]) -> None:
        """`word_inputs` holds a, b and c."""
        super().__init__(scheduler, project)
        self._word_inputs = word_inputs
        self.line_edits = [create_bound_line_edit(name, model) for name, model in zip("abc", word_inputs, strict=True)]
        a_edit, b_edit, c_edit = self.line_edits
        question = create_row(a_edit, PlainLabel(":"), b_edit, PlainLabel("::"), c_edit, PlainLabel(": ?"))
        self.plot = ArrowPlot()
        self.answer_label = PlainLabel(has_word_wrap=True)
        self.picture_widget = QWidget()
        create_column(self.plot, self.answer_label, parent=self.picture_widget)
        content = QWidget()
        create_column(question, self.picture_widget, parent=content)
        explanation = self.tr("The four unit vectors, projected onto a plane. The cosines use all dimensions.")
        self.set_content(self.tr("An analogy"), explanation, content)
        self.observe(*[model.changed for model in word_inputs])

    def get_texts(self) -> tuple[str, ...]:
        return tuple(model.text for model in self._word_inputs)

    @staticmethod
    def compute(request: VectorRequest, progress: Progress) -> AnalogyParallelogram:
        return build_parallelogram(request.model.query_parser, request.texts)

    def present(self, request: VectorRequest, result: AnalogyParallelogram) -> None:
        self.set_hint(self.tr("One of this model's best examples.") if result.is_best_example else "")
        for line_edit, word in zip(self.line_edits, result.words, strict=True):
            line_edit.setPlaceholderText(word)
        arrows = _create_arrows(result)
        points = np.vstack([arrow.endpoints for arrow in arrows])
        center = points.mean(axis=0)
        self.plot.set_arrows(arrows, center + (points - center) * _VIEW_MARGIN_FACTORS)
        self.answer_label.setText(translate_message(describe_parallelogram(result)))

    def present_error(self, request: VectorRequest, error: Exception) -> None:
        """The hint is too narrow for the message."""
        super().present_error(request, error)
        self.plot.set_arrows([], np.zeros((0, 2)))
        self.answer_label.setText(self.hint_label.text())
        self.set_hint("")


def _create_arrows(parallelogram: AnalogyParallelogram) -> list[Arrow]:
    """A label lies beyond its arrow's tip, so transparent arrows put those of a and c outside the figure."""
    theme = get_theme()
    a, b, c, answer = parallelogram.points
    a_word, b_word, c_word = parallelogram.words
    corner = b - a + c
    return [
        Arrow("answer", parallelogram.answer.word, np.array([c, answer]), QColor(theme.positive), 1.2),
        Arrow("a", a_word, np.array([b, a]), apply_opacity(theme.text, 0), 1),
        Arrow("a to b", b_word, np.array([a, b]), QColor(theme.accent), 2.4),
        Arrow("c", c_word, np.array([corner, c]), apply_opacity(theme.text, 0), 1),
        Arrow("a to c", "", np.array([a, c]), QColor(theme.muted_text), 1),
        Arrow("c to corner", f"{b_word} − {a_word} + {c_word}", np.array([c, corner]), QColor(theme.accent), 2.4),
        Arrow("b to corner", "", np.array([b, corner]), QColor(theme.muted_text), 1),
    ]
