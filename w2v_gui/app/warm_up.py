"""Loads the compiled kernels and the slow libraries while the user is still choosing a corpus."""

import importlib
import pkgutil

from threadpoolctl import threadpool_limits

from w2v_engine import lessons, workflows
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.progress import Progress
from w2v_engine.projection.live_map import LiveMap
from w2v_engine.projection.options import ProjectionMethod
from w2v_engine.word2vec.huffman import find_top_descendants
from w2v_engine.word2vec.settings import Objective
from w2v_engine.workflows.corpora import load_corpus, tokenize_text
from w2v_engine.workflows.training import create_runs


def warm_up_engine(progress: Progress) -> None:
    """Run each stage of a first training on a tiny input, and discard the results. Runs on a worker."""
    tokenize_text("今天下午打篮球", ReadingOptions())
    corpus = load_corpus(["sample:tutorial"], progress=progress)
    run = create_runs(corpus, [Objective.HS], {"epochs": 1})[0]
    run.train(corpus, thread_count=1, progress=progress)
    run.neighbours(run.vectors.words[0])
    find_top_descendants(run.tree, 1)
    progress(1)
    LiveMap(run.vectors, ProjectionMethod.TSNE).compute_next_frame()
    threadpool_limits(1)  # This also limits the BLAS library that SciPy has just loaded.
    _import_page_dependencies(progress)


def _import_page_dependencies(progress: Progress) -> None:
    """A page is imported on the GUI thread when it is first shown, which would stall if these were not loaded yet."""
    for package in (workflows, lessons):
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            progress(1)
            importlib.import_module(module.name)
