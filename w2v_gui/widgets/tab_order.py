"""Sets the tab order of a window to its reading order."""

from collections.abc import Iterator
from functools import cmp_to_key
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def update_tab_order(root: QWidget) -> None:
    for first, second in pairwise(iterate_focusable_widgets(root)):
        QWidget.setTabOrder(first, second)


def iterate_focusable_widgets(parent: QWidget) -> Iterator[QWidget]:
    """Yield the visible descendants of `parent` that accept tab focus, in reading order.

    The order comes from widget geometry, not from layouts, because PySide's wrappers of layout items outlive the items.
    """
    children = [
        child
        for child in parent.children()
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
    ]
    for child in sorted(children, key=cmp_to_key(_compare_positions)):
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield child
        else:
            yield from iterate_focusable_widgets(child)


def _compare_positions(first: QWidget, second: QWidget) -> int:
    is_same_row = first.y() < second.geometry().bottom() and second.y() < first.geometry().bottom()
    if is_same_row:
        return first.x() - second.x()
    return first.y() - second.y()
