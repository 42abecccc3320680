"""The arithmetic behind the level at which each loss curve starts."""

from w2v_engine.lessons.untrained_loss import count_decisions
from w2v_engine.models import Run
from w2v_engine.presentation.lessons import build_decision_count_table
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.views.async_view import AsyncView, Placeholder


class UntrainedLossView(AsyncView[tuple[Run, ...], TableSpec]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self.table = TableRenderer()
        explanation = self.tr("The dashed level is ln 2 = 0.693 times the decisions per prediction in training.")
        self.set_content(self.tr("Where the curves start"), explanation, self.table)
        self.observe(project.visibility_changed, project.revision_changed)

    def build_request(self) -> tuple[Run, ...] | Placeholder:
        return tuple(self._project.visible_runs) or Placeholder(self.tr("This needs a trained run. Press Train."))

    def get_revision(self) -> object:
        return [run.revision for run in self._project.visible_runs]

    @staticmethod
    def compute(request: tuple[Run, ...], progress: Progress) -> TableSpec:
        return build_decision_count_table([count for count in map(count_decisions, request) if count is not None])

    def present(self, request: tuple[Run, ...], result: TableSpec) -> None:
        self.table.render_spec(result)
