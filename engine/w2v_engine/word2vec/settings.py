"""A run's hyperparameters, each declared once with its range, default rule, label and help.

This module must not import NumPy, because `w2v --help` imports it.
"""

import math
from dataclasses import dataclass, field
from typing import Any, Self

from w2v_engine.errors import UserError
from w2v_engine.messages import Message
from w2v_engine.parameters import Choice, describe_parameter, get_parameters, validate_parameters

# Corpus sizes at which the defaults change.
_TOY_CORPUS_TOKENS = 2_000
TINY_CORPUS_TOKENS = 50_000
_SMALL_CORPUS_TOKENS = 250_000
_LARGE_CORPUS_TOKENS = 5_000_000

# The classic epoch count is _CLASSIC_EPOCH_SCALE / √token_count, clamped to the range.
_CLASSIC_EPOCH_SCALE = 10_000
_CLASSIC_EPOCH_RANGE = (5, 50)

# The tuned epoch count processes a budget of tokens, and is at least a minimum. Skip-gram gets a fraction of both.
_TUNED_TOKEN_BUDGET = 90_000_000
_MIN_TUNED_EPOCHS = 15
_SKIPGRAM_BUDGET_FRACTION = 0.4
# It is at most token_count / _TOKENS_PER_TUNED_EPOCH, clamped to the range, so that a small corpus trains quickly.
_TOKENS_PER_TUNED_EPOCH = 2_000
_TUNED_EPOCH_LIMIT_RANGE = (50, 150)
_FEW_TUNED_EPOCHS = 70  # With fewer default epochs, CBOW with NS gets a higher learning rate.

# The tuned weight decay is its value at a million tokens times the fourth root of the millions, clamped to the range.
_WEIGHT_DECAY_AT_MILLION_TOKENS = 5.0
_WEIGHT_DECAY_RANGE = (4.0, 7.0)


class Preset(Choice):
    """A set of default rules. It also decides whether the word vectors are v itself, or derived from v and θ."""

    TUNED = "tuned"
    CLASSIC = "classic"  # textbook word2vec


class Objective(Choice):
    HS = "hs"  # hierarchical softmax
    NS = "ns"  # negative sampling


class Architecture(Choice):
    CBOW = "cbow"
    SKIPGRAM = "skipgram"


class ContextMode(Choice):
    """How CBOW combines the vectors of the context words."""

    MEAN = "mean"
    SUM = "sum"


def _choose_preset(token_count: int, settings: Settings) -> Preset:
    return Preset.TUNED


def _choose_negative(token_count: int, settings: Settings) -> int:
    if settings.is_tuned:
        return 10
    return settings.negative


def _choose_sample(token_count: int, settings: Settings) -> float:
    if token_count < _TOY_CORPUS_TOKENS:
        return 0.0
    if token_count > _LARGE_CORPUS_TOKENS:
        return 1e-4
    if settings.is_tuned and token_count >= _SMALL_CORPUS_TOKENS:
        return 3e-4
    return settings.sample


def _choose_min_count(token_count: int, settings: Settings) -> int:
    if token_count < _TOY_CORPUS_TOKENS:
        return 1
    if token_count < TINY_CORPUS_TOKENS:
        return 2
    return settings.min_count


def _choose_epochs(token_count: int, settings: Settings) -> int:
    if not settings.is_tuned:
        return round(_clamp_value(_CLASSIC_EPOCH_SCALE / math.sqrt(token_count), *_CLASSIC_EPOCH_RANGE))
    epochs = max(_TUNED_TOKEN_BUDGET / token_count, _MIN_TUNED_EPOCHS)
    if settings.architecture is Architecture.SKIPGRAM:
        epochs *= _SKIPGRAM_BUDGET_FRACTION
    return round(min(epochs, _clamp_value(token_count / _TOKENS_PER_TUNED_EPOCH, *_TUNED_EPOCH_LIMIT_RANGE)))


def _clamp_value(value: float, minimum: float, maximum: float) -> float:
    return min(max(value, minimum), maximum)


def _choose_rate(token_count: int, settings: Settings) -> float:
    if settings.is_tuned and settings.architecture is Architecture.CBOW and not settings.sums_context:
        if settings.objective is Objective.NS and _choose_epochs(token_count, settings) < _FEW_TUNED_EPOCHS:
            return 0.075
        return settings.rate
    if settings.objective is Objective.HS or settings.sums_context:
        return 0.025
    return settings.rate


def _choose_weight_decay(token_count: int, settings: Settings) -> float:
    if not settings.is_tuned or token_count < _TOY_CORPUS_TOKENS:
        return 0.0
    if token_count < TINY_CORPUS_TOKENS:
        return 1.0
    weight_decay = _WEIGHT_DECAY_AT_MILLION_TOKENS * math.pow(token_count / 1e6, 0.25)
    return round(_clamp_value(weight_decay, *_WEIGHT_DECAY_RANGE), 1)


def _choose_subword_weight(token_count: int, settings: Settings) -> float:
    if settings.is_tuned:
        return 1.0
    return settings.subword_weight


def _choose_held_out(token_count: int, settings: Settings) -> float:
    if token_count < TINY_CORPUS_TOKENS:
        return 0.0
    return settings.held_out


@dataclass(frozen=True)
class Settings:
    """The field defaults are the classic ones, which a file without a field gets. New runs use `from_token_count`."""

    preset: Preset = field(
        default=Preset.CLASSIC,
        metadata=describe_parameter(
            label=Message("Preset"),
            help=Message("Tuned, the default, trains longer and refines the vectors; classic is textbook word2vec."),
            choice_labels={Preset.TUNED: Message("tuned"), Preset.CLASSIC: Message("classic")},
            default_rule=_choose_preset,
            sweep_examples=(Preset.CLASSIC, Preset.TUNED),
            is_basic=True,
        ),
    )
    objective: Objective = field(
        default=Objective.NS,
        metadata=describe_parameter(
            label=Message("Objective"),
            help=Message("HS walks a Huffman tree to each word; NS tells the word from a few random ones."),
            choice_labels={Objective.HS: "HS", Objective.NS: "NS"},
        ),
    )
    architecture: Architecture = field(
        default=Architecture.CBOW,
        metadata=describe_parameter(
            label=Message("Architecture"),
            help=Message("CBOW predicts a word from its whole context; skip-gram from each context word."),
            choice_labels={Architecture.CBOW: "CBOW", Architecture.SKIPGRAM: "Skip-gram"},
            sweep_examples=tuple(Architecture),
            is_basic=True,
        ),
    )
    context: ContextMode = field(
        default=ContextMode.MEAN,
        metadata=describe_parameter(
            label=Message("Context"),
            help=Message("Whether CBOW averages the context's vectors, as word2vec.c does, or sums them."),
            choice_labels={ContextMode.MEAN: Message("mean"), ContextMode.SUM: Message("sum")},
            applies_to={"architecture": Architecture.CBOW},
        ),
    )
    dim: int = field(
        default=100,
        metadata=describe_parameter(
            label=Message("Dimensions"),
            help=Message("How many numbers each word's vector has."),
            minimum=1,
            maximum=1000,
            step=10,
            sweep_examples=(25, 50, 100, 200),
            is_basic=True,
        ),
    )
    window: int = field(
        default=5,
        metadata=describe_parameter(
            label=Message("Window"),
            help=Message("How many words on each side can count as a word's context."),
            minimum=1,
            maximum=50,
            sweep_examples=(2, 5, 10),
            is_basic=True,
        ),
    )
    negative: int = field(
        default=5,
        metadata=describe_parameter(
            label=Message("Negative samples"),
            help=Message("How many random words NS sets against each real one."),
            minimum=0,
            maximum=100,
            form_minimum=1,  # 0 is valid only with HS, which ignores the value.
            default_rule=_choose_negative,
            applies_to={"objective": Objective.NS},
            sweep_examples=(2, 5, 15),
        ),
    )
    sample: float = field(
        default=1e-3,
        metadata=describe_parameter(
            label=Message("Subsampling threshold"),
            help=Message("Words more frequent than this are often skipped; 0 keeps them all."),
            minimum=0.0,
            maximum=1.0,
            step=0.0001,
            default_rule=_choose_sample,
        ),
    )
    min_count: int = field(
        default=5,
        metadata=describe_parameter(
            label=Message("Min-count"),
            help=Message("Words that occur fewer times than this get no vector."),
            minimum=1,
            maximum=1_000_000,
            default_rule=_choose_min_count,
        ),
    )
    epochs: int = field(
        default=5,
        metadata=describe_parameter(
            label=Message("Epochs"),
            help=Message("How many times training goes through the text."),
            minimum=1,
            maximum=1000,
            default_rule=_choose_epochs,
            is_basic=True,
        ),
    )
    rate: float = field(
        default=0.05,
        metadata=describe_parameter(
            label=Message("Learning rate"),
            help=Message("The size of the first updates, from which it falls to near zero."),
            minimum=0.0,
            maximum=1000.0,
            step=0.005,
            default_rule=_choose_rate,
            sweep_examples=(0.01, 0.025, 0.05, 0.1),
        ),
    )
    weight_decay: float = field(
        default=0.0,
        metadata=describe_parameter(
            label=Message("Weight decay"),
            help=Message("How strongly all weights shrink during training, which removes noise; 0 turns it off."),
            minimum=0.0,
            maximum=100.0,
            step=0.5,
            default_rule=_choose_weight_decay,
            sweep_examples=(0, 2, 5, 10),
        ),
    )
    subword_weight: float = field(
        default=0.0,
        metadata=describe_parameter(
            label=Message("Subword weight"),
            help=Message("How far a word's vector moves towards words with shared characters; 0 ignores spelling."),
            minimum=0.0,
            maximum=10.0,
            step=0.25,
            default_rule=_choose_subword_weight,
            sweep_examples=(0, 1, 2),
        ),
    )
    held_out: float = field(
        default=0.02,
        metadata=describe_parameter(
            label=Message("Held-out fraction"),
            help=Message("The share of sentences that is kept out of training, to test on."),
            minimum=0.0,
            maximum=0.5,
            step=0.01,
            default_rule=_choose_held_out,
        ),
    )
    seed: int = field(
        default=1,
        metadata=describe_parameter(
            label=Message("Seed"),
            help=Message("Another seed gives another random start, and shows what is only chance."),
            minimum=0,
            maximum=2**31 - 1,
        ),
    )

    def __post_init__(self) -> None:
        validate_parameters(self)
        if self.objective is Objective.NS and self.negative == 0:
            raise UserError("Negative sampling needs at least 1 negative. Raise it, or train HS instead.")

    @classmethod
    def from_token_count(cls, token_count: int, **overrides: Any) -> Self:
        """Return settings in which every value that is absent from `overrides`, or None, follows its default rule."""
        values = {name: value for name, value in overrides.items() if value is not None}
        for parameter in get_parameters(cls):  # A rule can depend on the values of earlier fields.
            if parameter.default_rule is not None and parameter.name not in values:
                values[parameter.name] = parameter.default_rule(token_count, cls(**values))
        return cls(**values)

    @property
    def is_tuned(self) -> bool:
        return self.preset is Preset.TUNED

    @property
    def combines_matrices(self) -> bool:
        """Whether the word vectors use θ too. HS has no θ for a word."""
        return self.is_tuned and self.objective is Objective.NS

    @property
    def is_postprocessed(self) -> bool:
        """Whether the word vectors differ from v."""
        return self.is_tuned or self.subword_weight > 0

    @property
    def sums_context(self) -> bool:
        return self.architecture is Architecture.CBOW and self.context is ContextMode.SUM
