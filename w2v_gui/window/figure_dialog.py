"""Chooses the texts, size and file format of a figure, with a preview."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QPlainTextEdit, QWidget

from w2v_gui.widgets.choices import ChoiceComboBox, SegmentedControl
from w2v_gui.widgets.image_export import MAX_PNG_PIXEL_COUNT, Figure, FigureFormat, fit_figure, render_image
from w2v_gui.widgets.inputs import NumberSpinBox, create_line_edit
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import STRETCH, FormLayout, create_column, create_row

_PREVIEW_WIDTH = 760
_PREVIEW_HEIGHT = 500
_PREVIEW_DELAY_MILLISECONDS = 200
_FORM_WIDTH = 290
_MIN_SIZE_CM = 4.0
_MAX_SIZE_CM = 120
_FONT_TOLERANCE = 0.95  # Rounding the logical dpi changes the font size by less than this ratio.


class FigureDialog(QDialog):
    def __init__(self, figure: Figure, figure_format: FigureFormat, suffix: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export figure"))
        self._widget = figure.widget
        self.title_edit = create_line_edit(self.tr("Title"))
        self.title_edit.setText(figure.title)
        self.caption_edit = QPlainTextEdit(figure.caption)
        self.caption_edit.setAccessibleName(self.tr("Caption"))
        self.caption_edit.setTabChangesFocus(True)
        self.format_control = SegmentedControl(self.tr("Format"), {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"})
        self.format_control.set_value(suffix)
        self._create_size_controls()
        self.preview_label = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview_label.setAccessibleName(self.tr("Preview"))
        self.preview_label.setFixedSize(_PREVIEW_WIDTH, _PREVIEW_HEIGHT)
        self.status_label = PlainLabel(font_size=12, is_muted=True, has_word_wrap=True)
        button_box = QDialogButtonBox(QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel)
        self.save_button = button_box.button(QDialogButtonBox.StandardButton.Save)
        create_row(self.preview_label, self._create_form(button_box), margins=12, spacing=14, parent=self)

        self._preview_timer = QTimer(self, singleShot=True, interval=_PREVIEW_DELAY_MILLISECONDS)
        self._preview_timer.timeout.connect(self._update_preview)
        self.title_edit.textChanged.connect(self._schedule_preview)
        self.caption_edit.textChanged.connect(self._schedule_preview)
        for box in (self.width_box, self.height_box, self.font_size_box, self.dpi_box):
            box.valueChanged.connect(self._schedule_preview)
        self.preset_combo_box.value_selected.connect(self._apply_format)
        button_box.accepted.connect(self.accept)
        button_box.rejected.connect(self.reject)
        self._apply_format(figure_format)

    @property
    def figure(self) -> Figure:
        return Figure(self._widget, self.title_edit.text(), self.caption_edit.toPlainText())

    @property
    def figure_format(self) -> FigureFormat:
        return FigureFormat(
            self.width_box.value(), self.height_box.value(), self.font_size_box.value(), self.dpi_box.value()
        )

    def accept(self) -> None:
        if not self._is_too_large():
            super().accept()

    def _create_size_controls(self) -> None:
        presets = {
            FigureFormat(): self.tr("Slide, 16:9"),
            FigureFormat(17, 12, 8, 600): self.tr("Journal, page width"),
            FigureFormat(8.5, 7.5, 7, 600): self.tr("Journal, one column"),
            None: self.tr("Custom"),
        }
        self.preset_combo_box = ChoiceComboBox(self.tr("Size"), presets)
        self.width_box = NumberSpinBox(_MIN_SIZE_CM, _MAX_SIZE_CM, 1)
        self.height_box = NumberSpinBox(_MIN_SIZE_CM, _MAX_SIZE_CM, 1)
        self.font_size_box = NumberSpinBox(5, 48, 1)
        self.dpi_box = NumberSpinBox(50, 1200, 50)

    def _create_form(self, button_box: QDialogButtonBox) -> QWidget:
        form_layout = FormLayout(label_width=104)
        form_layout.add_field(self.tr("Format"), self.format_control, self.tr("SVG and PDF are vector graphics."))
        form_layout.add_field(self.tr("Size"), self.preset_combo_box, "")
        form_layout.add_field(self.tr("Width (cm)"), self.width_box, "")
        form_layout.add_field(self.tr("Height (cm)"), self.height_box, "")
        form_layout.add_field(self.tr("Font size (pt)"), self.font_size_box, "")
        form_layout.add_field(self.tr("PNG dpi"), self.dpi_box, "")
        form = QWidget()
        form.setFixedWidth(_FORM_WIDTH)
        texts = (PlainLabel(self.tr("Title")), self.title_edit, PlainLabel(self.tr("Caption")), self.caption_edit)
        create_column(form_layout, *texts, self.status_label, STRETCH, button_box, parent=form)
        return form

    def _apply_format(self, figure_format: FigureFormat | None) -> None:
        if figure_format is None:
            return
        self.width_box.set_value(figure_format.width_cm)
        self.height_box.set_value(figure_format.height_cm)
        self.font_size_box.set_value(figure_format.font_points)
        self.dpi_box.set_value(figure_format.dpi)
        self._update_preview()

    def _schedule_preview(self) -> None:
        self._preview_timer.start()

    def _is_too_large(self) -> bool:
        pixel_size = self.figure_format.pixel_size
        return pixel_size.width() * pixel_size.height() > MAX_PNG_PIXEL_COUNT

    def _update_preview(self) -> None:
        figure_format = self.figure_format
        self.preset_combo_box.set_value(None)  # This stays selected unless `figure_format` is a preset.
        self.preset_combo_box.set_value(figure_format)
        layout = fit_figure(self.figure, figure_format)
        inches = figure_format.size_inches
        preview_dpi = min(_PREVIEW_WIDTH / inches.width(), _PREVIEW_HEIGHT / inches.height()) * self.devicePixelRatio()
        image = render_image(self.figure, layout, max(preview_dpi, 2 * layout.logical_dpi))
        image = image.scaledToWidth(round(inches.width() * preview_dpi), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(self.devicePixelRatio())
        self.preview_label.setPixmap(QPixmap.fromImage(image))

        pixel_size = figure_format.pixel_size
        lines = [self.tr("PNG: {0:,} × {1:,} pixels.").format(pixel_size.width(), pixel_size.height())]
        if self._is_too_large():
            lines.append(self.tr("That is too large. Lower the dpi or the size."))
        if layout.has_truncation:
            lines.append(self.tr("Some labels do not fit. Choose a larger size, or show fewer words."))
        elif layout.font_points < _FONT_TOLERANCE * figure_format.font_points:
            lines.append(
                self.tr("The font is reduced to {0:.1f} pt so that all labels fit.").format(layout.font_points)
            )
        self.status_label.setText("\n".join(lines))
        self.save_button.setEnabled(not self._is_too_large())
