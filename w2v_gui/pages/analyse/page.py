"""The Analyse page: a grouping, one of five tabs, and below them the text behind a clicked number."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from w2v_gui.controllers.context import AppContext
from w2v_gui.models.analysis import AnalysisTab, Choice, TextInput
from w2v_gui.pages.analyse.concordance import OccurrencesView
from w2v_gui.pages.analyse.controls import create_segmented_choice, create_text_input
from w2v_gui.pages.analyse.differences import KeywordsView, ShiftsView
from w2v_gui.pages.analyse.document import DocumentView
from w2v_gui.pages.analyse.document_scores import GroupMeansView, RankedDocumentsView
from w2v_gui.pages.analyse.grouping_bar import GroupingBar
from w2v_gui.pages.analyse.input_bars import DocumentScoresBar, UsageBar, WordScoresBar
from w2v_gui.pages.analyse.search import SearchView
from w2v_gui.pages.analyse.state import AnalyseState
from w2v_gui.pages.analyse.usage import UsageChartView, UsageTableView
from w2v_gui.pages.analyse.word_scores import WordScoresChartView, WordScoresTableView
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter
from w2v_gui.widgets.panel import Panel


class AnalysePage(Page):
    """The views and the input bar of a tab exist once it has been shown."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.state = context.get_page_state(AnalyseState)
        analysis = self.state.analysis
        self._analysis = analysis
        self.grouping_bar = GroupingBar(context.project, self.state)
        tab_labels = {
            AnalysisTab.USAGE: self.tr("A word by group"),
            AnalysisTab.DIFFERENCES: self.tr("What differs most"),
            AnalysisTab.DOCUMENT_SCORES: self.tr("Score documents"),
            AnalysisTab.WORD_SCORES: self.tr("Score words"),
            AnalysisTab.SEARCH: self.tr("Search"),
        }
        self.tab_control = create_segmented_choice(analysis, Choice.TAB, self.tr("Question"), tab_labels)
        self.concordance_view = OccurrencesView(context)
        self.document_view = DocumentView(context)
        self._tab_stack = QStackedWidget()
        self._text_pane = create_horizontal_splitter(
            "analyse-text", {self.concordance_view: 820, self.document_view: 460}
        )
        splitter = create_vertical_splitter("analyse", {self._tab_stack: 340, self._text_pane: 240})
        self.set_content(self.grouping_bar, self.tab_control, splitter)
        analysis.inputs_changed.connect(self._show_tab)
        analysis.targets_changed.connect(self._reveal_text)
        for view in (self.concordance_view, self.document_view):
            view.maximize_toggled.connect(self._update_text_pane)
        self.section_added.connect(self._watch_panels)
        self._show_tab()
        self._update_text_pane()

    def _show_tab(self) -> None:
        tab_builders = {
            AnalysisTab.USAGE: self._build_usage_tab,
            AnalysisTab.DIFFERENCES: self._build_differences_tab,
            AnalysisTab.DOCUMENT_SCORES: self._build_document_scores_tab,
            AnalysisTab.WORD_SCORES: self._build_word_scores_tab,
            AnalysisTab.SEARCH: self._build_search_tab,
        }
        tab = self._analysis.get_choice(Choice.TAB, AnalysisTab.USAGE)
        previous_section = self._tab_stack.currentWidget()
        section = self.show_section(self._tab_stack, tab, tab_builders[tab])
        if previous_section not in (None, section):
            for view in (self.concordance_view, self.document_view):
                if view.is_maximized:  # It would hide the chosen tab.
                    view.maximize_button.click()

    def _watch_panels(self, section: QWidget) -> None:
        """Restoring a maximized panel shows all its siblings, including a closed text pane."""
        for panel in section.findChildren(Panel):
            panel.maximize_toggled.connect(self._update_text_pane)

    def _reveal_text(self) -> None:
        """Restore a maximized panel that would hide the opened text, or that has itself been closed."""
        is_concordance_open = self._analysis.concordance_target is not None
        is_document_open = self._analysis.document_target is not None
        may_stay_maximized: dict[Panel, bool] = {
            self.concordance_view: is_concordance_open and not is_document_open,
            self.document_view: is_document_open,
        }
        for panel in self.panels:
            if panel.is_maximized and not may_stay_maximized.get(panel):
                panel.maximize_button.click()
        self._update_text_pane()

    def _update_text_pane(self) -> None:
        if any(panel.is_maximized for panel in self.panels):
            return
        is_concordance_open = self._analysis.concordance_target is not None
        is_document_open = self._analysis.document_target is not None
        self.concordance_view.setVisible(is_concordance_open)
        self.document_view.setVisible(is_document_open)
        self._text_pane.setVisible(is_concordance_open or is_document_open)

    def _build_usage_tab(self) -> list[QWidget]:
        self.usage_bar = UsageBar(self.state)
        self.usage_chart_view = UsageChartView(self.context)
        self.usage_table_view = UsageTableView(self.context)
        sizes: dict[QWidget, int] = {self.usage_chart_view: 660, self.usage_table_view: 620}
        return [self.usage_bar, create_horizontal_splitter("analyse-usage", sizes)]

    def _build_differences_tab(self) -> list[QWidget]:
        self.shifts_view = ShiftsView(self.context)
        self.keywords_view = KeywordsView(self.context)
        return [create_horizontal_splitter("analyse-differences", {self.shifts_view: 640, self.keywords_view: 640})]

    def _build_document_scores_tab(self) -> list[QWidget]:
        self.document_scores_bar = DocumentScoresBar(self._analysis, self.context.word_lists)
        self.means_view = GroupMeansView(self.context)
        self.ranked_documents_view = RankedDocumentsView(self.context)
        sizes: dict[QWidget, int] = {self.means_view: 660, self.ranked_documents_view: 620}
        return [self.document_scores_bar, create_horizontal_splitter("analyse-scores", sizes)]

    def _build_word_scores_tab(self) -> list[QWidget]:
        self.word_scores_bar = WordScoresBar(self._analysis)
        self.word_chart_view = WordScoresChartView(self.context)
        self.word_table_view = WordScoresTableView(self.context)
        sizes: dict[QWidget, int] = {self.word_chart_view: 940, self.word_table_view: 340}
        return [self.word_scores_bar, create_horizontal_splitter("analyse-words", sizes)]

    def _build_search_tab(self) -> list[QWidget]:
        self.search_edit = create_text_input(self._analysis, TextInput.SEARCH_TEXT, self.tr("A text to search for"))
        self.search_view = SearchView(self.context)
        return [self.search_edit, self.search_view]
