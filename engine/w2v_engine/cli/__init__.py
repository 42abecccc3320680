"""The `w2v` command: it parses arguments, calls a workflow and prints the result.

Commands import their workflow when they run, so that `--help` loads neither NumPy nor Numba.
"""

import atexit
import gc
import io
import sys
from typing import Any

import click

from w2v_engine.cli import (
    alignment,
    comparison,
    corpora,
    evaluation,
    exports,
    groups,
    language_models,
    method,
    queries,
    scores,
    terms,
    training,
)
from w2v_engine.cli.signals import install_interrupt_handlers
from w2v_engine.errors import get_error_message

# Scanning Numba's many objects for garbage, during import and on exit, would take a third of a short command.
# A query command allocates about 200,000 objects, so it must finish without a collection.
_GC_THRESHOLD = 500_000


class _ErrorReportingGroup(click.Group):
    """Prints an error that the user can correct without a traceback, and exits with 1."""

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except BrokenPipeError:
            raise  # Click exits silently on it.
        except Exception as error:
            message = get_error_message(error)
            if message is None:
                raise
            raise click.ClickException(str(message)) from error


@click.group(
    cls=_ErrorReportingGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    commands=[
        corpora.run_corpus,
        terms.run_terms,
        training.run_train,
        training.run_resume,
        queries.run_neighbours,
        queries.run_similarity,
        queries.run_contexts,
        queries.run_suggest,
        groups.run_groups,
        groups.run_shifts,
        groups.run_keywords,
        groups.run_collocates,
        scores.run_score,
        scores.run_axis,
        scores.run_search,
        alignment.run_align,
        exports.run_export,
        exports.run_project,
        method.run_method,
        evaluation.run_evaluate,
        comparison.run_compare,
        language_models.run_lm,
    ],
)
@click.version_option(package_name="w2v-explorer")
def commands() -> None:
    """Train and query word2vec. For the window, run w2v-gui.

    INPUT is a text, table or Word file, an archive or a folder of those,
    or sample:tutorial, sample:news, sample:reviews or sample:speeches.
    MODEL is a .w2v file, or vectors in word2vec's, GloVe's or fastText's format.
    """


def main() -> None:
    install_interrupt_handlers()
    gc.set_threshold(_GC_THRESHOLD)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    commands(prog_name="w2v")
