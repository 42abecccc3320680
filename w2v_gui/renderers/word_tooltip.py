"""The tooltip of a word on a map."""

from PySide6.QtCore import QCoreApplication

from w2v_engine.models import Model, Run


def describe_word(model: Model | None, word: str) -> str:
    """Return `word`, with its frequency if `model` has word counts."""
    if not isinstance(model, Run) or word not in model.vectors.ids:
        return word
    frequency = model.vocabulary.counts[model.vectors.ids[word]]
    return QCoreApplication.translate("word_tooltip", "{0}: {1:,} uses").format(word, frequency)
