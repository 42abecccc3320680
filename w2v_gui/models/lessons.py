"""Which lesson is open."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from w2v_engine.lessons.catalog import Lesson, load_lessons
from w2v_gui.i18n.language import get_language


class LessonSection(StrEnum):
    """The views beside a lesson: the values of `view` in lessons.toml. Several lessons may share a section."""

    FEATURES = "features"
    CHAIN_RULE = "chain_rule"
    SENTENCE_RANKING = "sentence_ranking"
    SPARSITY = "sparsity"
    VECTORS = "vectors"
    NETWORK = "network"
    GENERALIZATION = "generalization"
    CBOW = "cbow"
    SOFTMAX_COST = "softmax_cost"
    HUFFMAN_DEMO = "huffman_demo"
    STEP_INSPECTOR = "step_inspector"
    SAMPLING = "sampling"
    LOSS = "loss"
    ABLATION = "ablation"


class LessonModel(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._index = 0

    @property
    def lessons(self) -> list[Lesson]:
        """In the interface language."""
        return load_lessons(get_language())

    @property
    def index(self) -> int:
        return self._index

    @property
    def current(self) -> Lesson:
        return self.lessons[self._index]

    @property
    def section(self) -> LessonSection:
        return LessonSection(self.current.view)

    def set_index(self, index: int) -> None:
        if index != self._index:
            self._index = index
            self.changed.emit()
