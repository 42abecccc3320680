"""Compare the vectors of the presets with those of other tools, and the time of a default run with gensim's."""

import dataclasses
import hashlib
import os
import re
import subprocess
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from gensim.models import Word2Vec

from baselines import BASELINES, train_baseline
from measurement import iterate_token_lists, measure_seconds, print_header, print_row, use_temporary_directory
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.evaluation.datasets import EvaluationKind, EvaluationSet, load_evaluation_set
from w2v_engine.evaluation.evaluator import Evaluator
from w2v_engine.models import Run
from w2v_engine.parameters import get_parameter
from w2v_engine.word2vec.settings import Settings
from w2v_engine.word2vec.vectors import Vectors, normalize_rows

NEIGHBOUR_COUNT = 10
CANDIDATE_COUNT = 200  # nearest words, among which those unlike the query are sought
PROBE_COUNT = 1000
TAGGED_RANKS = np.arange(50, 2050)
STEM_LENGTH = 4


class TrainedMatrix(NamedTuple):
    matrix: np.ndarray
    cpu_seconds: float


def parse_overrides(method: str) -> dict[str, object]:
    """Parse `PRESET[,NAME=VALUE...]`."""
    preset, *assignments = method.split(",")
    overrides: dict[str, object] = {"preset": preset}
    for name, value in (assignment.split("=") for assignment in assignments):
        overrides[name] = get_parameter(Settings, name).type(value)
    return overrides


def train_matrix(method: str, corpus: Corpus, words: list[str], seed: int, cache_directory: Path) -> TrainedMatrix:
    """Train on one thread. The cache holds a baseline's vectors or a run's weights, so post-processing is current."""
    run = None
    if method not in BASELINES:
        run = Run.create_untrained(corpus, seed=seed, **parse_overrides(method))
    key = repr(
        (corpus.metadata.fingerprint, seed, dataclasses.replace(run.settings, subword_weight=0) if run else method)
    )
    path = cache_directory / f"{hashlib.sha256(key.encode()).hexdigest()}.npz"
    if not path.exists():
        start_time = time.process_time()
        matrix = run.train(corpus, 1).weights.padded if run else train_baseline(method, corpus, words, seed)
        np.savez(path, matrix=matrix, cpu_seconds=time.process_time() - start_time)
    with np.load(path) as arrays:
        matrix = arrays["matrix"]
        if run:
            run.weights.padded[:] = matrix
            matrix = run.vectors.matrix
        return TrainedMatrix(matrix, float(arrays["cpu_seconds"]))


def look_alike(first: str, second: str) -> bool:
    """Return whether two words share a stem or, in Chinese, a character."""
    if first.isascii():
        return first[:STEM_LENGTH] == second[:STEM_LENGTH]
    return not set(first).isdisjoint(second)


def list_neighbours(matrix: np.ndarray, words: list[str], probe_ids: np.ndarray, is_filtered: bool) -> list[list[str]]:
    """Return each probe's nearest words. If `is_filtered`, skip those that look like it."""
    unit_rows = normalize_rows(matrix)
    neighbour_lists = []
    for probe_id, cosines in zip(probe_ids, unit_rows[probe_ids] @ unit_rows.T, strict=True):
        top_ids = np.argpartition(-cosines, CANDIDATE_COUNT)[:CANDIDATE_COUNT]
        neighbours = [words[word_id] for word_id in top_ids[np.argsort(-cosines[top_ids])] if word_id != probe_id]
        if is_filtered:
            neighbours = [word for word in neighbours if not look_alike(words[probe_id], word)]
        neighbour_lists.append(neighbours[:NEIGHBOUR_COUNT])
    return neighbour_lists


def score_set(matrices: list[np.ndarray], words: list[str], evaluation_set: EvaluationSet) -> str:
    """Return the mean score. Rated pairs are scored again, in parentheses, without the pairs that look alike."""
    evaluators = [Evaluator(Vectors.from_matrix(words, matrix)) for matrix in matrices]

    def compute_mean_score(subset: EvaluationSet) -> float:
        return float(np.mean([evaluator.score_set(subset).value or 0 for evaluator in evaluators]))

    cell = f"{compute_mean_score(evaluation_set):.3f}"
    if evaluation_set.kind is EvaluationKind.SIMILARITY:
        items = [item for item in evaluation_set.items if not look_alike(*item[:2])]
        cell += f" ({compute_mean_score(dataclasses.replace(evaluation_set, items=items)):.3f})"
    return cell


def measure_neighbours(matrices: list[np.ndarray], words: list[str]) -> list[str]:
    """Return the cells for the fraction of look-alikes, and for stability with and without them."""
    probe_ids = np.random.RandomState(0).permutation(len(words))[:PROBE_COUNT]
    plain_lists = [list_neighbours(matrix, words, probe_ids, False) for matrix in matrices]
    pairs = [(words[probe_id], word) for probe_id, row in zip(probe_ids, plain_lists[0], strict=True) for word in row]
    cells = [f"{np.mean([look_alike(*pair) for pair in pairs]):.2f}", ""]
    if len(matrices) == 2:
        filtered_lists = [list_neighbours(matrix, words, probe_ids, True) for matrix in matrices]
        cells[1] = f"{compute_overlap(*plain_lists):.3f} ({compute_overlap(*filtered_lists):.3f})"
    return cells


def compute_overlap(first_lists: list[list[str]], second_lists: list[list[str]]) -> float:
    shared_counts = [len(set(first) & set(second)) for first, second in zip(first_lists, second_lists, strict=True)]
    return float(np.mean(shared_counts)) / NEIGHBOUR_COUNT


def read_tags(path: Path, run: Run) -> dict[str | None, str]:
    """Return the most frequent tag of each word in a file of `word/tag` tokens."""
    tag_counts: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
    for (text, tag), count in Counter(re.findall(r"(\S+)/([A-Za-z]+)", path.read_text("utf-8"))).items():
        tag_counts[run.query_parser.find_word(text)][tag] += count
    return {word: counts.most_common(1)[0][0] for word, counts in tag_counts.items()}


def measure_tag_agreement(
    matrix: np.ndarray, words: list[str], tags: dict[str | None, str], is_filtered: bool
) -> float:
    rows = zip(TAGGED_RANKS, list_neighbours(matrix, words, TAGGED_RANKS, is_filtered), strict=True)
    return float(np.mean([tags.get(words[probe_id]) == tags.get(word) for probe_id, row in rows for word in row]))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("scores")
@click.argument("text")
@click.option("--set", "set_paths", type=Path, multiple=True, help="Analogies, rated pairs or categories.")
@click.option("--tags", "tag_path", type=Path, help="The text as word/tag tokens, to measure part-of-speech agreement.")
@click.option(
    "--method",
    "methods",
    multiple=True,
    default=("tuned", "classic", *BASELINES),
    show_default=True,
    help="A baseline, or a preset with overrides such as tuned,objective=hs.",
)
@click.option("--seeds", "seed_count", type=click.IntRange(1, 2), default=2, help="Stability needs 2.")
@click.option("--word", "shown_words", multiple=True, help="Also print this word's neighbours.")
@click.option("--cache", "cache_directory", type=Path, help="An existing directory that keeps trained vectors.")
def print_scores(
    text: str,
    set_paths: tuple[Path, ...],
    tag_path: Path | None,
    methods: tuple[str, ...],
    seed_count: int,
    shown_words: tuple[str, ...],
    cache_directory: Path | None,
) -> None:
    """Score each method. Figures in parentheses leave out words that share a stem or a character."""
    corpus = read_corpus(text)
    warm_up_run = Run.create_untrained(corpus, preset="classic", epochs=1, sample=1e-9).train(corpus, 1)
    words = warm_up_run.vectors.words
    tags = read_tags(tag_path, warm_up_run) if tag_path else {}
    evaluation_sets = [load_evaluation_set(path) for path in set_paths]
    print_header("method", *(path.stem for path in set_paths), "look-alikes", "stability", "same tag", "CPU s")
    with use_temporary_directory() as directory:
        for method in methods:
            results = [
                train_matrix(method, corpus, words, seed + 1, cache_directory or directory)
                for seed in range(seed_count)
            ]
            matrices = [result.matrix for result in results]
            cells = [score_set(matrices, words, evaluation_set) for evaluation_set in evaluation_sets]
            cells += measure_neighbours(matrices, words)
            tag_cell = ""
            if tags:
                plain, filtered = (measure_tag_agreement(matrices[0], words, tags, flag) for flag in (False, True))
                tag_cell = f"{plain:.3f} ({filtered:.3f})"
            print_row(method, *cells, tag_cell, f"{results[0].cpu_seconds:.0f}")
            shown_ids = np.array([words.index(word) for word in shown_words], int)
            for word, row in zip(shown_words, list_neighbours(matrices[0], words, shown_ids, False), strict=True):
                print(f"    {word}: {' '.join(row)}")


@main.command("time")
@click.argument("texts", nargs=-1, required=True)
def print_times(texts: tuple[str, ...]) -> None:
    """Time the whole `w2v train` command with an empty corpus cache, and gensim's defaults on tokens in memory."""
    print_header("corpus", "tokens", "w2v train, s", "gensim, s")
    with use_temporary_directory() as directory:

        def run_train_command(text: str, index: int) -> None:
            command = [sys.executable, "-c", "from w2v_engine.cli import main; main()", "train", text]
            environment = os.environ | {"W2V_HOME": str(directory / f"home-{index}")}
            subprocess.run(
                [*command, "-o", directory / f"{index}.w2v"], env=environment, check=True, capture_output=True
            )

        run_train_command("sample:tutorial", 0)  # This compiles the kernels unless they are cached.
        for index, text in enumerate(texts, 1):
            our_seconds = measure_seconds(run_train_command, text, index)
            corpus = read_corpus(text)
            gensim_seconds = measure_seconds(Word2Vec, list(iterate_token_lists(corpus)))
            print_row(corpus.metadata.name, f"{corpus.token_count:,}", f"{our_seconds:.1f}", f"{gensim_seconds:.1f}")


if __name__ == "__main__":
    main()
