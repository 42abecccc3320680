"""The options that group documents, and the model and corpus that the document commands work on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from w2v_engine.cli.model_input import ModelInput
from w2v_engine.cli.options import group_options
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.corpus.corpus import Corpus
    from w2v_engine.models import Model
    from w2v_engine.workflows.grouping import Grouping


@dataclass(frozen=True)
class GroupInput:
    field: str | None
    breaks: str | None

    def group_if_requested(self, corpus: Corpus) -> Grouping | None:
        from w2v_engine.workflows.grouping import group_if_requested

        return group_if_requested(corpus, self.field, self.breaks)

    def require_grouping(self, corpus: Corpus) -> Grouping:
        from w2v_engine.workflows.grouping import group_documents

        if self.field is None:
            names = ", ".join(corpus.documents.fields) or "none"
            raise click.UsageError(f"Give a field to group by, with --by. The fields of this text: {names}.")
        return group_documents(corpus, self.field, self.breaks)


group_input_options = group_options(
    "group_input",
    GroupInput,
    ["field", "breaks"],
    [
        click.option("--by", "field", metavar="FIELD", help="Group the documents by this field."),
        click.option("--breaks", metavar="A,B", help="Numbers or dates, each of which starts a new range."),
    ],
)


def read_model_corpus(model_input: ModelInput, model: Model, inputs: Sequence[str]) -> Corpus:
    """Read a run's own text. Imported vectors have none, so `inputs` is read with the default options."""
    from w2v_engine.models import Run
    from w2v_engine.workflows.corpora import load_corpus

    if isinstance(model, Run):
        return model_input.locate_corpus(model, inputs)
    if not inputs:
        raise click.UsageError("Imported vectors come without a text. Give one with --text.")
    with ProgressBar() as bar:
        return load_corpus(inputs, progress=bar.track_stage("Reading"))
