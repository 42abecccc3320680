import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum

import numpy as np
import pytest

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.parameters import describe_parameter, get_parameter, get_parameters, validate_parameters


class Speed(StrEnum):
    SLOW = "slow"
    FAST = "fast"


def create_metadata(**attributes):
    return describe_parameter(label=Message("Label"), help=Message("Help."), **attributes)


@dataclass(frozen=True)
class ExampleOptions:
    speed: Speed = field(default=Speed.SLOW, metadata=create_metadata())
    max_count: int = field(default=1, metadata=create_metadata(minimum=1, maximum=9, applies_to={"speed": Speed.FAST}))
    ratio: float = field(default=0.5, metadata=create_metadata(minimum=0, maximum=1))
    is_enabled: bool = field(default=True, metadata=create_metadata())
    encoding: str | None = field(default=None, metadata=create_metadata())
    pairs: tuple[tuple[str, str], ...] = field(default=(), metadata=create_metadata())

    def __post_init__(self):
        validate_parameters(self)


def test_types_and_defaults_come_from_the_dataclass():
    parameters = get_parameters(ExampleOptions)
    assert [parameter.type for parameter in parameters] == [Speed, int, float, bool, str, tuple]
    assert [parameter.default for parameter in parameters] == ["slow", 1, 0.5, True, None, ()]
    assert [parameter.name for parameter in parameters if parameter.is_optional] == ["encoding"]
    assert parameters[0].choices == ("slow", "fast")


def test_values_are_converted_to_their_declared_types():
    options = ExampleOptions(speed="fast", max_count=np.int64(3), ratio=np.float32(1), pairs=[["a", "b"]])
    assert options.speed is Speed.FAST
    assert options.pairs == (("a", "b"),)
    assert json.dumps(asdict(options)).startswith('{"speed": "fast", "max_count": 3, "ratio": 1.0,')


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("speed", "other", "speed must be one of slow, fast."),
        ("max_count", 10, "max-count must be a whole number from 1 to 9, not 10."),
        ("max_count", None, "max-count must be a whole number from 1 to 9, not None."),
        ("ratio", "half", "ratio must be a number from 0 to 1, not half."),
        ("pairs", "ab", "pairs must be a list."),
    ],
)
def test_error_names_the_parameter_and_its_valid_values(name, value, expected):
    with pytest.raises(UserError) as error_info:
        ExampleOptions(**{name: value})
    assert str(error_info.value) == expected


def test_applicability_depends_on_the_other_values():
    parameter = get_parameter(ExampleOptions, "max_count")
    assert parameter.is_applicable(ExampleOptions(speed="fast"))
    assert not parameter.is_applicable(ExampleOptions(speed="slow"))
