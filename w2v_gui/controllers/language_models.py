"""Counts n-grams and trains the neural language model, for the lessons."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.errors import get_error_message
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.models import ImportedModel
from w2v_engine.progress import Progress
from w2v_engine.workflows.language_models import count_ngrams
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.language_models import LanguageModelStore
from w2v_gui.models.navigation import NavigationModel, PageName
from w2v_gui.models.project import ProjectModel

_NETWORK_MODEL_NAME = "NNLM"


class LanguageModelController(QObject):
    corpus_changed = Signal()  # the store was cleared, and `start_counting` has to be called again
    counting_progress_changed = Signal()
    training_state_changed = Signal()  # `is_training` or `training_fraction`

    def __init__(self, scheduler: JobScheduler, project: ProjectModel, navigation: NavigationModel) -> None:
        super().__init__()
        self.store = LanguageModelStore()
        self._project = project
        self._navigation = navigation
        self._corpus = project.corpus
        self._is_counting_started = False
        self._counting_runner = scheduler.create_runner()
        self._training_runner = scheduler.create_runner()
        self._counting_runner.progress_changed.connect(self.counting_progress_changed)
        self._training_runner.progress_changed.connect(self._publish_training_state)
        self._training_runner.busy_changed.connect(self._publish_training_state)
        project.corpus_changed.connect(self._follow_corpus)

    @property
    def has_corpus(self) -> bool:
        return self._corpus is not None

    @property
    def counting_fraction(self) -> float:
        return self._counting_runner.fraction_done

    @property
    def is_training(self) -> bool:
        return self._training_runner.is_busy

    @property
    def training_fraction(self) -> float:
        return self._training_runner.fraction_done

    def start_counting(self) -> None:
        """Fill the store in a job. Does nothing without a corpus, or if that job was already started for it."""
        if self._corpus is None or self._is_counting_started:
            return
        self._is_counting_started = True
        self._counting_runner.submit(partial(_build_models, self._corpus), self._store_models, self._store_error)

    def toggle_training(self) -> None:
        """Stop training and keep the weights, or else train a new network."""
        if self.is_training:
            self._training_runner.cancel()
        elif self.store.counts:
            network = NeuralModel(self.store.counts.dataset)
            self.store.set_network(network)
            self._training_runner.submit(lambda progress: network.train(progress=progress))

    def open_network_vectors(self) -> None:
        """Add a copy of the network's word vectors to the project, and show the Explore page."""
        if self.store.network:
            self._project.add_models([ImportedModel(_NETWORK_MODEL_NAME, self.store.network.copy_vectors())])
            self._navigation.set_page(PageName.EXPLORE)

    def _store_models(self, models: tuple[NGramCounts, NeuralModel]) -> None:
        self.store.set_models(*models)

    def _store_error(self, error: Exception) -> None:
        message = get_error_message(error)
        if message is None:
            raise error
        self.store.set_error(message)

    def _publish_training_state(self) -> None:
        self.store.update_network_revision()
        self.training_state_changed.emit()

    def _follow_corpus(self) -> None:
        if self._project.corpus is self._corpus:
            return
        self._corpus = self._project.corpus
        self._is_counting_started = False
        self._counting_runner.cancel()
        self._training_runner.cancel()
        self.store.clear()
        self.corpus_changed.emit()


def _build_models(corpus: Corpus, progress: Progress) -> tuple[NGramCounts, NeuralModel]:
    counts = count_ngrams(corpus, progress)
    return counts, NeuralModel(counts.dataset)
