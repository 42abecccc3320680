"""The options that determine how text becomes tokens, each declared once with its label and help.

List options hold their entries, not a path, so that a project file needs no other file.
This module must not import NumPy, because `w2v --help` imports it.
"""

from dataclasses import dataclass, field

from w2v_engine.corpus.option_validation import (
    create_option_error,
    normalize_aliases,
    normalize_column,
    normalize_conditions,
    normalize_dictionary,
    normalize_encoding,
    normalize_words,
)
from w2v_engine.messages import Message
from w2v_engine.parameters import Choice, describe_parameter, get_parameters, validate_parameters


class SplitMode(Choice):
    AUTO = "auto"
    RAW = "raw"
    SEGMENTED = "segmented"
    SPACES = "spaces"
    CHARACTERS = "characters"


class SegmenterName(Choice):
    RJIEBA = "rjieba"
    JIEBA = "jieba"


class DigitMode(Choice):
    KEEP = "keep"
    ZERO = "zero"
    DROP = "drop"


_AUTOMATIC = Message("automatic")
_NORMALIZERS = {
    "encoding": normalize_encoding,
    "column": normalize_column,
    "where": normalize_conditions,
    "keep": normalize_words,
    "aliases": normalize_aliases,
    "dictionary": normalize_dictionary,
    "stop_words": normalize_words,
}


@dataclass(frozen=True)
class ReadingOptions:
    split: SplitMode = field(
        default=SplitMode.AUTO,
        metadata=describe_parameter(
            label=Message("Segmentation"),
            help=Message(
                "Whether Chinese is raw or already segmented. By character suits Classical Chinese. "
                "With spaces, nothing else divides tokens."
            ),
            choice_labels={
                SplitMode.AUTO: _AUTOMATIC,
                SplitMode.RAW: Message("raw text"),
                SplitMode.SEGMENTED: Message("already segmented"),
                SplitMode.SPACES: Message("at spaces only"),
                SplitMode.CHARACTERS: Message("by character"),
            },
        ),
    )
    segmenter: SegmenterName = field(
        default=SegmenterName.RJIEBA,
        metadata=describe_parameter(
            label=Message("Segmenter"),
            help=Message("What cuts raw Chinese into words. rjieba is a faster jieba."),
        ),
    )
    encoding: str | None = field(
        default=None,
        metadata=describe_parameter(
            label=Message("Encoding"),
            help=Message("The files' encoding, if it is not recognised."),
            choice_labels={None: _AUTOMATIC},
        ),
    )
    column: str | tuple[str, ...] | None = field(
        default=None,
        metadata=describe_parameter(
            label=Message("Text columns"),
            help=Message("The columns of a table that hold the text, by name or number; * takes them all."),
            choice_labels={None: _AUTOMATIC},
        ),
    )
    rejoin: bool = field(
        default=True,
        metadata=describe_parameter(
            label=Message("Join wrapped lines"),
            help=Message("Rejoin lines that were wrapped at a fixed width."),
        ),
    )
    simplify: bool = field(
        default=False,
        metadata=describe_parameter(
            label=Message("Traditional to Simplified"),
            help=Message("Turn Traditional Chinese into Simplified."),
        ),
    )
    keep_case: bool = field(
        default=False,
        metadata=describe_parameter(
            label=Message("Case-sensitive"),
            help=Message("Keep Apple and apple apart."),
        ),
    )
    digits: DigitMode = field(
        default=DigitMode.KEEP,
        metadata=describe_parameter(
            label=Message("Numbers"),
            help=Message("Keep numbers, write every one as 0, or drop them."),
            choice_labels={
                DigitMode.KEEP: Message("keep"),
                DigitMode.ZERO: Message("replace with 0"),
                DigitMode.DROP: Message("drop"),
            },
        ),
    )
    unique_lines: bool = field(
        default=False,
        metadata=describe_parameter(
            label=Message("Remove duplicate lines"),
            help=Message("Drop a line that has occurred before."),
        ),
    )
    phrases: bool = field(
        default=False,
        metadata=describe_parameter(
            label=Message("Detect phrases, such as new_york"),
            help=Message("Join pairs of words that belong together, such as new_york."),
        ),
    )
    keep: tuple[str, ...] = field(
        default=(),
        metadata=describe_parameter(
            label=Message("Protected words"),
            help=Message("Names and terms that must never be cut, one a line."),
        ),
    )
    aliases: tuple[tuple[str, str], ...] = field(  # (alias, canonical word) pairs
        default=(),
        metadata=describe_parameter(
            label=Message("Aliases"),
            help=Message("Other names of a word, one a line, such as: 孔明 = 诸葛亮"),
        ),
    )
    dictionary: tuple[tuple[str, int | None], ...] = field(  # (word, frequency) pairs
        default=(),
        metadata=describe_parameter(
            label=Message("User dictionary"),
            help=Message("A jieba user dictionary: on each line a word, then perhaps its frequency and tag."),
        ),
    )
    stop_words: tuple[str, ...] = field(
        default=(),
        metadata=describe_parameter(
            label=Message("Stop words"),
            help=Message("Words to leave out, one a line."),
        ),
    )
    where: tuple[tuple[str, str], ...] = field(  # (field, value) pairs
        default=(),
        metadata=describe_parameter(
            label=Message("Filter"),
            help=Message("Read only the documents whose field has this value, such as party=Whig or year=1990..2000."),
        ),
    )

    def __post_init__(self) -> None:
        for parameter in get_parameters(ReadingOptions):
            value = getattr(self, parameter.name)
            if parameter.type is bool and not isinstance(value, bool):
                raise create_option_error(parameter.name, Message("True or False"), value)
        for name, normalize in _NORMALIZERS.items():
            object.__setattr__(self, name, normalize(name, getattr(self, name)))
        validate_parameters(self)

    @property
    def splits_at_spaces_only(self) -> bool:
        return self.split is SplitMode.SPACES

    @property
    def splits_han(self) -> bool:
        return self.split is SplitMode.CHARACTERS
