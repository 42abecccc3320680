"""Chooses the analysed model and its corpus, and groups the documents."""

from dataclasses import dataclass

from PySide6.QtCore import QObject

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import UserError
from w2v_engine.models import Model, Run
from w2v_engine.workflows.grouping import group_documents, list_group_fields
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.analysis import AnalysisModel, AnalysisTab, Choice, GroupingOutcome, TextInput
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel


@dataclass(frozen=True)
class _GroupingRequest:
    corpus: Corpus
    field: str | None  # None for the default field
    breaks: str


class AnalysisController(QObject):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel, analysis: AnalysisModel
    ) -> None:
        super().__init__()
        self._project = project
        self._selection = selection
        self._analysis = analysis
        self._runner = scheduler.create_runner()
        self._request: _GroupingRequest | None = None
        project.models_changed.connect(self._follow_project)
        project.visibility_changed.connect(self._follow_visibility)
        project.corpus_changed.connect(self._follow_project)
        selection.changed.connect(self._follow_selection)
        self._follow_project()
        self._follow_selection()

    def select_model(self, model: Model | None) -> None:
        """Imported vectors have no corpus of their own, and are applied to the project's."""
        corpus = self._project.get_corpus(model) if isinstance(model, Run) else self._project.corpus
        if corpus is not self._analysis.corpus:
            self._runner.cancel()
            self._request = None
        self._analysis.set_source(model, corpus)

    def update_grouping(self) -> None:
        """Start a job, unless the groups for the current corpus, field and breaks were already requested."""
        analysis = self._analysis
        if analysis.corpus is None:
            return
        breaks = analysis.get_text(TextInput.BREAKS)
        request = _GroupingRequest(analysis.corpus, analysis.get_choice(Choice.FIELD), breaks)
        if request != self._request:
            self._request = request
            self._runner.submit(lambda _: _group_documents(request), analysis.set_grouping_outcome)

    def submit_word(self) -> None:
        self._selection.select(self._analysis.get_text(TextInput.WORD))

    def search_similar_documents(self, document: int) -> None:
        self._analysis.submit_text(TextInput.SEARCH_TEXT, "")
        self._analysis.set_choice(Choice.SEARCH_DOCUMENT, document)
        self._analysis.set_choice(Choice.TAB, AnalysisTab.SEARCH)

    def _follow_project(self) -> None:
        if self._analysis.model in self._project.models:
            self.select_model(self._analysis.model)
        else:
            self._select_default_model()

    def _follow_visibility(self) -> None:
        if self._analysis.model not in self._project.visible_models:
            self._select_default_model()

    def _select_default_model(self) -> None:
        models = self._project.visible_models or self._project.models
        self.select_model(models[-1] if models else None)

    def _follow_selection(self) -> None:
        self._analysis.submit_text(TextInput.WORD, self._selection.word)


def _group_documents(request: _GroupingRequest) -> GroupingOutcome:
    fields = list_group_fields(request.corpus)
    field = request.field
    if field is None:
        field = fields[0] if fields else ""
    if not field:
        return GroupingOutcome(fields, field)
    try:
        grouping = group_documents(request.corpus, field, request.breaks)
    except UserError as error:
        return GroupingOutcome(fields, field, error=error.with_traceback(None))
    return GroupingOutcome(fields, field, grouping)
