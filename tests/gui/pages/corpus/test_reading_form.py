from dataclasses import dataclass, field, fields, replace

from PySide6.QtWidgets import QScrollArea

from support.app_context import wait_for_jobs
from support.qt import click, select_combo_item, show_widget, type_text
from w2v_engine.corpus.options import ReadingOptions
from w2v_engine.messages import Message
from w2v_engine.parameters import describe_parameter
from w2v_gui.pages.corpus.reading_form import ReadingForm


@dataclass(frozen=True)
class ExtendedOptions(ReadingOptions):
    min_length: int = field(
        default=2,
        metadata=describe_parameter(label=Message("Length"), help=Message("A test option."), minimum=1, maximum=9),
    )


def test_every_declared_option_has_a_control_that_fits(qtbot, context, create_corpus):
    context.project.replace(corpus=create_corpus("a b c\n"))
    form = show_widget(qtbot, ReadingForm(context.reading, context.dialogs), 344, 700)
    list_combo_box = form.list_editor.list_combo_box
    names = {*form.controls, *form.custom_controls}
    for index in range(list_combo_box.count()):
        list_combo_box.setCurrentIndex(index)
        names.add(list_combo_box.value)
    assert names == {option.name for option in fields(ReadingOptions)}
    scroll_area = form.findChild(QScrollArea)
    assert scroll_area.widget().width() <= scroll_area.viewport().width()


def test_new_numeric_option_needs_only_its_declaration(qtbot, context, create_corpus, monkeypatch):
    monkeypatch.setattr("w2v_gui.pages.corpus.reading_form.ReadingOptions", ExtendedOptions)
    corpus = create_corpus("a b c\n")
    context.project.replace(corpus=replace(corpus, metadata=replace(corpus.metadata, options=ExtendedOptions())))
    form = show_widget(qtbot, ReadingForm(context.reading, context.dialogs), 344, 700)
    assert form.controls["min_length"].text() == "2"
    type_text(form.controls["min_length"], "4")
    wait_for_jobs(context)
    assert context.reading.model.corpus.metadata.options.min_length == 4


def test_built_in_and_loaded_stop_words_are_appended(qtbot, context, create_corpus):
    context.project.replace(corpus=create_corpus("the zebra and the okapi\n"))
    form = show_widget(qtbot, ReadingForm(context.reading, context.dialogs), 400, 700)
    editor = form.list_editor
    select_combo_item(editor.list_combo_box, "Stop words")
    click(editor.stop_words_button)
    context.dialogs.load_files.side_effect = lambda title, read, on_success: on_success(["okapi\n"])
    click(editor.load_button)
    wait_for_jobs(context)
    assert editor.text_edit.toPlainText().endswith("\nokapi")
    assert context.reading.model.corpus.vocabulary.words == ["zebra"]
