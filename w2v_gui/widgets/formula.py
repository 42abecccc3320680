"""Typesets LaTeX formulas and displays them in a column."""

import functools
import threading
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from w2v_gui.style.theme import get_theme

_LINE_SPACING = 4
_PLACEHOLDER_COLOR = "#000001"  # replaced by the theme's text color, so the cache is independent of the theme
_typeset_lock = threading.Lock()


@functools.lru_cache(maxsize=256)
def typeset_formula(latex: str) -> str:
    """Return `latex` as SVG. An uncached call is too slow for the GUI thread."""
    with _typeset_lock:
        from ziamath.config import config
        from ziamath.zmath import Latex

        config.svg2 = False  # Qt reads only SVG 1.1.
        return Latex(latex, size=16, color=_PLACEHOLDER_COLOR, inline=True).svg()


class FormulaList(QWidget):
    def __init__(self, fixed_height: int | None = None) -> None:
        """Formulas are scaled down to fit `fixed_height`. Without it, the height follows the formulas."""
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._fixed_height = fixed_height
        self._renderers: list[QSvgRenderer] = []

    def set_formulas(self, formulas: Sequence[str]) -> None:
        """A worker should already have called `typeset_formula` for each of the LaTeX `formulas`."""
        self._renderers = []
        for latex in formulas:
            svg = typeset_formula(latex).replace(_PLACEHOLDER_COLOR, get_theme().text)
            self._renderers.append(QSvgRenderer(svg.encode()))
        self.setAccessibleDescription("; ".join(formulas))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, self._fixed_height or round(self._get_content_height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._renderers:
            return
        max_scale = min(self.height() / self._get_content_height(), 1)
        top = 0.0
        with QPainter(self) as painter:
            for renderer in self._renderers:
                size = renderer.viewBoxF().size()
                size *= min(self.width() / size.width(), max_scale)
                renderer.render(painter, QRectF(0, top, size.width(), size.height()))
                top += size.height() + _LINE_SPACING * max_scale

    def _get_content_height(self) -> float:
        return sum(renderer.viewBoxF().height() + _LINE_SPACING for renderer in self._renderers)
