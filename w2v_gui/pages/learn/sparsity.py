"""How many n-grams of each order were never observed, and the effect on perplexity."""

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.language_models.sparsity import NGramSparsity, measure_sparsity
from w2v_engine.presentation.language_models import (
    build_sparsity_chart,
    build_sparsity_table,
    describe_dataset,
)
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.pages.learn.base_views import LanguageModelView
from w2v_gui.renderers.table_and_chart import TableAndChartRenderer


class SparsityView(LanguageModelView[NGramCounts, list[NGramSparsity]]):
    def __init__(self, scheduler: JobScheduler, controller: LanguageModelController) -> None:
        super().__init__(scheduler, controller)
        self.renderer = TableAndChartRenderer()
        self.picture_widget = self.renderer.chart
        explanation = self.tr("One unseen n-gram makes the perplexity of plain counts infinite.")
        self.set_content(self.tr("Sparsity"), explanation, self.renderer)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> NGramCounts:
        return counts

    def get_revision(self) -> object:
        """The result does not depend on the network."""
        return None

    @staticmethod
    def compute(request: NGramCounts, progress: Progress) -> list[NGramSparsity]:
        return measure_sparsity(request)

    def present(self, request: NGramCounts, result: list[NGramSparsity]) -> None:
        self.renderer.render_specs(build_sparsity_table(result), build_sparsity_chart(result))
        self.set_hint(translate_message(describe_dataset(request.dataset)))
