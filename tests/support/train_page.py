"""Fast setup and inspection of the Train page's views."""

from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QToolTip

from w2v_engine.models import Run


def train_small_run(corpus, **overrides):
    settings = {"dim": 8, "epochs": 2} | overrides
    return Run.create_untrained(corpus, **settings).train(corpus, 1)


def get_listed_neighbours(neighbours_view):
    """Return the displayed words by model name."""
    rank_lists = neighbours_view.rank_lists
    return {model.name: [entry.name for entry in rank_list.entries] for model, rank_list in rank_lists.items()}


def get_tooltip_text():
    return QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
