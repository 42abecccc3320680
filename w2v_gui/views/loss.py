"""The training loss of each visible run, with HS and NS on separate scales."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.models import Run
from w2v_engine.presentation.comparison_charts import get_color_role, get_dash_index
from w2v_engine.presentation.live_loss import LiveLossChart, build_live_loss_chart
from w2v_engine.progress import Progress
from w2v_engine.word2vec.settings import Objective
from w2v_gui.controllers.training import TrainingController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import DEFAULT_REFRESH_SECONDS, AsyncView, Placeholder
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.line_plot import LinePlot, PlotSeries

_FULL_SPEED_REFRESH_SECONDS = 0.4


@dataclass(frozen=True)
class LossRequest:
    runs: tuple[Run, ...]


class LossView(AsyncView[LossRequest, dict[Objective, LiveLossChart]]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, training: TrainingController) -> None:
        super().__init__(scheduler)
        self._project = project
        self._training = training
        self._titles = {
            Objective.HS: self.tr("HS: hierarchical softmax"),
            Objective.NS: self.tr("NS: negative sampling"),
        }
        self.plots: dict[Objective, LinePlot] = {}
        self._headings: dict[Objective, ElidedLabel] = {}
        self._columns: dict[Objective, QWidget] = {}

        content = QWidget()
        layout = create_row(spacing=10, parent=content)
        for objective in Objective:
            self._create_column(objective)
            layout.addWidget(self._columns[objective], stretch=1)
        explanation = self.tr(
            "The mean of -log likelihood over the predictions in each stretch of training. "
            "HS and NS answer different questions, so a lower loss does not make one better than the other."
        )
        self.set_content(self.tr("Loss"), explanation, content)
        self.picture_widget = content
        self.observe(project.visibility_changed, project.revision_changed, training.state_changed)

    def build_request(self) -> LossRequest | Placeholder:
        if self._project.visible_runs:
            return LossRequest(tuple(self._project.visible_runs))
        if self._project.visible_models:
            return Placeholder(self.tr("Imported vectors come without a history of their training."))
        return Placeholder(self.tr("Press Train, or tick a run, to see its loss fall."))

    def get_revision(self) -> object:
        return [(run.revision, run.settings.epochs) for run in self._project.visible_runs]

    def get_refresh_seconds(self) -> float:
        return _FULL_SPEED_REFRESH_SECONDS if self._training.is_full_speed else DEFAULT_REFRESH_SECONDS

    @staticmethod
    def compute(request: LossRequest, progress: Progress) -> dict[Objective, LiveLossChart]:
        charts = {}
        for objective in Objective:
            runs = [run for run in request.runs if run.settings.objective is objective]
            if runs:
                charts[objective] = build_live_loss_chart(runs)
        return charts

    def present(self, request: LossRequest, result: dict[Objective, LiveLossChart]) -> None:
        self.set_hint(self.tr("Different quantities: compare shapes, not heights") if len(result) > 1 else "")
        for objective, column in self._columns.items():
            column.setVisible(objective in result)
        for objective, chart in result.items():
            self._draw_chart(objective, chart, request.runs)

    def _create_column(self, objective: Objective) -> None:
        heading = ElidedLabel(font_size=12)
        heading.setStyleSheet(f"color: {get_theme().get_role_color(objective).name()}")
        plot = LinePlot(self.tr("epoch"), self._describe_point)
        plot.setAccessibleName(self._titles[objective])
        column = QWidget()
        create_column(heading, plot, spacing=0, parent=column)
        self._headings[objective] = heading
        self.plots[objective] = plot
        self._columns[objective] = column

    def _draw_chart(self, objective: Objective, chart: LiveLossChart, runs: tuple[Run, ...]) -> None:
        plot = self.plots[objective]
        plotted_runs = [run for run in reversed(runs) if run.settings.objective is objective]
        series = []
        for run, curve in zip(plotted_runs, chart.curves, strict=True):
            color = get_theme().get_role_color(get_color_role(run, runs))
            series.append(PlotSeries(curve.name, curve.epochs, curve.losses, color, get_dash_index(run, runs)))
        plot.set_axis_ranges(chart.x_range, chart.y_range, chart.x_tick_spacing)
        plot.set_series(series)
        template = self.tr("untrained {0:.2f}")
        plot.set_reference_lines([(loss, template.format(loss)) for loss in chart.untrained_losses])

        heading = self._titles[objective]
        newest_losses = chart.curves[0].losses
        if len(newest_losses):
            heading += f"  {newest_losses[-1]:.2f}"
        self._headings[objective].setText(heading)

    def _describe_point(self, run_name: str, epoch: float, loss: float) -> str:
        return self.tr("{0}, epoch {1:.1f}: {2:.3f}").format(run_name, epoch, loss)
