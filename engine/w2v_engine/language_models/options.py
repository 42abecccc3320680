"""Language model options. The command line imports this for `--help`, so it must not import NumPy."""

from dataclasses import dataclass, field

from w2v_engine.messages import Message
from w2v_engine.parameters import Choice, describe_parameter, validate_parameters

DEFAULT_VOCABULARY_SIZE = 2000
DEFAULT_ORDER = 3
MAX_ORDER = 5


class LanguageModelType(Choice):
    NGRAM = "ngram"
    NEURAL = "neural"


class Smoothing(Choice):
    KNESER_NEY = "kneser-ney"
    NONE = "none"


@dataclass(frozen=True)
class LanguageModelOptions:
    model: LanguageModelType = field(
        default=LanguageModelType.NGRAM,
        metadata=describe_parameter(
            label=Message("Model"),
            help=Message("Whether to count n-grams or to train a neural network."),
        ),
    )
    order: int = field(
        default=DEFAULT_ORDER,
        metadata=describe_parameter(
            label=Message("Order"),
            help=Message("n: a word and those before it."),
            minimum=1,
            maximum=MAX_ORDER,
        ),
    )
    smoothing: Smoothing = field(
        default=Smoothing.KNESER_NEY,
        metadata=describe_parameter(
            label=Message("Smoothing"),
            help=Message("How the n-gram model gives probability to n-grams that it has not seen."),
        ),
    )
    vocabulary: int = field(
        default=DEFAULT_VOCABULARY_SIZE,
        metadata=describe_parameter(
            label=Message("Vocabulary size"),
            help=Message("How many words are known."),
            minimum=1,
            maximum=1_000_000,
        ),
    )
    epochs: float | None = field(
        default=None,
        metadata=describe_parameter(
            label=Message("Epochs"),
            help=Message("For the neural model. By default it follows the size of the text."),
            minimum=0.01,
            maximum=1000,
        ),
    )
    seed: int = field(
        default=1,
        metadata=describe_parameter(
            label=Message("Seed"),
            help=Message("For the neural model."),
            minimum=0,
            maximum=2**63 - 1,
        ),
    )

    def __post_init__(self) -> None:
        validate_parameters(self)
