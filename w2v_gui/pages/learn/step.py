"""One objective's side of a training step: its vectors, formulas and decisions at the current stage."""

from dataclasses import dataclass

from PySide6.QtWidgets import QStackedWidget, QWidget

from w2v_engine.lessons.step_stages import Stage, StageKind, StageValues, select_noise_words
from w2v_engine.presentation.derivations import DERIVATIONS
from w2v_engine.presentation.step_explanation import StepExplanation
from w2v_engine.progress import Progress
from w2v_engine.word2vec.settings import Objective
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.step_inspector import InspectedStep, StepInspectorModel
from w2v_gui.pages.learn.derivation import DerivationSheet
from w2v_gui.pages.learn.step_vectors import StepVectorPlot
from w2v_gui.renderers.huffman import HuffmanRenderer
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.formula import FormulaList, typeset_formula
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.rank_list import RankList

_NOISE_WORD_COUNT = 9
_LIKELIHOOD_SYMBOLS = {Objective.HS: "p(w | Context(w))", Objective.NS: "ℓ(w)"}


@dataclass(frozen=True)
class StepRequest:
    inspected: InspectedStep
    stage: Stage
    context_index: int
    derivation: tuple[str, ...]  # LaTeX; empty while the derivation is hidden


class HuffmanPathPlot(HuffmanRenderer):
    """The part of the word's path that has been decided."""

    def render_step(self, inspected: InspectedStep, values: StageValues) -> None:
        simulator = inspected.simulator
        if self.tree is not simulator.tree:
            self.render_tree(simulator.vocabulary.words, simulator.tree, simulator.top_descendants)
        step_count = values.decisions_done or None  # The whole path is shown before the first decision.
        self.highlight_word(inspected.step.word_id, step_count)
        self.show_probabilities(values.label_probabilities[: values.decisions_done])


class NoiseWordList(QWidget):
    """The noise distribution, with the drawn negatives marked."""

    def __init__(self) -> None:
        super().__init__()
        caption = self.tr("Noise q(u). Dots mark the draws.")
        self.rank_list = RankList(_NOISE_WORD_COUNT, get_theme().get_role_color(Objective.NS), ".2g")
        self.rank_list.setAccessibleName(caption)
        create_column(ElidedLabel(caption, font_size=11, is_muted=True), self.rank_list, spacing=1, parent=self)

    def render_step(self, inspected: InspectedStep, values: StageValues) -> None:
        simulator = inspected.simulator
        self.rank_list.set_ranking(
            select_noise_words(simulator, inspected.step, _NOISE_WORD_COUNT),
            marked_names={simulator.vocabulary.words[word_id] for word_id in inspected.step.negative_ids},
            max_value=float(simulator.noise_distribution.max()),
        )


class StepView(AsyncView[StepRequest, StepExplanation]):
    def __init__(self, scheduler: JobScheduler, model: StepInspectorModel, objective: Objective) -> None:
        super().__init__(scheduler)
        self._model = model
        self._objective = objective
        is_hs = objective == Objective.HS

        self.vector_plot = StepVectorPlot()
        self.targets_plot = HuffmanPathPlot() if is_hs else NoiseWordList()
        self._plots = QWidget()
        self.picture_widget = self._plots
        plot_layout = create_row(self.vector_plot, self.targets_plot, parent=self._plots)
        plot_layout.setStretchFactor(self.vector_plot, 5)
        plot_layout.setStretchFactor(self.targets_plot, 4)

        self.description_label = PlainLabel(has_word_wrap=True)
        self.description_label.setFixedHeight(40)
        self.formula_list = FormulaList(fixed_height=72)
        self.table = TableRenderer()
        self.table.setSortingEnabled(False)
        self.likelihood_label = ElidedLabel(is_bold=True)
        self._step_content = QWidget()
        rows = (self._plots, self.description_label, self.formula_list, self.table, self.likelihood_label)
        layout = create_column(*rows, spacing=3, parent=self._step_content)
        layout.setStretchFactor(self._plots, 3)
        layout.setStretchFactor(self.table, 2)
        self.derivation_sheet = DerivationSheet(DERIVATIONS[objective])
        self._content_stack = QStackedWidget()
        self._content_stack.addWidget(self._step_content)
        self._content_stack.addWidget(self.derivation_sheet)

        self.derivation_button = create_button(self.tr("Derivation"), lambda: model.toggle_derivation(objective))
        self.derivation_button.setCheckable(True)
        self.derivation_button.setChecked(model.is_derivation_shown(objective))
        title = self.tr("Hierarchical softmax") if is_hs else self.tr("Negative sampling")
        explanation = self.tr("Grey arrows are word vectors v, and coloured ones are output vectors θ.")
        self.set_content(title, explanation, self._content_stack, self.derivation_button)
        self.title_label.setStyleSheet(f"color: {get_theme().get_role_color(objective).name()}")
        self.observe(model.changed)

    def build_request(self) -> StepRequest | Placeholder:
        model = self._model
        if not model.simulators:
            return Placeholder(self.tr("Getting ready"))
        if not model.steps:
            return Placeholder(self.tr("Type a sentence with at least two words that the model knows."))
        if self._objective not in model.steps:
            return Placeholder(self.tr("Train a run of this kind on the same text to see it here."))
        derivation = DERIVATIONS[self._objective].formulas if model.is_derivation_shown(self._objective) else []
        return StepRequest(model.steps[self._objective], model.stage, model.context_index, tuple(derivation))

    @staticmethod
    def compute(request: StepRequest, progress: Progress) -> StepExplanation:
        """Also fills the cache of typeset formulas, which `present` reads."""
        inspected = request.inspected
        explanation = StepExplanation(inspected.simulator, inspected.step, request.stage, request.context_index)
        for latex in (*explanation.describe_stage().formulas, *request.derivation):
            typeset_formula(latex)
        return explanation

    def present(self, request: StepRequest, result: StepExplanation) -> None:
        description = result.describe_stage()
        self.description_label.setText(translate_message(description.text))
        self.formula_list.set_formulas(description.formulas)
        if request.derivation:
            self.derivation_sheet.show_formulas()
        self._content_stack.setCurrentWidget(self.derivation_sheet if request.derivation else self._step_content)
        self.picture_widget = self.derivation_sheet.content if request.derivation else self._plots
        self.table.render_spec(result.build_decision_table())
        if request.stage.kind == StageKind.DECISION:
            self.table.selectRow(result.values.decisions_done - 1)
        self.vector_plot.render_step(request.inspected, result)
        self.targets_plot.render_step(request.inspected, result.values)
        self.likelihood_label.setText(self._describe_likelihood(result.values))
        dim = request.inspected.simulator.settings.dim
        self.set_hint(self.tr("{0} dimensions, flattened").format(dim) if dim > 2 else "")

    def _describe_likelihood(self, values: StageValues) -> str:
        symbol = _LIKELIHOOD_SYMBOLS[self._objective]
        if values.stage.kind == StageKind.UPDATE:
            template = self.tr("{0}: {1:.3g} before, {2:.3g} after")
            return template.format(symbol, values.likelihood_before, values.likelihood_after)
        if values.decisions_done == len(values.s):
            return f"{symbol} = {values.likelihood_before:.3g}"
        return ""
