"""Creates and renders matplotlib figures without pyplot, so that no display or backend is needed."""

import contextlib
import functools
import io
import sys
import warnings
from collections.abc import Iterator
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

MUTED_COLOR = "#626b7d"
_ROLE_COLORS = {"hs": "#0072b2", "ns": "#d55e00", "imported": "#7a4fa8", "plain": "#2f3f6b"}
_CATEGORICAL_COLORS = matplotlib.color_sequences["tab10"]

_LATIN_FONT = "DejaVu Sans"  # bundled with matplotlib
_CJK_FONTS = ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC", "SimHei")
_DPI = 120


class NotebookFigure(Figure):
    """A Figure that a notebook displays although pyplot does not manage it."""

    def _repr_png_(self) -> bytes:
        buffer = io.BytesIO()
        self.savefig(buffer, format="png")
        return buffer.getvalue()


@contextlib.contextmanager
def create_figure(width: float, height: float) -> Iterator[Figure]:
    """Yield a figure of this size in inches. Artists take their style when created, so add them inside the block."""
    style: Any = {
        "font.family": _find_font_families(),
        "font.size": 9,
        "text.parse_math": False,  # A word may contain dollar signs.
        "text.usetex": False,
        "axes.edgecolor": MUTED_COLOR,
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
    with matplotlib.rc_context(style):
        yield NotebookFigure((width, height), dpi=_DPI, layout="constrained")


def get_role_color(color_role: str) -> Any:
    """`color_role` is a model type, "plain", or a palette index as a string."""
    if color_role.isdigit():
        return _CATEGORICAL_COLORS[int(color_role) % len(_CATEGORICAL_COLORS)]
    return _ROLE_COLORS[color_role]


def render_svg(figure: Figure) -> bytes:
    """Text stays text, so the viewer chooses a font for it, also for glyphs that matplotlib lacks."""
    warnings.filterwarnings("ignore", "Glyph .* missing")
    buffer = io.BytesIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(buffer, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return buffer.getvalue()


@functools.cache
def _find_font_families() -> list[str]:
    """Return the fallback order. It lists only installed fonts, because matplotlib logs each missing one."""
    if sys.platform == "linux":  # Linux may have no CJK font, so one is a dependency.
        from noto_cjk_sans_otc import FONT_PATH

        fontManager.addfont(FONT_PATH)
    installed_names = set(fontManager.get_font_names())
    return [_LATIN_FONT, *(name for name in _CJK_FONTS if name in installed_names), "sans-serif"]
