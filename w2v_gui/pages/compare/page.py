"""The Compare page: the verdict, and below it one section of supporting results."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from w2v_gui.controllers.context import AppContext
from w2v_gui.models.comparison import CompareSection
from w2v_gui.pages.compare.cloze import ClozeView
from w2v_gui.pages.compare.cost import CostView, TradeoffView
from w2v_gui.pages.compare.disagreement import DisagreementTableView, OverlapView
from w2v_gui.pages.compare.map_pair import MapPairView
from w2v_gui.pages.compare.perplexity import FinalPerplexityView, FrequencyBandView, PerplexityCurveView
from w2v_gui.pages.compare.quality import QualityView
from w2v_gui.pages.compare.state import CompareState
from w2v_gui.pages.compare.verdict import VerdictView
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter
from w2v_gui.widgets.choices import SegmentedControl


class ComparePage(Page):
    """Except for `verdict_view`, each `*_view` attribute exists once its section has been shown."""

    has_side_panel = True

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.state = context.get_page_state(CompareState)
        self._comparison = self.state.comparison
        self.verdict_view = VerdictView(
            context.project, context.training, context.dialogs, self._comparison, self.state.controller
        )
        section_labels = {
            CompareSection.PREDICTION: self.tr("Prediction"),
            CompareSection.QUALITY: self.tr("Quality and cost"),
            CompareSection.DISAGREEMENT: self.tr("Disagreement"),
            CompareSection.MAPS: self.tr("Two maps"),
            CompareSection.CLOZE: self.tr("Fill in the blank"),
        }
        self.section_control = SegmentedControl(self.tr("The evidence"), section_labels)
        self._stack = QStackedWidget()
        self.set_content(self.verdict_view, self.section_control, self._stack)

        self.section_control.value_selected.connect(self._comparison.set_section)
        self._comparison.section_changed.connect(self._show_current_section)
        self._show_current_section()

    def _show_current_section(self) -> None:
        builders = {
            CompareSection.PREDICTION: self._build_prediction_section,
            CompareSection.QUALITY: self._build_quality_section,
            CompareSection.DISAGREEMENT: self._build_disagreement_section,
            CompareSection.MAPS: self._build_map_section,
            CompareSection.CLOZE: self._build_cloze_section,
        }
        section = self._comparison.section
        self.section_control.set_value(section)
        self.show_section(self._stack, section, builders[section])

    def _build_prediction_section(self) -> list[QWidget]:
        context = self.context
        self.curve_view = PerplexityCurveView(context.scheduler, context.project, context.training, self._comparison)
        self.band_view = FrequencyBandView(context.scheduler, context.project, context.training)
        self.final_perplexity_view = FinalPerplexityView(context.scheduler, context.project, context.training)
        charts = create_horizontal_splitter("compare-plots", {self.curve_view: 560, self.band_view: 460})
        return [create_vertical_splitter("compare-prediction", {charts: 310, self.final_perplexity_view: 148})]

    def _build_quality_section(self) -> list[QWidget]:
        context = self.context
        self.quality_view = QualityView(context.scheduler, context.dialogs, self._comparison)
        self.tradeoff_view = TradeoffView(context.scheduler, self._comparison)
        self.cost_view = CostView(context.scheduler, context.project)
        costs = create_vertical_splitter("compare-costs", {self.tradeoff_view: 310, self.cost_view: 130})
        return [create_horizontal_splitter("compare-quality", {self.quality_view: 530, costs: 490})]

    def _build_disagreement_section(self) -> list[QWidget]:
        context = self.context
        self.overlap_view = OverlapView(context.scheduler, self._comparison)
        self.disagreement_view = DisagreementTableView(context.scheduler, context.selection, self._comparison)
        return [create_horizontal_splitter("compare-lists", {self.overlap_view: 400, self.disagreement_view: 620})]

    def _build_map_section(self) -> list[QWidget]:
        context = self.context
        self.map_view = MapPairView(context.scheduler, context.selection, self._comparison, self.state.map_computation)
        return [self.map_view]

    def _build_cloze_section(self) -> list[QWidget]:
        context = self.context
        self.cloze_view = ClozeView(context.scheduler, context.project, context.selection, self._comparison)
        return [self.cloze_view]
