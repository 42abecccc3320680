"""Settings and reading options are saved under their declared names, which released files pin."""

from dataclasses import dataclass, field

import pytest

from support.projects import FORMAT_FIXTURES, read_manifest, save_and_load
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.messages import Message
from w2v_engine.models import Run
from w2v_engine.parameters import describe_parameter, get_parameters
from w2v_engine.storage.project_format.manifest import FORMAT_VERSION
from w2v_engine.storage.project_format.parameter_mappings import (
    REQUIRED_OPTION_KEYS,
    REQUIRED_SETTING_KEYS,
    decode_parameters,
    encode_parameters,
)
from w2v_engine.word2vec.settings import Settings


@dataclass(frozen=True)
class ExtendedSettings(Settings):
    """The settings of a later release, which declares one more."""

    momentum: float = field(
        default=0.0,
        metadata=describe_parameter(label=Message("Momentum"), help=Message("Momentum"), minimum=0.0, maximum=1.0),
    )


@pytest.fixture
def stored_settings():
    return read_manifest(FORMAT_FIXTURES / "version-1.w2v")["runs"][0]["settings"]


def decode_settings(mapping, settings_type=Settings):
    return decode_parameters(mapping, settings_type, REQUIRED_SETTING_KEYS)


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_released_key_is_still_declared(version):
    manifest = read_manifest(FORMAT_FIXTURES / f"version-{version}.w2v")
    assert manifest["runs"][0]["settings"].keys() <= encode_parameters(Settings()).keys()
    assert manifest["corpora"][0]["options"].keys() <= encode_parameters(ReadingOptions()).keys()


def test_required_keys_are_those_of_version_1(stored_settings):
    stored_options = read_manifest(FORMAT_FIXTURES / "version-1.w2v")["corpora"][0]["options"]
    assert set(REQUIRED_SETTING_KEYS) == stored_settings.keys()
    assert set(REQUIRED_OPTION_KEYS) == stored_options.keys()


def test_new_setting_takes_its_default_in_an_earlier_file(stored_settings):
    assert decode_settings(stored_settings, ExtendedSettings) == ExtendedSettings(**stored_settings, momentum=0.0)


def test_new_setting_round_trips_with_only_its_declaration():
    settings = ExtendedSettings(momentum=0.5)
    assert decode_settings(encode_parameters(settings), ExtendedSettings) == settings


def test_new_setting_is_validated_by_its_declaration(stored_settings):
    with pytest.raises(ValueError, match="momentum must be a number from 0 to 1"):
        decode_settings(stored_settings | {"momentum": 2}, ExtendedSettings)


def test_unknown_key_is_refused(stored_settings):
    with pytest.raises(ValueError, match="unknown key 'momentum'"):
        decode_settings(stored_settings | {"momentum": 0.5})


def test_missing_released_key_is_refused(stored_settings):
    del stored_settings["objective"]
    with pytest.raises(ValueError, match="required key 'objective'"):
        decode_settings(stored_settings)


@pytest.mark.parametrize(("key", "value"), [("dim", True), ("dim", 0), ("rate", float("nan")), ("objective", "x")])
def test_invalid_value_is_refused(stored_settings, key, value):
    with pytest.raises(ValueError, match=key):
        decode_settings(stored_settings | {key: value})


@pytest.mark.parametrize("parameter", get_parameters(Settings), ids=lambda parameter: parameter.name)
def test_every_choice_and_limit_of_a_setting_round_trips(create_corpus, tmp_path, parameter):
    corpus = create_corpus("a b c\n" * 3)
    values = parameter.choices or (parameter.minimum, parameter.maximum)
    if parameter.name == "min_count":  # The maximum leaves no vocabulary.
        values = (parameter.minimum,)
    for value in values:
        run = Run.create_untrained(corpus, **{"objective": "hs", parameter.name: value})
        (loaded,) = save_and_load(tmp_path, [run])
        assert read_manifest(tmp_path / "saved.w2v")["runs"][0]["settings"][parameter.name] == value
        assert loaded.settings == run.settings
