"""A small Huffman tree, built merge by merge from editable counts."""

from dataclasses import dataclass

from PySide6.QtWidgets import QGridLayout, QWidget

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.lessons.huffman_demo import (
    DEMO_WORD_COUNT,
    HuffmanDemo,
    compute_code_statistics,
    compute_vocabulary_code_statistics,
)
from w2v_engine.presentation.lessons import build_code_length_table, describe_merge
from w2v_engine.presentation.specs import TableSpec
from w2v_engine.progress import Progress
from w2v_engine.word2vec.settings import Objective
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.huffman_demo import HuffmanDemoModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.pages.learn.base_views import EditableView
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.buttons import create_button, create_icon_button
from w2v_gui.widgets.inputs import NumberSpinBox
from w2v_gui.widgets.labels import ElidedLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.merge_tree import LeafLabel, MergeTreeDiagram

_MAX_COUNT = 10**9
_MIN_COUNT_BOX_WIDTH = 48


@dataclass(frozen=True)
class HuffmanDemoRequest:
    counts: tuple[tuple[str, int], ...]  # (word, count)
    vocabulary: Vocabulary
    min_count: int


class HuffmanDemoView(EditableView[HuffmanDemoRequest, tuple[HuffmanDemo, TableSpec]]):
    def __init__(self, scheduler: JobScheduler, model: HuffmanDemoModel, settings: SettingsModel) -> None:
        super().__init__(scheduler)
        self._model = model
        self._settings = settings
        self._demo: HuffmanDemo | None = None  # the one that is drawn
        self._word_labels = [ElidedLabel() for _ in range(DEMO_WORD_COUNT)]
        self.count_boxes = [NumberSpinBox(1, _MAX_COUNT, 1) for _ in range(DEMO_WORD_COUNT)]
        count_grid = QGridLayout()
        for index, spin_box in enumerate(self.count_boxes):
            spin_box.setMinimumWidth(_MIN_COUNT_BOX_WIDTH)
            spin_box.valueChanged.connect(self._record_counts)
            count_grid.addWidget(self._word_labels[index], 0, index)
            count_grid.addWidget(spin_box, 1, index)

        self.diagram = MergeTreeDiagram(get_theme().get_role_color(Objective.HS))
        self.picture_widget = self.diagram
        self.play_button = create_button(self.tr("Play"), model.start_playback, StyleRole.PRIMARY)
        self.back_button = create_icon_button("chevron-left", self.tr("Step back"), lambda: model.move_by_merges(-1))
        self.forward_button = create_icon_button(
            "chevron-right", self.tr("Step forward"), lambda: model.move_by_merges(1)
        )
        self.caption_label = ElidedLabel(font_size=14)
        self.table = TableRenderer()
        self.table.setFixedHeight(74)

        controls = create_row(self.play_button, self.back_button, self.forward_button, self.caption_label)
        controls.setStretchFactor(self.caption_label, 1)
        content = QWidget()
        create_column(count_grid, controls, self.diagram, self.table, spacing=10, parent=content)
        explanation = self.tr("Eight words of the text. Their counts can be changed.")
        self.set_content(self.tr("Building the tree"), explanation, content)

        model.counts_changed.connect(self._show_counts)
        model.merges_done_changed.connect(self._show_merges)
        self.observe(model.counts_changed, settings.changed)
        self._show_counts()

    def build_request(self) -> HuffmanDemoRequest | Placeholder:
        vocabulary = self._model.vocabulary
        if vocabulary is None:
            return Placeholder(self.tr("This needs a text. Open a sample or a file of your own."))
        min_count = self._settings.resolve_settings(Objective.HS).min_count
        return HuffmanDemoRequest(tuple(self._model.counts.items()), vocabulary, min_count)

    @staticmethod
    def compute(request: HuffmanDemoRequest, progress: Progress) -> tuple[HuffmanDemo, TableSpec]:
        demo = HuffmanDemo.from_counts(dict(request.counts))
        vocabulary_statistics = compute_vocabulary_code_statistics(request.vocabulary, request.min_count)
        return demo, build_code_length_table(compute_code_statistics(demo.tree), vocabulary_statistics)

    def present(self, request: HuffmanDemoRequest, result: tuple[HuffmanDemo, TableSpec]) -> None:
        demo, table_spec = result
        self._demo = demo
        leaf_labels = [
            LeafLabel(word, "".join(map(str, demo.tree.get_code(word_id)))) for word_id, word in enumerate(demo.words)
        ]
        self.diagram.set_tree(demo.tree.children, demo.tree.counts.tolist(), leaf_labels)
        self.table.render_spec(table_spec)
        self._show_merges()

    def _record_counts(self) -> None:
        boxes_by_word = zip(self._model.counts, self.count_boxes, strict=False)
        self._model.set_counts({word: int(spin_box.value()) for word, spin_box in boxes_by_word})

    def _show_counts(self) -> None:
        """A small vocabulary leaves some boxes unused."""
        counts = self._model.counts
        words = list(counts)
        for index, spin_box in enumerate(self.count_boxes):
            is_used = index < len(words)
            word = words[index] if is_used else ""
            self._word_labels[index].setText(word)
            spin_box.setAccessibleName(word)
            spin_box.setVisible(is_used)
            if is_used:
                spin_box.set_value(counts[word])

    def _show_merges(self) -> None:
        if self._demo is None:
            return
        merges_done = min(self._model.merges_done, self._demo.merge_count)  # `_demo` may be of the previous corpus.
        self.diagram.set_merge_count(merges_done)
        self.caption_label.setText(translate_message(describe_merge(self._demo.get_next_merge(merges_done))))
        self.back_button.setEnabled(merges_done > 0)
        self.forward_button.setEnabled(merges_done < self._demo.merge_count)
