"""Plays back the recorded vectors of a run as a map, with trajectories for the query's words."""

from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSlider, QWidget

from w2v_engine.comparison.replay import ReplayAnimation, build_replay_animation
from w2v_engine.models import Model
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.explore.map_plot import MapPlot
from w2v_gui.pages.explore.state import ExploreState
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.buttons import create_icon_button, set_button_icon
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.rasterizer import compile_rasterizer

_FRAME_SECONDS = 0.45
_MAX_TRACKED_WORDS = 6


@dataclass(frozen=True)
class ReplayRequest:
    model: Model
    revision: int
    query_words: tuple[str, ...]

    @property
    def tracked_words(self) -> tuple[str, ...]:
        return self.query_words[:_MAX_TRACKED_WORDS]


class ReplayView(AsyncView[ReplayRequest, ReplayAnimation]):
    def __init__(self, scheduler: JobScheduler, selection: SelectionModel, state: ExploreState) -> None:
        super().__init__(scheduler, state.replay_computation)
        self._selection = selection
        self._exploration = state.exploration
        self._replay = state.replay
        self.animation: ReplayAnimation | None = None  # as drawn
        self._tracked_indices: list[int] = []
        self._frame_timer = QTimer(self, interval=round(1000 * _FRAME_SECONDS))
        self.plot = MapPlot(state.replay_viewport)
        self._create_widgets()

        self.plot.item_clicked.connect(self._select_word)
        self.slider.valueChanged.connect(self._replay.set_frame_index)
        self._frame_timer.timeout.connect(self._replay.advance_frame)
        self._replay.changed.connect(self._draw_frame)
        self._replay.changed.connect(self._update_playback)
        exploration = self._exploration
        self.observe(exploration.model_changed, exploration.revision_changed, exploration.outcome_changed)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._update_playback()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._frame_timer.stop()

    def build_request(self) -> ReplayRequest | Placeholder:
        model = self._exploration.model
        if model is None:
            return Placeholder(self.tr("Train a run to replay it."))
        answer = self._exploration.answer
        query_words = tuple(answer.words) if answer else ()
        return ReplayRequest(model, self._exploration.revision, query_words)

    @staticmethod
    def compute(request: ReplayRequest, progress: Progress) -> ReplayAnimation:
        compile_rasterizer()
        return build_replay_animation(request.model, request.tracked_words, progress)

    def present_pending(self, request: ReplayRequest) -> None:
        if self.animation is None:
            self.show_placeholder(self.tr("Drawing the map…"))

    def present(self, request: ReplayRequest, result: ReplayAnimation) -> None:
        words = request.tracked_words
        self.animation = result
        self._tracked_indices = [result.words.index(word) for word in words]
        if len(request.query_words) > len(words):
            self.set_hint(self.tr("Trails of the first {0} of {1} words").format(len(words), len(request.query_words)))
        else:
            self.set_hint(self.accessibleDescription())
        focus_word = words[0] if words else ""
        self.plot.set_highlight(focus_word, words[1:], get_theme().get_role_color(request.model.model_type))
        self._replay.set_frame_count(len(result.epochs))
        self._draw_frame()

    def get_figure_notes(self) -> list[str]:
        return [self.epoch_label.text(), self.tr("Colours are k-means clusters.")]

    def _create_widgets(self) -> None:
        self.plot.setAccessibleName(self.tr("Map"))
        self.picture_widget = self.plot
        self.play_button = create_icon_button("play", self.tr("Play"), self._replay.toggle_playback)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName(self.tr("Moment of training"))
        self.slider.setPageStep(1)
        self.epoch_label = PlainLabel()
        self.epoch_label.setFixedWidth(84)
        content = QWidget()
        create_column(self.plot, create_row(self.play_button, self.slider, self.epoch_label), parent=content)
        explanation = self.tr("The words that you ask about leave trails. Ask about several to watch them all.")
        self.set_content(self.tr("Replay"), explanation, content)
        self.set_hint(explanation)

    def _draw_frame(self) -> None:
        animation = self.animation
        if animation is None:
            return
        frame_index = self._replay.frame_index
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(self._replay.last_frame_index)
            self.slider.setValue(frame_index)
        self.plot.set_trajectories([animation.positions[: frame_index + 1, index] for index in self._tracked_indices])
        self.plot.set_points(animation.words, animation.positions[frame_index], animation.clusters, _FRAME_SECONDS)
        self.epoch_label.setText(self.tr("epoch {0:.1f}").format(animation.epochs[frame_index]))

    def _update_playback(self) -> None:
        if not self._replay.is_playing:
            set_button_icon(self.play_button, "play", self.tr("Play"))
            self._frame_timer.stop()
            return
        set_button_icon(self.play_button, "pause", self.tr("Pause"))
        if self.isVisible() and not self._frame_timer.isActive():
            self._frame_timer.start()

    def _select_word(self, point_index: int) -> None:
        self._selection.select(self.plot.names[point_index])
