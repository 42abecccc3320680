import numpy as np

from support.qt import click, wait_until


def test_playback_moves_the_words_and_extends_the_trajectory(driver, page):
    click(page.map_mode_control.buttons["replay"])
    driver.wait_until_idle()
    view = page.replay_view
    assert len(page.rank_view.chart.series) == 5
    assert view.slider.value() == len(view.animation.epochs) - 1
    final_positions = view.plot.get_pixel_positions()
    click(view.play_button)
    wait_until(lambda: view.slider.value() == 2)
    assert len(view.plot.trajectories[0]) == 3
    assert np.abs(view.plot.get_pixel_positions() - final_positions).mean() > 5
