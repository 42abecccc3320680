import inspect
import pydoc
from dataclasses import dataclass, field

import pytest

from w2v_engine import api
from w2v_engine.api.signatures import declare_function
from w2v_engine.messages import Message
from w2v_engine.parameters import describe_parameter, get_parameters
from w2v_engine.word2vec.settings import Settings

FUNCTIONS = [getattr(api, name) for name in api.__all__ if name.islower()]


def test_declared_parameter_appears_in_signature_and_docstring():
    @dataclass(frozen=True)
    class Options:
        decay: float = field(
            default=0.5,
            metadata=describe_parameter(label=Message("Decay"), help=Message("Shrinks weights."), minimum=0, maximum=1),
        )

    @declare_function(Options)
    def fit_model(text, **options):
        """Fit."""
        return options

    assert str(inspect.signature(fit_model)) == "(text, *, decay: float = 0.5)"
    assert "decay: Shrinks weights. From 0 to 1." in fit_model.__doc__
    assert fit_model("", decay=0.1) == {"decay": 0.1}


def test_help_of_train_shows_every_setting_with_its_help():
    help_text = " ".join(pydoc.plain(pydoc.render_doc(api.train)).split())
    assert [each.name for each in get_parameters(Settings) if f"{each.name}: {each.help}" not in help_text] == []


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.__name__)
def test_every_parameter_is_named_and_typed(function):
    for parameter in inspect.signature(function).parameters.values():
        assert parameter.kind is not parameter.VAR_KEYWORD
        assert parameter.annotation is not parameter.empty


def test_signature_defaults_of_train_are_the_effective_defaults(tutorial_corpus):
    arguments = inspect.signature(api.train).bind(tutorial_corpus, epochs=1)
    arguments.apply_defaults()
    assert api.train(**arguments.arguments).settings == api.train(tutorial_corpus, epochs=1).settings


@pytest.mark.parametrize(
    ("name", "expected_name"),
    [("epoch", "epochs"), ("mincount", "min_count"), ("thread", "threads"), ("vector_size", "dim")],
)
def test_misspelled_parameter_raises_with_the_nearest_name(tutorial_corpus, name, expected_name):
    with pytest.raises(api.UserError, match=f"Did you mean {expected_name}\\?"):
        api.train(tutorial_corpus, **{name: 1})
