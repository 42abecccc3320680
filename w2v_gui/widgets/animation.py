"""A base class for widgets that interpolate between two states."""

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QVariantAnimation
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

_TRANSITION_MILLISECONDS = 450


class AnimatedWidget(QWidget):
    """Subclasses paint at `transition_progress`: 0 is the previous state, and 1 is the current state."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(150, 130)
        self.transition_progress = 1.0
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_TRANSITION_MILLISECONDS)
        self._animation.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._animation.valueChanged.connect(self._set_progress)

    @property
    def is_animating(self) -> bool:
        return self._animation.state() == QAbstractAnimation.State.Running

    def start_transition(self) -> None:
        """A hidden widget skips the transition."""
        if self.isVisible():
            self._animation.stop()
            self._set_progress(0.0)
            self._animation.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._animation.stop()
        self._set_progress(1.0)

    def _set_progress(self, progress: float) -> None:
        self.transition_progress = progress
        self.update()
