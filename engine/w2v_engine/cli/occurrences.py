"""The options of `w2v contexts` that list each occurrence with its document."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import partial
from pathlib import Path

import click

from w2v_engine.cli.group_input import GroupInput, read_model_corpus
from w2v_engine.cli.model_input import ModelInput
from w2v_engine.cli.options import PATH_TYPE, group_options
from w2v_engine.cli.output import print_notices, print_result
from w2v_engine.presentation.progress_bar import ProgressBar


@dataclass(frozen=True)
class OccurrenceInput:
    has_documents: bool
    group: str | None
    collocate: str | None
    output_path: Path | None

    def is_requested(self, group_input: GroupInput) -> bool:
        return any([*vars(self).values(), *vars(group_input).values()])

    def print_occurrences(
        self,
        model_input: ModelInput,
        word: str,
        group_input: GroupInput,
        max_count: int | None,
        moved_inputs: Sequence[str],
        as_json: bool,
    ) -> None:
        from w2v_engine.workflows.exports import check_table_output
        from w2v_engine.workflows.search import describe_document, export_occurrences, list_occurrences

        if self.output_path is None:
            model = model_input.open_model()
        else:
            model, sources = model_input.open_model_for_output(partial(check_table_output, self.output_path, None))
            max_count = None
        corpus = read_model_corpus(model_input, model, moved_inputs)
        grouping = group_input.group_if_requested(corpus)
        with ProgressBar() as bar:
            progress = bar.track_stage("Searching")
            result = list_occurrences(corpus, word, grouping, self.group, self.collocate, max_count, progress)
        if self.output_path is not None:
            export_occurrences(self.output_path, corpus, result, sources)
            print_result(result, as_json, f"Saved {len(result):,} lines to {self.output_path}")
            return
        if len(result) < result.total_count or not result:
            print_notices(f"Showing {len(result):,} of {result.total_count:,} lines. --all lists every one.")
        lines = [
            f"{describe_document(corpus, line.document)}: {line.left}[{line.keyword}]{line.right}" for line in result
        ]
        print_result(result, as_json, lines)


occurrence_options = group_options(
    "occurrence_input",
    OccurrenceInput,
    [field.name for field in fields(OccurrenceInput)],
    [
        click.option("--documents", "has_documents", is_flag=True, help="List each occurrence with its document."),
        click.option("--group", metavar="NAME", help="Only the occurrences in this group of --by."),
        click.option("--near", "collocate", metavar="WORD", help="Only the occurrences near this word."),
        click.option("-o", "--output", "output_path", type=PATH_TYPE, help="A .csv or .xlsx file for all occurrences."),
    ],
)
