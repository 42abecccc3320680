"""Measure time and memory on a plain text file, and on ten copies of it. Linux only."""

import json
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple

import click

from measurement import measure_seconds, print_header, print_row, train_default_run, use_temporary_directory
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.models import Run

COPY_COUNT = 10
MEMORY_POLL_SECONDS = 0.01


class ScaleResult(NamedTuple):
    read_seconds: float
    cached_read_seconds: float
    epoch_seconds: float
    overhead_megabytes: float  # peak anonymous memory, less the weights

    @property
    def total_seconds(self) -> float:
        return self.read_seconds + self.epoch_seconds


def read_anonymous_bytes() -> int:
    """Return the resident memory of this process, excluding mapped files."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return 1024 * int(status["RssAnon"].split()[0])


def measure_file(path: Path) -> ScaleResult:
    peak_bytes = 0

    def track_peak_memory() -> None:
        nonlocal peak_bytes
        while True:
            peak_bytes = max(peak_bytes, read_anonymous_bytes())
            time.sleep(MEMORY_POLL_SECONDS)

    threading.Thread(target=track_peak_memory, daemon=True).start()
    read_seconds = measure_seconds(read_corpus, path)
    cached_read_seconds = measure_seconds(read_corpus, path)
    corpus = read_corpus(path)
    run = Run.create_untrained(corpus, epochs=1)
    epoch_seconds = measure_seconds(run.train, corpus)
    overhead_megabytes = (peak_bytes - run.weights.padded.nbytes) / 1e6
    return ScaleResult(read_seconds, cached_read_seconds, epoch_seconds, overhead_megabytes)


def write_copies(input_path: Path, output_path: Path) -> None:
    with output_path.open("wb") as output_file:
        for _ in range(COPY_COUNT):
            with input_path.open("rb") as input_file:
                shutil.copyfileobj(input_file, output_file)


@click.command(help=__doc__)
@click.argument("text", type=click.Path(exists=True, path_type=Path))
@click.option("--child", "is_child_process", is_flag=True, hidden=True)
def main(text: Path, is_child_process: bool) -> None:
    if is_child_process:
        print(json.dumps(measure_file(text)))
        return
    print_header("text, MB", "read, s", "read again, s", "one epoch, s", "memory beyond weights, MB")
    results = []
    with use_temporary_directory() as directory:
        train_default_run(read_corpus("sample:tutorial"))  # This compiles the kernels unless they are cached.
        copies_path = directory / "copies.txt"
        write_copies(text, copies_path)
        for path in (text, copies_path):
            output = subprocess.check_output([sys.executable, __file__, "--child", path])
            result = ScaleResult(*json.loads(output))
            results.append(result)
            print_row(round(path.stat().st_size / 1e6), *(f"{value:.2f}" for value in result))
    time_ratio = results[1].total_seconds / results[0].total_seconds
    print(f"\n{COPY_COUNT} times the text took {time_ratio:.1f} times as long.")


if __name__ == "__main__":
    main()
