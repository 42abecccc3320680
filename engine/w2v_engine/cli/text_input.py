"""The INPUT argument with its reading options."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import click

from w2v_engine.cli.options import Decorator, create_option, group_options
from w2v_engine.cli.output import print_notices
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.presentation.progress_bar import ProgressBar

if TYPE_CHECKING:
    from w2v_engine.corpus.corpus import Corpus

_PARAMETERS = get_parameters(ReadingOptions)
_REPEATABLE_METAVARS = {"column": "NAME", "where": "FIELD=VALUE"}


@dataclass(frozen=True)
class TextInput:
    inputs: tuple[str, ...]
    direct_options: dict[str, Any]
    list_sources: dict[str, tuple[str, ...]]  # the files of each list-valued option

    @classmethod
    def from_arguments(cls, inputs: tuple[str, ...], **values: Any) -> Self:
        list_sources = {
            parameter.name: values.pop(parameter.name) for parameter in _PARAMETERS if _takes_files(parameter)
        }
        return cls(inputs, values, list_sources)

    def get_file_paths(self) -> list[Path]:
        """Return the files that the arguments name. Those inside a directory are known only after reading."""
        sources = list(self.inputs)
        for list_sources in self.list_sources.values():
            sources += list_sources
        return [path for path in map(Path, sources) if path.is_file()]

    def read_corpus(self) -> Corpus:
        from w2v_engine.workflows.corpora import load_corpus

        lists: dict[str, Any] = {name: _read_entries(name, sources) for name, sources in self.list_sources.items()}
        options = ReadingOptions(**self.direct_options, **lists)
        with ProgressBar() as bar:
            corpus = load_corpus(self.inputs, options, bar.track_stage("Reading"))
        print_notices(*corpus.notices)
        return corpus


def _read_entries(list_name: str, sources: tuple[str, ...]) -> list[Any]:
    from w2v_engine.workflows.corpora import read_rule_list

    entries: list[Any] = []
    for source in sources:
        rule_list = read_rule_list(list_name, source)
        entries += rule_list.entries
        if rule_list.notice:
            print_notices(f"{source}: {rule_list.notice}")
    return entries


def _takes_files(parameter: Parameter) -> bool:
    return parameter.type is tuple and parameter.name not in _REPEATABLE_METAVARS


def _create_reading_option(parameter: Parameter) -> Decorator:
    if parameter.name in _REPEATABLE_METAVARS:
        metavar = _REPEATABLE_METAVARS[parameter.name]
        return click.option(f"--{parameter.name}", multiple=True, metavar=metavar, help=f"{parameter.help} Repeatable.")
    if parameter.type is not tuple:
        return create_option(parameter)
    help_text = str(parameter.help)
    if parameter.name == "stop_words":
        help_text += " Or `common`, for the usual ones."
    return click.option(f"--{parameter.hyphenated_name}", multiple=True, metavar="FILE", help=help_text)


text_input_options = group_options(
    "text_input",
    TextInput.from_arguments,
    ["inputs", *(parameter.name for parameter in _PARAMETERS)],
    [click.argument("inputs", metavar="INPUT...", nargs=-1, required=True), *map(_create_reading_option, _PARAMETERS)],
)
