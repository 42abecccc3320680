"""The frame around the pages of an open project: the toolbar, the navigation bar and the side panel."""

import pkgutil

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QStackedWidget, QWidget

from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.models.navigation import PageName
from w2v_gui.pages.page import Page
from w2v_gui.style.icons import get_icon
from w2v_gui.style.roles import StyleRole
from w2v_gui.views.corpus_summary import CorpusSummaryView
from w2v_gui.views.run_list import RunListView
from w2v_gui.views.settings_form import SettingsForm
from w2v_gui.views.training_toolbar import TrainingToolbar
from w2v_gui.views.word_search import WordSearchBox
from w2v_gui.widgets.layouts import STRETCH, create_column, create_frame, create_row, create_scroll_area
from w2v_gui.window.geometry import SplitterStateStore
from w2v_gui.window.navigation_bar import NavigationBar
from w2v_gui.window.panel_exporter import PanelExporter
from w2v_gui.window.training_commands import TrainingCommands

# A page is imported and built on first use, so that the window shows sooner.
_PAGE_CLASS_NAMES = {
    PageName.CORPUS: "w2v_gui.pages.corpus.page:CorpusPage",
    PageName.TRAIN: "w2v_gui.pages.train.page:TrainPage",
    PageName.COMPARE: "w2v_gui.pages.compare.page:ComparePage",
    PageName.EXPLORE: "w2v_gui.pages.explore.page:ExplorePage",
    PageName.ANALYSE: "w2v_gui.pages.analyse.page:AnalysePage",
    PageName.LEARN: "w2v_gui.pages.learn.page:LearnPage",
}


class Workspace(QWidget):
    def __init__(self, context: AppContext, commands: TrainingCommands) -> None:
        super().__init__()
        self._context = context
        self.pages: dict[PageName, Page] = {}  # those that have been built
        self._panel_exporter = PanelExporter(context.scheduler, context.dialogs, self)
        self._splitter_state_store = SplitterStateStore(self)

        self.open_menu = QMenu(self)
        self.open_button = QPushButton(get_icon("folder-open-outline"), self.tr("Open") + "  ")
        self.open_button.setMenu(self.open_menu)
        self.training_toolbar = TrainingToolbar(context.project, context.settings, context.training)
        self.search_box = WordSearchBox(context.scheduler, context.project, context.selection)
        self.navigation_bar = NavigationBar(context.navigation)
        self.corpus_summary = CorpusSummaryView(context.project, context.settings)
        form_state = context.get_page_state(SharedViewState).settings_form
        self.settings_form = SettingsForm(context.project, context.settings, form_state)
        self.run_list = RunListView(context.project, context.training)

        side_layout = create_column(self.corpus_summary, self.settings_form, self.run_list, STRETCH, spacing=8)
        self._side_panel = create_scroll_area(side_layout)
        self._side_panel.setFixedWidth(260)
        self._page_stack = QStackedWidget()
        content_layout = create_row(self._side_panel, self._page_stack, margins=8, spacing=8)
        body_layout = create_row(self.navigation_bar, content_layout, spacing=0)
        layout = create_column(self._create_toolbar(), body_layout, spacing=0, parent=self)
        layout.setStretchFactor(body_layout, 1)

        self.training_toolbar.train_requested.connect(commands.start_training)
        self.run_list.resume_requested.connect(commands.resume_run)
        self.run_list.rename_requested.connect(commands.rename_model)
        self.run_list.remove_requested.connect(commands.remove_model)
        context.navigation.page_changed.connect(self._handle_page_changed)
        context.project.replaced.connect(self._delete_background_pages)
        context.project.model_renamed.connect(self._rebuild_pages)
        context.project.open_changed.connect(self._handle_open_changed)

    @property
    def current_page(self) -> Page | None:
        """None until `show_current_page` has built it."""
        return self.pages.get(self._context.navigation.page)

    def show_current_page(self) -> None:
        page = self.current_page or self._build_page(self._context.navigation.page)
        self._side_panel.setVisible(page.has_side_panel)
        self._page_stack.setCurrentWidget(page)

    def showEvent(self, event: QShowEvent) -> None:
        self.show_current_page()

    def _create_toolbar(self) -> QFrame:
        toolbar = create_frame(StyleRole.TOOLBAR)
        widgets = (self.open_button, self.training_toolbar, self.search_box)
        layout = create_row(*widgets, margins=(8, 4, 8, 7), spacing=14, parent=toolbar)
        layout.setStretchFactor(self.training_toolbar, 1)
        return toolbar

    def _build_page(self, name: PageName) -> Page:
        page: Page = pkgutil.resolve_name(_PAGE_CLASS_NAMES[name])(self._context)
        self.pages[name] = page
        self._attach_section(page)
        page.section_added.connect(self._attach_section)
        self._page_stack.addWidget(page)
        return page

    def _attach_section(self, section: QWidget) -> None:
        self._splitter_state_store.attach_splitters(section)
        self._panel_exporter.attach_panels(section)

    def _handle_page_changed(self) -> None:
        if self.isVisible():
            self.show_current_page()

    def _handle_open_changed(self) -> None:
        if not self._context.project.is_open:
            for name in list(self.pages):
                self._delete_page(name)

    def _rebuild_pages(self) -> None:
        """Model names are no part of the views' requests, so the views would keep showing an old one."""
        for name in list(self.pages):
            self._delete_page(name)
        self._handle_page_changed()

    def _delete_background_pages(self) -> None:
        """Hidden views do not refresh, so they would keep the models of the previous project in memory."""
        for name in list(self.pages):
            if name != self._context.navigation.page:
                self._delete_page(name)

    def _delete_page(self, name: PageName) -> None:
        page = self.pages.pop(name)
        self._page_stack.removeWidget(page)
        page.deleteLater()
