from PySide6.QtCore import QPointF

from support.qt import get_color_mask, move_mouse, wait_until
from w2v_gui.style.theme import get_theme


def test_objectives_have_separate_scales_and_values_on_hover(trained_driver):
    plots = trained_driver.page.loss_view.plots
    hs_run, ns_run = trained_driver.project.models
    hs_bottom, hs_top = plots["hs"].viewRange()[1]
    _, ns_top = plots["ns"].viewRange()[1]
    assert hs_bottom < hs_run.history.compute_loss_curve().losses.min()
    assert hs_top > hs_run.history.untrained_loss
    assert ns_top > ns_run.history.untrained_loss
    assert ns_top != hs_top
    assert not get_color_mask(plots["hs"], get_theme().ns).any()

    epochs, losses = ns_run.history.compute_loss_curve()
    move_mouse(plots["ns"].viewport(), plots["ns"].getViewBox().mapViewToScene(QPointF(epochs[50], losses[50])))
    assert plots["ns"].hover_label.isVisible()
    assert f"{losses[50]:.3f}" in plots["ns"].hover_label.toPlainText()

    for run in (hs_run, ns_run):
        trained_driver.project.set_visible(run, False)
    wait_until(lambda: "Press Train" in trained_driver.page.loss_view.placeholder_label.text())
