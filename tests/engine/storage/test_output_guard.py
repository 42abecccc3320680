"""An output replaces only an earlier output of the same kind."""

from pathlib import Path

import openpyxl
import pytest

from w2v_engine.errors import UserError
from w2v_engine.storage.output_guard import OutputKind, check_output
from w2v_engine.storage.spreadsheets import write_table


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_table_is_replaced_only_by_one_with_the_same_header(name):
    write_table(Path(name), [("", "=词", "Count"), ("a", 1, 2)])
    write_table(Path(name), [("", "=词", "Count"), ("b", 3, 4)])
    with pytest.raises(UserError, match="not an earlier output"):
        write_table(Path(name), [("Word", "Cosine")])


def test_users_own_tables_are_refused_even_with_the_same_header():
    Path("own.csv").write_text("Word,Count\na,1\n")
    workbook = openpyxl.Workbook()
    workbook.active.append(["Word", "Count"])
    workbook.properties.lastModifiedBy = "A. Researcher"
    workbook.save("own.xlsx")
    for name in ("own.csv", "own.xlsx"):
        with pytest.raises(UserError, match="not an earlier output"):
            write_table(Path(name), [("Word", "Count")])


def test_picture_replaces_only_a_picture():
    Path("a.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    check_output(Path("a.png"), OutputKind.PICTURE)
    Path("a.png").write_text("notes")
    with pytest.raises(UserError, match="not an earlier output"):
        check_output(Path("a.png"), OutputKind.PICTURE)


def test_picture_does_not_replace_a_pdf_from_another_program():
    Path("a.pdf").write_bytes(b"%PDF-1.4 /Creator (" + "Word2Vec Explorer".encode("utf-16-be"))
    check_output(Path("a.pdf"), OutputKind.PICTURE)
    Path("a.pdf").write_bytes(b"%PDF-1.4 /Creator (LaTeX)")
    with pytest.raises(UserError, match="not an earlier output"):
        check_output(Path("a.pdf"), OutputKind.PICTURE)
