"""Candidate sentences, ranked by a language model."""

from dataclasses import dataclass

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.language_models.scoring import (
    LanguageModel,
    rank_sentences,
    score_sentence,
)
from w2v_engine.lessons.catalog import RankingTask
from w2v_engine.messages import Message
from w2v_engine.presentation.language_models import (
    build_ranking_table,
    describe_unknown_words,
)
from w2v_engine.presentation.lessons import RANKING_TASK_LABELS
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.language_model_inputs import LanguageModelInputs
from w2v_gui.pages.learn.base_views import LanguageModelView
from w2v_gui.pages.learn.controls import (
    LanguageModelSelector,
    UnknownWordsLabel,
)
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.style.fonts import create_font
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, create_column, create_row

_MAX_LINE_COUNT = 50
_MAX_LINE_LENGTH = 500


@dataclass(frozen=True)
class SentenceRankingRequest:
    model: LanguageModel
    lines: tuple[str, ...]

    @property
    def sentences(self) -> list[str]:
        """The lines that are scored, truncated to the limits."""
        return [line[:_MAX_LINE_LENGTH] for line in self.lines[:_MAX_LINE_COUNT] if any(map(str.isalnum, line))]

    @property
    def is_truncated(self) -> bool:
        return len(self.lines) > _MAX_LINE_COUNT or any(len(line) > _MAX_LINE_LENGTH for line in self.lines)


class SentenceRankingView(LanguageModelView[SentenceRankingRequest, tuple[TableSpec, Message | None]]):
    def __init__(
        self, scheduler: JobScheduler, controller: LanguageModelController, inputs: LanguageModelInputs
    ) -> None:
        super().__init__(scheduler, controller)
        self._inputs = inputs
        self.model_selector = LanguageModelSelector(inputs.ranking_choice)
        task_labels = {task: translate_message(label) for task, label in RANKING_TASK_LABELS.items()}
        self.task_control = SegmentedControl(self.tr("The task"), task_labels)
        self.prompt_label = PlainLabel(font_size=16, has_word_wrap=True)
        caption = self.tr("Candidates, one on each line:")
        self.editor = QPlainTextEdit(inputs.candidates.text)
        self.editor.setAccessibleName(caption)
        self.editor.setTabChangesFocus(True)
        self.editor.setFont(create_font(15))
        self.editor.setFixedHeight(150)
        self.notice_label = UnknownWordsLabel()
        self.table = TableRenderer()

        content = QWidget()
        create_column(
            create_row(self.task_control, STRETCH),
            self.prompt_label,
            PlainLabel(caption, is_muted=True),
            self.editor,
            self.notice_label,
            self.table,
            spacing=8,
            parent=content,
        )
        explanation = self.tr("The language model sees only the candidates.")
        self.set_content(self.tr("Candidates"), explanation, content, self.model_selector)

        self.task_control.value_selected.connect(inputs.load_ranking_example)
        self.editor.textChanged.connect(self._record_edit)
        inputs.candidates.replaced.connect(self.editor.setPlainText)
        inputs.ranking_example_changed.connect(self._show_task)
        self.observe(inputs.ranking_choice.changed, inputs.candidates.changed)
        self._show_task()

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> SentenceRankingRequest:
        model = self._inputs.ranking_choice.select_model(counts, network)
        return SentenceRankingRequest(model, tuple(self._inputs.candidates.text.splitlines()))

    @staticmethod
    def compute(request: SentenceRankingRequest, progress: Progress) -> tuple[TableSpec, Message | None]:
        scores = [score_sentence(request.model, sentence) for sentence in request.sentences]
        unknown_words = [word for score in scores for word in score.sentence.unknown_words]
        return build_ranking_table(rank_sentences(scores)), describe_unknown_words(request.model.dataset, unknown_words)

    def present(self, request: SentenceRankingRequest, result: tuple[TableSpec, Message | None]) -> None:
        table_spec, notice = result
        self.table.render_spec(table_spec)
        self.notice_label.set_notice(notice)
        if request.is_truncated:
            template = self.tr("Only the first {0} lines, and {1} characters of each, are scored")
            self.set_hint(template.format(_MAX_LINE_COUNT, _MAX_LINE_LENGTH))
        else:
            self.set_hint("")

    def _record_edit(self) -> None:
        self._inputs.candidates.record_edit(self.editor.toPlainText())

    def _show_task(self) -> None:
        templates = {
            RankingTask.SPELLING: self.tr("Someone typed: {0}"),
            RankingTask.TRANSLATION: self.tr("Translate: {0}"),
            RankingTask.QUESTION: self.tr("Answer: {0}"),
        }
        task = self._inputs.ranking_task
        self.task_control.set_value(task)
        self.prompt_label.setText(templates[task].format(self._inputs.ranking_prompt))
