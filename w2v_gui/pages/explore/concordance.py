"""The sentences that contain a word, or the contexts that two words share."""

import html
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtWidgets import QTextBrowser, QWidget

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.models import Run
from w2v_engine.progress import Progress
from w2v_engine.workflows.contexts import (
    ConcordanceResult,
    SharedContextsResult,
    query_concordance,
    query_shared_contexts,
)
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.exploration import ExplorationModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.renderers.passage import format_passage
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.views.missing_corpus import create_missing_corpus_placeholder
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.panel import RowLoader

_DISPLAYED_SENTENCE_COUNT = 40
_DISPLAYED_CONTEXT_COUNT = 12


@dataclass(frozen=True)
class ConcordanceRequest:
    corpus: Corpus
    words: tuple[str, ...]  # one for sentences, two for shared contexts
    window: int
    neighbour_words: tuple[str, ...]  # offered as the second word


class ConcordanceView(AsyncView[ConcordanceRequest, ConcordanceResult | SharedContextsResult]):
    def __init__(
        self,
        scheduler: JobScheduler,
        project: ProjectModel,
        selection: SelectionModel,
        dialogs: DialogService,
        exploration: ExplorationModel,
    ) -> None:
        super().__init__(scheduler)
        self._project = project
        self._selection = selection
        self._dialogs = dialogs
        self._exploration = exploration
        self.text_browser = QTextBrowser()
        self.text_browser.setAccessibleName(self.tr("In the text"))
        self.pair_combo_box = ChoiceComboBox(self.tr("Why is it similar to…"))
        self.pair_combo_box.value_selected.connect(self._select_pair)
        content = QWidget()
        create_column(self.pair_combo_box, self.text_browser, parent=content)
        explanation = self.tr("Words get similar vectors by standing near the same other words.")
        self.set_content(self.tr("In the text"), explanation, content)
        self.observe(exploration.model_changed, exploration.outcome_changed, project.corpus_changed)

    def build_request(self) -> ConcordanceRequest | Placeholder:
        run = self._exploration.model
        if not isinstance(run, Run):
            return Placeholder(self.tr("This needs the text, and imported vectors come without one."))
        corpus = self._project.get_corpus(run)
        if corpus is None:
            return create_missing_corpus_placeholder(run.corpus_metadata, self._project, self._dialogs)
        answer = self._exploration.answer
        if answer is None:
            return Placeholder(self.tr("Ask about a word."))
        words = tuple(answer.words[:2])
        if not all(word in corpus.vocabulary.ids for word in words):
            return Placeholder(self.tr("This word is segmented differently now, so its sentences cannot be listed."))
        neighbour_words = tuple(neighbour.word for neighbour in answer.neighbours)
        return ConcordanceRequest(corpus, words, run.settings.window, neighbour_words)

    @staticmethod
    def compute(request: ConcordanceRequest, progress: Progress) -> ConcordanceResult | SharedContextsResult:
        if len(request.words) == 1:
            return query_concordance(request.corpus, request.words[0], _DISPLAYED_SENTENCE_COUNT, progress)
        word, other_word = request.words
        return query_shared_contexts(request.corpus, word, other_word, request.window, _DISPLAYED_CONTEXT_COUNT)

    def present_pending(self, request: ConcordanceRequest) -> None:
        self.set_hint("")
        word = request.words[0]
        pair_labels = {"": self.tr("Why is it similar to…")}
        for neighbour_word in request.neighbour_words:
            pair_labels[f"{word}, {neighbour_word}"] = neighbour_word
        self.pair_combo_box.set_options(pair_labels)
        self.pair_combo_box.set_value("")
        self.pair_combo_box.setVisible(len(request.words) == 1)

    def present(self, request: ConcordanceRequest, result: ConcordanceResult | SharedContextsResult) -> None:
        if isinstance(result, ConcordanceResult):
            self._draw_sentences(result)
        else:
            self._draw_shared_contexts(result)

    def create_row_loader(self) -> RowLoader | None:
        """Export all sentences or contexts, not only the displayed ones."""
        request = self.computation.request
        if request is None:
            return None
        if len(request.words) == 1:
            return partial(_load_sentence_rows, [self.tr("sentence")], request)
        return partial(_load_context_rows, [self.tr("context"), *request.words, *request.words], request)

    def _draw_sentences(self, result: ConcordanceResult) -> None:
        self.set_hint(self.tr("{0:,} of {1:,} lines").format(len(result.passages), result.total_count))
        paragraphs = [f'<p style="margin:0 0 9px 0">{format_passage(passage)}</p>' for passage in result.passages]
        self.text_browser.setHtml("".join(paragraphs))

    def _draw_shared_contexts(self, result: SharedContextsResult) -> None:
        word, other_word = result.words
        self.set_hint(self.tr("Top {0} contexts of {1} and {2}").format(len(result.contexts), word, other_word))
        template = self.tr("{0:,} times near {1}, {2:,} near {3}")
        paragraphs = []
        for context in result.contexts:
            counts_text = template.format(context.counts[0], word, context.counts[1], other_word)
            paragraphs.append(
                f'<p style="margin:8px 0 2px 0"><b>{html.escape(context.word)}</b> '
                f'<span style="color:{get_theme().muted_text}">{html.escape(counts_text)}</span></p>'
            )
            for passage in context.examples:
                paragraphs.append(f'<p style="margin:0 0 4px 10px; font-size:12px">{format_passage(passage)}</p>')
        if not paragraphs:
            paragraphs.append(html.escape(self.tr("They share no context that is more than chance.")))
        self.text_browser.setHtml("".join(paragraphs))

    def _select_pair(self, query_text: str) -> None:
        if query_text:
            self._selection.select(query_text)


def _load_sentence_rows(header: list[str], request: ConcordanceRequest, progress: Progress) -> list[Sequence[Any]]:
    result = query_concordance(request.corpus, request.words[0], progress=progress)
    return [header, *([passage.text] for passage in result.passages)]


def _load_context_rows(header: list[str], request: ConcordanceRequest, progress: Progress) -> list[Sequence[Any]]:
    word, other_word = request.words
    rows: list[Sequence[Any]] = [header]
    for context in query_shared_contexts(request.corpus, word, other_word, request.window).contexts:
        examples = [passage.text for passage in context.examples]
        rows.append([context.word, *context.counts, *examples])
    return rows
