"""Renders a widget, with a title above and a caption below, at a physical size as PNG, SVG and PDF data."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPoint, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QRegion
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsView, QWidget

from w2v_gui.style.fonts import create_font
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.export_pass import ExportAware, report_truncation, start_export_pass

MAX_PNG_PIXEL_COUNT = 50_000_000
_CENTIMETERS_PER_INCH = 2.54
_METERS_PER_INCH = 0.0254
_POINTS_PER_INCH = 72
_LABEL_FONT_SIZE = 12  # logical pixels; the size of most labels in the widgets
_TITLE_FONT_SIZE = 17
_CAPTION_FONT_SIZE = 11
_MARGIN = 10
_TEXT_GAP = 6
_MIN_CONTENT_SIZE = QSize(160, 100)
_FIT_STEP_FACTOR = 1.12
_MAX_FIT_STEPS = 20
_MAX_LOGICAL_PIXEL_COUNT = 12_000_000
_TEXT_FLAGS = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class FigureFormat:
    """The defaults fill a 16:9 slide."""

    width_cm: float = 33.87
    height_cm: float = 19.05
    font_points: float = 14  # of labels, unless they need to be smaller to fit
    dpi: float = 200  # PNG only

    @property
    def size_inches(self) -> QSizeF:
        return QSizeF(self.width_cm, self.height_cm) / _CENTIMETERS_PER_INCH

    @property
    def pixel_size(self) -> QSize:
        return (self.size_inches * self.dpi).toSize()


class Figure(NamedTuple):
    widget: QWidget
    title: str = ""
    caption: str = ""


class FigureLayout(NamedTuple):
    figure_format: FigureFormat
    logical_dpi: int  # widget pixels per inch
    has_truncation: bool = False

    @property
    def logical_size(self) -> QSize:
        return (self.figure_format.size_inches * self.logical_dpi).toSize()

    @property
    def font_points(self) -> float:
        return _LABEL_FONT_SIZE * _POINTS_PER_INCH / self.logical_dpi


def fit_figure(figure: Figure, figure_format: FigureFormat) -> FigureLayout:
    """Return the layout with the largest text, up to `figure_format.font_points`, that truncates no label."""
    initial_dpi = _LABEL_FONT_SIZE * _POINTS_PER_INCH / figure_format.font_points
    for step in range(_MAX_FIT_STEPS):
        layout = FigureLayout(figure_format, round(initial_dpi * _FIT_STEP_FACTOR**step))
        if layout.logical_size.width() * layout.logical_size.height() > _MAX_LOGICAL_PIXEL_COUNT:
            break
        if not _draw_figure(figure, layout, QImage(layout.logical_size, QImage.Format.Format_RGB32)):
            return layout
    return FigureLayout(figure_format, round(initial_dpi), has_truncation=True)


def render_image(figure: Figure, layout: FigureLayout, dpi: float) -> QImage:
    image = QImage((layout.figure_format.size_inches * dpi).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(get_theme().panel))
    image.setDevicePixelRatio(dpi / layout.logical_dpi)
    _draw_figure(figure, layout, image, pixel_ratio=image.devicePixelRatio())
    image.setDotsPerMeterX(round(dpi / _METERS_PER_INCH))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def render_pictures(figure: Figure, figure_format: FigureFormat) -> dict[str, bytes]:
    """Return the encoded picture for each supported file suffix."""
    layout = fit_figure(figure, figure_format)
    pictures = {}
    for suffix, write_picture in {".png": _write_png, ".svg": _write_svg, ".pdf": _write_pdf}.items():
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        write_picture(figure, layout, buffer)
        pictures[suffix] = bytes(buffer.data().data())
    return pictures


def _write_png(figure: Figure, layout: FigureLayout, buffer: QBuffer) -> None:
    render_image(figure, layout, layout.figure_format.dpi).save(buffer, "PNG")  # type: ignore[call-overload]


def _write_svg(figure: Figure, layout: FigureLayout, buffer: QBuffer) -> None:
    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setTitle(figure.title)
    generator.setResolution(layout.logical_dpi)
    generator.setSize(layout.logical_size)
    generator.setViewBox(QRect(QPoint(), layout.logical_size))
    _draw_figure(figure, layout, generator)


def _write_pdf(figure: Figure, layout: FigureLayout, buffer: QBuffer) -> None:
    size_inches = layout.figure_format.size_inches
    writer = QPdfWriter(buffer)
    writer.setCreator("Word2Vec Explorer")  # The output guard identifies an earlier export by this.
    writer.setResolution(layout.logical_dpi)
    writer.setPageSize(QPageSize(size_inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    _draw_figure(figure, layout, writer)


def _draw_figure(figure: Figure, layout: FigureLayout, device: QPaintDevice, pixel_ratio: float = 1) -> bool:
    """Return whether anything was truncated.

    The scale comes from `device`, not from the painter, because pyqtgraph's markers reset the painter's transform.
    """
    page_rect = QRect(QPoint(), layout.logical_size)
    widget = figure.widget
    with start_export_pass() as export_pass, QPainter(device) as painter:
        painter.fillRect(page_rect, QColor(get_theme().panel))
        content_rect = _draw_texts(painter, figure, page_rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
        with _resize_for_export(widget, content_rect.size(), pixel_ratio):
            if isinstance(widget, QGraphicsView):
                target_rect = QRectF(QRect(content_rect.topLeft(), widget.size()))
                QGraphicsView.render(widget, painter, target_rect, widget.rect(), Qt.AspectRatioMode.IgnoreAspectRatio)
            else:
                painter.translate(content_rect.topLeft())
                widget.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    return export_pass.has_truncation


def _draw_texts(painter: QPainter, figure: Figure, rect: QRect) -> QRect:
    """Draw the title at the top of `rect` and the caption at its bottom, and return the rectangle between them."""
    content_rect = QRect(rect)
    if figure.title:
        painter.setFont(create_font(_TITLE_FONT_SIZE, is_bold=True))
        painter.setPen(QColor(get_theme().text))
        content_rect.setTop(_draw_wrapped_text(painter, rect, figure.title, Qt.AlignmentFlag.AlignTop).bottom())
    if figure.caption:
        painter.setFont(create_font(_CAPTION_FONT_SIZE))
        painter.setPen(QColor(get_theme().muted_text))
        content_rect.setBottom(_draw_wrapped_text(painter, rect, figure.caption, Qt.AlignmentFlag.AlignBottom).top())
    return content_rect


def _draw_wrapped_text(painter: QPainter, rect: QRect, text: str, alignment: Qt.AlignmentFlag) -> QRect:
    """Return the bounds of `text`, with a gap above and below."""
    bounds = painter.boundingRect(rect, _TEXT_FLAGS | alignment, text)
    painter.drawText(rect, _TEXT_FLAGS | alignment, text)
    if not rect.contains(bounds):
        report_truncation()
    return bounds.adjusted(0, -_TEXT_GAP, 0, _TEXT_GAP)


@contextmanager
def _resize_for_export(widget: QWidget, size: QSize, pixel_ratio: float) -> Iterator[None]:
    """No event loop runs meanwhile, so the screen never shows the widget at `size`."""
    min_size = widget.minimumSize().expandedTo(_MIN_CONTENT_SIZE)
    if widget.layout() is not None:
        min_size = min_size.expandedTo(widget.minimumSizeHint())
    if size.expandedTo(min_size) != size:
        report_truncation()
    with ExitStack() as stack:
        for child in (widget, *widget.findChildren(QWidget)):
            if isinstance(child, ExportAware):
                stack.enter_context(child.prepare_export(pixel_ratio))
        stack.callback(widget.setGeometry, widget.geometry())
        stack.callback(widget.setMaximumSize, widget.maximumSize())
        stack.callback(widget.setMinimumSize, widget.minimumSize())
        widget.setFixedSize(size.expandedTo(_MIN_CONTENT_SIZE))  # A scroll area would undo a plain resize.
        yield
