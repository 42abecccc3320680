"""Compare training with gensim's, in alternating runs with the same tokens, settings and thread count."""

import time
from dataclasses import dataclass, replace
from pathlib import Path

import click
from gensim.models import KeyedVectors, Word2Vec

from measurement import (
    format_median,
    iterate_token_lists,
    measure_seconds,
    print_header,
    print_row,
    use_temporary_directory,
    write_token_file,
)
from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.models import Run
from w2v_engine.storage.vector_formats.exporter import export_vectors

MODES = ("cbow-ns", "cbow-hs", "skipgram-ns", "skipgram-hs")
DEFAULT_CASES = [(mode, 100) for mode in MODES] + [("cbow-ns", 300), ("skipgram-ns", 300)]  # (mode, dim)
DEFAULT_DIM = 100
LEARNING_RATE = 0.025
SUBSAMPLING_THRESHOLD = 1e-3
MIN_COUNT = 5
ANALOGY_VOCABULARY_SIZE = 30_000


@dataclass(frozen=True)
class Configuration:
    architecture: str
    objective: str
    thread_count: int
    dim: int
    window: int
    negative: int
    epochs: int
    seed: int = 1

    def create_run(self, corpus: Corpus) -> Run:
        return Run.create_untrained(
            corpus,
            preset="classic",
            architecture=self.architecture,
            objective=self.objective,
            dim=self.dim,
            window=self.window,
            negative=self.negative,
            epochs=self.epochs,
            seed=self.seed,
            rate=LEARNING_RATE,
            sample=SUBSAMPLING_THRESHOLD,
            min_count=MIN_COUNT,
            held_out=0,
        )

    def create_gensim_model(self) -> Word2Vec:
        is_hs = self.objective == "hs"
        return Word2Vec(
            sg=self.architecture == "skipgram",
            hs=is_hs,
            vector_size=self.dim,
            window=self.window,
            negative=0 if is_hs else self.negative,
            epochs=self.epochs,
            seed=self.seed,
            alpha=LEARNING_RATE,
            sample=SUBSAMPLING_THRESHOLD,
            min_count=MIN_COUNT,
            workers=self.thread_count,
        )


def compare_speed(
    corpus: Corpus, configuration: Configuration, repeat_count: int, token_path: str, gensim_token_limit: int
) -> list[str]:
    """Return the table cells for gensim's speed, our speed and their ratio.

    Both have the whole vocabulary. gensim stops after `gensim_token_limit` tokens, of which each of its threads reads
    an equal part from its own offset in the file.
    """
    model = configuration.create_gensim_model()
    model.build_vocab_from_freq(dict(zip(corpus.vocabulary.words, corpus.vocabulary.counts.tolist(), strict=True)))
    initial_vectors = model.wv.vectors.copy()
    output_weights = model.syn1 if model.hs else model.syn1neg
    gensim_token_count = min(gensim_token_limit, corpus.token_count)
    warm_up_run = replace(configuration, architecture="cbow", objective="ns", epochs=1).create_run(corpus)
    warm_up_run.train(corpus, configuration.thread_count)  # This compiles the kernels unless they are cached.

    million_tokens = corpus.token_count * configuration.epochs / 1e6
    gensim_speeds = []
    our_speeds = []
    ratios = []
    for _ in range(repeat_count):
        model.wv.vectors[:] = initial_vectors
        output_weights[:] = 0
        run = configuration.create_run(corpus)
        gensim_speeds.append(measure_gensim_speed(model, token_path, gensim_token_count))
        our_speeds.append(million_tokens / measure_seconds(run.train, corpus, configuration.thread_count))
        ratios.append(our_speeds[-1] / gensim_speeds[-1])
    return [format_median(gensim_speeds, 2), format_median(our_speeds), format_median(ratios)]


def measure_gensim_speed(model: Word2Vec, token_path: str, token_count: int) -> float:
    """Return million tokens a second. The fixed cost of a call is subtracted, so that a short run is not penalized."""
    start_time = time.perf_counter()
    model.train(corpus_file=token_path, total_words=1, epochs=model.epochs)
    middle_time = time.perf_counter()
    _, trained_token_count = model.train(corpus_file=token_path, total_words=token_count, epochs=model.epochs)
    training_seconds = (time.perf_counter() - middle_time) - (middle_time - start_time)
    return trained_token_count / 1e6 / training_seconds


def compare_accuracy(
    corpus: Corpus, configuration: Configuration, seed_count: int, directory: Path, analogy_path: str
) -> list[str]:
    """Return the table cells for gensim's accuracy and ours. gensim scores both."""
    # With `corpus_file`, gensim decays its learning rate differently and scores worse.
    token_lists = list(iterate_token_lists(corpus))
    vector_path = directory / "ours.bin"
    gensim_scores = []
    our_scores = []
    for seed in range(1, seed_count + 1):
        seeded_configuration = replace(configuration, seed=seed)
        model = seeded_configuration.create_gensim_model()
        model.build_vocab(token_lists)
        model.train(token_lists, total_examples=len(token_lists), epochs=model.epochs)
        gensim_scores.append(compute_percent_correct(model.wv, analogy_path))
        run = seeded_configuration.create_run(corpus).train(corpus, configuration.thread_count)
        export_vectors(vector_path, run)
        our_vectors = KeyedVectors.load_word2vec_format(vector_path, binary=True)
        our_scores.append(compute_percent_correct(our_vectors, analogy_path))
    return [format_median(gensim_scores), format_median(our_scores)]


def compute_percent_correct(vectors: KeyedVectors, analogy_path: str) -> float:
    accuracy, _ = vectors.evaluate_word_analogies(analogy_path, ANALOGY_VOCABULARY_SIZE)
    return 100 * accuracy


@click.command(help=__doc__)
@click.argument("inputs", nargs=-1, required=True)
@click.option("--mode", "modes", type=click.Choice(MODES), multiple=True)
@click.option("--dim", type=int, help="Without --mode and --dim: every mode at 100, and the NS modes at 300.")
@click.option("--window", default=5)
@click.option("--negative", default=5)
@click.option("--epochs", default=1)
@click.option("--threads", "thread_count", default=2)
@click.option("--repeats", "repeat_count", default=3)
@click.option("--gensim-tokens", "gensim_token_limit", default=2_000_000, help="Time gensim on this many tokens.")
@click.option("--analogies", "analogy_path", type=click.Path(exists=True), help="Compare accuracy instead of speed.")
def main(
    inputs: tuple[str, ...],
    modes: tuple[str, ...],
    dim: int | None,
    thread_count: int,
    repeat_count: int,
    gensim_token_limit: int,
    analogy_path: str | None,
    **settings: int,
) -> None:
    cases = DEFAULT_CASES
    if modes or dim:
        cases = [(mode, dim or DEFAULT_DIM) for mode in modes or MODES]
    print(settings, f"{thread_count} threads")
    if analogy_path:
        print_header("corpus", "mode", "dim", "gensim, % correct", "ours, % correct")
    else:
        print_header("corpus", "mode", "dim", "gensim, M words/s", "ours, M words/s", "ratio")
    with use_temporary_directory() as directory:
        for corpus in map(read_corpus, inputs):
            token_path = write_token_file(corpus, directory / "tokens.txt")
            for mode, case_dim in cases:
                architecture, objective = mode.split("-")
                configuration = Configuration(architecture, objective, thread_count, case_dim, **settings)
                if analogy_path:
                    cells = compare_accuracy(corpus, configuration, repeat_count, directory, analogy_path)
                else:
                    cells = compare_speed(corpus, configuration, repeat_count, token_path, gensim_token_limit)
                print_row(corpus.metadata.name, mode, case_dim, *cells)


if __name__ == "__main__":
    main()
