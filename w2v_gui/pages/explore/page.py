"""The Explore page: a map on the left, and one of four tabs on the right."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from w2v_engine.queries.examples import select_example_words
from w2v_gui.controllers.context import AppContext
from w2v_gui.models.exploration import ExploreTab, MapMode
from w2v_gui.pages.explore.alignment import AlignmentView
from w2v_gui.pages.explore.concordance import ConcordanceView
from w2v_gui.pages.explore.joint_map import JointMapView
from w2v_gui.pages.explore.query import QueryView
from w2v_gui.pages.explore.rank_history import RankHistoryView
from w2v_gui.pages.explore.replay import ReplayView
from w2v_gui.pages.explore.shifted_words import ShiftedWordsView
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.pages.explore.word_lists import WordListView
from w2v_gui.pages.explore.word_map import WordMapView
from w2v_gui.pages.explore.word_relations import NeighbourNetworkView, SimilarityMatrixView
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter
from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row


class ExplorePage(Page):
    """Each `*_view` attribute exists once its tab or map mode has been shown."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.state = context.get_page_state(ExploreState)
        exploration = self.state.exploration
        self._exploration = exploration
        self._map_stack = QStackedWidget()
        self._tab_stack = QStackedWidget()
        pane_sizes = {self._create_map_pane(): 900, self._create_tab_pane(): 380}
        self.set_content(create_horizontal_splitter("explore", pane_sizes))

        self.model_combo_box.value_selected.connect(exploration.set_model)
        self.map_mode_control.value_selected.connect(exploration.set_map_mode)
        self.tab_control.value_selected.connect(exploration.set_tab)
        self.query_edit.textChanged.connect(exploration.set_query_draft)
        self.query_edit.returnPressed.connect(self._submit_query)
        context.project.models_changed.connect(self._update_model_options)
        context.project.visibility_changed.connect(self._update_model_options)
        context.project.results_changed.connect(self._update_model_options)  # A new learning rate can rename a run.
        exploration.model_changed.connect(self._update_model_options)
        exploration.model_changed.connect(self._update_examples)
        exploration.drafts_changed.connect(self._update_query_draft)
        exploration.tab_changed.connect(self._show_sections)
        exploration.map_mode_changed.connect(self._show_sections)
        for signal in (
            exploration.model_changed,
            exploration.revision_changed,
            exploration.tab_changed,
            self.state.alignment.options_changed,
            context.selection.changed,
            context.training.state_changed,
        ):
            signal.connect(self._request_shared_results)

        self._update_model_options()
        self._update_examples()
        self._update_query_draft()
        self._show_sections()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._request_shared_results()

    def _create_map_pane(self) -> QWidget:
        self.model_combo_box = ChoiceComboBox(self.tr("The run to explore"))
        self.model_combo_box.setMinimumContentsLength(14)
        mode_labels = {
            MapMode.CURRENT: self.tr("Map"),
            MapMode.REPLAY: self.tr("Replay"),
            MapMode.NETWORK: self.tr("Network"),
            MapMode.MATRIX: self.tr("Matrix"),
        }
        self.map_mode_control = SegmentedControl(self.tr("How the words are shown"), mode_labels)
        header = create_row(PlainLabel(self.tr("Run")), self.model_combo_box, self.map_mode_control, STRETCH, spacing=8)
        pane = QWidget()
        create_column(header, self._map_stack, spacing=8, parent=pane)
        return pane

    def _create_tab_pane(self) -> QWidget:
        tab_labels = {
            ExploreTab.QUERY: self.tr("Ask"),
            ExploreTab.CONCORDANCE: self.tr("In the text"),
            ExploreTab.WORD_LISTS: self.tr("Lists"),
            ExploreTab.ALIGNMENT: self.tr("Align"),
        }
        self.tab_control = SegmentedControl(self.tr("The side panel"), tab_labels)
        self.query_edit = create_line_edit(self.tr("A word, a sum, an analogy or a list"))
        self._examples_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        pane = QWidget()
        create_column(self.tab_control, self.query_edit, self._examples_label, self._tab_stack, spacing=8, parent=pane)
        return pane

    def _request_shared_results(self) -> None:
        """Start the jobs whose results several views show. A hidden page starts none."""
        if not self.isVisible():
            return
        self.state.exploration_controller.update_answer()
        if self._exploration.tab == ExploreTab.ALIGNMENT:
            self.state.alignment_controller.update_alignment()

    def _submit_query(self) -> None:
        self.context.selection.select(self.query_edit.text())

    def _update_model_options(self) -> None:
        """Offer the visible models, or all if none is visible. The explored one is always included."""
        project = self.context.project
        offered_models = (*(project.visible_models or project.models), self._exploration.model)
        self.model_combo_box.set_options({model: model.name for model in project.models if model in offered_models})
        self.model_combo_box.set_value(self._exploration.model)

    def _update_examples(self) -> None:
        model = self._exploration.model
        words = select_example_words(model.vectors) if model else ()
        template = self.tr("Try a list ({0}, {1}, {2}), a sum ({1} - {0} + {2}) or an analogy ({0}:{1}::{2}:?)")
        self._examples_label.setText(template.format(*(words or "abc")))

    def _update_query_draft(self) -> None:
        if self.query_edit.text() != self._exploration.query_draft:
            self.query_edit.setText(self._exploration.query_draft)

    def _show_sections(self) -> None:
        tab = self._exploration.tab
        map_mode = self._exploration.map_mode
        self.tab_control.set_value(tab)
        self.map_mode_control.set_value(map_mode)
        self.map_mode_control.setEnabled(tab != ExploreTab.ALIGNMENT)
        self.query_edit.setVisible(tab != ExploreTab.WORD_LISTS)
        self._examples_label.setVisible(tab == ExploreTab.QUERY)
        tab_builders = {
            ExploreTab.QUERY: self._build_query_tab,
            ExploreTab.CONCORDANCE: self._build_concordance_tab,
            ExploreTab.WORD_LISTS: self._build_word_list_tab,
            ExploreTab.ALIGNMENT: self._build_alignment_tab,
        }
        self.show_section(self._tab_stack, tab, tab_builders[tab])
        if tab == ExploreTab.ALIGNMENT:
            self.show_section(self._map_stack, "joint_map", self._build_joint_map)
            return
        map_builders = {
            MapMode.CURRENT: self._build_word_map,
            MapMode.REPLAY: self._build_replay,
            MapMode.NETWORK: self._build_network,
            MapMode.MATRIX: self._build_matrix,
        }
        self.show_section(self._map_stack, map_mode, map_builders[map_mode])

    def _build_query_tab(self) -> list[QWidget]:
        context = self.context
        self.query_view = QueryView(context.scheduler, context.project, context.selection, context.dialogs, self.state)
        return [self.query_view]

    def _build_concordance_tab(self) -> list[QWidget]:
        context = self.context
        self.concordance_view = ConcordanceView(
            context.scheduler, context.project, context.selection, context.dialogs, self._exploration
        )
        return [self.concordance_view]

    def _build_word_list_tab(self) -> list[QWidget]:
        context = self.context
        self.word_list_view = WordListView(
            context.scheduler, context.project, context.word_lists, context.dialogs, self.state
        )
        return [self.word_list_view]

    def _build_alignment_tab(self) -> list[QWidget]:
        context = self.context
        self.alignment_view = AlignmentView(context.scheduler, context.selection, context.dialogs, self.state)
        return [self.alignment_view]

    def _build_word_map(self) -> list[QWidget]:
        context = self.context
        self.map_view = WordMapView(context.scheduler, context.selection, context.word_lists, self.state)
        return [self.map_view]

    def _build_network(self) -> list[QWidget]:
        context = self.context
        self.network_view = NeighbourNetworkView(context.scheduler, context.selection, context.word_lists, self.state)
        return [self.network_view]

    def _build_matrix(self) -> list[QWidget]:
        context = self.context
        self.matrix_view = SimilarityMatrixView(context.scheduler, context.selection, context.word_lists, self.state)
        return [self.matrix_view]

    def _build_replay(self) -> list[QWidget]:
        self.replay_view = ReplayView(self.context.scheduler, self.context.selection, self.state)
        self.rank_view = RankHistoryView(self.context.scheduler, self.state)
        return [create_vertical_splitter("explore-replay", {self.replay_view: 420, self.rank_view: 220})]

    def _build_joint_map(self) -> list[QWidget]:
        context = self.context
        self.joint_map_view = JointMapView(context.scheduler, context.selection, self.state)
        self.shifted_words_view = ShiftedWordsView(context.scheduler, context.selection, self.state)
        return [create_vertical_splitter("explore-align", {self.joint_map_view: 440, self.shifted_words_view: 200})]
