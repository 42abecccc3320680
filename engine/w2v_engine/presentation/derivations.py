"""The gradients of HS and NS, derived step by step, with a key to the symbols."""

from typing import NamedTuple

from w2v_engine.messages import Message
from w2v_engine.word2vec.settings import Objective


class ExplainedFormula(NamedTuple):
    text: Message
    latex: str


class Derivation(NamedTuple):
    symbols: tuple[ExplainedFormula, ...]
    steps: tuple[ExplainedFormula, ...]

    @property
    def formulas(self) -> list[str]:
        return [entry.latex for entry in (*self.symbols, *self.steps)]


_WORD = ExplainedFormula(Message("the word to predict, and a word of its context"), r"w,\; c")
_PROJECTION = ExplainedFormula(Message("the sum of the context vectors v(c); in skip-gram, one of them"), "x_w")
_SIGMOID = ExplainedFormula(Message("the sigmoid, which turns a score into a probability"), r"\sigma")
_RATE = ExplainedFormula(Message("the learning rate"), r"\eta")
_LOG_TEXT = Message("Training maximizes the logarithm, which is a sum with one term L for each decision.")
_ERROR_TEXT = Message("Differentiate L by the score z. What remains is the error g: the label minus the prediction.")
_CHAIN_RULE_TEXT = Message("z is a dot product, so by the chain rule each vector's gradient is g times the other.")
_UPDATE_TEXT = Message("Gradient ascent: each θ takes its own step, and each context vector the sum of all steps.")
_SIGMOID_STEP = ExplainedFormula(
    Message("The sigmoid's derivative is s(1 − s), which makes those of both logarithms simple."),
    r"\partial \log s / \partial z = 1 - s \qquad \partial \log(1 - s) / \partial z = {-s}",
)

_HS_DERIVATION = Derivation(
    symbols=(
        _WORD,
        _PROJECTION,
        ExplainedFormula(Message("the code bit that leads to node j of w's path; the root is node 1"), "d_j"),
        ExplainedFormula(Message("the vector of the inner node at which that bit is decided"), r"\theta_{j-1}"),
        _SIGMOID,
        _RATE,
    ),
    steps=(
        ExplainedFormula(
            Message("Each inner node computes a score z. Its sigmoid s is the probability of branch 0."),
            r"z = x_w \cdot \theta_{j-1} \qquad s = \sigma(z) = 1 / (1 + e^{-z})",
        ),
        ExplainedFormula(
            Message("One expression covers both branches: it equals s if the bit is 0, and 1 − s if it is 1."),
            r"p(d_j \mid x_w, \theta_{j-1}) = \sigma(z)^{1 - d_j}\,(1 - \sigma(z))^{d_j}",
        ),
        ExplainedFormula(
            Message("To reach w, every decision on its path must be right, so their probabilities multiply."),
            r"p(w \mid \mathrm{Context}(w)) = \prod_j p(d_j \mid x_w, \theta_{j-1})",
        ),
        ExplainedFormula(_LOG_TEXT, r"L(w, j) = (1 - d_j)\log s + d_j \log(1 - s)"),
        _SIGMOID_STEP,
        ExplainedFormula(_ERROR_TEXT, r"g_j = \partial L / \partial z = (1 - d_j)(1 - s) - d_j\,s = 1 - d_j - s"),
        ExplainedFormula(
            _CHAIN_RULE_TEXT,
            r"\partial L / \partial\theta_{j-1} = g_j\,x_w \qquad \partial L / \partial x_w = g_j\,\theta_{j-1}",
        ),
        ExplainedFormula(
            _UPDATE_TEXT,
            r"\theta_{j-1} \leftarrow \theta_{j-1} + \eta\,g_j\,x_w \qquad "
            r"v(c) \leftarrow v(c) + \eta \sum_j g_j\,\theta_{j-1}",
        ),
    ),
)

_NS_DERIVATION = Derivation(
    symbols=(
        _WORD,
        _PROJECTION,
        ExplainedFormula(Message("w or one of its negative samples, and that word's output vector"), r"u,\; \theta^u"),
        ExplainedFormula(Message("the label of u: 1 for w, and 0 for a negative sample"), "L^w(u)"),
        _SIGMOID,
        _RATE,
    ),
    steps=(
        ExplainedFormula(
            Message("Each word u gets a score z. Its sigmoid s is the probability that u is the real word."),
            r"z = x_w \cdot \theta^u \qquad s = \sigma(z) = 1 / (1 + e^{-z})",
        ),
        ExplainedFormula(
            Message("One expression covers both labels: it equals s if the label is 1, and 1 − s if it is 0."),
            r"p(L^w(u) \mid x_w, \theta^u) = \sigma(z)^{L^w(u)}\,(1 - \sigma(z))^{1 - L^w(u)}",
        ),
        ExplainedFormula(
            Message("The likelihood ℓ(w) is the probability that all labels are right: their product."),
            r"\ell(w) = \prod_u p(L^w(u) \mid x_w, \theta^u)",
        ),
        ExplainedFormula(_LOG_TEXT, r"L(w, u) = L^w(u)\log s + (1 - L^w(u))\log(1 - s)"),
        _SIGMOID_STEP,
        ExplainedFormula(_ERROR_TEXT, r"g_u = \partial L / \partial z = L^w(u)(1 - s) - (1 - L^w(u))\,s = L^w(u) - s"),
        ExplainedFormula(
            _CHAIN_RULE_TEXT,
            r"\partial L / \partial\theta^u = g_u\,x_w \qquad \partial L / \partial x_w = g_u\,\theta^u",
        ),
        ExplainedFormula(
            _UPDATE_TEXT,
            r"\theta^u \leftarrow \theta^u + \eta\,g_u\,x_w \qquad v(c) \leftarrow v(c) + \eta \sum_u g_u\,\theta^u",
        ),
    ),
)

DERIVATIONS = {Objective.HS: _HS_DERIVATION, Objective.NS: _NS_DERIVATION}
