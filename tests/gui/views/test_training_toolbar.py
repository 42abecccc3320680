import threading

import numpy as np

from support.qt import click, get_visible_text, wait_until
from w2v_engine.models import Run


def test_pausing_stopping_and_resuming_do_not_change_the_result(driver, tutorial_corpus):
    driver.open_sample("tutorial")
    runs = driver.project.models
    toolbar = driver.workspace.training_toolbar
    run_list = driver.workspace.run_list
    wait_until(lambda: "words/s" in toolbar.status_label.text())
    assert not toolbar.train_button.isEnabled()

    click(toolbar.pause_button)
    assert "paused" in toolbar.status_label.text()
    assert "Paused" in get_visible_text(run_list)
    wait_until(lambda: not any(thread.name == "trainer" for thread in threading.enumerate()))
    paused_chunk_count = runs[0].history.chunks_done
    driver.wait_until_idle()
    assert not runs[0].history.is_finished
    assert runs[0].history.chunks_done == paused_chunk_count
    click(toolbar.pause_button)
    wait_until(lambda: runs[0].history.chunks_done > paused_chunk_count + 1)

    click(toolbar.stop_button)
    assert toolbar.status_label.text() == "Stopped"
    assert "Stopped at epoch" in get_visible_text(run_list)
    for run in runs:
        click(run_list.rows[run].resume_button)
    click(toolbar.speed_control.buttons[False])
    assert not driver.context.settings.is_watch_mode
    driver.finish_training()
    assert toolbar.status_label.text().startswith("Done")
    assert toolbar.progress_bar.value() == toolbar.progress_bar.maximum()
    for run in runs:
        assert run_list.rows[run].state_label.text().startswith("Done")
        expected = Run.create_untrained(tutorial_corpus, objective=run.settings.objective).train(tutorial_corpus, 1)
        np.testing.assert_array_equal(run.weights.padded, expected.weights.padded)
