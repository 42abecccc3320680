from itertools import combinations

import pytest

from support.qt import click, get_color_mask, move_mouse, select_combo_item, wait_until
from support.train_page import get_listed_neighbours, get_tooltip_text, train_small_run
from w2v_gui.controllers import live_map
from w2v_gui.controllers.shared_view_state import SharedViewState
from w2v_gui.style.theme import get_theme


def wait_until_settled(driver):
    controller = driver.context.get_page_state(SharedViewState).live_map
    driver.wait_until_idle()
    wait_until(lambda: not controller.is_settling)
    driver.wait_until_idle()
    wait_until(lambda: not driver.page.map_view.scatter_plot.is_animating)


@pytest.mark.parametrize("method", ["tsne", "pca"])
def test_map_highlights_describes_and_selects_words_without_overlaps(trained_driver, method):
    view = trained_driver.page.map_view
    plot = view.scatter_plot
    run = trained_driver.project.models[1]
    neighbours = get_listed_neighbours(trained_driver.page.neighbours_view)
    select_combo_item(view.model_combo_box, run.name)
    click(view.method_control.buttons[method])
    wait_until_settled(trained_driver)
    assert get_color_mask(plot, get_theme().ns).sum() > 100
    assert get_listed_neighbours(trained_driver.page.neighbours_view) == neighbours
    assert {"篮球", *neighbours["NS"][:5]} <= set(plot.label_rects)
    assert len(plot.label_rects) > 20
    assert not any(first.intersects(second) for first, second in combinations(plot.label_rects.values(), 2))

    word, label_rect = list(plot.label_rects.items())[-1]
    move_mouse(plot, label_rect.center())
    assert get_tooltip_text() == f"{word}: {run.vocabulary.counts[run.vectors.ids[word]]:,} uses"
    click(plot, label_rect.center())
    assert trained_driver.context.selection.word == word


@pytest.mark.parametrize(("method", "expected_frame_count"), [("tsne", 4), ("pca", 1)])
def test_map_of_unchanging_weights_settles_and_then_stops(
    driver, tutorial_corpus, monkeypatch, method, expected_frame_count
):
    monkeypatch.setattr(live_map, "SETTLING_FRAME_COUNT", 4)
    controller = driver.context.get_page_state(SharedViewState).live_map
    controller.set_method(live_map.ProjectionMethod(method))
    responses = []
    controller.computation.finished.connect(lambda: responses.append(controller.computation.response))
    driver.project.replace([train_small_run(tutorial_corpus)], corpus=tutorial_corpus)
    wait_until(lambda: responses)
    wait_until_settled(driver)
    assert len(responses) == expected_frame_count


@pytest.mark.parametrize(("is_watch_mode", "expected"), [(True, [0.1, 0.1, 0.2, 0.5]), (False, [0.4, 0.5, 1.5, 0.5])])
def test_live_views_refresh_less_often_at_full_speed(driver, is_watch_mode, expected):
    driver.open_sample("tutorial")
    page = wait_until(lambda: driver.workspace and driver.page)
    driver.context.settings.set_watch_mode(is_watch_mode)
    views = (page.loss_view, page.tree_view, page.map_view, page.neighbours_view)
    assert [view.get_refresh_seconds() for view in views] == expected
