"""Sentences as tokens. Selected text can be added to the protected words or the stop words."""

import html
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser, QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.corpus.excerpts import find_original_spelling
from w2v_engine.presentation.token_preview import TokenExcerpt, find_token_excerpts
from w2v_engine.progress import Progress
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.views.missing_corpus import create_missing_corpus_placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.panel import PlaceholderAction

_MAX_SENTENCE_COUNT = 30
_TOKEN_SEPARATOR = "\N{EM SPACE}"
_SENTENCE_SEPARATOR = "\N{PARAGRAPH SEPARATOR}"  # as in QTextCursor.selectedText()


@dataclass(frozen=True)
class TokensRequest:
    corpus: Corpus
    query_text: str


class TokensView(AsyncView[TokensRequest, list[TokenExcerpt]]):
    is_exportable = False

    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, reading: ReadingController, dialogs: DialogService
    ) -> None:
        super().__init__(scheduler)
        self._project = project
        self._reading = reading
        self._dialogs = dialogs
        self._shown_corpus: Corpus | None = None
        self._excerpts: list[TokenExcerpt] = []

        self.search_edit = create_line_edit(self.tr("Show the sentences with a name or a term, to check how it is cut"))
        self.search_edit.setText(reading.model.query_text)
        self.search_edit.textChanged.connect(reading.model.set_query_text)
        self.notice_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        self.text_browser = QTextBrowser()
        self.text_browser.setAccessibleName(self.tr("Tokens"))
        self.text_browser.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text_browser.setFont(create_font(14))
        self.text_browser.selectionChanged.connect(self._update_selection_actions)
        self.selection_label = ElidedLabel(font_size=12, is_muted=True)
        self.protect_button = create_button(self.tr("Keep whole"), self._protect_selection)
        self.stop_word_button = create_button(self.tr("Leave out"), self._add_selection_to_stop_words)
        action_row = create_row(self.selection_label, self.protect_button, self.stop_word_button)
        action_row.setStretchFactor(self.selection_label, 1)
        content = QWidget()
        create_column(self.search_edit, self.notice_label, self.text_browser, action_row, parent=content)
        self.set_content(self.tr("Tokens"), self.tr("Each shaded piece is one word to word2vec."), content)

        self.observe(reading.model.changed, reading.model.query_text_changed, project.corpus_changed)
        reading.model.query_text_changed.connect(self._update_search_edit)
        reading.runner.busy_changed.connect(self._update_hint)
        reading.runner.progress_changed.connect(self._update_hint)
        self._update_selection_actions()

    def build_request(self) -> TokensRequest | Placeholder:
        model = self._reading.model
        if model.error_message:
            action = PlaceholderAction(self.tr("Undo the changes"), self._reading.revert)
            return Placeholder(translate_message(model.error_message), action)
        if model.partial_corpus and not model.query_text:  # A search needs the whole text.
            return TokensRequest(model.partial_corpus, "")
        if model.corpus:
            return TokensRequest(model.corpus, model.query_text)
        metadata = self._project.corpus_metadata
        if metadata:
            return create_missing_corpus_placeholder(metadata, self._project, self._dialogs)
        return Placeholder(self.tr("Imported vectors come without a text. Open one to see how it is cut."))

    @staticmethod
    def compute(request: TokensRequest, progress: Progress) -> list[TokenExcerpt]:
        return find_token_excerpts(request.corpus, request.query_text, _MAX_SENTENCE_COUNT, progress)

    def present(self, request: TokensRequest, result: list[TokenExcerpt]) -> None:
        self._shown_corpus = request.corpus
        self._excerpts = result
        notices = request.corpus.notices
        self.notice_label.setText("\n".join(translate_message(notice) for notice in notices))
        self.notice_label.setVisible(bool(notices))

        paragraphs = "".join(_format_paragraph(excerpt.tokens) for excerpt in result)
        scroll_bar = self.text_browser.verticalScrollBar()
        scroll_position = scroll_bar.value()
        self.text_browser.setHtml(paragraphs or html.escape(self.tr("No sentence holds this.")))
        scroll_bar.setValue(scroll_position)
        self._update_selection_actions()
        self._update_hint()

    def _update_search_edit(self) -> None:
        if self.search_edit.text() != self._reading.model.query_text:
            self.search_edit.setText(self._reading.model.query_text)

    def _update_hint(self) -> None:
        runner = self._reading.runner
        if runner.is_busy:
            self.set_hint(self.tr("Reading, {0:.0%}").format(runner.fraction_done))
        elif self.is_content_shown:
            self.set_hint(self.tr("A preview of up to {0} sentences").format(_MAX_SENTENCE_COUNT))
        else:
            self.set_hint("")

    def _get_selected_pieces(self) -> list[str]:
        """Return the selected tokens, of which the outer two may be partial; none if several sentences are selected."""
        selected_text = self.text_browser.textCursor().selectedText()
        if _SENTENCE_SEPARATOR in selected_text:
            return []
        return [piece for piece in selected_text.split(_TOKEN_SEPARATOR) if piece]

    def _get_selected_word(self) -> str:
        """Return the selection as the original text spells it."""
        pieces = self._get_selected_pieces()
        if self._shown_corpus is None or not self._excerpts or not pieces:
            return ""
        excerpt = self._excerpts[self.text_browser.textCursor().blockNumber()]
        return find_original_spelling(self._shown_corpus, excerpt.sentence_index, pieces)

    def _update_selection_actions(self) -> None:
        word = self._get_selected_word()
        self.selection_label.setText(f"“{word}”" if word else self.tr("A word is cut wrongly? Drag over it here."))
        self.protect_button.setEnabled(bool(word))
        self.stop_word_button.setEnabled(bool(word))

    def _protect_selection(self) -> None:
        self._reading.extend_list("keep", [self._get_selected_word()])

    def _add_selection_to_stop_words(self) -> None:
        self._reading.extend_list("stop_words", self._get_selected_pieces())


def _format_paragraph(tokens: list[str]) -> str:
    background = get_theme().subtle_fill
    spans = [f'<span style="background:{background}">{html.escape(token)}</span>' for token in tokens]
    return f'<p style="line-height:115%; margin:0 0 10px 0">{_TOKEN_SEPARATOR.join(spans)}</p>'
