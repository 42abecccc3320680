from support.qt import show_widget, wait_until
from w2v_gui.pages.learn.sampling import SamplingView

KEPT_COLUMN = 3


def test_keep_probabilities_follow_the_subsampling_threshold(qtbot, context, tutorial_corpus):
    context.project.replace(corpus=tutorial_corpus)
    view = show_widget(qtbot, SamplingView(context.scheduler, context.project, context.settings, context.selection))
    wait_until(lambda: view.is_content_shown)
    assert view.renderer.table.rows[0][KEPT_COLUMN] < 1
    context.settings.set_override("sample", 0)
    wait_until(lambda: view.hint_label.text() == "t = 0")
    assert view.renderer.table.rows[0][KEPT_COLUMN] == 1
