"""The neural language model's loss and perplexity, compared with those of n-gram models."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.lessons.network import (
    ModelPerplexity,
    evaluate_all_models,
    evaluate_baselines,
)
from w2v_engine.presentation.language_models import (
    build_model_perplexity_table,
    build_network_loss_chart,
    describe_dataset,
)
from w2v_engine.presentation.specs import ChartSpec
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.pages.learn.base_views import NETWORK_REFRESH_SECONDS, LanguageModelView
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column

_PERPLEXITY_REFRESH_SECONDS = 2.0


@dataclass(frozen=True)
class NetworkEvaluationRequest:
    network: NeuralModel
    counts: NGramCounts


@dataclass(frozen=True)
class NetworkEvaluation:
    perplexities: list[ModelPerplexity]
    gradient_error: float


class NetworkLossView(LanguageModelView[NetworkEvaluationRequest, ChartSpec]):
    def __init__(self, scheduler: JobScheduler, controller: LanguageModelController) -> None:
        super().__init__(scheduler, controller)
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        explanation = self.tr(
            "The network's loss on the training text. The dashed levels are held-out losses of n-grams."
        )
        self.set_content(self.tr("Loss"), explanation, self.chart)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> NetworkEvaluationRequest:
        return NetworkEvaluationRequest(network, counts)

    def get_refresh_seconds(self) -> float:
        return NETWORK_REFRESH_SECONDS

    @staticmethod
    def compute(request: NetworkEvaluationRequest, progress: Progress) -> ChartSpec:
        return build_network_loss_chart(request.network, evaluate_baselines(request.counts))

    def present(self, request: NetworkEvaluationRequest, result: ChartSpec) -> None:
        has_points = self.chart.render_spec(result)
        if not has_points:
            self.show_placeholder(self.tr("Press Train the network to see its loss fall."))


class NetworkPerplexityView(LanguageModelView[NetworkEvaluationRequest, NetworkEvaluation]):
    def __init__(self, scheduler: JobScheduler, controller: LanguageModelController) -> None:
        super().__init__(scheduler, controller)
        self.table = TableRenderer()
        self.notes_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        content = QWidget()
        create_column(self.table, self.notes_label, parent=content)
        self.set_content(self.tr("Held-out perplexity"), self.tr("All are tested on the same tokens."), content)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> NetworkEvaluationRequest:
        return NetworkEvaluationRequest(network, counts)

    def get_refresh_seconds(self) -> float:
        return _PERPLEXITY_REFRESH_SECONDS

    @staticmethod
    def compute(request: NetworkEvaluationRequest, progress: Progress) -> NetworkEvaluation:
        perplexities = evaluate_all_models(request.network, request.counts)
        return NetworkEvaluation(perplexities, request.network.compute_gradient_error())

    def present(self, request: NetworkEvaluationRequest, result: NetworkEvaluation) -> None:
        self.table.render_spec(build_model_perplexity_table(result.perplexities))
        self.set_hint(self.tr("Lower is better"))
        dataset_note = translate_message(describe_dataset(request.network.dataset))
        template = self.tr("Gradient check: backpropagation and finite differences differ by {0:.0e}.")
        self.notes_label.setText(f"{dataset_note}\n{template.format(result.gradient_error)}")
