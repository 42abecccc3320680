import csv

from support.corpora import generate_zipf_text
from support.qt import click, find_button, get_visible_text, wait_until
from support.train_page import get_listed_neighbours, train_small_run
from support.window_driver import Key


def test_unknown_word_gets_a_reason_and_near_matches(trained_driver):
    page = trained_driver.page
    trained_driver.search_word("cofee")
    assert "does not occur" in get_visible_text(page.neighbours_view)
    assert not page.tree_view.renderer.highlighted_path
    click(find_button(page.neighbours_view, "coffee"))
    trained_driver.wait_until_idle()
    assert "tea" in get_listed_neighbours(page.neighbours_view)["NS"]


def test_word_that_one_model_lacks_is_listed_for_the_other(driver, create_corpus):
    corpus = create_corpus("a b c d\n" * 20 + "a rare b\n")
    runs = [train_small_run(corpus, objective="hs", min_count=1), train_small_run(corpus, objective="ns", min_count=5)]
    driver.project.replace(runs, corpus=corpus)
    driver.context.selection.select("rare")
    driver.wait_until_idle()
    view = driver.page.neighbours_view
    assert list(get_listed_neighbours(view)) == ["HS"]
    assert "min-count" in get_visible_text(view)
    driver.context.selection.select("a")
    driver.wait_until_idle()
    assert list(get_listed_neighbours(view)) == ["HS", "NS"]


def test_six_visible_runs_are_all_shown_and_exported(driver, create_corpus, tmp_path):
    corpus = create_corpus(generate_zipf_text(3000))
    runs = [train_small_run(corpus, dim=dim) for dim in range(4, 10)]
    for run in runs:
        run.name = f"dim {run.settings.dim}"
    driver.project.replace(runs, corpus=corpus)
    driver.context.selection.select("w1")
    driver.wait_until_idle()
    for run in runs[:4]:
        driver.workspace.run_list.rows[run].check_box.setFocus()
        driver.press_key(Key.Key_Space)
    driver.wait_until_idle()

    view = driver.page.neighbours_view
    assert list(get_listed_neighbours(view)) == [run.name for run in runs]
    assert driver.page.map_view.model_combo_box.count() == 6
    assert len(driver.page.loss_view.plots["ns"].series) == 6
    wait_until(lambda: all(rank_list.parentWidget().width() >= 110 for rank_list in view.rank_lists.values()))
    assert driver.window.width() == 1366
    output_path = tmp_path / "neighbours.csv"
    driver.export_panel(view, "Save the table…", output_path)
    with output_path.open(encoding="utf-8-sig", newline="") as file:
        assert len(list(csv.DictReader(file))) == 60
