import pytest

from w2v_engine.comparison.options import (
    format_sweep_examples,
    get_sweepable_parameters,
    parse_sweep,
    parse_sweep_argument,
)
from w2v_engine.errors import UserError


@pytest.mark.parametrize(
    ("argument", "expected"),
    [
        ("dim=100，50、50", (50, 100)),
        ("rate=0.1; 0.01", (0.01, 0.1)),
        ("architecture=Skip-gram CBOW", ("cbow", "skipgram")),
        ("window", (2, 5, 10)),
    ],
)
def test_values_are_parsed_deduplicated_and_sorted(argument, expected):
    assert parse_sweep_argument(argument).values == expected


@pytest.mark.parametrize(
    ("argument", "expected_message"),
    [
        ("dim=big", "2 to 8 values"),
        ("dim=5,5", "2 to 8 values"),
        ("dim=1,2,3,4,5,6,7,8,9", "2 to 8 values"),
        ("dim=0,5", "dim must be a whole number"),
        ("architecture=cbow,rnn", "architecture must be one of"),
        ("seed=1,2", "setting to vary must be one of"),
    ],
)
def test_invalid_sweep_is_rejected(argument, expected_message):
    with pytest.raises(UserError, match=expected_message):
        parse_sweep_argument(argument)


@pytest.mark.parametrize("parameter", get_sweepable_parameters(), ids=lambda parameter: parameter.name)
def test_example_values_are_a_valid_sweep(parameter):
    assert parse_sweep(parameter.name, format_sweep_examples(parameter)).values == parameter.sweep_examples
