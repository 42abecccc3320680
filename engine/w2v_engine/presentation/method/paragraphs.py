"""The paragraph for a paper's method section, and the statement on bit-for-bit repetition."""

import re
from collections.abc import Iterable
from typing import Any

from w2v_engine.corpus.characters import HAN_PATTERN
from w2v_engine.corpus.options import SplitMode
from w2v_engine.corpus.rule_lists import RULE_LIST_NAMES
from w2v_engine.messages import Message, Text, Translate
from w2v_engine.parameters import Parameter, get_parameters
from w2v_engine.presentation.method.commands import format_values, list_changed_options, plan_steps
from w2v_engine.presentation.method.run_method import RunMethod
from w2v_engine.presentation.specs import format_cell
from w2v_engine.training.provenance import APP_DISTRIBUTION
from w2v_engine.word2vec.settings import Architecture, Objective, Settings

_ARCHITECTURE_NAMES = {Architecture.CBOW: "CBOW", Architecture.SKIPGRAM: "skip-gram"}
_OBJECTIVE_NAMES = {Objective.HS: Message("hierarchical softmax"), Objective.NS: Message("negative sampling")}
_SETTINGS_IN_PROSE = ("objective", "architecture", "dim", "window", "min_count", "epochs", "seed")


def format_paragraph(method: RunMethod, translate: Translate = str) -> str:
    sentences = [
        *_describe_model(method),
        *_describe_preprocessing(method, translate),
        *_describe_training(method, translate),
    ]
    return join_sentences(sentences, translate)


def format_repeatability(method: RunMethod, translate: Translate = str) -> str:
    if not method.commands:
        return join_sentences(method.limitations, translate)
    if method.limitations:
        summary = Message("These commands do not repeat the vectors bit for bit.")
        return join_sentences([summary, *method.limitations], translate)
    statement = Message(
        "These commands repeat the vectors bit for bit, given exactly the listed source files, the listed software "
        "versions and the same CPU model ({cpu}). Another CPU can round differently. To verify a repetition, run "
        "w2v method on its file and compare the SHA-256 of the vectors.",
        cpu=method.environments[0].cpu,
    )
    return translate(statement)


def describe_value(parameter: Parameter, value: Any) -> Text:
    if parameter.name in RULE_LIST_NAMES and value:
        return Message("list of {count:,}", count=len(value))
    if value == ():
        return Message("none")
    if parameter.type is bool:
        return Message("yes") if value else Message("no")
    return parameter.choice_labels.get(value, ", ".join(format_values(value)))


def _describe_model(method: RunMethod) -> list[Message]:
    run = method.run
    software = "Word2Vec Explorer"
    if method.environments:
        software += f" {method.environments[-1].versions.get(APP_DISTRIBUTION, '')}"
    sentence = Message(
        "We trained {dim}-dimensional word2vec vectors ({architecture} with {objective}; Mikolov et al., 2013) on "
        "{corpus} ({tokens:,} tokens), using {software}.",
        dim=run.settings.dim,
        architecture=_ARCHITECTURE_NAMES[run.settings.architecture],
        objective=_OBJECTIVE_NAMES[run.settings.objective],
        corpus=run.corpus_metadata.name,
        tokens=run.corpus_metadata.vocabulary.token_count,
        software=software,
    )
    return [sentence]


def _describe_preprocessing(method: RunMethod, translate: Translate) -> list[Message]:
    options = method.run.corpus_metadata.options
    sentences = []
    if options.splits_at_spaces_only:
        sentences.append(Message("The text was already tokenized."))
    elif options.keep_case:
        sentences.append(Message("The text was split into sentences and tokenized, and punctuation was removed."))
    else:
        sentences.append(
            Message("The text was split into sentences, tokenized and lowercased, and punctuation was removed.")
        )
    if options.split in (SplitMode.AUTO, SplitMode.RAW) and re.search(HAN_PATTERN, "".join(method.run.vectors.words)):
        sentences.append(Message("Any unsegmented Chinese was segmented with {name}.", name=options.segmenter.value))
    changed_options = list_changed_options(options)
    if changed_options:
        values = _format_parameters(changed_options, options, translate)
        sentences.append(Message("These preprocessing options differed from the defaults: {values}.", values=values))
    return sentences


def _describe_training(method: RunMethod, translate: Translate) -> list[Message]:
    run = method.run
    settings = run.settings
    other_settings = [
        parameter
        for parameter in get_parameters(Settings)
        if parameter.name not in _SETTINGS_IN_PROSE and parameter.is_applicable(settings)
    ]
    sentences = [
        Message(
            "The vocabulary comprises the {count:,} words with a frequency of at least {min_count}.",
            count=len(run.vocabulary),
            min_count=settings.min_count,
        ),
        Message(
            "The window size was {window}, the number of epochs {epochs:g}, and the random seed {seed} ({values}).",
            epochs=round(run.history.epochs_done, 1),
            window=settings.window,
            seed=settings.seed,
            values=_format_parameters(other_settings, settings, translate),
        ),
    ]
    steps, has_interrupted_schedule = plan_steps(run)
    if len(steps) > 1 or has_interrupted_schedule:
        schedules = dict.fromkeys(f"({segment.epochs}, {segment.rate})" for segment in run.history.trained_segments)
        sentences.append(
            Message(
                "Training was resumed with a changed schedule (total epochs, initial learning rate): {schedules}.",
                schedules=" → ".join(schedules),
            )
        )
    if settings.combines_matrices:
        sentences.append(Message("Each word vector combines the input and output weights."))
    if settings.is_postprocessed:
        sentences.append(Message("The vectors were centred and normalized."))
    if settings.subword_weight:
        sentences.append(Message("The vectors were then smoothed with character n-grams."))
    return sentences


def _format_parameters(parameters: Iterable[Parameter], instance: object, translate: Translate) -> str:
    entries = []
    for parameter in parameters:
        value = format_cell(describe_value(parameter, getattr(instance, parameter.name)), translate=translate)
        label = translate(parameter.label)
        entries.append(f"{label[:1].lower()}{label[1:]} = {value}")
    return "; ".join(entries)


def join_sentences(sentences: Iterable[Message], translate: Translate) -> str:
    text = ""
    for sentence in sentences:
        if text and not text.endswith("。"):
            text += " "
        text += translate(sentence)
    return text
