"""Describes an analysis of a run's documents or words, with the command that repeats it."""

import csv
import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from w2v_engine.documents.grouping import Grouping
from w2v_engine.documents.options import ListMeasure
from w2v_engine.documents.scores import Axis
from w2v_engine.messages import Message
from w2v_engine.models import Model
from w2v_engine.presentation.scores import MEASURE_LABELS
from w2v_engine.queries.word_lists import WordList
from w2v_engine.storage.word_list_files import iterate_word_list_rows

_CONTEXT_VECTORS = Message(
    "A word's vector in a group is its à la carte embedding (Khodak et al., 2018; Rodriguez et al., 2023). "
    "Differences between the groups were tested by permuting the documents' labels."
)
_INTERVALS = Message("The 95% confidence intervals are jackknife intervals over documents.")


@dataclass(frozen=True)
class AnalysisMethod:
    model: Model
    sentences: list[Message] = field(compare=False)  # They follow from the other fields.
    subcommand: str
    arguments: list[str]  # those after the model's file name
    list_files: dict[str, str] = field(default_factory=dict)  # the content of each file in `arguments`, by name


def describe_usage_method(model: Model, grouping: Grouping, word: str, similar_to: Sequence[str]) -> AnalysisMethod:
    arguments = [word, *_format_grouping_flags(grouping)]
    for other_word in similar_to:
        arguments += ["--similar-to", other_word]
    subject = Message(
        'We compared the use of "{word}" between the groups, and its cosine similarity to {words}.',
        word=word,
        words=", ".join(similar_to),
    )
    sentences = [*_describe_grouping(grouping), subject, _CONTEXT_VECTORS, _INTERVALS]
    return AnalysisMethod(model, sentences, "groups", arguments)


def describe_shifts_method(model: Model, grouping: Grouping) -> AnalysisMethod:
    subject = Message(
        "We ranked words by the squared distance between their vectors in the groups, minus its mean under random "
        "labels, and adjusted the p-values for the false discovery rate. Where the adjusted p-value exceeds 0.01, "
        "the distance was multiplied by 0.01 / p."
    )
    sentences = [*_describe_grouping(grouping), subject, _CONTEXT_VECTORS]
    return AnalysisMethod(model, sentences, "shifts", _format_grouping_flags(grouping))


def describe_keywords_method(model: Model, grouping: Grouping) -> AnalysisMethod:
    subject = Message("We ranked each group's keywords by their log-likelihood against all other groups.")
    return AnalysisMethod(model, [*_describe_grouping(grouping), subject], "keywords", _format_grouping_flags(grouping))


def describe_scores_method(
    model: Model, grouping: Grouping | None, scale: WordList | Axis, measure: ListMeasure
) -> AnalysisMethod:
    list_files = {}
    if isinstance(scale, Axis):
        flags = ["--axis", str(scale)]
        subject = Message(
            "We scored each document by the cosine between its frequency-weighted mean word vector and the axis "
            '"{axis}".',
            axis=str(scale),
        )
    else:
        content = _format_word_list(scale)
        file_name = f"words-{zlib.crc32(content.encode()):08x}.csv"  # Different lists may have the same name.
        list_files[file_name] = content
        flags = ["--list", file_name, "--measure", measure.value]
        subject = Message(
            'We scored each document on the word list "{name}" ({measure}).',
            name=scale.name,
            measure=MEASURE_LABELS[measure],
        )
    sentences = [subject, *_describe_grouping(grouping), _INTERVALS]
    if grouping is not None:
        sentences.append(Message("The group means were compared by permuting the documents' labels."))
    arguments = ["repeated-scores.csv", *flags, *_format_grouping_flags(grouping)]
    return AnalysisMethod(model, sentences, "score", arguments, list_files)


def describe_word_scores_method(
    model: Model, axis: Axis, words: Sequence[str], other_words: Sequence[str]
) -> AnalysisMethod:
    sentences = [Message('We scored words by the cosine between their vector and the axis "{axis}".', axis=str(axis))]
    arguments = [str(axis), " ".join(words)]
    if other_words:
        sentences.append(Message("The two lists of words were compared by WEAT (Caliskan et al., 2017)."))
        arguments.append(" ".join(other_words))
    return AnalysisMethod(model, sentences, "axis", arguments)


def _describe_grouping(grouping: Grouping | None) -> list[Message]:
    if grouping is None:
        return []
    sizes = zip(grouping.names, grouping.document_counts, strict=True)
    groups = "; ".join(f"{name}, n = {count:,}" for name, count in sizes)
    return [Message("The documents were grouped by {field} ({groups}).", field=grouping.field, groups=groups)]


def _format_grouping_flags(grouping: Grouping | None) -> list[str]:
    if grouping is None:
        return []
    flags = ["--by", grouping.field]
    if grouping.breaks:
        flags += ["--breaks", ",".join(grouping.breaks)]
    return flags


def _format_word_list(word_list: WordList) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(iterate_word_list_rows([word_list]))
    return buffer.getvalue()
