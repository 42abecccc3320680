import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from support.qt import click, get_color_mask, get_pixels, press_key, show_widget, wait_until
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets import rank_list as rank_list_module
from w2v_gui.widgets.rank_list import RankList

NEXT_RANKING = [("b", 0.9), ("a", 0.5), ("d", 0.1)]


@pytest.fixture
def rank_list(qtbot):
    rank_list = show_widget(qtbot, RankList(3, QColor("#0000ff")), 244, 90)
    rank_list.set_ranking([("a", 0.9), ("b", 0.5), ("c", 0.1)])
    return rank_list


def get_rank_changes(rank_list):
    return [entry.rank_change for entry in rank_list.entries]


@pytest.mark.parametrize(("is_continuation", "expected"), [(True, [1, -1, None]), (False, [0, 0, 0])])
def test_only_a_continuation_shows_rank_changes(rank_list, is_continuation, expected):
    rank_list.set_ranking(NEXT_RANKING, is_continuation=is_continuation)
    assert get_rank_changes(rank_list) == expected


@pytest.mark.parametrize("is_initially_visible", [True, False])
def test_rank_changes_expire_without_polling(rank_list, monkeypatch, is_initially_visible):
    monkeypatch.setattr(rank_list_module, "RANK_CHANGE_SECONDS", 0.1)
    rank_list.setVisible(is_initially_visible)
    rank_list.set_ranking(NEXT_RANKING, is_continuation=True)
    rank_list.show()
    wait_until(lambda: get_rank_changes(rank_list) == [0, 0, 0], timeout_seconds=5)


def test_bar_length_is_proportional_to_the_value(rank_list):
    rank_list.set_ranking([("a", 1.0)], max_value=4.0)
    red_channel = get_pixels(rank_list)[5, :, 0]
    assert (red_channel < 250).sum() == pytest.approx(50, abs=1)


def test_click_and_keys_activate_entries(rank_list):
    names = []
    rank_list.entry_activated.connect(names.append)
    click(rank_list, QPointF(20, 45))
    press_key(rank_list, Qt.Key.Key_Down)
    press_key(rank_list, Qt.Key.Key_Return)
    assert names == ["b", "c"]


def test_rises_and_falls_are_drawn_in_their_colors(qtbot):
    rank_list = show_widget(qtbot, RankList(3, QColor("blue")), 400, 90)
    rank_list.set_ranking([("a", 0.1), ("b", 0.1), ("c", 0.1)])
    assert not get_color_mask(rank_list, get_theme().positive).any()
    rank_list.set_ranking([("c", 0.1), ("a", 0.1), ("d", 0.1)], is_continuation=True)
    assert [entry.rank_change for entry in rank_list.entries] == [2, -1, None]
    assert get_color_mask(rank_list, get_theme().positive)[:30].any()
    assert get_color_mask(rank_list, get_theme().negative)[30:60].any()
