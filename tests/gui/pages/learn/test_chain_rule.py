import pytest
from PySide6.QtCore import QPointF

from support.lessons import open_lesson
from support.qt import click, get_visible_text, type_text, wait_until
from w2v_engine.language_models.options import Smoothing
from w2v_gui.pages.learn.chain_rule import ChainRuleView
from w2v_gui.pages.learn.next_word import NextWordView


@pytest.fixture
def section(lesson_driver):
    return open_lesson(lesson_driver, "chain_rule")


def test_default_factors_are_ratios_of_counts(section):
    view = section.findChild(ChainRuleView)
    type_text(view.line_edit, "他明天去网吧")
    wait_until(lambda: [row[0] for row in view.table.rows] == ["他", "明天", "去", "网吧", "</s>"])
    for _, _, ngram_count, history_count, factor, _ in view.table.rows:
        assert factor == pytest.approx(ngram_count / history_count)
    type_text(view.line_edit, "he drank zzz")
    wait_until(lambda: "unknown: zzz" in get_visible_text(view))


def test_sentence_without_words_leaves_the_editor_visible(lesson_driver, section):
    view = section.findChild(ChainRuleView)
    type_text(view.line_edit, "...")
    lesson_driver.wait_until_idle()
    assert view.hint_label.text()
    assert view.line_edit.isVisible()


def test_clicked_word_extends_the_prefix(section):
    view = section.findChild(NextWordView)
    type_text(view.line_edit, "he drank")
    wait_until(lambda: view.rank_list.entries[0].name == "a")
    click(view.rank_list, QPointF(20, 5))
    wait_until(lambda: view.rank_list.entries[0].name == "cup")
    assert view.line_edit.text() == "he drank a"


def test_theme_change_keeps_the_texts_and_the_model(lesson_driver, section):
    click(section.findChild(ChainRuleView).model_selector.order_control.buttons[2])
    click(section.findChild(ChainRuleView).model_selector.smoothing_control.buttons[Smoothing.KNESER_NEY])
    type_text(section.findChild(ChainRuleView).line_edit, "he drank tea")
    type_text(section.findChild(NextWordView).line_edit, "she")
    lesson_driver.set_theme("dark")
    lesson_driver.wait_until_idle()
    view = lesson_driver.page.findChild(ChainRuleView)
    assert [row[:2] for row in view.table.rows[1:3]] == [["drank", "he"], ["tea", "drank"]]
    assert view.line_edit.text() == "he drank tea"
    assert view.model_selector.smoothing_control.value == Smoothing.KNESER_NEY
    assert lesson_driver.page.findChild(NextWordView).line_edit.text() == "she"


def test_open_lesson_follows_a_new_corpus(lesson_driver, section, create_corpus):
    lesson_driver.project.replace(corpus=create_corpus("red green blue.\n" * 50))
    view = section.findChild(NextWordView)
    wait_until(lambda: [entry.name for entry in view.rank_list.entries] == ["red"])
