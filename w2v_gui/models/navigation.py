"""Which page is shown, and which panels are maximized."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from w2v_gui.models.project import ProjectModel


class PageName(StrEnum):
    CORPUS = "corpus"
    TRAIN = "train"
    COMPARE = "compare"
    EXPLORE = "explore"
    ANALYSE = "analyse"
    LEARN = "learn"


class NavigationModel(QObject):
    page_changed = Signal()

    def __init__(self, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._page = PageName.TRAIN
        self._maximized_panel_keys: set[str] = set()
        project.replaced.connect(self._select_initial_page)

    @property
    def page(self) -> PageName:
        return self._page

    def set_page(self, page: PageName) -> None:
        if page != self._page:
            self._page = page
            self.page_changed.emit()

    def is_panel_maximized(self, panel_key: str) -> bool:
        return panel_key in self._maximized_panel_keys

    def set_panel_maximized(self, panel_key: str, is_maximized: bool) -> None:
        if is_maximized:
            self._maximized_panel_keys.add(panel_key)
        else:
            self._maximized_panel_keys.discard(panel_key)

    def _select_initial_page(self) -> None:
        has_corpus = self._project.corpus_metadata is not None
        if has_corpus and self._page == PageName.LEARN:
            return  # The lesson stays open, to be tried on the new corpus.
        if self._project.models and not has_corpus:
            self.set_page(PageName.EXPLORE)
        else:
            self.set_page(PageName.TRAIN)
