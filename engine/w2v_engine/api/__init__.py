"""The interface for notebooks and scripts: one function for each `w2v` command. See docs/python.md.

Each result has `to_dict()`, which returns what the command prints with `--json`.
"""

from w2v_engine.api.comparison import compare, evaluate
from w2v_engine.api.corpora import corpus, from_texts, from_tokens, read
from w2v_engine.api.documents import axis, collocates, groups, keywords, score, search, shifts
from w2v_engine.api.files import export, load, save
from w2v_engine.api.language_models import lm
from w2v_engine.api.methods import method
from w2v_engine.api.plots import plot_comparison, plot_groups, plot_loss, plot_map, plot_tree
from w2v_engine.api.queries import align, contexts, neighbours, project, similarity, suggest
from w2v_engine.api.term_discovery import terms
from w2v_engine.api.training import TrainingInterrupt, resume, train
from w2v_engine.errors import UserError

__all__ = [
    "TrainingInterrupt",
    "UserError",
    "align",
    "axis",
    "collocates",
    "compare",
    "contexts",
    "corpus",
    "evaluate",
    "export",
    "from_texts",
    "from_tokens",
    "groups",
    "keywords",
    "lm",
    "load",
    "method",
    "neighbours",
    "plot_comparison",
    "plot_groups",
    "plot_loss",
    "plot_map",
    "plot_tree",
    "project",
    "read",
    "resume",
    "save",
    "score",
    "search",
    "shifts",
    "similarity",
    "suggest",
    "terms",
    "train",
]
