"""The first page: sample corpora, a drop zone and recent files."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QPushButton, QWidget

from w2v_engine.corpus.samples import SAMPLES, Sample
from w2v_gui.i18n.formatting import format_tooltip, translate_message
from w2v_gui.models.preferences import read_recent_files
from w2v_gui.style.icons import get_icon, load_app_icon
from w2v_gui.style.roles import StyleRole
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, clear_layout, create_column, create_frame, create_row

_MAX_RECENT_FILE_COUNT = 4
_MAX_SHOWCASE_WORD_COUNT = 4


class WelcomePage(QWidget):
    open_requested = Signal(str)  # a path, or sample:NAME
    browse_requested = Signal()
    lessons_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.sample_buttons = {name: self._create_sample_button(name, sample) for name, sample in SAMPLES.items()}
        self.browse_button = create_button(self.tr("Open a file…"), self.browse_requested.emit, StyleRole.PRIMARY)
        self.lessons_button = create_button(self.tr("New to word2vec? Take the lessons"), self.lessons_requested.emit)
        self.lessons_button.setIcon(get_icon("school-outline"))
        self._drop_zone = self._create_drop_zone()
        self._recent_files_layout = create_row(spacing=6)

        body = QWidget()
        body.setMaximumWidth(1060)
        sample_layout = create_row(*self.sample_buttons.values(), spacing=14)
        create_column(
            self._create_header(), sample_layout, self._drop_zone, self._recent_files_layout, spacing=18, parent=body
        )
        centering_layout = create_row(STRETCH, body, STRETCH)
        centering_layout.setStretchFactor(body, 100)
        create_column(STRETCH, centering_layout, STRETCH, margins=24, parent=self)

    def set_drag_active(self, is_active: bool) -> None:
        self._drop_zone.setProperty("is_drag_active", is_active)
        self.style().polish(self._drop_zone)

    def showEvent(self, event: QShowEvent) -> None:
        clear_layout(self._recent_files_layout)
        paths = read_recent_files()[:_MAX_RECENT_FILE_COUNT]
        if paths:
            self._recent_files_layout.addWidget(PlainLabel(self.tr("Recent:"), is_muted=True))
        for path in paths:
            file_name = self.fontMetrics().elidedText(Path(path).name, Qt.TextElideMode.ElideMiddle, 170)
            button = create_button(file_name.replace("&", "&&"), partial(self.open_requested.emit, path))
            button.setToolTip(format_tooltip(path))
            self._recent_files_layout.addWidget(button)
        self._recent_files_layout.addStretch()

    def _create_header(self) -> QBoxLayout:
        logo_label = PlainLabel()
        logo_label.setPixmap(load_app_icon().pixmap(60, 60))
        title_label = PlainLabel(self.tr("Watch word2vec learn"), font_size=28, is_bold=True)
        subtitle = self.tr("Pick a text. Training starts at once, and you see words find their neighbours.")
        title_layout = create_column(title_label, PlainLabel(subtitle, font_size=15, is_muted=True), spacing=0)
        return create_row(logo_label, title_layout, STRETCH, self.lessons_button, spacing=16, margins=(0, 0, 0, 8))

    def _create_drop_zone(self) -> QFrame:
        drop_zone = create_frame(StyleRole.DROP_ZONE)
        formats = self.tr("Text, Word, PDF, web pages, tables, a folder, or vectors. Nothing leaves this computer.")
        labels = (PlainLabel(self.tr("Or drop your own files here"), font_size=16), PlainLabel(formats, is_muted=True))
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        button_layout = create_row(STRETCH, self.browse_button, STRETCH, margins=(0, 6, 0, 0))
        create_column(*labels, button_layout, margins=26, parent=drop_zone)
        return drop_zone

    def _create_sample_button(self, name: str, sample: Sample) -> QPushButton:
        title = translate_message(sample.title)
        button = create_button("", partial(self.open_requested.emit, name), StyleRole.PANEL)
        button.setAccessibleName(title)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setFixedHeight(186)
        words_label = PlainLabel(self.tr("Not installed"), font_size=14)
        if sample.is_installed:
            words_label.setText("   ".join(sample.showcase_words[:_MAX_SHOWCASE_WORD_COUNT]))
        words_label.setStyleSheet(f"color: {get_theme().hs}")
        create_column(
            PlainLabel(title, font_size=16, is_bold=True),
            PlainLabel(translate_message(sample.description), has_word_wrap=True),
            words_label,
            STRETCH,
            PlainLabel(translate_message(sample.credit), font_size=11, is_muted=True, has_word_wrap=True),
            margins=16,
            parent=button,
        )
        return button
