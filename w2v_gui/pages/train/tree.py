"""The corpus's Huffman tree, with the probability of each branch on the selected word's path."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from w2v_engine.lessons.huffman_paths import PathInspection, PathInspector, PathQuery, VocabularyTree
from w2v_engine.progress import Progress
from w2v_gui.controllers.training import TrainingController
from w2v_gui.i18n.formatting import format_tooltip
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.huffman_path import HuffmanPathModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.renderers.huffman import HuffmanRenderer
from w2v_gui.views.async_view import DEFAULT_REFRESH_SECONDS, AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_icon_button
from w2v_gui.widgets.inputs import create_line_edit
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row

_FULL_SPEED_REFRESH_SECONDS = 0.5


@dataclass(frozen=True)
class TreeRequest:
    inspector: PathInspector
    query: PathQuery


type TreeComputation = Computation[TreeRequest, PathInspection | None]


class HuffmanTreeView(AsyncView[TreeRequest, PathInspection | None]):
    def __init__(
        self,
        scheduler: JobScheduler,
        computation: TreeComputation,
        *,
        path_model: HuffmanPathModel,
        project: ProjectModel,
        selection: SelectionModel,
        training: TrainingController,
    ) -> None:
        super().__init__(scheduler, computation)
        self._path_model = path_model
        self._selection = selection
        self._training = training
        self._shown_inspector: PathInspector | None = None
        self._vocabulary_tree: VocabularyTree | None = None
        self._word_id: int | None = None
        self._branch_probabilities: list[float] = []

        self.renderer = HuffmanRenderer()
        self.renderer.item_clicked.connect(self._activate_node)
        self.context_edit = create_line_edit(self.tr("Type some words, with __ where the selected word goes"))
        self.context_edit.textEdited.connect(path_model.set_typed_context)
        self.next_example_button = create_icon_button(
            "shuffle-variant", self.tr("Take another context from the text"), path_model.select_next_example
        )
        self.code_label = PlainLabel(font_size=12, is_muted=True)
        self.probability_label = ElidedLabel(font_size=12)
        self.expand_button = create_icon_button(
            "unfold-more-horizontal", self.tr("Unfold one more level"), self.renderer.expand_level
        )
        self.collapse_button = create_icon_button(
            "unfold-less-horizontal", self.tr("Fold all but the selected word's path"), self._collapse_to_path
        )
        explanation = self.tr(
            "Every word is a leaf, and common words lie near the root. Each step on the lit path shows its code bit "
            "and the probability that HS gives that branch in this context. Click a branch to fold or unfold it."
        )
        content = self._create_content()
        self.set_content(self.tr("Huffman tree"), explanation, content, self.expand_button, self.collapse_button)
        self.picture_widget = self.renderer
        self.observe(path_model.changed, project.revision_changed, training.state_changed)

    def build_request(self) -> TreeRequest | Placeholder:
        inspector = self._path_model.inspector
        if inspector is None:
            return Placeholder(self.tr("The tree is built from word counts, and imported vectors come without those."))
        return TreeRequest(inspector, self._path_model.query)

    def get_revision(self) -> object:
        inspector = self._path_model.inspector
        if inspector is None or inspector.run is None:
            return None
        return inspector.run.revision

    def get_refresh_seconds(self) -> float:
        return _FULL_SPEED_REFRESH_SECONDS if self._training.is_full_speed else DEFAULT_REFRESH_SECONDS

    @staticmethod
    def compute(request: TreeRequest, progress: Progress) -> PathInspection | None:
        return request.inspector.inspect_path(request.query)

    def present_pending(self, request: TreeRequest) -> None:
        if request.inspector != self._shown_inspector:
            self.present_placeholder(Placeholder(self.tr("Building the tree…")))

    def present_placeholder(self, placeholder: Placeholder) -> None:
        super().present_placeholder(placeholder)
        self._shown_inspector = None
        self._vocabulary_tree = None

    def present(self, request: TreeRequest, result: PathInspection | None) -> None:
        if result is None:
            text = self.tr("A tree needs two words. Lower min-count, or open a longer text.")
            self.present_placeholder(Placeholder(text))
            return
        is_new_tree = result.vocabulary_tree is not self._vocabulary_tree
        if is_new_tree:
            self._show_tree(request.inspector, result.vocabulary_tree)
        # Highlighting collapses the nodes that the user has expanded, so a mere change of weights must not do it.
        if is_new_tree or result.word_id != self._word_id:
            self._word_id = result.word_id
            self.renderer.highlight_word(result.word_id)
        self.code_label.setText(self.tr("Code {0}").format(result.code) if result.code else "")
        self.next_example_button.setEnabled(result.has_examples)
        if result.context_text != self.context_edit.text():
            self.context_edit.setText(result.context_text)
            self.context_edit.setCursorPosition(0)
        self._show_probabilities(request, result)

    def get_figure_notes(self) -> list[str]:
        notes = [self.code_label.text(), self.probability_label.text(), self.hint_label.text()]
        if self.context_edit.text():
            notes.insert(0, self.tr("Context: {0}").format(self.context_edit.text()))
        return notes

    def _create_content(self) -> QWidget:
        context_label = PlainLabel(self.tr("Context"), font_size=12, is_muted=True)
        context_row = create_row(context_label, self.context_edit, self.next_example_button)
        footer = create_row(self.code_label, self.probability_label, spacing=10)
        footer.setStretchFactor(self.probability_label, 1)
        content = QWidget()
        layout = create_column(context_row, self.renderer, footer, spacing=4, parent=content)
        layout.setStretchFactor(self.renderer, 1)
        return content

    def _show_tree(self, inspector: PathInspector, vocabulary_tree: VocabularyTree) -> None:
        self._shown_inspector = inspector
        self._vocabulary_tree = vocabulary_tree
        tree = vocabulary_tree.tree
        self.renderer.render_tree(vocabulary_tree.vocabulary.words, tree, vocabulary_tree.top_descendants)
        template = self.tr("{0:,} words, {1:.1f} steps on average")
        summary = template.format(tree.word_count, vocabulary_tree.mean_code_length)
        self.set_hint(f"{inspector.run.name}: {summary}" if inspector.run else summary)

    def _show_probabilities(self, request: TreeRequest, inspection: PathInspection) -> None:
        text = self._describe_probability(request, inspection)
        tooltip = text
        self._branch_probabilities = []
        if inspection.probabilities is not None:
            self._branch_probabilities = inspection.probabilities.branch_probabilities.tolist()
            factors = " × ".join(f"{probability:.3f}" for probability in self._branch_probabilities)
            tooltip += f"\n{factors} = {inspection.probabilities.word_probability:.3g}"
        self.renderer.show_probabilities(self._branch_probabilities)
        self.probability_label.setText(text)
        self.probability_label.setToolTip(format_tooltip(tooltip))

    def _describe_probability(self, request: TreeRequest, inspection: PathInspection) -> str:
        probabilities = inspection.probabilities
        if inspection.word_id is None:
            return self.tr("Select a word of the vocabulary to light its path.")
        if not request.inspector.has_hs_run:
            return self.tr("Train HS to see the probability of each branch.")
        if probabilities is None:
            return self.tr("Type a context of known words to see the probabilities.")
        condition = probabilities.context[0] if len(probabilities.context) == 1 else self.tr("context")
        template = self.tr("Product: p({0} | {1}) = {2:.2g}")
        text = template.format(request.query.word, condition, probabilities.word_probability)
        text += self.tr(", untrained {0:.2g}").format(inspection.untrained_probability)
        if inspection.unknown_words:
            text += self.tr(". Not in the vocabulary: {0}").format(", ".join(inspection.unknown_words))
        return text

    def _collapse_to_path(self) -> None:
        if self._vocabulary_tree is not None:
            self.renderer.highlight_word(self._word_id)
            self.renderer.show_probabilities(self._branch_probabilities)

    def _activate_node(self, node: int) -> None:
        """Select a leaf's word, or expand or collapse an inner node."""
        assert self._vocabulary_tree is not None
        if node < self._vocabulary_tree.tree.word_count:
            self._selection.select(self._vocabulary_tree.vocabulary.words[node])
        else:
            self.renderer.toggle_node(node)
