"""Models: a run trained here, with its settings, weights and history, or vectors imported from another tool."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, overload

import numpy as np

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.corpus.remapping import remap_corpus
from w2v_engine.errors import UserError
from w2v_engine.memory import check_memory
from w2v_engine.messages import Message
from w2v_engine.parameters import Choice
from w2v_engine.progress import Progress, ignore_progress
from w2v_engine.queries.answers import Answer, answer_query
from w2v_engine.queries.arguments import validate_count
from w2v_engine.queries.confirmation import HalfVectors
from w2v_engine.queries.model_vectors import ModelVectors, RunVectors
from w2v_engine.queries.neighbours import Neighbour, find_neighbours
from w2v_engine.queries.parser import QueryParser
from w2v_engine.queries.similarity import QueryItems, compute_similarity, find_most_similar
from w2v_engine.queries.word_lists import WordList
from w2v_engine.training import reference
from w2v_engine.training.callbacks import CallbackSchedule
from w2v_engine.training.history import CHUNK_RESULT_DTYPE, History
from w2v_engine.training.records import HeldOutRecord, Replay
from w2v_engine.training.schedule import choose_chunk_tokens, count_chunks
from w2v_engine.training.snapshot_lock import SnapshotLock
from w2v_engine.training.timing import TrainingTimer
from w2v_engine.training.trainer import Trainer, choose_thread_count
from w2v_engine.training.validation import validate_trainable_corpus
from w2v_engine.training.vector_cache import VectorCache
from w2v_engine.word2vec import prediction
from w2v_engine.word2vec.huffman import HuffmanTree, build_huffman_tree
from w2v_engine.word2vec.postprocessing import Postprocessor
from w2v_engine.word2vec.settings import Architecture, Settings
from w2v_engine.word2vec.vectors import Vectors
from w2v_engine.word2vec.weights import Weights, allocate_padded_rows

_PROGRESS_INTERVAL_SECONDS = 0.05


class ModelType(Choice):
    HS = "hs"
    NS = "ns"
    IMPORTED = "imported"


class PathProbabilities(NamedTuple):
    """How hierarchical softmax scores one word in one context."""

    context: list[str]  # the words that form x
    branch_probabilities: np.ndarray  # of the branch taken at each inner node, root first
    word_probability: float  # their product


class Replicate(NamedTuple):
    """The result of a run's settings with another seed."""

    vectors: Vectors
    log_p: np.ndarray  # of each held-out example


class Model:
    """Named word vectors. A query for an unknown word raises a UserError with the reason and near matches."""

    name: str
    vectors: Vectors
    query_parser: QueryParser
    model_type: ModelType
    word_lists: Sequence[WordList] = ()  # of the project file that the model was loaded from

    @property
    def revision(self) -> int:
        """Changes whenever the vectors do."""
        return 0

    def ask(self, query: str, top: int = 10) -> Answer:
        """Answer a query that is a word, a sum such as `king - he + she`, or a list such as `tea, coffee, London`."""
        validate_count("top", top)
        return answer_query(self.query_parser, query, top)

    def neighbours(self, query: str, top: int = 10) -> list[Neighbour]:
        """Return the `top` words nearest to a word, or to a sum such as `king - he + she`."""
        validate_count("top", top)
        return find_neighbours(self.vectors, self.query_parser.parse_terms(query), top)

    @overload
    def most_similar(
        self, positive: QueryItems = None, negative: QueryItems = None, topn: int = 10
    ) -> list[Neighbour]: ...

    @overload
    def most_similar(self, positive: QueryItems = None, negative: QueryItems = None, *, topn: None) -> np.ndarray: ...

    def most_similar(
        self, positive: QueryItems = None, negative: QueryItems = None, topn: int | None = 10
    ) -> list[Neighbour] | np.ndarray:
        """Return the `topn` (word, cosine) pairs nearest to `positive` minus `negative`, as gensim does.

        Each is a word, a vector, or a list of words, vectors or (word, weight) pairs.
        With `topn=None`, return the cosine of every word in `vectors.words`.
        """
        return find_most_similar(self.query_parser, positive, negative, topn)

    def similarity(self, a: str, b: str) -> float:
        """Return the cosine between the words `a` and `b`."""
        return compute_similarity(self.query_parser, a, b)

    def _describe_size(self) -> str:
        return f"{len(self.vectors):,} words, {self.vectors.dim} dimensions"


class ImportedModel(Model):
    source_path: Path | None = None  # the vector file; not saved

    def __init__(self, name: str, vectors: Vectors, notices: tuple[Message, ...] = ()) -> None:
        self.name = name
        self.vectors = ModelVectors(vectors.words, vectors.padded_rows, vectors.dim, vectors.vocabulary)
        self.notices = notices
        self.query_parser = QueryParser(self.vectors)
        self.model_type = ModelType.IMPORTED

    def __repr__(self) -> str:
        return f"<ImportedModel {self.name!r}: {self._describe_size()}>"


@dataclass(eq=False, repr=False)
class Run(Model):
    """A model that is trained here. Its `vectors` derive from its `weights`, so queries follow the training."""

    name: str
    corpus_metadata: CorpusMetadata
    settings: Settings
    weights: Weights
    history: History

    def __post_init__(self) -> None:
        self.vocabulary = self.corpus_metadata.vocabulary.truncate(self.settings.min_count)
        self.postprocessor = Postprocessor(self.vocabulary, self.settings)
        self.vector_cache = VectorCache(self.weights, self.history, self.postprocessor)
        self.vectors = RunVectors(self.vector_cache, self.vocabulary, self.corpus_metadata)
        self.query_parser = QueryParser(self.vectors, self.corpus_metadata)
        self.model_type = ModelType(self.settings.objective)
        self.snapshot_lock = SnapshotLock()
        self.callbacks = CallbackSchedule()
        self.timer = TrainingTimer()
        self.held_out: HeldOutRecord | None = None
        self.replicates: list[Replicate] = []
        self.half_pairs: list[tuple[HalfVectors, HalfVectors]] = []  # of the stability check; not saved
        self.replay: Replay | None = None

    def __repr__(self) -> str:
        mode = f"{self.settings.architecture}, {self.settings.objective}"
        epochs = f"{round(self.history.epochs_done, 2):g} of {self.history.epochs} epochs"
        return f"<Run {self.name!r}: {mode}, {self._describe_size()}, {epochs}>"

    @classmethod
    def create_untrained(cls, corpus: Corpus, **overrides: Any) -> Self:
        """`overrides` are fields of Settings. The other fields get defaults for the size of `corpus`."""
        settings = Settings.from_token_count(corpus.token_count, **overrides)
        validate_trainable_corpus(corpus, settings.min_count)
        return cls._allocate_run(corpus.metadata, corpus, settings)

    def create_replicate_run(self, corpus: Corpus, seed: int) -> Self:
        """Return an untrained run with this run's vocabulary and settings, and another `seed`."""
        return self._allocate_run(self.corpus_metadata, corpus, replace(self.settings, seed=seed))

    @classmethod
    def _allocate_run(cls, metadata: CorpusMetadata, corpus: Corpus, settings: Settings) -> Self:
        """Return an untrained run with the vocabulary of `metadata` and chunks planned for `corpus`."""
        word_count = metadata.vocabulary.count_words(settings.min_count)
        chunk_tokens = choose_chunk_tokens(corpus.token_count, settings)
        chunks_per_epoch = count_chunks(corpus, chunk_tokens)
        chunk_count = chunks_per_epoch * settings.epochs
        weight_bytes = 2 * word_count * allocate_padded_rows(1, settings.dim).nbytes
        history_bytes = chunk_count * CHUNK_RESULT_DTYPE.itemsize
        required_bytes = 2 * (weight_bytes + history_bytes)  # Doubled for the rollback checkpoint and the schedule.
        if settings.is_postprocessed:
            required_bytes += 2 * weight_bytes  # the cached vectors, their replacement and two temporaries
        check_memory(required_bytes, Message("Use a lower dim or a higher min-count."))
        results = np.zeros(chunk_count, CHUNK_RESULT_DTYPE)
        history = History(chunk_tokens, chunks_per_epoch, results, plan_fingerprint=corpus.metadata.fingerprint)
        weights = Weights.create_random(word_count, settings.dim, settings.seed)
        return cls(settings.objective.upper(), metadata, settings, weights, history)

    @property
    def revision(self) -> int:
        return self.vector_cache.revision

    @cached_property
    def tree(self) -> HuffmanTree:
        return build_huffman_tree(self.vocabulary.counts)

    def to_dict(self) -> dict[str, Any]:
        """Return what `w2v train --json` prints."""
        return {
            "loss": self.history.epoch_losses(),
            "untrained_loss": self.history.untrained_loss,
            "train_seconds": self.history.sum_column("seconds"),
            "words_per_second": self.history.words_per_second,
            "tokens": self.corpus_metadata.vocabulary.token_count,
            "vocabulary": len(self.vocabulary),
            "settings": asdict(self.settings),
        }

    def predict(self, context: str | Iterable[str]) -> np.ndarray:
        """Return the probability of each of `vectors.words`, given a list of context words or a string of them.

        Skip-gram returns the mean of the distributions that the context words predict.
        """
        x = self.weights.inputs[self._resolve_context_ids(context)]
        if self.settings.sums_context:
            x = x.sum(axis=0, keepdims=True)
        elif self.settings.architecture is Architecture.CBOW:
            x = x.sum(axis=0, keepdims=True) / len(x)
        theta = self.weights.outputs
        with np.errstate(all="ignore"):  # The run may be diverging at this moment.
            if self.model_type is ModelType.HS:
                log_p = [prediction.compute_hs_log_distribution(row, theta, self.tree) for row in x]
            else:
                log_p = [prediction.compute_ns_log_distribution(row, theta, self.vocabulary.counts) for row in x]
            probabilities: np.ndarray = np.exp(log_p).mean(axis=0)
        return probabilities

    def compute_path_probabilities(self, word: str, context: str | Iterable[str]) -> PathProbabilities:
        """`context` has the nearest word first. Skip-gram predicts from that word alone."""
        if self.model_type is not ModelType.HS:
            raise UserError("Only an HS run has path probabilities. Train one with the objective hs.")
        targets = reference.get_hs_targets(self.tree, self.query_parser.require_word_id(word))
        context_ids = self._resolve_context_ids(context)
        if self.settings.architecture is Architecture.SKIPGRAM:
            context_ids = context_ids[:1]
        with np.errstate(all="ignore"):
            step = reference.compute_step(
                self.weights.inputs, self.weights.outputs, context_ids, targets, self.settings
            )
        return PathProbabilities(
            context=[self.vectors.words[word_id] for word_id in context_ids],
            branch_probabilities=1 - np.abs(step.g[0]),
            word_probability=float(np.exp(-step.loss)),
        )

    def _resolve_context_ids(self, context: str | Iterable[str]) -> list[int]:
        words = context.split() if isinstance(context, str) else context
        word_ids = [self.query_parser.require_word_id(word) for word in words]
        if not word_ids:
            raise UserError("The context is empty. Give at least one word.")
        return word_ids

    def compute_log_p(self, x: np.ndarray, word_ids: np.ndarray, theta: np.ndarray | None = None) -> np.ndarray:
        """Return log p(`word_ids[i]` | `x[i]`), shape (n,). `x` has shape (n, padded_dim).

        `theta` is an earlier copy of the padded output rows; by default the current ones are used.
        """
        if theta is None:
            theta = self.weights.padded[self.weights.word_count :]
        with np.errstate(all="ignore"):
            if self.model_type is ModelType.HS:
                return prediction.compute_hs_log_p(x, word_ids, theta, self.tree)
            return prediction.compute_ns_log_p(x, word_ids, theta, self.vocabulary.counts)

    def record_replay(self, replay: Replay | None = None) -> None:
        """Record the most frequent words' vectors during further training, continuing `replay` if it is given."""
        active_replay = replay or Replay()
        self.replay = active_replay
        # The callback must not refer to `self`: the reference cycle would delay freeing the weights.
        get_matrix = self.vector_cache.compute_current_matrix
        history = self.history

        def record_frame(chunks_done: int) -> float:
            return active_replay.record_frame(get_matrix, history.chunk_count, chunks_done)

        self.callbacks.set_callback("replay", record_frame)

    def add_epochs(self, epochs: int) -> None:
        """Continue on the schedule of a run planned with all its epochs: the learning rate rises, then decays again."""
        if epochs < 1:
            raise UserError("The number of epochs to add must be at least 1.")
        self.settings = replace(self.settings, epochs=self.settings.epochs + epochs)
        self.replicates = []
        self.half_pairs = []
        new_results = np.zeros(epochs * self.history.chunks_per_epoch, CHUNK_RESULT_DTYPE)
        self.history.results = np.append(self.history.results, new_results)

    def set_rate(self, rate: float) -> None:
        """Set the initial learning rate from which the remaining schedule decays. Applies to new trainers."""
        if rate != self.settings.rate:
            self.settings = replace(self.settings, rate=rate)
            self.replicates = []
            self.half_pairs = []

    def remap_corpus(self, corpus: Corpus) -> Corpus:
        """Check that `corpus` is this run's text, and return it with this run's word ids and counts."""
        self.corpus_metadata.check_same_source(corpus.metadata)
        return remap_corpus(corpus, self.vocabulary, self.settings.min_count)

    def update_chunk_plan(self, corpus: Corpus) -> None:
        """Make the history's chunks those of `corpus`, which another tokenizer version may have read differently."""
        self.corpus_metadata.check_same_source(corpus.metadata)
        history = self.history
        chunks_per_epoch = count_chunks(corpus, history.chunk_tokens)
        if chunks_per_epoch != history.chunks_per_epoch:
            if history.plan_fingerprint == corpus.metadata.fingerprint:
                raise UserError(
                    "The saved run {name} is damaged: chunks_per_epoch is {actual}, but its text gives {expected}. "
                    "Open another copy of the file, or train again.",
                    name=self.name,
                    actual=history.chunks_per_epoch,
                    expected=chunks_per_epoch,
                )
            self._replan_chunks(corpus)
        history.plan_fingerprint = corpus.metadata.fingerprint

    def _replan_chunks(self, corpus: Corpus) -> None:
        chunk_tokens = choose_chunk_tokens(corpus.token_count, self.settings)
        old_count = self.history.chunks_per_epoch
        new_count = count_chunks(corpus, chunk_tokens)
        self.history.resize_chunks(chunk_tokens, new_count)
        self.held_out = None
        self.replicates = []
        if self.replay:
            self.replay.frames = [
                (chunks_done * new_count // old_count, matrix) for chunks_done, matrix in self.replay.frames
            ]

    def create_trainer(self, corpus: Corpus) -> Trainer:
        self.update_chunk_plan(corpus)
        return Trainer(
            self.remap_corpus(corpus),
            self.settings,
            self.weights,
            self.history,
            snapshot_lock=self.snapshot_lock,
            callbacks=self.callbacks,
            timer=self.timer,
            vector_cache=self.vector_cache,
        )

    def train(self, corpus: Corpus, thread_count: int | None = None, progress: Progress = ignore_progress) -> Self:
        """Train to the end, blocking the caller. After an interruption, another call resumes the run."""
        if thread_count is None:
            thread_count = choose_thread_count(corpus.token_count)
        trainer = self.create_trainer(corpus)
        trainer.start(thread_count)
        try:
            while not trainer.wait(_PROGRESS_INTERVAL_SECONDS):
                progress(self.history.fraction_done)
        finally:
            trainer.stop()
            trainer.wait()
        if trainer.error:
            raise trainer.error
        return self
