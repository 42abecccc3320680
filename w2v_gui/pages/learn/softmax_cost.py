"""The cost of one prediction with a full softmax, HS and NS."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.lessons.costs import CostComparison, OutputLayer, compare_prediction_costs
from w2v_engine.models import Run
from w2v_engine.presentation.lessons import build_cost_chart, build_cost_table
from w2v_engine.progress import Progress
from w2v_engine.word2vec.settings import Objective, Preset, Settings
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.pages.learn.base_views import NETWORK_REFRESH_SECONDS, LanguageModelView
from w2v_gui.pages.learn.controls import (
    NetworkTrainingButton,
)
from w2v_gui.renderers.table_and_chart import TableAndChartRenderer
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column


@dataclass(frozen=True)
class SoftmaxCostRequest:
    vocabulary: Vocabulary
    settings: Settings
    network: NeuralModel
    runs: tuple[Run, ...]


class SoftmaxCostView(LanguageModelView[SoftmaxCostRequest, CostComparison]):
    def __init__(
        self,
        scheduler: JobScheduler,
        controller: LanguageModelController,
        project: ProjectModel,
        settings: SettingsModel,
    ) -> None:
        super().__init__(scheduler, controller)
        self._project = project
        self._settings = settings
        self.train_button = NetworkTrainingButton(controller)
        self.summary_label = PlainLabel(font_size=15, has_word_wrap=True)
        self.renderer = TableAndChartRenderer()
        self.picture_widget = self.renderer.chart
        content = QWidget()
        layout = create_column(self.summary_label, self.renderer, spacing=10, parent=content)
        layout.setStretchFactor(self.renderer, 1)
        explanation = self.tr(
            "Multiplications are counted for the forward pass. Speeds are those measured in training."
        )
        self.set_content(self.tr("The cost of one prediction"), explanation, content, self.train_button)
        self.observe(project.visibility_changed, project.revision_changed, settings.changed)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> SoftmaxCostRequest:
        project = self._project
        runs = tuple(run for run in project.visible_runs if project.get_corpus(run) is project.corpus)
        settings = self._settings.resolve_settings(Objective.NS, Preset.CLASSIC)
        for run in runs:
            if run.settings.objective == Objective.NS:
                settings = run.settings  # The counts must describe the run whose speed is shown beside them.
        return SoftmaxCostRequest(counts.dataset.metadata.vocabulary, settings, network, runs)

    def get_revision(self) -> object:
        return super().get_revision(), [run.revision for run in self._project.runs]

    def get_refresh_seconds(self) -> float:
        return NETWORK_REFRESH_SECONDS

    @staticmethod
    def compute(request: SoftmaxCostRequest, progress: Progress) -> CostComparison:
        return compare_prediction_costs(request.vocabulary, request.settings, request.network, request.runs)

    def present(self, request: SoftmaxCostRequest, result: CostComparison) -> None:
        self.renderer.render_specs(build_cost_table(result), build_cost_chart(result))
        template = self.tr(
            "On this text, a full softmax is {0:,.0f} times the work of HS, and {1:,.0f} times that of NS."
        )
        hs_ratio = result.compute_softmax_ratio(OutputLayer.HS)
        ns_ratio = result.compute_softmax_ratio(OutputLayer.NS)
        self.summary_label.setText(template.format(hs_ratio, ns_ratio))
