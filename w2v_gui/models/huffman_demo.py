"""The editable word counts of the Huffman demo, and the playback of its merges."""

from PySide6.QtCore import QObject, QTimer, Signal

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.lessons.huffman_demo import select_demo_counts
from w2v_gui.models.project import ProjectModel

_PLAYBACK_INTERVAL_MS = 1100
_MIN_WORD_COUNT = 2


class HuffmanDemoModel(QObject):
    counts_changed = Signal()  # `vocabulary` or `counts`
    merges_done_changed = Signal()

    def __init__(self, project: ProjectModel) -> None:
        super().__init__()
        self._project = project
        self._vocabulary: Vocabulary | None = None
        self._counts: dict[str, int] = {}
        self._merges_done = 0
        self._playback_timer = QTimer(self, interval=_PLAYBACK_INTERVAL_MS)
        self._playback_timer.timeout.connect(self._play_next_merge)
        project.corpus_changed.connect(self._follow_vocabulary)
        self._follow_vocabulary()

    @property
    def vocabulary(self) -> Vocabulary | None:
        """None if there is no corpus, or it has too few words for a tree."""
        return self._vocabulary

    @property
    def counts(self) -> dict[str, int]:
        """A copy, in the order of `vocabulary`."""
        return dict(self._counts)

    @property
    def merges_done(self) -> int:
        return self._merges_done

    @property
    def merge_count(self) -> int:
        return max(len(self._counts) - 1, 0)

    @property
    def is_playing(self) -> bool:
        return self._playback_timer.isActive()

    def set_counts(self, counts: dict[str, int]) -> None:
        if counts != self._counts:
            self._counts = dict(counts)
            self._playback_timer.stop()
            self.counts_changed.emit()

    def move_by_merges(self, offset: int) -> None:
        """Stop playback, and do `offset` more merges. A negative `offset` undoes merges."""
        self._playback_timer.stop()
        self._set_merges_done(self._merges_done + offset)

    def start_playback(self) -> None:
        """A complete tree is rebuilt from its leaves."""
        self._playback_timer.start()
        if self._merges_done == self.merge_count:
            self._set_merges_done(0)
        else:
            self._play_next_merge()

    def _play_next_merge(self) -> None:
        self._set_merges_done(self._merges_done + 1)
        if self._merges_done == self.merge_count:
            self._playback_timer.stop()

    def _set_merges_done(self, merges_done: int) -> None:
        merges_done = min(max(merges_done, 0), self.merge_count)
        if merges_done != self._merges_done:
            self._merges_done = merges_done
            self.merges_done_changed.emit()

    def _follow_vocabulary(self) -> None:
        metadata = self._project.corpus_metadata
        vocabulary = None
        if metadata is not None and len(metadata.vocabulary) >= _MIN_WORD_COUNT:
            vocabulary = metadata.vocabulary
        if vocabulary is self._vocabulary:
            return
        self._vocabulary = vocabulary
        self._counts = {} if vocabulary is None else select_demo_counts(vocabulary)
        self._playback_timer.stop()
        self._set_merges_done(min(self._merges_done, self.merge_count))
        self.counts_changed.emit()
