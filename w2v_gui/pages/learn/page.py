"""Arranges a lesson and the live views that go with it."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from w2v_engine.word2vec.settings import Objective
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.models.lessons import LessonSection
from w2v_gui.pages.learn.ablation import AblationView
from w2v_gui.pages.learn.cbow import CbowView
from w2v_gui.pages.learn.chain_rule import ChainRuleView
from w2v_gui.pages.learn.generalization import GeneralizationDemoView
from w2v_gui.pages.learn.huffman_demo import HuffmanDemoView
from w2v_gui.pages.learn.lesson import LessonView
from w2v_gui.pages.learn.network import NetworkView
from w2v_gui.pages.learn.network_evaluation import NetworkLossView, NetworkPerplexityView
from w2v_gui.pages.learn.next_word import NextWordView
from w2v_gui.pages.learn.sampling import SamplingView
from w2v_gui.pages.learn.sentence_ranking import SentenceRankingView
from w2v_gui.pages.learn.softmax_cost import SoftmaxCostView
from w2v_gui.pages.learn.sparsity import SparsityView
from w2v_gui.pages.learn.spelling import SpellingView
from w2v_gui.pages.learn.state import LearnState
from w2v_gui.pages.learn.step import StepView
from w2v_gui.pages.learn.step_controls import StepControls
from w2v_gui.pages.learn.untrained_loss import UntrainedLossView
from w2v_gui.pages.learn.word_vectors import ParallelogramView, VectorStripView
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter
from w2v_gui.views.live_map import LiveMapView
from w2v_gui.views.loss import LossView
from w2v_gui.views.neighbours import NeighboursView
from w2v_gui.widgets.layouts import create_row


class LearnPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.state = context.get_page_state(LearnState)
        self.lesson_view = LessonView(context.scheduler, self.state.lessons)
        self._section_stack = QStackedWidget()
        create_row(self.lesson_view, self._section_stack, spacing=8, parent=self)
        self.state.lessons.changed.connect(self._show_lesson_section)
        self._show_lesson_section()

    @property
    def current_section(self) -> QWidget:
        section = self._section_stack.currentWidget()
        assert section is not None
        return section

    def _show_lesson_section(self) -> None:
        section = self.state.lessons.section
        self.show_section(self._section_stack, section, lambda: self._build_section(section))

    def _build_section(self, section: LessonSection) -> list[QWidget]:
        context = self.context
        scheduler = context.scheduler
        state = self.state
        match section:
            case LessonSection.FEATURES:
                return [self._build_features_section()]
            case LessonSection.CHAIN_RULE:
                return [self._build_chain_rule_section()]
            case LessonSection.SENTENCE_RANKING:
                return [SentenceRankingView(scheduler, state.language_models, state.language_model_inputs)]
            case LessonSection.SPARSITY:
                return [SparsityView(scheduler, state.language_models)]
            case LessonSection.VECTORS:
                return [self._build_vectors_section()]
            case LessonSection.NETWORK:
                return [self._build_network_section()]
            case LessonSection.GENERALIZATION:
                return [GeneralizationDemoView(scheduler, state.generalization_computation, state.generalization)]
            case LessonSection.CBOW:
                return [CbowView(scheduler, state.cbow_demo)]
            case LessonSection.SOFTMAX_COST:
                return [SoftmaxCostView(scheduler, state.language_models, context.project, context.settings)]
            case LessonSection.HUFFMAN_DEMO:
                return [HuffmanDemoView(scheduler, state.huffman_demo, context.settings)]
            case LessonSection.STEP_INSPECTOR:
                return [StepControls(state.step_inspector, context.project), self._build_step_views()]
            case LessonSection.SAMPLING:
                return [SamplingView(scheduler, context.project, context.settings, context.selection)]
            case LessonSection.LOSS:
                return [self._build_loss_section()]
            case LessonSection.ABLATION:
                return [AblationView(scheduler, state.ablation, context.selection)]

    def _build_features_section(self) -> QWidget:
        spelling_view = SpellingView(self.context.scheduler, self.context.project, self.context.selection)
        neighbours_view = self._create_neighbours_view()
        lists = create_horizontal_splitter("learn-features-lists", {spelling_view: 340, neighbours_view: 620})
        return create_vertical_splitter("learn-features", {lists: 310, self._create_map_view(): 360})

    def _build_chain_rule_section(self) -> QWidget:
        controller = self.state.language_models
        inputs = self.state.language_model_inputs
        chain_rule_view = ChainRuleView(self.context.scheduler, controller, inputs)
        next_word_view = NextWordView(self.context.scheduler, controller, inputs)
        return create_vertical_splitter("learn-chain-rule", {chain_rule_view: 380, next_word_view: 290})

    def _build_vectors_section(self) -> QWidget:
        context = self.context
        strip_view = VectorStripView(context.scheduler, context.project, context.selection, self.state.compared_word)
        analogy_view = ParallelogramView(context.scheduler, context.project, self.state.analogy_words)
        plots = create_horizontal_splitter("learn-vectors-plots", {analogy_view: 480, self._create_map_view(): 480})
        return create_vertical_splitter("learn-vectors", {strip_view: 270, plots: 400})

    def _build_network_section(self) -> QWidget:
        scheduler = self.context.scheduler
        controller = self.state.language_models
        network_view = NetworkView(scheduler, controller, self.state.language_model_inputs.network_prefix)
        loss_view = NetworkLossView(scheduler, controller)
        perplexity_view = NetworkPerplexityView(scheduler, controller)
        results = create_horizontal_splitter("learn-network-results", {loss_view: 560, perplexity_view: 400})
        return create_vertical_splitter("learn-network", {network_view: 370, results: 300})

    def _build_step_views(self) -> QWidget:
        inspector = self.state.step_inspector.model
        hs_view = StepView(self.context.scheduler, inspector, Objective.HS)
        ns_view = StepView(self.context.scheduler, inspector, Objective.NS)
        return create_horizontal_splitter("learn-step-inspector", {hs_view: 480, ns_view: 480})

    def _build_loss_section(self) -> QWidget:
        context = self.context
        loss_view = LossView(context.scheduler, context.project, context.training)
        untrained_loss_view = UntrainedLossView(context.scheduler, context.project)
        return create_vertical_splitter("learn-loss", {loss_view: 520, untrained_loss_view: 150})

    def _create_map_view(self) -> LiveMapView:
        live_map = self.context.get_page_state(SharedViewState).live_map
        return LiveMapView(self.context.scheduler, live_map, self.context.selection, self.context.training)

    def _create_neighbours_view(self) -> NeighboursView:
        return NeighboursView(self.context.scheduler, self.context.project, self.context.selection)
