"""Subsampling and noise probabilities of example words, under the classic preset."""

from dataclasses import dataclass

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.lessons.sampling import WordSampling, compute_word_sampling
from w2v_engine.presentation.lessons import build_sampling_chart, build_sampling_table
from w2v_engine.progress import Progress
from w2v_engine.word2vec.settings import Objective, Preset, Settings
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.renderers.table_and_chart import TableAndChartRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder


@dataclass(frozen=True)
class SamplingRequest:
    vocabulary: Vocabulary
    settings: Settings
    word: str


class SamplingView(AsyncView[SamplingRequest, list[WordSampling]]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, settings: SettingsModel, selection: SelectionModel
    ) -> None:
        super().__init__(scheduler)
        self._project = project
        self._settings = settings
        self._selection = selection
        self.renderer = TableAndChartRenderer()
        explanation = self.tr("Words from common to rare, and the selected word, under the classic preset.")
        self.set_content(self.tr("Subsampling and noise"), explanation, self.renderer)
        self.picture_widget = self.renderer.chart
        self.observe(project.corpus_changed, settings.changed, selection.changed)

    def build_request(self) -> SamplingRequest | Placeholder:
        metadata = self._project.corpus_metadata
        if metadata is None:
            return Placeholder(self.tr("This needs a text. Open a sample or a file of your own."))
        settings = self._settings.resolve_settings(Objective.NS, Preset.CLASSIC)
        return SamplingRequest(metadata.vocabulary, settings, self._selection.word)

    @staticmethod
    def compute(request: SamplingRequest, progress: Progress) -> list[WordSampling]:
        return compute_word_sampling(request.vocabulary, request.settings, request.word)

    def present(self, request: SamplingRequest, result: list[WordSampling]) -> None:
        self.renderer.render_specs(build_sampling_table(result), build_sampling_chart(result))
        self.set_hint(f"t = {request.settings.sample:g}")
