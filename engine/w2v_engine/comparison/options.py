"""Seed counts and parameter sweeps. The command line imports this for `--help`, so it must not import NumPy."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from w2v_engine.errors import UserError
from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.word2vec.settings import Settings

# A seed count includes the run's own seed.
DEFAULT_SEED_COUNT = 3
MAX_SEED_COUNT = 20

# The stability check splits the text in two this many times, each time with new seeds.
DEFAULT_SPLIT_COUNT = 10
MIN_SPLIT_COUNT = 2

_MIN_SWEEP_VALUES = 2
_MAX_SWEEP_VALUES = 8
_VALUE_SEPARATOR = re.compile(r"[\s,，;；、]+")


class Sweep(NamedTuple):
    """One setting and the values to train it with."""

    parameter: Parameter
    values: tuple[Any, ...]  # distinct, valid and ascending


def get_sweepable_parameters() -> list[Parameter]:
    return [parameter for parameter in get_parameters(Settings) if parameter.is_sweepable]


def format_sweep_examples(parameter: Parameter) -> str:
    return ", ".join(str(value) for value in parameter.sweep_examples)


def create_sweep(name: str, values: Iterable[Any]) -> Sweep:
    parameter = _get_sweepable_parameter(name)
    distinct_values = {parameter.validate_value(value) for value in values}
    if not _MIN_SWEEP_VALUES <= len(distinct_values) <= _MAX_SWEEP_VALUES:
        raise _create_values_error(parameter)
    return Sweep(parameter, tuple(sorted(distinct_values)))


def parse_sweep(name: str, values_text: str) -> Sweep:
    """Parse values that are separated by spaces, or by English or Chinese commas or semicolons."""
    parameter = _get_sweepable_parameter(name)
    normalized_text = values_text.lower().replace("skip-gram", "skipgram")
    tokens = [token for token in _VALUE_SEPARATOR.split(normalized_text) if token]
    if not parameter.is_numeric:
        return create_sweep(name, tokens)
    try:
        numbers = [parameter.type(token) for token in tokens]
    except ValueError:
        raise _create_values_error(parameter) from None
    return create_sweep(name, numbers)


def parse_sweep_argument(argument: str) -> Sweep:
    """Parse `NAME=A,B,...`. A name without values uses the setting's example values."""
    name, _, values_text = argument.partition("=")
    if not values_text:
        return create_sweep(name, _get_sweepable_parameter(name).sweep_examples)
    return parse_sweep(name, values_text)


def _get_sweepable_parameter(name: str) -> Parameter:
    parameters = get_sweepable_parameters()
    for parameter in parameters:
        if name in (parameter.name, parameter.hyphenated_name):
            return parameter
    names = ", ".join(parameter.hyphenated_name for parameter in parameters)
    raise UserError("The setting to vary must be one of {names}.", names=names)


def _create_values_error(parameter: Parameter) -> UserError:
    return UserError(
        "Give 2 to {maximum} values, such as: {example}",
        maximum=_MAX_SWEEP_VALUES,
        example=format_sweep_examples(parameter),
    )
