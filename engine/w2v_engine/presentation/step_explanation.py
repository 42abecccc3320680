"""Explains each stage of a training step with a sentence, LaTeX formulas that hold its numbers, and a table."""

from collections.abc import Sequence
from itertools import batched
from typing import NamedTuple

import numpy as np

from w2v_engine.lessons.step_simulator import SimulatedStep, StepSimulator
from w2v_engine.lessons.step_stages import Stage, StageKind, compute_stage_values
from w2v_engine.messages import Message
from w2v_engine.presentation.arithmetic import format_dot_product, format_operands
from w2v_engine.presentation.specs import ColumnSpec, TableSpec
from w2v_engine.word2vec.settings import Architecture, Objective

STAGE_TITLES = {
    StageKind.CONTEXT: Message("Context vectors"),
    StageKind.PROJECTION: Message("Projection"),
    StageKind.DECISION: Message("Decision"),
    StageKind.GRADIENTS: Message("Gradients"),
    StageKind.UPDATE: Message("Update"),
}
_SUBSCRIPT_DIGITS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_MAX_CONTEXT_VECTORS = 4
_VECTORS_PER_LINE = 2
_MAX_SUM_TERMS = 2
_MAX_FACTORS = 3
_MAX_COMPONENTS = 2
_MIN_DECIMALS = 2
_MAX_DECIMALS = 5


class StageDescription(NamedTuple):
    text: Message
    formulas: list[str]  # LaTeX


class StepExplanation:
    """Explains one prediction: CBOW's only one, or skip-gram's from the context word at `context_index`."""

    def __init__(self, simulator: StepSimulator, step: SimulatedStep, stage: Stage, context_index: int = 0) -> None:
        self.values = compute_stage_values(simulator, step, stage, context_index)
        self._step = step
        self._words = simulator.vocabulary.words
        self._settings = simulator.settings
        self._is_hs = simulator.settings.objective == Objective.HS
        self._is_cbow = simulator.settings.architecture == Architecture.CBOW

    def describe_stage(self) -> StageDescription:
        match self.values.stage.kind:
            case StageKind.CONTEXT:
                return self._describe_context()
            case StageKind.PROJECTION:
                return self._describe_projection()
            case StageKind.DECISION:
                return self._describe_decision()
            case StageKind.GRADIENTS:
                return self._describe_gradients()
            case StageKind.UPDATE:
                return self._describe_update()

    def format_theta_label(self, target_index: int) -> str:
        if self._is_hs:
            return "θ" + str(target_index + 1).translate(_SUBSCRIPT_DIGITS)
        return f"θ({self._words[self._step.targets.rows[target_index]]})"

    def build_decision_table(self) -> TableSpec:
        """Cells are None until the stage that computes them. θ is as it was before the update."""
        values = self.values
        columns = [
            ColumnSpec(Message("inner node") if self._is_hs else Message("word u")),
            ColumnSpec("θ"),
            ColumnSpec(Message("bit d") if self._is_hs else Message("label"), "d"),
            ColumnSpec("σ(x·θ)", ".3f"),
            ColumnSpec("p", ".3f"),
            ColumnSpec(Message("error g"), "+.3f"),
        ]
        has_gradients = values.stage.kind in (StageKind.GRADIENTS, StageKind.UPDATE)
        rows: list[Sequence[object]] = []
        for j, label in enumerate(self._step.targets.labels):
            bit_or_label = int(1 - label if self._is_hs else label)
            probabilities: list[float | None] = [None, None]
            if j < values.decisions_done:
                probabilities = [float(values.s[j]), float(values.label_probabilities[j])]
            g = float(values.g[j]) if has_gradients else None
            name = self.format_theta_label(j) if self._is_hs else self._words[self._step.targets.rows[j]]
            rows.append((name, _format_theta_cell(self._step.theta_before[j]), bit_or_label, *probabilities, g))
        return TableSpec(Message("Decisions"), columns, rows)

    def _describe_context(self) -> StageDescription:
        step = self._step
        text = Message(
            'To predict "{word}", look up the vector of each word around it: {context}.',
            word=self._words[step.word_id],
            context=", ".join(self._words[word_id] for word_id in step.context_ids),
        )
        vectors = step.v_before[:_MAX_CONTEXT_VECTORS]
        equations = [f"v(c_{{{number}}}) = {_format_vector(v)}" for number, v in enumerate(vectors, 1)]
        lines = batched(equations, _VECTORS_PER_LINE, strict=False)
        return StageDescription(text, [r" \qquad ".join(line) for line in lines])

    def _describe_projection(self) -> StageDescription:
        context_ids = self._step.context_ids
        x = _format_vector(self.values.x_before)
        if not self._is_cbow:
            index = self.values.context_index
            text = Message(
                'Skip-gram predicts from one context word at a time. This time it is "{word}".',
                word=self._words[context_ids[index]],
            )
            return StageDescription(text, [f"x_w = v(c_{{{index + 1}}}) = {x}"])
        if not self._settings.sums_context:
            text = Message("Take their mean. This one vector is all that the model knows of the context.")
            return StageDescription(text, [rf"x_w = \frac{{1}}{{{len(context_ids)}}} \sum_c v(c) = {x}"])
        terms = [_format_vector(v) for v in self._step.v_before[:_MAX_SUM_TERMS]]
        if len(context_ids) > _MAX_SUM_TERMS:
            terms.append(r"\cdots")
        text = Message("Add them up. This one vector is all that the model knows of the context.")
        return StageDescription(text, [r"x_w = \sum_c v(c) = " + " + ".join(terms), f"x_w = {x}"])

    def _describe_decision(self) -> StageDescription:
        j = self.values.stage.decision_index
        targets = self._step.targets
        if j >= len(targets.rows):  # The step shown beside this one has more targets.
            text = Message("All {count} decisions are made.", count=len(targets.rows))
            return StageDescription(text, [self._format_product()])
        label = int(targets.labels[j])
        if self._is_hs:
            bit = 1 - label
            theta = rf"\theta_{{{j + 1}}}"
            text = Message(
                'The way to "{word}" takes branch {bit} here. σ is the probability of branch 0.',
                word=self._words[self._step.word_id],
                bit=bit,
            )
            formula = rf"p(d_{{{j + 2}}} = {bit} \mid x_w, {theta}) = {self._format_label_probability(j)}"
        else:
            word = self._words[targets.rows[j]]
            if label == 1:
                text = Message('"{word}" is the real word, so its label is 1, and σ should be high.', word=word)
            else:
                text = Message('"{word}" was drawn as noise, so its label is 0, and σ should be low.', word=word)
            theta = r"\theta^u"
            formula = rf"p(L^w(u) = {label} \mid x_w, {theta}) = {self._format_label_probability(j)}"
        terms = format_dot_product(self.values.x_before, self._step.theta_before[j], _MAX_COMPONENTS)
        latex_terms = terms.replace("(", "({").replace(")", "})").replace("…", r"\cdots")  # Braces make a minus unary.
        score = rf"x_w \cdot {theta} = {latex_terms} = {self._format_score(j)}"
        return StageDescription(text, [score, formula, self._format_product()])

    def _format_score(self, j: int) -> str:
        return f"{{{self.values.x_before @ self._step.theta_before[j]:.3f}}}"

    def _format_label_probability(self, j: int) -> str:
        sigmoid = r"\sigma" if self._step.targets.labels[j] == 1 else r"1 - \sigma"
        probability = self.values.label_probabilities[j]
        return f"{sigmoid}({self._format_score(j)}) = {probability:.3f}"

    def _format_product(self) -> str:
        probabilities = self.values.label_probabilities[: self.values.decisions_done]
        factors = [f"{p:.3f}" for p in probabilities[-_MAX_FACTORS:]]
        if len(probabilities) > _MAX_FACTORS:
            factors.insert(0, r"\cdots")
        likelihood = r"p(w \mid \mathrm{Context}(w))" if self._is_hs else r"\ell(w)"
        remainder = "" if len(probabilities) == len(self.values.s) else r" \times \cdots"
        expressions = [likelihood, r" \times ".join(factors) + remainder]
        if len(probabilities) > 1:
            expressions.append(_format_number(np.prod(probabilities)) + remainder)
        return " = ".join(expressions)

    def _describe_gradients(self) -> StageDescription:
        s = f"{self.values.s[0]:.3f}"
        g = f"{{{self.values.g[0]:.3f}}}"
        x_gradient = _format_vector(self._step.before.v_gradient[self.values.context_index])
        if self._is_hs:
            bit = 1 - int(self._step.targets.labels[0])
            formulas = [
                rf"g_j = 1 - d_j - \sigma(x_w \cdot \theta_{{j-1}}) \qquad g_2 = 1 - {bit} - {s} = {g}",
                rf"\partial L / \partial x_w = \sum_j g_j \theta_{{j-1}} = {x_gradient}",
            ]
        else:
            formulas = [
                rf"g_u = L^w(u) - \sigma(x_w \cdot \theta^u) \qquad g_w = 1 - {s} = {g}",
                rf"\partial L / \partial x_w = \sum_u g_u \theta^u = {x_gradient}",
            ]
        text = Message("Each g is the right answer minus the model's. The worse a decision was, the harder it pulls.")
        return StageDescription(text, formulas)

    def _describe_update(self) -> StageDescription:
        step = self._step
        index = self.values.context_index
        if self._is_hs:
            theta = r"\theta_1"
            g = "g_2"
            v_gradient = r"\sum_j g_j \theta_{j-1}"
        else:
            theta = r"\theta^w"
            g = "g_w"
            v_gradient = r"\sum_u g_u \theta^u"
        theta_gradient = rf"{g}\,x_w" if self._is_cbow else rf"\sum_c {g}\,v(c)"
        formulas = [
            _format_update(theta, theta_gradient, step.theta_before[0], step.theta_after[0]),
            _format_update(f"v(c_{{{index + 1}}})", v_gradient, step.v_before[index], step.v_after[index]),
        ]
        text = Message(
            "Every θ and every context vector moves uphill, at the rate η = {rate:g}.", rate=self._settings.rate
        )
        return StageDescription(text, formulas)


def _format_theta_cell(theta: np.ndarray) -> str:
    components = format_operands(theta[:_MAX_COMPONENTS])
    if len(theta) > _MAX_COMPONENTS:
        components.append("…")
    return ", ".join(components)


def _format_update(symbol: str, gradient: str, before: np.ndarray, after: np.ndarray) -> str:
    return rf"{symbol} \leftarrow {symbol} + \eta\,{gradient}: \; {_format_vector(before)} \to {_format_vector(after)}"


def _format_number(value: float) -> str:
    """Return LaTeX with three significant digits."""
    mantissa, _, exponent = f"{value:.3g}".partition("e")
    if not exponent:
        return mantissa
    return rf"{mantissa} \times 10^{{{int(exponent)}}}"


def _format_vector(vector: np.ndarray) -> str:
    """Return the leading components as LaTeX, with more decimals for smaller values."""
    leading = vector[:_MAX_COMPONENTS]
    magnitude = np.log10(np.abs(leading).max() + 1e-9)
    decimals = int(np.clip(1 - magnitude, _MIN_DECIMALS, _MAX_DECIMALS))
    components = [f"{{{value:.{decimals}f}}}" for value in leading]
    if len(vector) > _MAX_COMPONENTS:
        components.append(r"\ldots")
    return "(" + r",\, ".join(components) + ")"
