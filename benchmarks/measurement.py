"""Timing, table output and input preparation for all benchmarks."""

import os
import platform
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from llvmlite.binding import get_host_cpu_name

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run


def measure_seconds(function: Callable[..., object], *arguments: object) -> float:
    start_time = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_time


def measure_median_seconds(function: Callable[..., object], *arguments: object, repeat_count: int = 3) -> float:
    return statistics.median(measure_seconds(function, *arguments) for _ in range(repeat_count))


def format_median(values: Sequence[float], decimal_count: int = 1) -> str:
    """Return the median, followed by the range if there are several values."""
    median_text = f"{statistics.median(values):.{decimal_count}f}"
    if len(values) == 1:
        return median_text
    return f"{median_text} ({min(values):.{decimal_count}f}–{max(values):.{decimal_count}f})"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*column_names: str) -> None:
    print(f"\n{get_host_cpu_name()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}\n")
    print_row(*column_names)
    print_row(*["---"] * len(column_names))


@contextmanager
def use_temporary_directory() -> Iterator[Path]:
    """Yield a temporary directory, and redirect the user's caches and preferences into it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        os.environ["W2V_HOME"] = str(Path(directory) / "home")
        yield Path(directory)


def train_default_run(corpus: Corpus) -> Run:
    return Run.create_untrained(corpus).train(corpus)


def iterate_token_lists(corpus: Corpus) -> Iterator[list[str]]:
    return map(corpus.get_tokens, range(corpus.sentence_count))


def write_token_file(corpus: Corpus, path: Path) -> str:
    """Write gensim's `corpus_file` format, so that both trainers read the same tokens and sentences."""
    with path.open("w", encoding="utf-8") as file:
        file.writelines(" ".join(tokens) + "\n" for tokens in iterate_token_lists(corpus))
    return str(path)
