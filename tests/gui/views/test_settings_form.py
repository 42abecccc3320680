from dataclasses import dataclass, field

import pytest

from support.qt import click, show_widget, type_text
from support.train_page import get_listed_neighbours
from support.window_driver import StandardButton
from w2v_engine.messages import Message
from w2v_engine.parameters import describe_parameter
from w2v_engine.word2vec.settings import Settings
from w2v_gui.models.settings_form import SettingsFormModel
from w2v_gui.views.settings_form import SettingsForm


@dataclass(frozen=True)
class ExtendedSettings(Settings):
    momentum: float = field(
        default=0.25,
        metadata=describe_parameter(label=Message("Momentum"), help=Message("A test setting."), minimum=0, maximum=1),
    )
    depth: int = field(default=3, metadata=describe_parameter(label=Message("Depth"), help=Message("No bounds.")))


@pytest.fixture
def show_form(qtbot, context, tutorial_corpus):
    def create_and_show():
        context.project.replace(corpus=tutorial_corpus)
        form = SettingsForm(context.project, context.settings, SettingsFormModel())
        show_widget(qtbot, form, 260, 600)
        click(form.expand_button)
        return form

    return create_and_show


def test_new_numeric_setting_needs_only_its_declaration(show_form, context, monkeypatch):
    monkeypatch.setattr("w2v_gui.views.settings_form.Settings", ExtendedSettings)
    monkeypatch.setattr("w2v_gui.models.settings.Settings", ExtendedSettings)
    form = show_form()
    spin_box = form.controls["momentum"]
    assert spin_box.isVisible()
    assert spin_box.text() == "0.25"
    assert spin_box.maximum() == 1
    assert spin_box.accessibleName() == "Momentum"
    assert "A test setting." in spin_box.toolTip()
    type_text(spin_box, "0.75")
    type_text(form.controls["depth"], "-12")
    settings = context.settings.resolve_settings("ns")
    assert settings.momentum == 0.75
    assert settings.depth == -12


def test_settings_without_effect_are_disabled(show_form, context):
    form = show_form()
    assert form.controls["negative"].isEnabled()
    assert form.controls["context"].isEnabled()
    context.settings.set_objectives(["hs"])
    click(form.controls["architecture"].buttons["skipgram"])
    assert not form.controls["negative"].isEnabled()
    assert not form.controls["context"].isEnabled()


def test_thread_count_of_zero_is_automatic(show_form, context):
    form = show_form()
    type_text(form.thread_count_box, "3")
    assert context.settings.thread_count == 3
    type_text(form.thread_count_box, "0")
    assert context.settings.thread_count is None
    assert form.thread_count_box.text() == "automatic"


def test_form_shows_defaults_and_overrides_reach_the_next_run(trained_driver):
    form = trained_driver.workspace.settings_form
    toolbar = trained_driver.workspace.training_toolbar
    page = trained_driver.page
    click(form.expand_button)
    trained_driver.wait_until_idle()
    side_panel_viewport = form.parentWidget().parentWidget()
    assert form.minimumSizeHint().width() <= side_panel_viewport.width()
    assert form.controls["epochs"].text() == "50"
    assert form.controls["rate"].text() == "HS 0.05, NS 0.075"

    click(toolbar.objective_control.buttons[("ns",)])
    click(form.controls["architecture"].buttons["skipgram"])
    for name, text in {"dim": "7", "epochs": "3", "sample": "0.00005"}.items():
        type_text(form.controls[name], text)
    click(toolbar.train_button)
    trained_driver.finish_training()
    (run,) = trained_driver.project.visible_models
    assert run.name == "NS 2"
    assert run.settings.architecture == "skipgram"
    assert run.settings.dim == 7
    assert run.settings.epochs == 3
    assert run.settings.sample == 5e-5
    assert "Train HS" in page.tree_view.probability_label.text()
    assert not page.loss_view.plots["hs"].isVisible()

    rows = trained_driver.workspace.run_list.rows
    check_box = rows[trained_driver.project.models[1]].check_box
    click(check_box, check_box.rect().center())
    trained_driver.wait_until_idle()
    assert list(get_listed_neighbours(page.neighbours_view)) == ["NS", "NS 2"]
    click(rows[run].remove_button)
    trained_driver.answer_question(StandardButton.Yes)
    trained_driver.wait_until_idle()
    assert list(get_listed_neighbours(page.neighbours_view)) == ["NS"]
    click(form.reset_button)
    assert form.controls["dim"].text() == "100"
