"""What the views of the Analyse page share: their preconditions, progress, and cancellation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.presentation.method.analyses import AnalysisMethod
from w2v_engine.presentation.specs import TableSpec, iterate_table_rows
from w2v_engine.progress import CancelledError
from w2v_engine.workflows.axes import split_words
from w2v_engine.workflows.grouping import Grouping
from w2v_engine.workflows.scores import Axis
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.analysis import TextInput
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.analyse.state import AnalyseState
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.views.missing_corpus import create_missing_corpus_placeholder
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.panel import PlaceholderAction

_PROGRESS_INTERVAL_MS = 250  # also the delay before a running job replaces the previous result


@dataclass(frozen=True)
class ModelRevision:
    model: Model
    revision: int


@dataclass(frozen=True)
class AnalysisSource:
    model: Model
    revision: int
    corpus: Corpus
    grouping: Grouping | None


class AnalysisView[RequestT, ResultT](AsyncView[RequestT, ResultT]):
    """Views with the same `request_class` show one result, and must build equal requests."""

    def __init__(self, context: AppContext, request_class: type[RequestT]) -> None:
        state = context.get_page_state(AnalyseState)
        computation = state.get_computation(request_class)
        super().__init__(context.scheduler, computation)
        self.context = context
        self.analysis = state.analysis
        self.controller = state.controller
        self.summary_label = PlainLabel(has_word_wrap=True)
        self.summary_label.hide()
        self._cancellable = computation
        self._progress_timer = QTimer(self, interval=_PROGRESS_INTERVAL_MS)
        self._progress_timer.timeout.connect(self._show_progress)
        computation.runner.busy_changed.connect(self._follow_job)
        self._follow_job(computation.runner.is_busy)
        self.export_requested.connect(self.record_method)
        self.observe(
            self.analysis.source_changed,
            self.analysis.grouping_changed,
            self.analysis.inputs_changed,
            context.project.corpus_changed,
            context.training.state_changed,
        )

    @property
    def result(self) -> ResultT | None:
        """The latest result, which the computation owns so that a hidden view keeps no old corpus in memory."""
        response = self.computation.response
        return response.result if response else None

    def draw_result(self, result: ResultT) -> None:
        raise NotImplementedError

    def get_export_table(self, result: ResultT) -> TableSpec | None:
        """Return the numbers behind a chart or a text. By default the view exports its visible table."""
        return None

    def describe_method(self, request: RequestT, result: ResultT) -> AnalysisMethod | None:
        """Return None if the view shows only text, which needs no method."""
        return None

    def present(self, request: RequestT, result: ResultT) -> None:
        self.draw_result(result)

    def record_method(self) -> None:
        """Call on an export, so that the exported method describes the result."""
        response = self.computation.response
        if response is None or response.result is None:
            return
        method = self.describe_method(response.request, response.result)
        if method is not None:
            self.context.get_page_state(SharedViewState).analysis_log.add_method(method)

    def redraw_result(self) -> None:
        """Call after a control has changed how the result is displayed."""
        if self.result is not None and self.is_content_shown:
            self.draw_result(self.result)

    def get_export_rows(self) -> list[Sequence[Any]]:
        table = None if self.result is None else self.get_export_table(self.result)
        if table is None:
            return super().get_export_rows()
        return list(iterate_table_rows(table, translate_message))

    def create_body(self, *widgets: QWidget) -> QWidget:
        """Return a column of the summary and `widgets`, which share the free space."""
        body = QWidget()
        layout = create_column(self.summary_label, *widgets, parent=body)
        for widget in widgets:
            layout.setStretchFactor(widget, 1)
        return body

    def show_summary(self, messages: Iterable[Message | None]) -> None:
        text = " ".join(translate_message(message) for message in messages if message)
        self.summary_label.setText(text)
        self.summary_label.setVisible(bool(text))

    def get_words(self, name: TextInput) -> tuple[str, ...]:
        return split_words(self.analysis.get_text(name))

    def get_axis(self) -> Axis | Placeholder:
        negative = self.get_words(TextInput.NEGATIVE_POLE)
        positive = self.get_words(TextInput.POSITIVE_POLE)
        if not negative or not positive:
            return Placeholder(self.tr("Type a few words for each pole of the axis, and press Enter."))
        return Axis(negative, positive)

    def get_model_revision(self) -> ModelRevision | Placeholder:
        model = self.analysis.model
        training = self.context.training
        if model is None:
            show_train_page = partial(self.context.navigation.set_page, PageName.TRAIN)
            action = PlaceholderAction(self.tr("Go to Train"), show_train_page)
            return Placeholder(self.tr("Train a model first."), action)
        if training.is_training(model) and not training.is_paused:
            return Placeholder(self.tr("The analysis starts when training ends or is paused."))
        return ModelRevision(model, model.revision)

    def get_source(self) -> AnalysisSource | Placeholder:
        current = self.get_model_revision()
        if isinstance(current, Placeholder):
            return current
        corpus = self.analysis.corpus
        if corpus is None:
            return self._create_corpus_placeholder(current.model)
        outcome = self.analysis.grouping_outcome
        if outcome is None:
            return Placeholder(self.tr("Grouping the documents…"))
        if outcome.error:
            return Placeholder(translate_message(outcome.error.message))
        return AnalysisSource(current.model, current.revision, corpus, outcome.grouping)

    def create_grouping_placeholder(self) -> Placeholder:
        outcome = self.analysis.grouping_outcome
        if outcome and outcome.fields:
            return Placeholder(self.tr("Choose a field under “Group by”."))
        return Placeholder(
            self.tr(
                "This corpus has no field to group by. Open a table with a column such as year or author, "
                "a directory of files, or the speeches sample. Scores and search need no groups."
            )
        )

    def present_error(self, request: RequestT, error: Exception) -> None:
        if isinstance(error, CancelledError):
            action = PlaceholderAction(self.tr("Start again"), self._cancellable.restart)
            self.present_placeholder(Placeholder(self.tr("Cancelled."), action))
        else:
            super().present_error(request, error)

    def _create_corpus_placeholder(self, model: Model) -> Placeholder:
        project = self.context.project
        metadata = model.corpus_metadata if isinstance(model, Run) else project.corpus_metadata
        if metadata:
            return create_missing_corpus_placeholder(metadata, project, self.context.dialogs)
        action = PlaceholderAction(self.tr("Add a corpus…"), self.context.dialogs.add_input)
        return Placeholder(self.tr("This needs the text, and imported vectors come without one."), action)

    def _follow_job(self, is_busy: bool) -> None:
        if is_busy:
            self._progress_timer.start()
        else:
            self._progress_timer.stop()

    def _show_progress(self) -> None:
        text = self.tr("Computing… {0:.0%}").format(self.computation.runner.fraction_done)
        self.present_placeholder(Placeholder(text, PlaceholderAction(self.tr("Cancel"), self._cancellable.cancel)))
