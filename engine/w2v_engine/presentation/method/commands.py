"""The `w2v` commands that repeat a run, derived from the declarations of its settings and reading options."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.corpus.rule_lists import RULE_LIST_NAMES, format_rule_list, parse_rule_list
from w2v_engine.corpus.samples import SAMPLE_PREFIX
from w2v_engine.corpus.stop_words import BUILT_IN_STOP_WORDS, get_stop_words
from w2v_engine.models import Run
from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.word2vec.settings import Settings


class TrainingStep(NamedTuple):
    """One `w2v train` or `w2v resume`, which trains to the end of its schedule."""

    epochs: int  # including those of earlier steps
    rate: float
    thread_count: int | None  # None if it was not recorded


class TrainingSteps(NamedTuple):
    steps: list[TrainingStep]
    has_interrupted_schedule: bool  # whether `epochs` or `rate` changed in mid-schedule, which no command can repeat


def plan_steps(run: Run) -> TrainingSteps:
    """A step whose schedule was interrupted gets the later `epochs` and `rate`."""
    history = run.history
    steps: list[TrainingStep] = []
    has_interrupted_schedule = False
    for segment in history.trained_segments:
        step = TrainingStep(segment.epochs, segment.rate, segment.thread_count)
        if not steps or segment.first_chunk == steps[-1].epochs * history.chunks_per_epoch:
            steps.append(step)
            continue
        if (step.epochs, step.rate) != (steps[-1].epochs, steps[-1].rate):
            has_interrupted_schedule = True
        steps[-1] = step._replace(thread_count=max(segment.thread_count, steps[-1].thread_count or 1))
    if not steps:
        steps.append(TrainingStep(run.settings.epochs, run.settings.rate, None))
    return TrainingSteps(steps, has_interrupted_schedule)


def build_commands(run: Run, stem: str, list_paths: dict[str, str]) -> list[list[str]]:
    """Return the arguments of each command. `list_paths` has the file name of each rule list, by option name."""
    metadata = run.corpus_metadata
    if metadata.is_in_memory:
        return []
    output_name = f"{stem}.w2v"
    first_step, *later_steps = plan_steps(run).steps
    command = ["w2v", "train", *list_input_names(metadata), "-o", output_name]
    for parameter in list_changed_options(metadata.options):
        value = getattr(metadata.options, parameter.name)
        if parameter.name in RULE_LIST_NAMES:
            value = list_paths.get(parameter.name, BUILT_IN_STOP_WORDS)
        command += _format_flags(parameter, value)
    settings = replace(run.settings, epochs=first_step.epochs, rate=first_step.rate)
    for parameter in get_parameters(Settings):  # Every setting is given, because the defaults follow the corpus size.
        command += _format_flags(parameter, getattr(settings, parameter.name))
    commands = [command + _format_thread_flags(first_step)]
    previous_step = first_step
    for step in later_steps:
        command = ["w2v", "resume", output_name, "--epochs", str(step.epochs - previous_step.epochs)]
        if step.rate != previous_step.rate:
            command += ["--rate", str(step.rate)]
        commands.append(command + _format_thread_flags(step))
        previous_step = step
    return commands


def list_input_names(metadata: CorpusMetadata) -> list[str]:
    """Return each input without its parent directories. Inputs with equal names get a numbered directory each."""
    names = [PureWindowsPath(source).name or "corpus" for source in metadata.inputs]  # It accepts both separators.
    input_names = []
    for index, (source, name) in enumerate(zip(metadata.inputs, names, strict=True)):
        if source.startswith(SAMPLE_PREFIX):
            input_names.append(source)
        elif names.count(name) > 1:
            input_names.append(f"{index + 1}/{name}")
        elif name.startswith(("-", SAMPLE_PREFIX)):
            input_names.append(f"./{name}")
        else:
            input_names.append(name)
    return input_names


def list_changed_options(options: ReadingOptions) -> list[Parameter]:
    parameters = get_parameters(ReadingOptions)
    return [parameter for parameter in parameters if getattr(options, parameter.name) != parameter.default]


def format_rule_lists(options: ReadingOptions) -> dict[str, str]:
    """Return the file content of each rule list that needs a file, by option name."""
    contents = {}
    for name in RULE_LIST_NAMES:
        entries = getattr(options, name)
        is_built_in = name == "stop_words" and set(entries) == get_stop_words()
        if entries and not is_built_in:
            contents[name] = format_rule_list(name, entries) + "\n"
    return contents


def find_altered_lists(options: ReadingOptions) -> list[str]:
    """Return the rule lists that their files would not restore, such as one with a comma inside an entry."""
    names = []
    for name, content in format_rule_lists(options).items():
        entries, _ = parse_rule_list(name, content)
        if entries != tuple(dict.fromkeys(getattr(options, name))):
            names.append(name)
    return names


def format_values(value: Any) -> list[str]:
    """Return the argument of each use of a flag. A tuple repeats the flag, and a pair in it becomes FIELD=VALUE."""
    entries: Sequence[Any] = value if isinstance(value, tuple) else [value]
    return ["=".join(entry) if isinstance(entry, tuple) else str(entry) for entry in entries]


def _format_flags(parameter: Parameter, value: Any) -> list[str]:
    flag = f"--{parameter.hyphenated_name}"
    if parameter.type is bool:
        return [flag if value else f"--no-{parameter.hyphenated_name}"]
    arguments = []
    for text in format_values(value):
        arguments += [flag, text]
    return arguments


def _format_thread_flags(step: TrainingStep) -> list[str]:
    if step.thread_count is None:
        return []
    return ["--threads", str(step.thread_count)]
