import sys

import pytest

from support.processes import run_process
from w2v_engine.errors import UserError
from w2v_engine.parameters import get_parameters
from w2v_engine.word2vec.settings import Objective, Settings


@pytest.mark.parametrize(
    ("token_count", "overrides", "expected"),
    [
        (1_000_000, {}, {"epochs": 10, "rate": 0.05, "sample": 1e-3, "min_count": 5, "objective": "ns"}),
        (17_000_000, {"objective": "hs"}, {"epochs": 5, "rate": 0.025, "sample": 1e-4}),
        (300_000, {"context": "sum", "dim": None}, {"epochs": 18, "rate": 0.025, "dim": 100, "held_out": 0.02}),
        (100, {"epochs": 3}, {"epochs": 3, "min_count": 1, "held_out": 0, "sample": 0}),
        (10_000, {}, {"epochs": 50, "min_count": 2}),
    ],
)
def test_classic_defaults_depend_on_the_token_count(token_count, overrides, expected):
    settings = Settings.from_token_count(token_count, preset="classic", **overrides)
    assert {name: getattr(settings, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("token_count", "overrides", "expected"),
    [
        (1_000_000, {}, {"preset": "tuned", "epochs": 90, "rate": 0.05, "sample": 3e-4, "weight_decay": 5}),
        (1_000_000, {"epochs": 3, "weight_decay": 0}, {"epochs": 3, "weight_decay": 0, "negative": 10}),
        (1_000_000, {"architecture": "skipgram", "objective": "hs"}, {"epochs": 36, "rate": 0.025}),
        (17_000_000, {}, {"epochs": 15, "rate": 0.075, "sample": 1e-4, "weight_decay": 7, "subword_weight": 1}),
        (300_000, {"context": "sum"}, {"epochs": 150, "rate": 0.025, "weight_decay": 4}),
        (100, {}, {"epochs": 50, "sample": 0, "weight_decay": 0}),
    ],
)
def test_tuned_defaults_depend_on_the_token_count(token_count, overrides, expected):
    settings = Settings.from_token_count(token_count, **overrides)
    assert {name: getattr(settings, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("name", "value"),
    [("dim", 0), ("dim", 2.5), ("rate", float("nan")), ("window", 10**6), ("objective", "x"), ("negative", 0)],
)
def test_error_names_the_invalid_setting(name, value):
    with pytest.raises(UserError, match=name):
        Settings(**{name: value})


def test_a_string_is_converted_to_its_enum_member():
    settings = Settings(objective="hs")
    assert settings.objective is Objective.HS
    assert "objective='hs'" in repr(settings)


def test_sweep_examples_are_valid_values():
    examples = [(parameter.name, value) for parameter in get_parameters(Settings) for value in parameter.sweep_examples]
    assert ("negative", 15) in examples
    for name, value in examples:
        assert getattr(Settings(**{name: value}), name) == value


def test_importing_settings_does_not_import_numpy():
    code = "import sys, w2v_engine.word2vec.settings; print('numpy' in sys.modules)"
    assert run_process([sys.executable, "-c", code]).stdout.strip() == "False"
