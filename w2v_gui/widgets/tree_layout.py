"""Lays out the expanded part of a binary tree: one column per depth, and one row per leaf or collapsed subtree."""

from typing import NamedTuple

import numpy as np


class TreeLayout(NamedTuple):
    """Parallel arrays with one entry per displayed node, in breadth-first order."""

    nodes: np.ndarray
    depths: np.ndarray
    rows: np.ndarray  # An expanded node lies midway between its children.
    parent_rows: np.ndarray
    bits: np.ndarray  # 0 for a first child, 1 for a second


def compute_tree_layout(children: np.ndarray, is_expanded: np.ndarray) -> TreeLayout:
    """`children` has shape (leaf_count - 1, 2), and `is_expanded` has one bool per node.

    Leaves are numbered first. Row i of `children` belongs to node `leaf_count + i`, and row 0 to the root.
    """
    leaf_count = len(children) + 1
    levels = [np.array([leaf_count])]
    expanded_masks = [is_expanded[levels[0]]]
    while expanded_masks[-1].any():
        parents = levels[-1][expanded_masks[-1]]
        levels.append(children[parents - leaf_count].reshape(-1))
        expanded_masks.append(is_expanded[levels[-1]])

    rows = _assign_rows(expanded_masks)
    parent_rows = [rows[0]]
    for level_rows, mask in zip(rows, expanded_masks, strict=True):
        parent_rows.append(np.repeat(level_rows[mask], 2))
    return TreeLayout(
        nodes=np.concatenate(levels),
        depths=np.repeat(np.arange(len(levels)), [len(level) for level in levels]),
        rows=np.concatenate(rows),
        parent_rows=np.concatenate(parent_rows),
        bits=np.concatenate([np.arange(len(level)) % 2 for level in levels]),
    )


def _assign_rows(expanded_masks: list[np.ndarray]) -> list[np.ndarray]:
    """Return the row of each node, per depth."""
    parent_depths = range(len(expanded_masks) - 1)
    # Bottom-up: the number of rows in each subtree.
    row_counts = [np.ones(len(mask), int) for mask in expanded_masks]
    for depth in reversed(parent_depths):
        row_counts[depth][expanded_masks[depth]] = row_counts[depth + 1].reshape(-1, 2).sum(axis=1)
    # Top-down: the first row of each subtree.
    rows: list[np.ndarray] = [np.zeros(1)]
    for depth in parent_depths:
        first_rows = rows[depth][expanded_masks[depth]]
        rows.append(np.column_stack([first_rows, first_rows + row_counts[depth + 1][::2]]).reshape(-1))
    # Bottom-up: center each parent between its children.
    for depth in reversed(parent_depths):
        rows[depth][expanded_masks[depth]] = rows[depth + 1].reshape(-1, 2).mean(axis=1)
    return rows
