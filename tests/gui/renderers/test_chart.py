import numpy as np
import pytest
from PySide6.QtCore import QByteArray, QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from support.qt import get_color_mask, move_mouse, show_widget
from w2v_engine.messages import Message
from w2v_engine.presentation.specs import AnnotationSpec, ChartSpec, LineSpec
from w2v_gui.renderers.chart import ChartRenderer
from w2v_gui.style.theme import LIGHT_THEME
from w2v_gui.widgets.image_export import Figure, FigureFormat, render_pictures

LINE = LineSpec("HS", "hs", [0, 1, 2], [3, 2, 1], has_markers=True)


def create_spec(lines, **options):
    return ChartSpec(Message("Title"), "epoch", Message("loss"), lines, **options)


@pytest.fixture
def chart(qtbot):
    return show_widget(qtbot, ChartRenderer())


def test_lines_and_annotations_are_drawn_in_their_role_colors(chart):
    spec = create_spec([LINE], annotations=[AnnotationSpec(1, 3, "best", "ns")], levels=[(5, Message("baseline"))])
    assert chart.render_spec(spec)
    assert get_color_mask(chart, LIGHT_THEME.hs).sum() > 100
    assert get_color_mask(chart, LIGHT_THEME.ns).sum() > 10
    assert chart.viewRange()[1][1] > 5
    assert b"best" in render_pictures(Figure(chart), FigureFormat(10, 8, 9, 72))[".svg"]


def test_empty_spec_clears_the_previous_lines(chart):
    chart.render_spec(create_spec([LINE]))
    assert not chart.render_spec(create_spec([]))
    assert not get_color_mask(chart, LIGHT_THEME.hs).any()


@pytest.mark.parametrize(("is_rank", "expected"), [(False, "HS, 1: 2"), (True, "HS, 1: 100")])
def test_hover_shows_the_nearest_value(chart, is_rank, expected):
    chart.render_spec(create_spec([LINE], is_rank=is_rank))
    position = chart.mapFromScene(chart.getViewBox().mapViewToScene(QPointF(1.1, 2)))
    move_mouse(chart.viewport(), position)
    assert chart.hover_label.toPlainText() == expected


def test_error_bars_are_drawn_and_unordered_points_are_not_connected(chart):
    line = LINE._replace(has_markers=False, is_connected=False)
    chart.render_spec(create_spec([line]))
    assert not get_color_mask(chart, LIGHT_THEME.hs).any()
    chart.render_spec(create_spec([line._replace(intervals=[(float("nan"),) * 2, (0, 9), (float("nan"),) * 2])]))
    assert chart.viewRange()[1][1] > 9
    assert get_color_mask(chart, LIGHT_THEME.hs).any(axis=1).sum() > chart.height() / 2


@pytest.mark.parametrize(("label", "expected"), [("a", False), ("a long name " * 9, True)])
def test_tick_labels_are_slanted_only_if_they_would_overlap(chart, label, expected):
    chart.render_spec(create_spec([LINE], x_ticks=dict.fromkeys(range(3), label)))
    assert chart.getAxis("bottom").is_slanted == expected


def test_legend_wraps_above_the_plot_area(chart):
    lines = [LINE._replace(label=f"negative sampling, window {window}") for window in range(6)]
    chart.render_spec(create_spec(lines, levels=[(3, Message("unigram"))]))
    assert [entry.label for entry in chart.legend.entries] == [line.label for line in lines]
    assert chart.legend.sceneBoundingRect().bottom() <= chart.getViewBox().sceneBoundingRect().top()


def test_coordinates_of_a_rank_chart_are_ranks(chart):
    chart.render_spec(create_spec([LINE], is_rank=True))
    rows = chart.create_coordinate_loader()(None)
    assert rows == [["series", "epoch", "loss"], ["HS", 0, 1000], ["HS", 1, 100], ["HS", 2, 10]]


def find_grid_columns(image):
    gray_image = image.convertToFormat(QImage.Format.Format_Grayscale8)
    pixels = np.frombuffer(gray_image.constBits(), np.uint8).reshape(gray_image.height(), -1)[:, : image.width()]
    return np.flatnonzero((pixels < 253).mean(axis=0) > 0.6)


def test_svg_axes_match_the_png_at_another_dpi_than_the_screen(chart):
    chart.render_spec(create_spec([LINE]))
    pictures = render_pictures(Figure(chart), FigureFormat(10.16, 7.62, font_points=6, dpi=144))
    png_image = QImage.fromData(pictures[".png"])
    svg_image = QImage(png_image.size(), QImage.Format.Format_RGB32)
    with QPainter(svg_image) as painter:
        QSvgRenderer(QByteArray(pictures[".svg"])).render(painter)
    assert find_grid_columns(svg_image)[[0, -1]] == pytest.approx(find_grid_columns(png_image)[[0, -1]], abs=2)
