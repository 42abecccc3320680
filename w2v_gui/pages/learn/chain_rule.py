"""The probability of a typed sentence, factor by factor."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.language_models.scoring import (
    LanguageModel,
    SentenceScore,
    score_sentence,
)
from w2v_engine.presentation.language_models import (
    build_chain_rule_table,
    describe_unknown_words,
)
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.language_model_inputs import LanguageModelInputs
from w2v_gui.pages.learn.base_views import LanguageModelView
from w2v_gui.pages.learn.controls import (
    LanguageModelSelector,
    UnknownWordsLabel,
    create_bound_line_edit,
)
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.widgets.layouts import create_column


@dataclass(frozen=True)
class ChainRuleRequest:
    model: LanguageModel
    text: str


class ChainRuleView(LanguageModelView[ChainRuleRequest, SentenceScore]):
    def __init__(
        self, scheduler: JobScheduler, controller: LanguageModelController, inputs: LanguageModelInputs
    ) -> None:
        super().__init__(scheduler, controller)
        self._inputs = inputs
        self.model_selector = LanguageModelSelector(inputs.chain_rule_choice)
        self.line_edit = create_bound_line_edit(self.tr("Type a sentence"), inputs.sentence)
        self.notice_label = UnknownWordsLabel()
        self.table = TableRenderer()
        self.table.setSortingEnabled(False)
        content = QWidget()
        create_column(self.line_edit, self.notice_label, self.table, parent=content)
        explanation = self.tr("With plain counts, each factor is the first count divided by the second.")
        self.set_content(self.tr("The chain rule"), explanation, content, self.model_selector)
        self.observe(inputs.chain_rule_choice.changed, inputs.sentence.changed)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> ChainRuleRequest:
        model = self._inputs.chain_rule_choice.select_model(counts, network)
        return ChainRuleRequest(model, self._inputs.sentence.text)

    @staticmethod
    def compute(request: ChainRuleRequest, progress: Progress) -> SentenceScore:
        return score_sentence(request.model, request.text)

    def present(self, request: ChainRuleRequest, result: SentenceScore) -> None:
        dataset = request.model.dataset
        self.set_hint("")
        self.table.render_spec(build_chain_rule_table(dataset, result))
        self.notice_label.set_notice(describe_unknown_words(dataset, result.sentence.unknown_words))
