"""The MODEL argument with its options."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.options import PATH_TYPE, group_options
from w2v_engine.cli.output import print_notices
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.corpus.corpus import Corpus
    from w2v_engine.models import Model, Run
    from w2v_engine.workflows.projects import Project
    from w2v_engine.workflows.sources import ProtectedSources


@dataclass(frozen=True)
class ModelInput:
    path: Path
    run_name: str | None = None
    first: int | None = None

    def open_project(self) -> Project:
        from w2v_engine.workflows.projects import get_import_notices, open_project

        with ProgressBar() as bar:
            project = open_project(self.path, self.first, bar.track_stage("Opening"))
        print_notices(*get_import_notices(project))
        return project

    def open_model(self) -> Model:
        return self._select_model(self.open_project())

    def open_model_for_output(self, check_output: Callable[[ProtectedSources], None]) -> tuple[Model, ProtectedSources]:
        """Call `check_output` before a large file is read, and again with the sources of every model in it."""
        from w2v_engine.workflows.sources import ProtectedSources

        check_output(ProtectedSources(paths=[self.path]))
        project = self.open_project()
        sources = ProtectedSources(project.models, project_path=self.path, paths=[self.path])
        check_output(sources)
        return self._select_model(project), sources

    def locate_corpus(self, run: Run, moved_inputs: Sequence[str]) -> Corpus:
        from w2v_engine.workflows.corpora import locate_corpus

        with ProgressBar() as bar:
            return locate_corpus(run.corpus_metadata, self.path, moved_inputs, bar.track_stage("Reading"))

    def _select_model(self, project: Project) -> Model:
        from w2v_engine.workflows.projects import select_model

        model = select_model(project.models, self.run_name)
        if self.run_name is None and len(project.models) > 1:
            names = ", ".join(other.name for other in project.models)
            print_notices(f"Using the run {model.name}. Choose among {names} with --run.")
        return model


model_input_options = group_options(
    "model_input",
    ModelInput,
    [field.name for field in fields(ModelInput)],
    [
        click.argument("path", metavar="MODEL", type=PATH_TYPE),
        click.option("--run", "run_name", metavar="NAME", help="Which run, in a file that holds several."),
        click.option(
            "--first", type=click.IntRange(1), metavar="N", help="Of another tool's file, only the first N words."
        ),
    ],
)
