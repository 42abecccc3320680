"""The 网咖 / 网吧 experiment: whether similar vectors raise the probability of a rare or unseen sentence."""

from collections.abc import Iterable

from w2v_engine.lessons.catalog import add_gloss
from w2v_engine.lessons.generalization import (
    COMMON_SENTENCE,
    RARE_SENTENCE,
    SHARED_TEMPLATES,
    SUPPORT_SENTENCE_COUNT,
    SUPPORT_SENTENCES,
    GeneralizationResult,
    SentenceCounts,
    run_generalization_experiment,
)
from w2v_engine.presentation.lessons import build_generalization_table, describe_generalization
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.i18n.language import get_language
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.generalization import GeneralizationModel
from w2v_gui.pages.learn.base_views import EditableView
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.widgets.inputs import NumberSpinBox
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, FormLayout, create_column, create_scroll_area

_MAX_SENTENCE_COUNT = 10_000


class GeneralizationDemoView(EditableView[SentenceCounts, GeneralizationResult]):
    def __init__(
        self,
        scheduler: JobScheduler,
        computation: Computation[SentenceCounts, GeneralizationResult],
        model: GeneralizationModel,
    ) -> None:
        super().__init__(scheduler, computation)
        self._model = model
        self._form = FormLayout(label_width=320)
        self.common_box = self._add_count_box(add_gloss(COMMON_SENTENCE, get_language()), model.counts.common, step=100)
        self.rare_box = self._add_count_box(add_gloss(RARE_SENTENCE, get_language()), model.counts.rare, step=10)
        self.shared_box = self._add_count_box(self.tr("each shared sentence"), model.counts.shared, step=10)
        sentences_label = PlainLabel(self._describe_sentences(), font_size=12, is_muted=True, has_word_wrap=True)
        self.table = TableRenderer()
        self.table.setFixedHeight(120)
        self.findings_label = PlainLabel(font_size=14, has_word_wrap=True)

        layout = create_column(
            create_column(PlainLabel(self.tr("The training text"), is_bold=True), self._form, sentences_label),
            create_column(PlainLabel(self.tr("The probability of each sentence"), is_bold=True), self.table),
            create_column(PlainLabel(self.tr("What was measured"), is_bold=True), self.findings_label),
            STRETCH,
            spacing=14,
            margins=(0, 8, 0, 0),
        )
        explanation = self.tr("Every model is trained afresh on these counts.")
        self.set_content(self.tr("The internet café experiment"), explanation, create_scroll_area(layout))
        self.show_content()
        computation.runner.busy_changed.connect(self._show_busy_hint)
        self._show_busy_hint(computation.runner.is_busy)
        self.observe(model.changed)

    def build_request(self) -> SentenceCounts:
        return self._model.counts

    @staticmethod
    def compute(request: SentenceCounts, progress: Progress) -> GeneralizationResult:
        return run_generalization_experiment(request, progress)

    def present(self, request: SentenceCounts, result: GeneralizationResult) -> None:
        self.table.render_spec(build_generalization_table(result, get_language()))
        findings = describe_generalization(result, get_language())
        self.findings_label.setText("\n\n".join(map(translate_message, findings)))

    def _add_count_box(self, label_text: str, count: int, step: int) -> NumberSpinBox:
        spin_box = NumberSpinBox(0, _MAX_SENTENCE_COUNT, step)
        spin_box.set_value(count)
        spin_box.valueChanged.connect(self._record_counts)
        self._form.add_field(label_text, spin_box, self.tr("How often the training text holds it."))
        return spin_box

    def _describe_sentences(self) -> str:
        lines = []
        for words, templates in SHARED_TEMPLATES.items():
            glossed_words = [add_gloss(word, get_language()) for word in words]
            lines.append(self.tr("Shared by {0} and {1}: {2}").format(*glossed_words, _join_glossed(templates)))
        lines.append(
            self.tr("Seen {0} times each: {1}").format(SUPPORT_SENTENCE_COUNT, _join_glossed(SUPPORT_SENTENCES))
        )
        return "\n".join(lines)

    def _record_counts(self) -> None:
        counts = SentenceCounts(
            common=int(self.common_box.value()), rare=int(self.rare_box.value()), shared=int(self.shared_box.value())
        )
        self._model.set_counts(counts)

    def _show_busy_hint(self, is_busy: bool) -> None:
        self.set_hint(self.tr("Training…") if is_busy else "")


def _join_glossed(sentences: Iterable[str]) -> str:
    return "; ".join(add_gloss(sentence, get_language()) for sentence in sentences)
