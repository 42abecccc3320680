"""The lessons and their example sentences."""

import functools
import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import Any, NamedTuple

from w2v_engine.language_models.dataset import LanguageModelDataset


class RankingTask(StrEnum):
    """Applications in which a language model ranks candidate sentences."""

    SPELLING = "spelling"
    TRANSLATION = "translation"
    QUESTION = "question"


class Lesson(NamedTuple):
    name: str
    view: str
    title: str
    text: str
    task: str  # the exercise
    formulas: list[str]  # LaTeX


class RankingExample(NamedTuple):
    prompt: str
    candidates: list[str]  # the correct one first


def load_lessons(language: str) -> list[Lesson]:
    return [
        Lesson(name, entry["view"], formulas=entry.get("formulas", []), **entry[language])
        for name, entry in _load_resource("lessons.toml").items()
    ]


def load_tiny_sentences(language: str) -> list[list[str]]:
    """Return the tokenized training text of the tiny model. The first sentence is the lessons' running example."""
    return [sentence.split() for sentence in _load_resource("examples.toml")["tiny"][language]]


def load_cbow_sentence(language: str) -> str:
    return str(_load_resource("examples.toml")["cbow"][language])


def add_gloss(text: str, language: str) -> str:
    """Append the translation of the Chinese `text` into `language`, if examples.toml has one."""
    gloss = _load_resource("examples.toml")["glosses"][language].get(text)
    return f"{text} ({gloss})" if gloss else text


def choose_ranking_example(task: RankingTask, dataset: LanguageModelDataset) -> RankingExample:
    """Return the example whose correct candidate has the highest fraction of words known to `dataset`."""
    ids = dataset.metadata.vocabulary.ids

    def compute_coverage(example: RankingExample) -> float:
        words = example.candidates[0].split()
        return sum(ids.get(word, dataset.unknown_id) < dataset.unknown_id for word in words) / len(words)

    examples = [RankingExample(**entry) for entry in _load_resource("examples.toml")[task]]
    return max(examples, key=compute_coverage)


@functools.cache
def _load_resource(name: str) -> dict[str, Any]:
    return tomllib.loads((files("w2v_resources") / name).read_text(encoding="utf-8"))
