from support.corpora import generate_zipf_text
from support.lessons import open_lesson
from support.qt import click, wait_until
from w2v_gui.pages.learn.ablation import AblationView


def test_stages_list_the_selected_word_and_survive_a_language_change(driver, tmp_path):
    (tmp_path / "text.txt").write_text(generate_zipf_text(2400))
    driver.drop_files(tmp_path / "text.txt")
    wait_until(lambda: driver.project.runs)
    driver.finish_training()
    click(open_lesson(driver, "tuned").findChild(AblationView).train_button)
    driver.set_language("zh")
    driver.search_word("w1")
    view = driver.page.current_section.findChild(AblationView)
    columns = list(view.columns.values())
    tuned_words = [entry.name for entry in columns[-1].rank_list.entries]
    assert tuned_words == [neighbour.word for neighbour in driver.project.runs[1].neighbours("w1", 12)]
    assert all(column.stability_label.text().endswith("%") for column in columns)
    assert not view.train_button.isVisible()

    driver.search_word("missing")
    assert "missing" in view.status_label.text()
    assert columns[-1].rank_list.entries == []
