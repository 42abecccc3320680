from support.qt import get_visible_text, show_widget
from w2v_gui.views.corpus_summary import CorpusSummaryView


def test_summary_follows_the_corpus_and_min_count(qtbot, context, create_corpus, tutorial_corpus):
    context.project.replace(corpus=create_corpus("a a a b\nb c\n"))
    view = show_widget(qtbot, CorpusSummaryView(context.project, context.settings))
    assert view.size_label.text() == "6 tokens\n3 words reach min-count 1"
    assert [label.text() for label in view.sentence_labels if label.isVisible()] == ["a / a / a / b", "b / c"]
    assert "too small" in get_visible_text(view)
    context.settings.set_override("min_count", 2)
    assert view.size_label.text() == "6 tokens\n2 words reach min-count 2"
    context.project.replace(corpus=tutorial_corpus)
    assert not view.warning_label.isVisible()
    context.project.replace()
    assert not view.isVisible()
