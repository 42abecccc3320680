"""The tables of a method: preprocessing, settings, software and source files."""

from collections.abc import Sequence
from typing import Any

from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.messages import Message
from w2v_engine.parameters import get_parameters
from w2v_engine.presentation.comparison_tables import build_settings_table
from w2v_engine.presentation.method.paragraphs import describe_value
from w2v_engine.presentation.method.run_method import RunMethod
from w2v_engine.presentation.specs import ColumnSpec, TableSpec


def build_method_tables(methods: Sequence[RunMethod]) -> list[TableSpec]:
    return [
        _build_preprocessing_table(methods),
        build_settings_table([method.run for method in methods]),
        _build_software_table(methods),
        _build_vector_table(methods),
        _build_source_table(methods),
    ]


def _build_preprocessing_table(methods: Sequence[RunMethod]) -> TableSpec:
    rows: list[Sequence[Any]] = []
    for parameter in get_parameters(ReadingOptions):
        values = [getattr(method.run.corpus_metadata.options, parameter.name) for method in methods]
        rows.append([parameter.label, *(describe_value(parameter, value) for value in values)])
    return TableSpec(Message("Preprocessing"), _build_run_columns(Message("option"), methods), rows)


def _build_software_table(methods: Sequence[RunMethod]) -> TableSpec:
    """A cell lists several values if the run was resumed in another environment."""
    thread_counts = [
        max((segment.thread_count for segment in method.run.history.trained_segments), default=None)
        for method in methods
    ]
    rows: list[Sequence[Any]] = [[Message("Threads"), *thread_counts]]
    all_components = [_collect_components(method) for method in methods]
    for name in dict.fromkeys(name for components in all_components for name in components):
        rows.append([name, *(", ".join(components.get(name, ())) or None for components in all_components)])
    return TableSpec(Message("Training environment"), _build_run_columns(Message("component"), methods), rows)


def _collect_components(method: RunMethod) -> dict[str, list[str]]:
    """Return the distinct values of the system, the CPU and each version, by name."""
    components: dict[str, list[str]] = {}
    for environment in method.environments:
        for name, value in {"OS": environment.system, "CPU": environment.cpu, **environment.versions}.items():
            values = components.setdefault(name, [])
            if value not in values:
                values.append(value)
    return components


def _build_vector_table(methods: Sequence[RunMethod]) -> TableSpec:
    columns = [ColumnSpec(Message("run")), ColumnSpec(Message("words"), ",d"), ColumnSpec("SHA-256")]
    rows: list[Sequence[Any]] = [(each.run.name, len(each.run.vectors), each.vectors_sha256) for each in methods]
    return TableSpec(Message("Vectors"), columns, rows)


def _build_source_table(methods: Sequence[RunMethod]) -> TableSpec:
    columns = [ColumnSpec(Message("file")), ColumnSpec(Message("bytes"), ",d"), ColumnSpec("SHA-256")]
    sources = dict.fromkeys(source for method in methods for source in method.sources)
    return TableSpec(Message("Source files"), columns, list(sources))


def _build_run_columns(first_title: Message, methods: Sequence[RunMethod]) -> list[ColumnSpec]:
    return [ColumnSpec(first_title), *(ColumnSpec(method.run.name) for method in methods)]
