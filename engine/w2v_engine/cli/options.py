"""Click options that several commands share, or that derive from parameter declarations."""

import functools
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.word2vec.settings import Settings

type Command = Callable[..., Any]
type Decorator = Callable[[Command], Command]

PATH_TYPE = click.Path(path_type=Path, readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
threads_option = click.option(
    "--threads",
    "thread_count",
    type=int,
    help="The most worker threads; a small text uses fewer. With 1, a seed always gives the same vectors.",
)
top_option = click.option("--top", type=click.IntRange(1), default=10, show_default=True, help="How many to list.")
moved_text_option = click.option(
    "--text", "moved_inputs", multiple=True, metavar="INPUT", help="Where the text is now, if it has moved."
)
evaluation_sets_option = click.option(
    "--set", "set_paths", type=PATH_TYPE, multiple=True, help="Analogies, rated pairs or categories."
)


def group_options(
    group_name: str, create_group: Callable[..., object], names: Sequence[str], decorators: Sequence[Decorator]
) -> Decorator:
    """Apply `decorators`, and pass the values `names` to the command as one argument, `create_group(**values)`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def call_with_group(**arguments: Any) -> Any:
            values = {name: arguments.pop(name) for name in names}
            arguments[group_name] = create_group(**values)
            return command(**arguments)

        decorated: Command = call_with_group
        for decorator in reversed(decorators):
            decorated = decorator(decorated)
        return decorated

    return decorate


def create_setting_option(parameter: Parameter) -> Decorator:
    """The option's default is None, because a setting's default follows the corpus size. `Settings` validates it."""
    return click.option(f"--{parameter.hyphenated_name}", type=_get_click_type(parameter), help=str(parameter.help))


def add_setting_options(excluded_names: Iterable[str] = ()) -> Decorator:
    """Add an option for each setting. The command receives those that were given as the mapping `overrides`."""
    parameters = [parameter for parameter in get_parameters(Settings) if parameter.name not in excluded_names]
    names = [parameter.name for parameter in parameters]
    return group_options("overrides", _collect_overrides, names, list(map(create_setting_option, parameters)))


def create_option(parameter: Parameter) -> Decorator:
    """Return the option for a scalar parameter whose default is constant."""
    flag = f"--{parameter.hyphenated_name}"
    help_text = str(parameter.help)
    if parameter.type is bool:
        if parameter.default:
            flag += f"/--no-{parameter.hyphenated_name}"
        return click.option(flag, is_flag=True, default=parameter.default, help=help_text)
    click_type = _get_click_type(parameter)
    if parameter.type is int:
        click_type = click.IntRange(int(parameter.minimum), int(parameter.maximum))
    elif parameter.type is float:
        click_type = click.FloatRange(parameter.minimum, parameter.maximum)
    default = parameter.default.value if parameter.choices else parameter.default
    return click.option(flag, type=click_type, default=default, show_default=True, help=help_text)


def _get_click_type(parameter: Parameter) -> Any:
    if parameter.choices:
        return click.Choice([choice.value for choice in parameter.choices])
    return parameter.type


def _collect_overrides(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
