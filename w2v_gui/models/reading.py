"""Reading options that are being tried on the current corpus, and the corpus that they produce."""

from PySide6.QtCore import QObject, Signal

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.messages import Message


class ReadingModel(QObject):
    changed = Signal()  # any property except `query_text`
    query_text_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._base_corpus: Corpus | None = None
        self._options = ReadingOptions()
        self._corpus: Corpus | None = None
        self._partial_corpus: Corpus | None = None
        self._error_message: Message | None = None
        self._query_text = ""

    @property
    def base_corpus(self) -> Corpus | None:
        """The project's corpus, whose inputs are read again with `options`."""
        return self._base_corpus

    @property
    def options(self) -> ReadingOptions:
        return self._options

    @property
    def has_changed_options(self) -> bool:
        return self._base_corpus is not None and self._options != self._base_corpus.metadata.options

    @property
    def corpus(self) -> Corpus | None:
        """The result of the latest complete reading that succeeded."""
        return self._corpus

    @property
    def partial_corpus(self) -> Corpus | None:
        """The start of the text, read with the latest options, while the rest is still being read."""
        return self._partial_corpus

    @property
    def error_message(self) -> Message | None:
        """Why the text cannot be read with `options`."""
        return self._error_message

    @property
    def query_text(self) -> str:
        """The text that the sentences of the token preview must contain."""
        return self._query_text

    def reset(self, base_corpus: Corpus | None) -> None:
        self._base_corpus = base_corpus
        self._options = base_corpus.metadata.options if base_corpus else ReadingOptions()
        self._corpus = base_corpus
        self._partial_corpus = None
        self._error_message = None
        self.changed.emit()

    def set_options(self, options: ReadingOptions) -> None:
        self._options = options
        self._error_message = None
        self.changed.emit()

    def set_partial_corpus(self, corpus: Corpus) -> None:
        self._partial_corpus = corpus
        self.changed.emit()

    def set_corpus(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._partial_corpus = None
        self.changed.emit()

    def set_error_message(self, message: Message) -> None:
        self._error_message = message
        self._partial_corpus = None
        self.changed.emit()

    def set_query_text(self, query_text: str) -> None:
        if query_text != self._query_text:
            self._query_text = query_text
            self.query_text_changed.emit()
