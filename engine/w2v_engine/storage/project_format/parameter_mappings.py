"""Converts Settings and ReadingOptions to and from the mappings in the manifest.

The keys are the parameters' user-facing names, and their declarations validate the values, so a new parameter needs
no change here. Files from before it lack its key, and get its dataclass default: that default must reproduce the
earlier behaviour. The keys that every released version wrote are required, and must never be renamed.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from w2v_engine.errors import UserError
from w2v_engine.parameters import get_parameters
from w2v_engine.storage.project_format.manifest import OptionsV1

REQUIRED_OPTION_KEYS = OptionsV1.__struct_fields__
REQUIRED_SETTING_KEYS = (
    "objective",
    "architecture",
    "context",
    "dim",
    "window",
    "negative",
    "sample",
    "min_count",
    "epochs",
    "rate",
    "held_out",
    "seed",
)


def encode_parameters(instance: object) -> dict[str, Any]:
    """Return the JSON-compatible value of each parameter of `instance`, in declaration order."""
    names = [parameter.name for parameter in get_parameters(type(instance))]
    return {name: msgspec.to_builtins(getattr(instance, name)) for name in names}


def decode_parameters[T](mapping: Mapping[str, Any], dataclass_type: type[T], required_keys: Sequence[str]) -> T:
    """Invert `encode_parameters`. Raises ValueError for an unknown key, a missing required key or an invalid value."""
    declared_names = {parameter.name for parameter in get_parameters(dataclass_type)}
    for key in mapping:
        if key not in declared_names:
            raise ValueError(f"{dataclass_type.__name__} has the unknown key {key!r}")
    for key in required_keys:
        if key not in mapping:
            raise ValueError(f"{dataclass_type.__name__} lacks the required key {key!r}")
    try:
        return msgspec.convert(mapping, dataclass_type)  # Checks JSON types, then calls `__post_init__`.
    except UserError as error:  # An invalid value means a damaged file, not a mistake in the user's input.
        raise ValueError(str(error)) from error
