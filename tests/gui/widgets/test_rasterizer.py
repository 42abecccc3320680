import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor

from w2v_gui.widgets.rasterizer import PointTransform, rasterize_points


def test_markers_are_antialiased_and_centered_on_their_points(qapp):
    points = np.array([[10.3, 20.6], [11, 20], [40, 8], [500, 3]], np.float32)
    image, label_candidates = rasterize_points(
        PointTransform(points, points, 1.0, np.ones(2), np.zeros(2)),
        np.array([0, 1, 1, 1], np.uint8),
        [QColor("black"), QColor("red")],
        background=QColor("white"),
        size=QSize(50, 30),
        pixel_ratio=1,
    )
    assert label_candidates.tolist() == [0, 2]
    assert image.pixelColor(10, 20).red() < 80  # The earlier point is drawn on top.

    coverage = 255 - np.array([[image.pixelColor(x, y).green() for x in range(30, 50)] for y in range(30)])
    row_indices, column_indices = np.indices(coverage.shape)
    assert len(np.unique(coverage)) > 4
    assert np.average(row_indices, weights=coverage) + 0.5 == pytest.approx(8, abs=0.3)
    assert np.average(column_indices, weights=coverage) + 0.5 == pytest.approx(10, abs=0.3)
