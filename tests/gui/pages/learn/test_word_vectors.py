import numpy as np

from support.lessons import open_lesson
from support.qt import type_text
from w2v_gui.pages.learn.word_vectors import ParallelogramView, VectorStripView


def test_cosine_and_analogy_match_brute_force(lesson_driver):
    section = open_lesson(lesson_driver, "vectors")
    strip_view = section.findChild(VectorStripView)
    analogy_view = section.findChild(ParallelogramView)
    vectors = lesson_driver.project.visible_models[0].vectors
    unit = {word: vectors[word] / np.linalg.norm(vectors[word]) for word in vectors}
    analogy_words = ("tea", "drank", "篮球")
    type_text(strip_view.line_edit, "coffee")
    for line_edit, word in zip(analogy_view.line_edits, analogy_words, strict=True):
        type_text(line_edit, word)
    lesson_driver.wait_until_idle()
    assert np.array_equal(strip_view.strips.rows[2].values, vectors["coffee"])
    assert strip_view.table.rows[1][2].endswith(f"= {unit['篮球'] @ unit['coffee']:.2f}")
    query = unit["drank"] - unit["tea"] + unit["篮球"]
    expected_answer = max(set(vectors) - set(analogy_words), key=lambda word: unit[word] @ query)
    assert f"is {expected_answer}," in analogy_view.answer_label.text()

    type_text(analogy_view.line_edits[0], "zzz")
    lesson_driver.wait_until_idle()
    assert "zzz" in analogy_view.answer_label.text()
    assert not analogy_view.plot.arrows
