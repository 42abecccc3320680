from support.lessons import open_lesson
from support.qt import click, type_text, wait_until
from w2v_engine.lessons.catalog import RankingTask
from w2v_gui.pages.learn.sentence_ranking import SentenceRankingView


def test_task_loads_its_candidates_and_edits_survive_a_theme_change(lesson_driver):
    view = open_lesson(lesson_driver, "sentence_ranking").findChild(SentenceRankingView)
    click(view.task_control.buttons[RankingTask.QUESTION])
    wait_until(lambda: view.table.rows[0][0].endswith("咖啡"))
    candidates = "\n".join(["he drank tea"] * 51)
    type_text(view.editor, candidates, press_enter=False)

    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    view = lesson_driver.page.findChild(SentenceRankingView)
    assert view.task_control.value == RankingTask.QUESTION
    assert view.prompt_label.text().startswith("Answer: ")
    assert view.editor.toPlainText() == candidates
    assert len(view.table.rows) == 50
    assert "Only the first 50 lines" in view.hint_label.text()
