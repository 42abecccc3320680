"""Matplotlib figures. A notebook displays them, and `figure.savefig(path)` writes them.

The return annotations are quoted because `inspect.signature` evaluates them, and `Figure` is not imported at run time.
"""

from typing import TYPE_CHECKING

from w2v_engine.api.arguments import require_model
from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.workflows.axes import WordScoresResult
from w2v_engine.workflows.comparison import ComparisonResult
from w2v_engine.workflows.groups import WordGroupsResult
from w2v_engine.workflows.projection import ProjectionResult
from w2v_engine.workflows.score_reports import ScoreReport
from w2v_engine.workflows.validation import validate_count

if TYPE_CHECKING:  # Importing matplotlib is slow, so each function imports it on first use.
    from matplotlib.figure import Figure


def plot_loss(*runs: Model) -> "Figure":  # noqa: UP037
    """Plot the training loss of one or more runs against epochs."""
    from w2v_engine.presentation import plots

    return plots.plot_loss(*map(require_model, runs))


def plot_tree(run: Model, word: str) -> "Figure":  # noqa: UP037
    """Plot the path from the root of the Huffman tree to `word`."""
    from w2v_engine.presentation import plots

    return plots.plot_tree(require_model(run), word)


def plot_map(source: Model | ProjectionResult) -> "Figure":  # noqa: UP037
    """Plot the result of `project`, or a t-SNE of a model's frequent words."""
    from w2v_engine.presentation import plots

    if isinstance(source, ProjectionResult):
        return plots.plot_map(source.model, source.layout)
    return plots.plot_map(require_model(source))


def plot_comparison(result: ComparisonResult) -> "Figure":  # noqa: UP037
    """Plot the result of `compare`: perplexity, quality against cost, and shared neighbours."""
    from w2v_engine.presentation import plots

    if not isinstance(result, ComparisonResult):
        raise UserError("This needs the result of compare, not {type}.", type=type(result).__name__)
    return plots.plot_comparison(result)


def plot_groups(result: WordGroupsResult | ScoreReport | WordScoresResult, column: int = 0) -> "Figure":  # noqa: UP037
    """Plot the similarities of `groups`, the group means of one `column` of `score`, or the words of `axis`."""
    from w2v_engine.presentation import groups, plots, scores

    match result:
        case WordGroupsResult():
            return plots.plot_chart(groups.build_similarity_chart(result))
        case ScoreReport():
            column = validate_count("column", column, 0, len(result.summaries) - 1)
            return plots.plot_chart(scores.build_means_chart(result.summaries[column]))
        case WordScoresResult():
            return plots.plot_chart(scores.build_word_scores_chart(result))
    raise UserError("This needs the result of groups, score or axis, not {type}.", type=type(result).__name__)
