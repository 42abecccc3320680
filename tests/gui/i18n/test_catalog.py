"""The Chinese catalog, and the script that maintains it."""

import shutil
import string

import pytest
from PySide6.QtCore import QCoreApplication

from support.qt import use_language
from translate import CATALOG_PATH, find_templates, read_catalog, update_catalog
from w2v_gui.i18n.language import Language

ENGINE_SOURCE = """
CONSTANT = "From a constant"
class GrandchildError(ChildError): pass
class ChildError(errors.UserError): pass
class WordError(UserError):
    def __init__(self, word):
        super().__init__("Unknown {word}", word=word)
Message("Yes" if mode == "not a template" else "No")
Message(CONSTANT)
Message("{name}", name=name)
GrandchildError("From a subclass")
WordError("not a template")
ValueError("not a template")
"""
PREVIOUS_CATALOG = """<TS version="2.1" language="zh_CN">
<context><name>OldView</name><message><source>Train</source><translation>开始训练</translation></message></context>
<context><name>Page</name><message><source>Train</source><translation>训练</translation></message></context>
</TS>"""
VIEW_SOURCE = """
class NewView(QWidget):
    def build(self):
        self.tr("Train")
        self.tr("Supplied")
        self.tr("Missing")

class Page(QWidget):
    def build(self):
        self.tr("Train")
"""


def write_source(path, source):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, "utf-8")


def get_placeholders(template):
    fields = string.Formatter().parse(template)
    return sorted((name, format_spec) for _, name, format_spec, _ in fields if name is not None)


def test_every_string_is_translated_and_compiled(qapp, tmp_path):
    catalog_path = shutil.copy(CATALOG_PATH, tmp_path)
    update_catalog(catalog_path, {})
    entries = read_catalog(catalog_path)
    assert [entry.source for entry in entries if entry.translation.isascii()] == []
    with use_language(Language.CHINESE):
        for entry in entries:
            assert get_placeholders(entry.translation) == get_placeholders(entry.source)
            assert QCoreApplication.translate(entry.context, entry.source) == entry.translation


def test_templates_are_found_through_subclasses_except_in_the_command_line(tmp_path):
    write_source(tmp_path / "engine/module.py", ENGINE_SOURCE)
    write_source(tmp_path / "engine/cli/commands/train.py", 'UserError("English only")')
    assert find_templates(tmp_path) == ["From a constant", "From a subclass", "No", "Unknown {word}", "Yes"]


def test_f_string_template_is_reported_with_its_location(tmp_path):
    write_source(tmp_path / "engine/module.py", 'Message(f"{count} words")')
    with pytest.raises(ValueError, match=r"module\.py:1"):
        find_templates(tmp_path)


def test_renamed_class_keeps_its_translations_and_new_ones_fill_the_gaps(tmp_path):
    catalog_path = tmp_path / "zh_CN.ts"
    write_source(catalog_path, PREVIOUS_CATALOG)
    write_source(tmp_path / "w2v_gui/view.py", VIEW_SOURCE)
    update_catalog(catalog_path, {"Supplied": "已提供", "Train": "不采用"}, tmp_path)
    assert sorted(read_catalog(catalog_path)) == [
        ("NewView", "Missing", ""),
        ("NewView", "Supplied", "已提供"),
        ("NewView", "Train", "开始训练"),
        ("Page", "Train", "训练"),
    ]
