"""Draws a vocabulary's Huffman tree."""

from collections.abc import Iterable, Sequence

import numpy as np

from w2v_engine.word2vec.huffman import HuffmanTree
from w2v_engine.word2vec.settings import Objective
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.tree_canvas import TreeCanvas

_ROUNDING_MARGIN = 0.005  # A probability this close to 0 or 1 would round to 0% or 100%.


class HuffmanRenderer(TreeCanvas):
    def __init__(self) -> None:
        super().__init__(self._get_word_label, self._describe_subtree)
        self.setAccessibleName(self.tr("Huffman tree"))
        self.tree: HuffmanTree | None = None
        self._words: Sequence[str] = ()
        self._top_descendants = np.zeros((0, 0), np.int32)

    def render_tree(self, words: Sequence[str], tree: HuffmanTree, top_descendants: np.ndarray) -> None:
        """`top_descendants` is the result of `find_top_descendants(tree, ...)`."""
        self.tree = tree
        self._words = words
        self._top_descendants = top_descendants
        self.set_tree(tree.children)

    def highlight_word(self, word_id: int | None, step_count: int | None = None) -> None:
        """Highlight the path from the root to `word_id`, or only its first `step_count` edges."""
        path = []
        if word_id is not None and self.tree is not None:
            inner_nodes = self.tree.get_path(word_id) + self.tree.word_count
            path = [*inner_nodes.tolist(), word_id]
        if step_count is not None:
            path = path[: step_count + 1]
        self.highlight_path(path, get_theme().get_role_color(Objective.HS))

    def show_probabilities(self, probabilities: Iterable[float]) -> None:
        """Label each edge of the highlighted path, root first."""
        self.annotate_path([_format_probability(probability) for probability in probabilities])

    def _get_word_label(self, node: int) -> tuple[str, str]:
        if self.tree is None:
            return "", ""
        top_words = ", ".join(self._words[word_id] for word_id in self._top_descendants[node] if word_id >= 0)
        if node < self.tree.word_count:
            return top_words, ""
        return self.tr("{0:,} words").format(self.tree.leaf_counts[node]), top_words

    def _describe_subtree(self, node: int) -> str:
        if self.tree is None:
            return ""
        label, top_words = self._get_word_label(node)
        description = self.tr("{0}: {1:,} uses").format(label, self.tree.counts[node])
        if top_words:
            description += f"\n{top_words}"
        return description


def _format_probability(probability: float) -> str:
    if probability >= 1 - _ROUNDING_MARGIN:
        return ">99%"
    if probability < _ROUNDING_MARGIN:
        return "<1%"
    return f"{probability:.0%}"
