"""Base classes of the page's views."""

from PySide6.QtGui import QShowEvent

from w2v_engine.errors import get_error_message
from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.i18n.formatting import format_value, translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.views.async_view import AsyncView, Placeholder

NETWORK_REFRESH_SECONDS = 0.4


class EditableView[RequestT, ResultT](AsyncView[RequestT, ResultT]):
    """Shows an error as the hint: a placeholder would hide the editors in which the user can correct it."""

    def present_error(self, request: RequestT, error: Exception) -> None:
        self.show_content()
        self.set_hint(format_value(get_error_message(error)))


class LanguageModelView[RequestT, ResultT](EditableView[RequestT, ResultT]):
    """Starts the n-gram count when it is shown, and displays a placeholder until the language models exist."""

    def __init__(self, scheduler: JobScheduler, controller: LanguageModelController) -> None:
        super().__init__(scheduler)
        self.controller = controller
        store = controller.store
        controller.corpus_changed.connect(self._start_counting_if_visible)
        self.observe(store.counts_changed, store.network_changed, controller.counting_progress_changed)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> RequestT:
        raise NotImplementedError

    def build_request(self) -> RequestT | Placeholder:
        store = self.controller.store
        if not self.controller.has_corpus:
            return Placeholder(self.tr("This needs a text. Open a sample or a file of your own."))
        if store.error_message is not None:
            return Placeholder(translate_message(store.error_message))
        if store.counts is None or store.network is None:
            return Placeholder(self.tr("Counting n-grams: {0:.0%}").format(self.controller.counting_fraction))
        return self.build_model_request(store.counts, store.network)

    def get_revision(self) -> object:
        return self.controller.store.network_revision

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.start_counting()
        super().showEvent(event)

    def _start_counting_if_visible(self) -> None:
        if self.isVisible():
            self.controller.start_counting()
