"""Whose Huffman tree is shown, and the context in which the selected word's path is scored."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from w2v_engine.lessons.huffman_paths import PathInspector, PathQuery
from w2v_engine.models import Run
from w2v_engine.word2vec.settings import Objective
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.settings import SettingsModel


class HuffmanPathModel(QObject):
    changed = Signal()  # `inspector` or `query`

    def __init__(self, project: ProjectModel, settings: SettingsModel, selection: SelectionModel) -> None:
        super().__init__()
        self._project = project
        self._settings = settings
        self._selection = selection
        self._inspector: PathInspector | None = None
        self._query = PathQuery("")
        for signal in (project.visibility_changed, project.corpus_changed, settings.changed, selection.changed):
            signal.connect(self._follow_project)
        self._follow_project()

    @property
    def inspector(self) -> PathInspector | None:
        """None if there are no word counts."""
        return self._inspector

    @property
    def query(self) -> PathQuery:
        return self._query

    def set_typed_context(self, text: str) -> None:
        self._set_state(self._inspector, replace(self._query, typed_context=text))

    def select_next_example(self) -> None:
        query = replace(self._query, typed_context=None, example_index=self._query.example_index + 1)
        self._set_state(self._inspector, query)

    def _follow_project(self) -> None:
        run = self._select_run()
        inspector = self._get_inspector(run)
        corpus = self._project.get_corpus(run) if run else self._project.corpus
        word = self._selection.word
        query = self._query
        if inspector is not self._inspector or word != query.word or corpus is not query.corpus:
            # A typed context stays, so that it can be tried on other words.
            query = PathQuery(word, corpus, typed_context=query.typed_context or None)
        self._set_state(inspector, query)

    def _select_run(self) -> Run | None:
        """Return the newest visible HS run, or else the newest visible run."""
        runs = self._project.visible_runs
        hs_runs = [run for run in runs if run.settings.objective is Objective.HS]
        candidates = hs_runs or runs
        return candidates[-1] if candidates else None

    def _get_inspector(self, run: Run | None) -> PathInspector | None:
        """Return the current inspector, with its caches, unless its inputs have changed."""
        metadata = run.corpus_metadata if run else self._project.corpus_metadata
        if metadata is None:
            return None
        settings = run.settings if run else self._settings.resolve_settings(Objective.HS)
        inspector = PathInspector(metadata, settings.min_count, settings.window, run)
        return self._inspector if inspector == self._inspector else inspector

    def _set_state(self, inspector: PathInspector | None, query: PathQuery) -> None:
        if inspector is not self._inspector or query != self._query:
            self._inspector = inspector
            self._query = query
            self.changed.emit()
