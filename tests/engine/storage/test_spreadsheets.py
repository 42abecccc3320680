"""A word that looks like a formula stays text in every table format."""

import openpyxl

from w2v_engine.storage.spreadsheets import write_table

ROWS = [("word", "note"), ("=1+1", "007"), ("@b", "-")]


def test_csv_has_a_byte_order_mark_and_escaped_formulas(tmp_path):
    write_table(tmp_path / "a.csv", ROWS)
    assert (tmp_path / "a.csv").read_bytes() == b"\xef\xbb\xbfword,note\r\n'=1+1,007\r\n'@b,'-\r\n"


def test_workbook_stores_every_string_as_text(tmp_path):
    write_table(tmp_path / "a.xlsx", ROWS)
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert {cell.data_type for row in sheet for cell in row} == {"s"}
