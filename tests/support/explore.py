"""Small models, and helpers that operate the Explore page."""

import numpy as np
from PySide6.QtCore import QPointF

from support.qt import click, drag, type_text
from w2v_engine.models import ImportedModel
from w2v_engine.word2vec.vectors import Vectors

DRINKS = {"茶", "咖啡", "牛奶", "果汁", "可乐", "豆浆"}


def create_random_model(name="random", word_count=60, seed=0, prefix="w"):
    words = [f"{prefix}{index}" for index in range(word_count)]
    matrix = np.random.default_rng(seed).normal(size=(word_count, 4)).astype(np.float32)
    return ImportedModel(name, Vectors.from_matrix(words, matrix))


def show_tab(driver, tab):
    click(driver.page.tab_control.buttons[tab])
    driver.wait_until_idle()


def submit_query(driver, query_text):
    type_text(driver.page.query_edit, query_text)
    driver.wait_until_idle()


def drag_lasso(plot, left_fraction):
    """Enclose the part of `plot` that is to the right of `left_fraction` of its width."""
    left = max(left_fraction * plot.width(), 1)
    right = plot.width() - 2
    bottom = plot.height() - 2
    drag(plot, QPointF(left, 2), QPointF(right, 2), QPointF(right, bottom), QPointF(left, bottom))
