"""Time every feature through Python, the command line and the window, sorted by the ratio of time to target.

Each INPUT is a text, or `vectors:N` for N random vectors of 300 dimensions.
A display is required; on a server, use xvfb-run.
"""

import json
import logging
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import jieba
import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.test.utils import datapath

from measurement import (
    measure_median_seconds,
    measure_seconds,
    print_header,
    print_row,
    train_default_run,
    use_temporary_directory,
    write_token_file,
)
from w2v_engine.corpus.cache import get_cache_directory
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.evaluation.datasets import load_evaluation_set
from w2v_engine.evaluation.evaluator import EvaluationScore, Evaluator
from w2v_engine.language_models.dataset import LanguageModelDataset
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.models import ImportedModel, Run
from w2v_engine.projection.layouts import compute_layout
from w2v_engine.projection.options import ProjectionMethod, ProjectionOptions
from w2v_engine.storage.loading import open_project
from w2v_engine.storage.project_file import Project, load_project, save_project
from w2v_engine.storage.vector_formats.exporter import export_vectors
from w2v_engine.word2vec.vectors import Vectors
from window_profiler import WindowProfile

W2V_EXECUTABLE = Path(sys.executable).with_name("w2v")
ANALOGY_PATH = datapath("questions-words.txt")
ANALOGY_VOCABULARY_SIZE = 30_000
MIN_ANALOGY_COVERAGE = 0.1
VECTOR_SUFFIXES = (".bin", ".txt")
VECTORS_PREFIX = "vectors:"
SEGMENTATION_SAMPLE_BYTES = 3_000_000
MAX_RAW_CHINESE_SPACE_FRACTION = 0.05
SHOW_WINDOW_CODE = """import os
from w2v_gui.app.process import run_application
run_application((), lambda window: os._exit(0))"""

PYTHON = "Python"
COMMAND_LINE = "command line"
WINDOW = "window"
MIN_SPEED_RATIO = 0.9  # of the other interfaces to Python
# The command line also starts Python and Numba, and the window waits for its timer.
OVERHEAD_SECONDS = {COMMAND_LINE: 1.0, WINDOW: 0.2}


class Result(NamedTuple):
    feature: str
    interface: str
    seconds: float
    target_seconds: float
    target_basis: str

    @property
    def target_ratio(self) -> float:
        return self.seconds / self.target_seconds


def run_command(*command: object) -> str:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True).stdout


def run_w2v(*arguments: object) -> None:
    run_command(W2V_EXECUTABLE, *arguments)


def clear_corpus_cache() -> None:
    shutil.rmtree(get_cache_directory(), ignore_errors=True)


def measure_uncached_seconds(function: Callable[..., object], *arguments: object) -> float:
    durations = []
    for _ in range(3):
        clear_corpus_cache()
        durations.append(measure_seconds(function, *arguments))
    return statistics.median(durations)


def measure_startup() -> Iterator[Result]:
    seconds = measure_median_seconds(run_w2v, "--help", repeat_count=5)
    yield Result("w2v --help", COMMAND_LINE, seconds, 0.2, "fixed")
    seconds = measure_median_seconds(run_command, sys.executable, "-c", SHOW_WINDOW_CODE, repeat_count=5)
    yield Result("show the window", WINDOW, seconds, 1.5, "fixed")


def compare_reading(input_name: str, corpus: Corpus, directory: Path) -> Iterator[Result]:
    token_path = write_token_file(corpus, directory / "tokens.txt")
    gensim_seconds = measure_median_seconds(lambda: Word2Vec().build_vocab(corpus_file=token_path))
    seconds = measure_uncached_seconds(read_corpus, token_path)
    yield Result("read split text", PYTHON, seconds, gensim_seconds / 2, "gensim ÷ 2")

    sample_text = corpus.text[:SEGMENTATION_SAMPLE_BYTES].tobytes().decode(errors="ignore")
    if sample_text.count(" ") < MAX_RAW_CHINESE_SPACE_FRACTION * len(sample_text):
        jieba.setLogLevel(logging.ERROR)
        jieba.initialize()
        jieba_seconds = measure_seconds(jieba.lcut, sample_text) * len(corpus.text) / len(sample_text.encode())
        seconds = measure_uncached_seconds(read_corpus, input_name)
        yield Result("read raw Chinese", PYTHON, seconds, jieba_seconds / 15, "jieba ÷ 15")


def score_analogies(run: Run) -> EvaluationScore:
    return Evaluator(run.vectors, ANALOGY_VOCABULARY_SIZE).score_set(load_evaluation_set(Path(ANALOGY_PATH)))


def compare_queries_and_exports(run: Run, word: str, directory: Path) -> Iterator[Result]:
    export_vectors(directory / "output.bin", run)
    gensim_vectors = KeyedVectors.load_word2vec_format(directory / "output.bin", binary=True)
    gensim_seconds = measure_median_seconds(gensim_vectors.most_similar, word, repeat_count=101)
    time.sleep(0.5)  # BLAS threads spin for a while after a call.
    seconds = measure_median_seconds(run.neighbours, word, repeat_count=101)
    yield Result("neighbours", PYTHON, seconds, gensim_seconds, "gensim")

    if score_analogies(run).coverage > MIN_ANALOGY_COVERAGE:
        gensim_seconds = measure_seconds(gensim_vectors.evaluate_word_analogies, ANALOGY_PATH, ANALOGY_VOCABULARY_SIZE)
        seconds = measure_median_seconds(score_analogies, run)
        yield Result("19,544 analogies", PYTHON, seconds, gensim_seconds / 5, "gensim ÷ 5")

    for suffix in VECTOR_SUFFIXES:
        save_with_gensim = partial(gensim_vectors.save_word2vec_format, binary=suffix == ".bin")
        gensim_seconds = measure_seconds(save_with_gensim, directory / f"gensim{suffix}")
        seconds = measure_median_seconds(export_vectors, directory / f"output{suffix}", run)
        yield Result(f"export {suffix}", PYTHON, seconds, gensim_seconds, "gensim")


def measure_python_baselines(input_name: str, corpus: Corpus, run: Run, project_path: Path) -> dict[str, float]:
    """Return the seconds by feature."""
    tsne_options = ProjectionOptions(ProjectionMethod.TSNE, max_words=2000)
    return {
        "read": measure_uncached_seconds(read_corpus, input_name),
        "train": measure_median_seconds(train_default_run, corpus),
        "save": measure_median_seconds(save_project, project_path, Project([run])),
        "open": measure_median_seconds(load_project, project_path),
        "t-SNE of 2,000": measure_median_seconds(compute_layout, run.query_parser, tsne_options),
        "trigram model": measure_median_seconds(lambda: NGramCounts(LanguageModelDataset.from_corpus(corpus), 3)),
    }


def compare_with_python(
    python_seconds: dict[str, float], interface: str, feature: str, seconds: float, *included_features: str
) -> Result:
    baseline_seconds = sum(python_seconds[name] for name in (feature, *included_features))
    target_seconds = baseline_seconds / MIN_SPEED_RATIO + OVERHEAD_SECONDS[interface]
    return Result(feature, interface, seconds, target_seconds, f"Python takes {baseline_seconds:.3f} s")


def measure_commands(
    input_name: str, project_path: Path, word: str, python_seconds: dict[str, float]
) -> Iterator[Result]:
    create_result = partial(compare_with_python, python_seconds, COMMAND_LINE)
    directory = project_path.parent
    yield create_result("read", measure_uncached_seconds(run_w2v, "corpus", input_name))
    seconds = measure_uncached_seconds(run_w2v, "train", input_name, "-o", project_path)
    yield create_result("train", seconds, "read", "save")
    yield create_result("neighbours", measure_median_seconds(run_w2v, "neighbours", project_path, word), "open")
    for suffix in VECTOR_SUFFIXES:
        seconds = measure_seconds(run_w2v, "export", project_path, directory / f"output{suffix}")
        yield create_result(f"export {suffix}", seconds, "open")
    seconds = measure_seconds(run_w2v, "project", project_path, directory / "map.csv", "--method", "tsne")
    yield create_result("t-SNE of 2,000", seconds, "open")
    yield create_result("trigram model", measure_uncached_seconds(run_w2v, "lm", input_name), "read")


def profile_window(input_name: str | Path, word: str, other_word: str, directory: Path) -> WindowProfile:
    script_path = Path(__file__).with_name("window_features.py")
    output = run_command(sys.executable, script_path, "--", input_name, word, other_word, directory)
    return WindowProfile(**json.loads(output))


def iterate_window_results(profile: WindowProfile, python_seconds: dict[str, float]) -> Iterator[Result]:
    for feature, seconds in profile.duration_seconds.items():
        if feature in python_seconds:
            yield compare_with_python(python_seconds, WINDOW, feature, seconds)
    for feature in ("pause", "resume"):
        yield Result(feature, WINDOW, profile.duration_seconds[feature], 0.1, "fixed")
    for name, speed_ratio in profile.speed_ratios.items():
        basis = f"{MIN_SPEED_RATIO:.0%} of the speed"
        yield Result(f"training time, {name}", WINDOW, 1 / speed_ratio, 1 / MIN_SPEED_RATIO, basis)


def iterate_latency_results(profile: WindowProfile, word_count: int) -> Iterator[Result]:
    frame_target_seconds = float(np.interp(word_count, [100_000, 1_000_000], [0.016, 0.060]))
    for label, seconds_by_name, target_seconds in (
        ("p99 latency", profile.p99_latency_seconds, 0.03),
        ("maximum latency", profile.max_latency_seconds, 0.1),
        ("frame", profile.frame_seconds, frame_target_seconds),
    ):
        for name, seconds in seconds_by_name.items():
            basis = f"done in {profile.duration_seconds.get(name, 0):.2f} s"
            yield Result(f"{label}: {name}", WINDOW, seconds, target_seconds, basis)


def measure_text_features(input_name: str, directory: Path) -> Iterator[Result]:
    project_path = directory / "model.w2v"
    corpus = read_corpus(input_name)
    run = train_default_run(corpus)
    word_index = len(run.vectors) // 100
    word, other_word = run.vectors.words[word_index : word_index + 2]
    python_seconds = measure_python_baselines(input_name, corpus, run, project_path)
    trigram_target_seconds = 15 * corpus.token_count / 17e6
    yield Result(
        "trigram model", PYTHON, python_seconds["trigram model"], trigram_target_seconds, "15 s for 17M tokens"
    )
    yield from compare_reading(input_name, corpus, directory)
    for result in compare_queries_and_exports(run, word, directory):
        python_seconds[result.feature] = result.seconds
        yield result
    yield from measure_commands(input_name, project_path, word, python_seconds)
    clear_corpus_cache()
    profile = profile_window(input_name, word, other_word, directory)
    yield from iterate_window_results(profile, python_seconds)
    yield from iterate_latency_results(profile, len(run.vectors))


def measure_vector_features(word_count: int, directory: Path) -> Iterator[Result]:
    matrix = np.random.default_rng(0).standard_normal((word_count, 300), np.float32)
    words = [f"word{index}" for index in range(word_count)]
    model = ImportedModel("random", Vectors.from_matrix(words, matrix))
    for suffix in VECTOR_SUFFIXES:
        path = directory / f"random{suffix}"
        export_vectors(path, model)
        gensim_seconds = measure_seconds(partial(KeyedVectors.load_word2vec_format, path, binary=suffix == ".bin"))
        seconds = measure_median_seconds(open_project, path)
        yield Result(f"import {suffix}", PYTHON, seconds, gensim_seconds / 2, "gensim ÷ 2")
    profile = profile_window(directory / "random.bin", "word7", "word9", directory)
    yield from iterate_latency_results(profile, word_count)


@click.command(help=__doc__)
@click.argument("inputs", nargs=-1, required=True)
def main(inputs: tuple[str, ...]) -> None:
    with use_temporary_directory() as directory:
        rows = [(result, "") for result in measure_startup()]
        for input_name in inputs:
            if input_name.startswith(VECTORS_PREFIX):
                results = measure_vector_features(int(input_name.removeprefix(VECTORS_PREFIX)), directory)
            else:
                results = measure_text_features(input_name, directory)
            rows += [(result, Path(input_name).name) for result in results]
    print_header("time ÷ target", "feature", "interface", "input", "seconds", "target", "basis")
    for result, input_name in sorted(rows, key=lambda row: row[0].target_ratio, reverse=True):
        times = (f"{result.seconds:.4f}", f"{result.target_seconds:.4f}")
        print_row(
            f"{result.target_ratio:.2f}", result.feature, result.interface, input_name, *times, result.target_basis
        )


if __name__ == "__main__":
    main()
