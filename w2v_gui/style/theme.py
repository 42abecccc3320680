"""Color themes, and the palette and style sheet derived from them."""

from dataclasses import asdict, dataclass
from importlib.resources import files
from string import Template

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication


@dataclass(frozen=True, kw_only=True)
class Theme:
    """Colors as "#rrggbb" strings."""

    window: str
    panel: str
    border: str
    subtle_fill: str
    text: str
    muted_text: str
    accent: str
    accent_text: str  # text on an `accent` background
    positive: str
    negative: str
    warning_fill: str
    highlight_fill: str
    hs: str  # Blue and orange remain distinguishable under every common type of color blindness.
    ns: str
    imported: str
    neutral: str
    categorical: tuple[str, ...]
    sequential: tuple[str, ...]  # from frequent to rare

    def get_role_color(self, color_role: str) -> QColor:
        """`color_role` is a model type ("hs", "ns", "imported") or a category index in digits; others are neutral."""
        if color_role.isdigit():
            return QColor(self.categorical[int(color_role) % len(self.categorical)])
        model_colors = {"hs": self.hs, "ns": self.ns, "imported": self.imported}
        return QColor(model_colors.get(color_role, self.neutral))


_CATEGORICAL_COLORS = (
    "#4c8fd6",
    "#ec9a3c",
    "#47ad7c",
    "#dc6470",
    "#9878d2",
    "#a9805f",
    "#e08ac6",
    "#7f8b9c",
    "#b3b13b",
    "#35b5c4",
)

LIGHT_THEME = Theme(
    window="#eff1f5",
    panel="#ffffff",
    border="#d8dce4",
    subtle_fill="#e7ebf3",
    text="#1c2333",
    muted_text="#626b7d",
    accent="#2f3f6b",
    accent_text="#ffffff",
    positive="#0b7d5b",
    negative="#b3364a",
    warning_fill="#fdf1d8",
    highlight_fill="#ffe9a8",
    hs="#0072b2",
    ns="#d55e00",
    imported="#7a4fa8",
    neutral="#2f3f6b",
    categorical=_CATEGORICAL_COLORS,
    sequential=("#c2410c", "#e59a2f", "#4fa58b", "#5b8fd0", "#b4bdd0"),
)

DARK_THEME = Theme(
    window="#14171e",
    panel="#1f232d",
    border="#3a4150",
    subtle_fill="#2c3240",
    text="#e6e9f0",
    muted_text="#a0a9bb",
    accent="#9db4ee",
    accent_text="#14171e",
    positive="#4fd1a5",
    negative="#f0808f",
    warning_fill="#4a3c1a",
    highlight_fill="#6b571c",
    hs="#56b4e9",
    ns="#f5924a",
    imported="#bd9be6",
    neutral="#d5d9e3",
    categorical=_CATEGORICAL_COLORS,
    sequential=("#ff8a57", "#f0bd58", "#5fc0a2", "#5b8fd0", "#566078"),
)

_current_theme = LIGHT_THEME


def get_theme() -> Theme:
    """Return the theme that was last applied."""
    return _current_theme


def apply_theme(app: QApplication, theme: Theme) -> None:
    """Existing widgets that copied a color or an icon keep it, so the caller recreates them."""
    global _current_theme
    _current_theme = theme
    app.setPalette(_create_palette(theme))
    template = Template((files("w2v_resources") / "style.qss").read_text(encoding="utf-8"))
    app.setStyleSheet(template.substitute(asdict(theme)))


def apply_opacity(color: QColor | str, opacity: float) -> QColor:
    """Return a copy of `color` whose alpha is `opacity`, in 0..1."""
    translucent_color = QColor(color)
    translucent_color.setAlphaF(opacity)
    return translucent_color


def _create_palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    colors = {
        role.Base: theme.panel,
        role.ToolTipBase: theme.panel,
        role.AlternateBase: theme.window,
        role.Text: theme.text,
        role.WindowText: theme.text,
        role.ButtonText: theme.text,
        role.ToolTipText: theme.text,
        role.PlaceholderText: theme.muted_text,
        role.Highlight: theme.accent,
        role.Accent: theme.accent,
        role.Link: theme.accent,
        role.HighlightedText: theme.accent_text,
    }
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for color_role, color in colors.items():
        palette.setColor(color_role, QColor(color))
    for color_role in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, color_role, apply_opacity(theme.muted_text, 0.6))
    return palette
