"""The neural language model's forward pass for a typed prefix."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.lessons.network import (
    ForwardPass,
    trace_forward_pass,
)
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.text_input import TextInputModel
from w2v_gui.pages.learn.base_views import NETWORK_REFRESH_SECONDS, LanguageModelView
from w2v_gui.pages.learn.controls import (
    NetworkTrainingButton,
    create_bound_line_edit,
)
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.network_diagram import NetworkDiagram, NetworkState

_OUTPUT_WORD_COUNT = 7


@dataclass(frozen=True)
class ForwardPassRequest:
    network: NeuralModel
    prefix: str


class NetworkView(LanguageModelView[ForwardPassRequest, ForwardPass]):
    def __init__(self, scheduler: JobScheduler, controller: LanguageModelController, prefix: TextInputModel) -> None:
        super().__init__(scheduler, controller)
        self._prefix = prefix
        self.train_button = NetworkTrainingButton(controller)
        self.line_edit = create_bound_line_edit(self.tr("Type the start of a sentence"), prefix)
        self.diagram = NetworkDiagram()
        self.picture_widget = self.diagram
        self.open_button = create_button(self.tr("Open its vectors"), controller.open_network_vectors)
        content = QWidget()
        create_column(self.line_edit, self.diagram, parent=content)
        explanation = self.tr("Each stripe is one number: blue above zero, red below. They change as it learns.")
        self.set_content(self.tr("The network"), explanation, content, self.open_button, self.train_button)
        controller.training_state_changed.connect(self._update_open_button)
        controller.store.network_changed.connect(self._update_open_button)
        self.observe(prefix.changed)
        self._update_open_button()

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> ForwardPassRequest:
        return ForwardPassRequest(network, self._prefix.text)

    def get_refresh_seconds(self) -> float:
        return NETWORK_REFRESH_SECONDS

    @staticmethod
    def compute(request: ForwardPassRequest, progress: Progress) -> ForwardPass:
        return trace_forward_pass(request.network, request.prefix, _OUTPUT_WORD_COUNT)

    def present(self, request: ForwardPassRequest, result: ForwardPass) -> None:
        network = request.network
        history_length = network.order - 1
        captions = (
            self.tr("the last\n{0} words").format(history_length),
            self.tr("projection x\n{0} × {1} numbers").format(history_length, network.dim),
            self.tr("hidden layer\n{0} tanh units").format(network.hidden_dim),
            self.tr("softmax\nover {0:,} words").format(network.dataset.vocabulary_size),
        )
        self.diagram.set_state(NetworkState(captions, result.history_words, result.x, result.hidden, result.next_words))
        if network.loss_curve:
            self.set_hint("")
        else:
            self.set_hint(self.tr("Untrained, it knows only which words are common."))

    def _update_open_button(self) -> None:
        self.open_button.setEnabled(self.controller.store.is_network_trained and not self.controller.is_training)
