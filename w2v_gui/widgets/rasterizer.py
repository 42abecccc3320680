"""Rasterizes up to millions of antialiased points into an image, and selects candidates for labels."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage

from w2v_engine.jit import compile_kernel

_SUBPIXEL_STEPS = 4  # positions within a pixel, on each axis
_LABEL_CELL_SIZE = 14  # pixels; only the first point in each cell is a label candidate
_FULL_COVERAGE = 256
_RED_BLUE_MASK = 0xFF00FF
_GREEN_MASK = 0x00FF00
_OPAQUE_ALPHA = 0xFF000000


class PointTransform(NamedTuple):
    """Point i is drawn at (start[i] + (end[i] - start[i]) * progress) * scale + offset."""

    start: np.ndarray  # shape (n, 2), float32
    end: np.ndarray  # shape (n, 2), float32
    progress: float
    scale: np.ndarray  # shape (2,), float64
    offset: np.ndarray  # shape (2,), float64


class _MarkerStyle(NamedTuple):
    max_point_count: float
    radius: float
    opacity: float


_MARKER_STYLES = (
    _MarkerStyle(max_point_count=3000, radius=3.0, opacity=0.8),
    _MarkerStyle(max_point_count=15_000, radius=2.0, opacity=0.75),
    _MarkerStyle(max_point_count=50_000, radius=1.4, opacity=0.7),
    _MarkerStyle(max_point_count=250_000, radius=0.95, opacity=0.7),
    _MarkerStyle(max_point_count=np.inf, radius=0.5, opacity=0.9),
)


def rasterize_points(
    transform: PointTransform,
    color_indices: np.ndarray,
    colors: Sequence[QColor],
    *,
    background: QColor,
    size: QSize,
    pixel_ratio: float,
) -> tuple[QImage, np.ndarray]:
    """Return the image and the ascending indices of the label candidates. Any thread may call.

    `color_indices`, shape (n,) and uint8, indexes `colors`. Markers shrink as the number of visible points grows.
    """
    width = round(size.width() * pixel_ratio)
    height = round(size.height() * pixel_ratio)
    cell_size = round(_LABEL_CELL_SIZE * pixel_ratio)
    first_in_cell = np.full((height // cell_size + 1, width // cell_size + 1), -1, np.int32)
    markers = np.empty((len(color_indices), 3), np.int32)
    transform = transform._replace(scale=transform.scale * pixel_ratio, offset=transform.offset * pixel_ratio)
    marker_count = _project_points(transform, color_indices, width, height, cell_size, first_in_cell, markers)

    style = next(style for style in _MARKER_STYLES if marker_count <= style.max_point_count)
    sprites = _create_sprites(style.radius * pixel_ratio, style.opacity)
    palette = np.array([color.rgb() for color in colors], np.uint32)
    pixels = np.full((height, width), background.rgb(), np.uint32)
    _blend_markers(markers[:marker_count], palette, sprites, pixels)
    image = QImage(pixels.data, width, height, QImage.Format.Format_RGB32).copy()
    image.setDevicePixelRatio(pixel_ratio)
    return image, np.sort(first_in_cell[first_in_cell >= 0])


def compile_rasterizer() -> None:
    """Compile the kernels. Call from a worker thread, so that the first paint event does not block."""
    points = np.zeros((1, 2), np.float32)
    transform = PointTransform(points, points, 1.0, np.ones(2), np.ones(2))
    rasterize_points(transform, np.zeros(1, np.uint8), [QColor()], background=QColor(), size=QSize(9, 9), pixel_ratio=1)


@functools.cache
def _create_sprites(radius: float, opacity: float) -> np.ndarray:
    """Return a marker's pixel coverage in 0..256, indexed by (subpixel y, subpixel x, row, column)."""
    size = int(2 * radius + 1.99)
    centers = (size - 1) / 2 + (np.arange(_SUBPIXEL_STEPS) + 0.5) / _SUBPIXEL_STEPS - 0.5
    deltas = np.arange(size) - centers[:, None]
    distances = np.hypot(deltas[:, None, :, None], deltas[None, :, None, :])
    coverage: np.ndarray = _FULL_COVERAGE * opacity * np.clip(radius + 0.5 - distances, 0, 1)
    return coverage.astype(np.uint32)


@compile_kernel
def _project_points(
    transform: PointTransform,
    color_indices: np.ndarray,
    width: int,
    height: int,
    cell_size: int,
    first_in_cell: np.ndarray,
    markers: np.ndarray,
) -> int:
    """Write (subpixel x, subpixel y, color index) of each visible point to `markers`, and return their count.

    `first_in_cell`, initially -1, receives the lowest point index in each label cell.
    """
    start, end, progress, scale, offset = transform
    marker_count = 0
    cells_per_pixel = 1 / cell_size
    for index in range(len(color_indices)):
        x = (start[index, 0] + (end[index, 0] - start[index, 0]) * progress) * scale[0] + offset[0]
        y = (start[index, 1] + (end[index, 1] - start[index, 1]) * progress) * scale[1] + offset[1]
        if 0 <= x < width and 0 <= y < height:
            markers[marker_count, 0] = x * _SUBPIXEL_STEPS
            markers[marker_count, 1] = y * _SUBPIXEL_STEPS
            markers[marker_count, 2] = color_indices[index]
            marker_count += 1
            row = np.uintp(y * cells_per_pixel)
            column = np.uintp(x * cells_per_pixel)
            if first_in_cell[row, column] < 0:
                first_in_cell[row, column] = index
    return marker_count


@compile_kernel
def _blend_markers(markers: np.ndarray, palette: np.ndarray, sprites: np.ndarray, pixels: np.ndarray) -> None:
    """Alpha-blend `markers` into `pixels` in reverse order, so that lower indices end up on top.

    Unsigned indices let Numba omit its handling of negative ones.
    """
    size = sprites.shape[2]
    center_offset = (size - 1) * _SUBPIXEL_STEPS // 2
    for index in range(len(markers) - 1, -1, -1):
        x = markers[index, 0] - center_offset
        y = markers[index, 1] - center_offset
        left = x // _SUBPIXEL_STEPS
        top = y // _SUBPIXEL_STEPS
        color = np.int64(palette[np.uintp(markers[index, 2])])
        if left < 0 or top < 0 or left + size > pixels.shape[1] or top + size > pixels.shape[0]:
            continue
        subpixel_x = np.uintp(x % _SUBPIXEL_STEPS)
        subpixel_y = np.uintp(y % _SUBPIXEL_STEPS)
        for row in range(size):
            for column in range(size):
                coverage = np.int64(sprites[subpixel_y, subpixel_x, np.uintp(row), np.uintp(column)])
                remainder = _FULL_COVERAGE - coverage
                pixel = np.int64(pixels[np.uintp(top + row), np.uintp(left + column)])
                red_blue = ((color & _RED_BLUE_MASK) * coverage + (pixel & _RED_BLUE_MASK) * remainder) >> 8
                green = ((color & _GREEN_MASK) * coverage + (pixel & _GREEN_MASK) * remainder) >> 8
                blended = _OPAQUE_ALPHA | (red_blue & _RED_BLUE_MASK) | (green & _GREEN_MASK)
                pixels[np.uintp(top + row), np.uintp(left + column)] = blended
