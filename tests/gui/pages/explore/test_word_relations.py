from support.explore import DRINKS
from support.qt import click, type_text
from w2v_engine.queries.word_lists import WordList
from w2v_gui.models.word_source import WordSource
from w2v_gui.window.figure_caption import build_caption


def test_word_lists_as_a_map_a_network_and_a_matrix(driver, page, tmp_path):
    word_lists = driver.context.word_lists
    word_lists.add_lists([WordList("drinks", tuple(DRINKS)), WordList("sports", ("篮球", "unknown"))])
    view = page.map_view
    click(view.status_bar.show_lists_button)
    word_lists.replace_current(WordList("sports", ("篮球", "网球", "unknown")))
    driver.wait_until_idle()
    view.plot.repaint()
    expected_words = {*DRINKS, "篮球", "网球"}
    assert set(view.plot.label_rects) == expected_words
    assert view.plot.legend_labels == ["", "drinks", "sports"]
    assert "unknown" in build_caption(view)
    assert f"Model: {page.state.exploration.model.name}" in build_caption(view)
    driver.export_panel(view, "Save the coordinates…", tmp_path / "map.csv")
    lines = (tmp_path / "map.csv").read_text("utf-8-sig").splitlines()
    assert {line.split(",")[0] for line in lines[1:]} == expected_words

    click(page.map_mode_control.buttons["network"])
    type_text(page.query_edit, "茶")
    driver.wait_until_idle()
    plot = page.network_view.plot
    plot.repaint()
    assert set(plot.label_rects) == set(plot.names)
    assert "Query: 茶" in build_caption(page.network_view)

    click(page.network_view.source_control.buttons[WordSource.ALL_LISTS])
    click(page.map_mode_control.buttons["matrix"])
    driver.wait_until_idle()
    assert set(page.matrix_view.heat_map.labels) == expected_words
