from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage

from support.qt import click, drag, get_color_mask, get_pixels, press_key, scroll_wheel, show_widget, wait_until
from w2v_engine.corpus.stop_words import is_content_word
from w2v_gui.widgets.annotated_scatter_plot import AnnotatedScatterPlot
from w2v_gui.widgets.image_export import Figure, FigureFormat, render_pictures

POSITIONS = np.array([[-0.5, 0.5], [0.5, 0.5], [0.0, -0.5]])
COLOR_INDICES = np.array([0, 1, 0])
TOP_LEFT_QUADRANT = [QPointF(5, 5), QPointF(200, 5), QPointF(200, 150), QPointF(5, 150)]


@pytest.fixture
def plot(qtbot):
    plot = show_widget(qtbot, AnnotatedScatterPlot(str), 444, 344)  # 200 and 150 pixels per unit
    plot.set_colors(["#ff0000", "#0000ff"])
    plot.set_points(["tea", "咖啡", "milk"], POSITIONS, COLOR_INDICES, 0)
    return plot


def test_points_are_drawn_at_their_positions_in_their_colors(plot):
    pixels = get_pixels(plot)
    assert pixels[97, 122] == pytest.approx([255, 51, 51], abs=2)
    assert pixels[97, 322] == pytest.approx([51, 51, 255], abs=2)


def test_clicks_select_points_and_their_labels_but_not_the_background(plot):
    indices = []
    plot.item_clicked.connect(indices.append)
    plot.repaint()
    click(plot, QPointF(322, 97))
    click(plot, plot.label_rects["milk"].center())
    click(plot, QPointF(20, 300))
    assert indices == [1, 2]


def test_drag_pans_and_home_restores_the_view(plot, qtbot):
    with qtbot.assertNotEmitted(plot.item_clicked):
        drag(plot, QPointF(122, 97), QPointF(152, 117))
    assert plot.get_pixel_positions(0) == pytest.approx([152, 117])
    press_key(plot, Qt.Key.Key_Home)
    assert plot.get_pixel_positions(0) == pytest.approx([122, 97])


def test_wheel_zooms_around_the_pointer(plot):
    scroll_wheel(plot, QPointF(122, 97), 3)
    assert plot.get_pixel_positions(0) == pytest.approx([122, 97], abs=0.01)
    assert plot.get_pixel_positions(1)[0] > 400


def test_lasso_selects_enclosed_points(plot):
    selections = []
    plot.lasso_selected.connect(lambda indices: selections.append(indices.tolist()))
    drag(plot, *TOP_LEFT_QUADRANT, modifiers=Qt.KeyboardModifier.ShiftModifier)
    plot.set_lasso_enabled(True)
    drag(plot, *[vertex + QPointF(230, 0) for vertex in TOP_LEFT_QUADRANT])
    assert selections == [[0], [1]]


def test_transition_repaints_itself_until_the_end(plot):
    plot.set_points(plot.names, -POSITIONS, COLOR_INDICES, 0.2)
    wait_until(lambda: "tea" in plot.label_rects and plot.label_rects["tea"].left() == 326, timeout_seconds=5)
    wait_until(lambda: not plot.is_animating, timeout_seconds=5)


def test_hidden_plot_stops_animating(plot):
    plot.set_points(plot.names, -POSITIONS, COLOR_INDICES, 1000)
    wait_until(lambda: plot.is_animating, timeout_seconds=5)
    plot.hide()
    wait_until(lambda: not plot.is_animating, timeout_seconds=5)


def test_transition_matches_points_by_name(plot):
    plot.set_points(["juice", "tea"], np.zeros((2, 2)), np.zeros(2), 1e6)
    assert plot.get_pixel_positions() == pytest.approx(np.array([[222, 172], [122, 97]]), abs=0.1)


def test_labels_do_not_overlap_and_include_highlights(plot):
    positions = np.random.default_rng(0).uniform(-0.9, 0.9, (2000, 2))
    plot.set_points([f"w{index}" for index in range(2000)], positions, np.zeros(2000), 0)
    plot.set_highlight("w1999", ["w1998", "unknown"], QColor("#00ff00"))
    assert get_color_mask(plot, "#00ff00").any()
    assert {"w1999", "w1998"} < plot.label_rects.keys()
    assert not any(first.intersects(second) for first, second in combinations(plot.label_rects.values(), 2))


@pytest.mark.parametrize(
    ("setter_name", "value"),
    [
        ("set_legend_labels", ["drinks", ""]),
        ("set_axis_labels", ["bad", "good"]),
        ("set_arrows", [("tea", "milk"), ("tea", "unknown")]),
        ("set_trajectories", [POSITIONS]),
    ],
)
def test_annotations_are_drawn(plot, setter_name, value):
    previous_pixels = get_pixels(plot)
    getattr(plot, setter_name)(value)
    assert not np.array_equal(get_pixels(plot), previous_pixels)


def render_small_pictures(plot):
    return render_pictures(Figure(plot, "Drinks", "Model: NS"), FigureFormat(10.16, 7.62, 9, 150))


def test_png_export_has_the_chosen_size_and_dpi(plot):
    screen_size = plot.size()
    image = QImage.fromData(render_small_pictures(plot)[".png"])
    assert image.size().toTuple() == (600, 450)
    assert image.dotsPerMeterX() * 0.0254 == pytest.approx(150, abs=0.1)
    assert plot.size() == screen_size


def test_content_word_is_labelled_before_a_function_word(qtbot):
    plot = show_widget(qtbot, AnnotatedScatterPlot(str, is_content_word))
    plot.set_points(["that", "tea"], np.array([[0, 0], [0.12, 0]]), np.zeros(2), 0)
    plot.repaint()
    assert list(plot.label_rects) == ["tea"]


def test_export_has_its_texts_and_every_label_whole(plot):
    names = [f"word{index}" for index in range(59)] + ["pneumonoultramicroscopicsilicovolcanoconiosis"]
    plot.set_points(names, np.random.default_rng(0).uniform(-1, 1, (60, 2)), np.zeros(60), 0)
    plot.set_labels_all_points(True)
    svg = render_small_pictures(plot)[".svg"].decode()
    assert [text for text in ("Drinks", "Model: NS", *names) if f">{text}<" not in svg] == []


def test_svg_export_has_vector_markers(plot):
    svg = render_small_pictures(plot)[".svg"].decode()
    assert svg.count("<circle") == 3
    assert "<image" not in svg


def test_pdf_export_embeds_the_font_of_the_labels(plot):
    pdf = render_small_pictures(plot)[".pdf"]
    assert pdf.startswith(b"%PDF")
    assert b"/FontFile" in pdf
