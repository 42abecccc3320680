"""The language models of the current corpus, and which of them a view uses."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts, NGramModel
from w2v_engine.language_models.options import DEFAULT_ORDER, Smoothing
from w2v_engine.language_models.scoring import LanguageModel
from w2v_engine.messages import Message

_FALLBACK_ORDER = 1


class LanguageModelStore(QObject):
    """`counts` and `network` are either both None or both set."""

    counts_changed = Signal()  # `counts` or `error_message`
    network_changed = Signal()  # `network` or `network_revision`

    def __init__(self) -> None:
        super().__init__()
        self._counts: NGramCounts | None = None
        self._network: NeuralModel | None = None
        self._network_revision = 0
        self._error_message: Message | None = None

    @property
    def counts(self) -> NGramCounts | None:
        return self._counts

    @property
    def network(self) -> NeuralModel | None:
        return self._network

    @property
    def network_revision(self) -> int:
        """The length of the network's loss curve, which grows as it trains."""
        return self._network_revision

    @property
    def is_network_trained(self) -> bool:
        """Also true if training is incomplete."""
        return self._network_revision > 0

    @property
    def error_message(self) -> Message | None:
        """Why the n-grams of the corpus could not be counted."""
        return self._error_message

    def set_models(self, counts: NGramCounts, network: NeuralModel) -> None:
        self._counts = counts
        self.set_network(network)
        self.counts_changed.emit()

    def set_network(self, network: NeuralModel | None) -> None:
        self._network = network
        self._network_revision = len(network.loss_curve) if network else 0
        self.network_changed.emit()

    def set_error(self, message: Message) -> None:
        self._error_message = message
        self.counts_changed.emit()

    def update_network_revision(self) -> None:
        if self._network and len(self._network.loss_curve) != self._network_revision:
            self.set_network(self._network)

    def clear(self) -> None:
        self._counts = None
        self._error_message = None
        self.set_network(None)
        self.counts_changed.emit()


class LanguageModelChoice(QObject):
    """An n-gram order and its smoothing, or the neural model."""

    changed = Signal()

    def __init__(self, store: LanguageModelStore, smoothing: Smoothing) -> None:
        super().__init__()
        self._store = store
        self._order: int | None = DEFAULT_ORDER
        self._smoothing = smoothing
        self._is_network_available = store.is_network_trained
        store.network_changed.connect(self._follow_network)

    @property
    def order(self) -> int | None:
        """None selects the neural model. An n-gram model replaces it while it is untrained."""
        if self._order is None and not self._is_network_available:
            return _FALLBACK_ORDER
        return self._order

    @property
    def smoothing(self) -> Smoothing:
        return self._smoothing

    @property
    def is_network_available(self) -> bool:
        return self._is_network_available

    def set_order(self, order: int | None) -> None:
        if order != self._order:
            self._order = order
            self.changed.emit()

    def set_smoothing(self, smoothing: Smoothing) -> None:
        if smoothing != self._smoothing:
            self._smoothing = smoothing
            self.changed.emit()

    def select_model(self, counts: NGramCounts, network: NeuralModel) -> LanguageModel:
        if self.order is None:
            return network
        return NGramModel(counts, self.order, self._smoothing)

    def _follow_network(self) -> None:
        if self._store.is_network_trained != self._is_network_available:
            self._is_network_available = self._store.is_network_trained
            self.changed.emit()
