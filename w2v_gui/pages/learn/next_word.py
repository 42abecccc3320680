"""The most probable words after a typed prefix."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.language_models.neural import NeuralModel
from w2v_engine.language_models.ngram import NGramCounts
from w2v_engine.language_models.scoring import (
    LanguageModel,
    NextWord,
    predict_next_words,
)
from w2v_engine.progress import Progress
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.language_model_inputs import LanguageModelInputs
from w2v_gui.pages.learn.base_views import LanguageModelView
from w2v_gui.pages.learn.controls import (
    create_bound_line_edit,
)
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.rank_list import RankList

_WORD_COUNT = 8


@dataclass(frozen=True)
class NextWordRequest:
    model: LanguageModel
    prefix: str


class NextWordView(LanguageModelView[NextWordRequest, list[NextWord]]):
    def __init__(
        self, scheduler: JobScheduler, controller: LanguageModelController, inputs: LanguageModelInputs
    ) -> None:
        super().__init__(scheduler, controller)
        self._inputs = inputs
        description = self.tr("Type the start of a sentence, or click a word to add it")
        self.line_edit = create_bound_line_edit(description, inputs.next_word_prefix)
        self.rank_list = RankList(_WORD_COUNT, get_theme().get_role_color("plain"), ".1%")
        self.rank_list.setAccessibleName(self.tr("The next word"))
        self.rank_list.entry_activated.connect(inputs.append_next_word)
        self.picture_widget = self.rank_list
        content = QWidget()
        create_column(self.line_edit, self.rank_list, parent=content)
        self.set_content(self.tr("The next word"), self.tr("The words that the model finds likeliest next."), content)
        self.observe(inputs.chain_rule_choice.changed, inputs.next_word_prefix.changed)

    def build_model_request(self, counts: NGramCounts, network: NeuralModel) -> NextWordRequest:
        model = self._inputs.chain_rule_choice.select_model(counts, network)
        return NextWordRequest(model, self._inputs.next_word_prefix.text)

    @staticmethod
    def compute(request: NextWordRequest, progress: Progress) -> list[NextWord]:
        return predict_next_words(request.model, request.prefix, _WORD_COUNT)

    def present(self, request: NextWordRequest, result: list[NextWord]) -> None:
        if result:
            self.set_hint("")
            self.rank_list.set_ranking(result, max_value=result[0].probability)
        else:
            self.set_hint(self.tr("These words never occurred, so plain counts have no answer."))
            self.rank_list.set_ranking([])

    def get_figure_notes(self) -> list[str]:
        return [self.tr("Context: {0}").format(self.line_edit.text() or "<s>"), self.hint_label.text()]
