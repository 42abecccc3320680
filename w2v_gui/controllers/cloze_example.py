"""Suggests a cloze text for the selected word, until the user types their own."""

from PySide6.QtCore import QObject

from w2v_engine.workflows.comparison import find_example_cloze
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.comparison import CompareSection, ComparisonModel
from w2v_gui.models.navigation import PageName


class ClozeExampleController(QObject):
    def __init__(self, context: AppContext, comparison: ComparisonModel) -> None:
        super().__init__()
        self._context = context
        self._comparison = comparison
        self._runner = context.scheduler.create_runner()
        self._example_key: tuple[str, str] | None = None  # (corpus fingerprint, word)
        for signal in (
            context.navigation.page_changed,
            context.project.visibility_changed,
            context.project.corpus_changed,
            context.selection.changed,
            comparison.section_changed,
        ):
            signal.connect(self._update_example)

    def _update_example(self) -> None:
        context = self._context
        is_shown = context.navigation.page == PageName.COMPARE and self._comparison.section == CompareSection.CLOZE
        runs = context.project.visible_runs
        if not is_shown or not runs or self._comparison.is_cloze_edited:
            return
        corpus = context.project.get_corpus(runs[-1])
        if corpus is None:
            return
        word = context.selection.word
        example_key = (corpus.metadata.fingerprint, word)
        if example_key != self._example_key:
            self._example_key = example_key
            self._runner.submit(lambda _: find_example_cloze(corpus, word), self._comparison.suggest_cloze_text)
