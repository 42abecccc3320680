from support.explore import show_tab
from support.qt import click, wait_until


def test_two_runs_are_aligned_until_too_few_pairs_are_loaded(driver, page, tmp_path):
    show_tab(driver, "alignment")
    view = page.alignment_view
    assert "top 10" in view.result_label.text()
    assert "球" in view.table.rows[0][0]
    assert len(page.joint_map_view.plot.legend_labels) == 2
    wait_until(lambda: page.joint_map_view.plot.label_rects)
    displayed_rows = page.shifted_words_view.table.rows
    exported_rows = page.shifted_words_view.create_row_loader()(lambda _: None)[1:]
    assert displayed_rows
    assert [row[0] for row in exported_rows[: len(displayed_rows)]] == [row[0] for row in displayed_rows]

    (tmp_path / "pairs.txt").write_text("茶 茶\n北京 北京\n", encoding="utf-8")
    click(view.load_pairs_button)
    driver.enter_file_path(tmp_path / "pairs.txt")
    wait_until(lambda: "there are 2" in view.result_label.text())
    driver.wait_until_idle()
    assert not view.table.rows
    assert not page.joint_map_view.is_content_shown
