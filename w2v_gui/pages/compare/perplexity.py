"""Held-out perplexity: during training, by word frequency, and at the end."""

from dataclasses import dataclass, replace

from w2v_engine.comparison.comparison import get_incomparability_reason
from w2v_engine.messages import Message
from w2v_engine.models import Model, Run
from w2v_engine.presentation.comparison_charts import build_frequency_band_chart, build_perplexity_chart
from w2v_engine.presentation.comparison_tables import build_perplexity_table
from w2v_engine.presentation.specs import ChartSpec, TableSpec
from w2v_engine.progress import Progress
from w2v_gui.controllers.training import TrainingController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.comparison import ComparisonModel, get_measurement_revision
from w2v_gui.models.project import ProjectModel
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.choices import SegmentedControl

_REFRESH_SECONDS = 0.2
_FULL_SPEED_REFRESH_SECONDS = 1.0


@dataclass(frozen=True)
class PerplexityRequest:
    models: tuple[Model, ...]
    runs: tuple[Run, ...]
    missing_corpus_name: str | None  # of a run that has no scores, and whose corpus is not loaded
    is_time_axis: bool = False


class PerplexityView[SpecT](AsyncView[PerplexityRequest, SpecT | Message]):
    """A subclass's `compute` returns its spec, or the reason why the perplexities are not comparable."""

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController) -> None:
        super().__init__(scheduler)
        self._project = project
        self._training = training
        self.observe(
            project.visibility_changed,
            project.corpus_changed,
            project.revision_changed,
            project.results_changed,
            training.state_changed,
        )

    def build_request(self) -> PerplexityRequest | Placeholder:
        project = self._project
        if not project.visible_models:
            return Placeholder(self.tr("Press Compare HS and NS, or tick a run."))
        return PerplexityRequest(project.visible_models, project.visible_runs, self._find_missing_corpus_name())

    def get_revision(self) -> object:
        return get_measurement_revision(self._project.visible_runs)

    def get_refresh_seconds(self) -> float:
        return _FULL_SPEED_REFRESH_SECONDS if self._training.is_full_speed else _REFRESH_SECONDS

    def present(self, request: PerplexityRequest, result: SpecT | Message) -> None:
        if isinstance(result, Message):
            text = translate_message(result) + " " + self.tr("Compare them by vector quality.")
            self.present_placeholder(Placeholder(text))
        elif request.missing_corpus_name is not None:
            template = self.tr("This needs the text, {0}. The Corpus page can find it.")
            self.present_placeholder(Placeholder(template.format(request.missing_corpus_name)))
        elif not self.render_spec(request.runs, result):
            self.show_placeholder(self.tr("This is measured when training ends."))

    def render_spec(self, runs: tuple[Run, ...], spec: SpecT) -> bool:
        """Return whether `spec` has any data."""
        raise NotImplementedError

    def _find_missing_corpus_name(self) -> str | None:
        for run in self._project.visible_runs:
            if run.held_out is None and self._project.get_corpus(run) is None:
                return run.corpus_metadata.name
        return None


class PerplexityCurveView(PerplexityView[ChartSpec]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController, comparison: ComparisonModel
    ) -> None:
        super().__init__(scheduler, project, training)
        self._comparison = comparison
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        axis_labels = {False: self.tr("words"), True: self.tr("seconds")}
        self.axis_control = SegmentedControl(self.tr("What the curves are drawn against"), axis_labels)
        self.axis_control.set_value(comparison.is_time_axis)
        self.axis_control.value_selected.connect(comparison.set_time_axis)
        explanation = self.tr(
            "How many words a model is, in effect, choosing among, on 1,000 examples from sentences that it never saw. "
            "Unlike their losses, this means the same for HS and NS."
        )
        self.set_content(self.tr("Held-out perplexity"), explanation, self.chart, self.axis_control)
        self.observe(comparison.options_changed)

    def build_request(self) -> PerplexityRequest | Placeholder:
        request = super().build_request()
        if isinstance(request, Placeholder):
            return request
        return replace(request, is_time_axis=self._comparison.is_time_axis)

    @staticmethod
    def compute(request: PerplexityRequest, progress: Progress) -> ChartSpec | Message:
        reason = get_incomparability_reason(request.models)
        return reason or build_perplexity_chart(request.runs, by_seconds=request.is_time_axis)

    def get_figure_notes(self) -> list[str]:
        return [self.tr("Lower is better")]

    def render_spec(self, runs: tuple[Run, ...], spec: ChartSpec) -> bool:
        has_curves = all(run.held_out and run.held_out.live for run in runs)
        self.set_hint(self.tr("Lower is better") if has_curves else self.tr("Runs started here get curves"))
        return self.chart.render_spec(spec)


class FrequencyBandView(PerplexityView[ChartSpec]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController) -> None:
        super().__init__(scheduler, project, training)
        self.chart = ChartRenderer()
        self.picture_widget = self.chart
        explanation = self.tr("Perplexity on common and on rare words, as a share of the unigram's on the same words.")
        self.set_content(self.tr("From common to rare words"), explanation, self.chart)

    @staticmethod
    def compute(request: PerplexityRequest, progress: Progress) -> ChartSpec | Message:
        return get_incomparability_reason(request.models) or build_frequency_band_chart(request.runs)

    def render_spec(self, runs: tuple[Run, ...], spec: ChartSpec) -> bool:
        return self.chart.render_spec(spec)


class FinalPerplexityView(PerplexityView[TableSpec]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController) -> None:
        super().__init__(scheduler, project, training)
        self.table = TableRenderer()
        explanation = self.tr("On all the held-out text, so these differ a little from the ends of the curves.")
        self.set_content(self.tr("Final perplexity"), explanation, self.table)

    @staticmethod
    def compute(request: PerplexityRequest, progress: Progress) -> TableSpec | Message:
        return get_incomparability_reason(request.models) or build_perplexity_table(request.runs)

    def render_spec(self, runs: tuple[Run, ...], spec: TableSpec) -> bool:
        has_rows = self.table.render_spec(spec)
        record = runs[0].held_out
        example_count = 0 if record is None else len(record.word_ids)
        self.set_hint(self.tr("On all {0:,} held-out examples").format(example_count) if has_rows else "")
        return has_rows
