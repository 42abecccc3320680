import io
import json
from pathlib import Path

import openpyxl
import pytest

from support.corpora import get_token_lists
from support.documents import encode_csv, encode_xlsx
from w2v_engine.corpus.reader import read_corpus
from w2v_engine.errors import UserError
from w2v_engine.readers import json_records, workbooks

DATA_DIRECTORY = Path(__file__).parents[2] / "data"
NOTICES_BY_CASE = {
    "csv_double_slash_rows.csv": "",
    "csv_double_slash_in_quoted_cell.csv": "",
    "csv_unclosed_quote.csv": "line 19",
    "csv_unclosed_quote_after_row_1000.csv": "line 1021",
    "tsv_dialogue_pairs.tsv": "",
    "txt_dialogue_pairs.txt": "",
    "csv_multiple_text_columns.csv": '"liked", "disliked", "suggestion"',
    "csv_python_token_lists.csv": "",
    "csv_escaped_newlines.csv": "",
    "jsonl_truncated_last_record.jsonl": "line 13",
    "json_indented_object.json": "",
    "xlsx_strict_ooxml.xlsx": "",
}
A = "The bakery opens before sunrise."
B = "A narrow bridge connects the village."
C = "Our teacher asked for a report."
RECORDS = [{"id": index, "text": text} for index, text in enumerate([A, B, C])]
JSON_DOCUMENTS = {
    "nested": {"status": "ok", "result": {"page": 1, "items": RECORDS}},
    "beside metadata": {"participants": [{"name": "Ann"}], "tags": ["a", "b"], "messages": RECORDS},
    "several lists": {"train": RECORDS[:2], "test": RECORDS[2:]},
    "keyed by id": {f"k{index}": record for index, record in enumerate(RECORDS)},
    "strings": [A, B, C],
    "strings in an object": {"sentences": [A, B, C]},
    "arrays": [[1, A], [2, B], [3, C]],
    "column lists": {"id": [1, 2, 3], "text": [A, B, C]},
    "column objects": {"id": {"0": 1, "1": 2, "2": 3}, "text": {"0": A, "1": B, "2": C}},
    "columns and data": {"columns": ["id", "text"], "index": [0, 1, 2], "data": [[1, A], [2, B], [3, C]]},
    "token lists": [{"tokens": text.strip(".").split()} for text in (A, B, C)],
    "rich text": [{"text": ["The ", {"type": "bold", "text": "bakery"}, " opens before sunrise."]}, *RECORDS[1:]],
    "duplicate column": [record | {"raw": record["text"].upper()} for record in RECORDS],
}
INDENTED = json.dumps({"name": "chat", "messages": [*RECORDS[:2], {"id": 9, "text": "BAD"}, RECORDS[2]]}, indent=1)
LINES = [json.dumps(record) + "\n" for record in RECORDS]
# Each has the texts A, B and C, and the notice names this line.
DAMAGED_FILES = {
    "first.jsonl": ('{"id": 9, "te\n' + "".join(LINES), 1),
    "middle.jsonl": (LINES[0] + "\nError: timeout\n" + LINES[1] + LINES[2], 3),
    "bad record.json": (INDENTED.replace('"BAD"', "BAD"), 12),
    "truncated.json": (json.dumps(RECORDS * 2, indent=1)[:220], 14),
    "before a quoted cell.csv": (f'id,text,n\n1,"{A},5\n2,{B},5\n3,"{C}",5\n', 2),
    "last column.csv": (f'id,text\n1,{A}\n2,"{B}\n3,{C}\n', 3),
    "last line.csv": (f'id,text,n\n1,{A},5\n2,{B},5\n3,"{C},5', 4),
    "unquoted comma.csv": (f"id,text,n\n1,{A},5\n2,{B.replace(' c', ',c')},5\n3,{C},5\n", 3),
}
# Each has the texts A, B and C.
TABLES = {
    "categories.csv": encode_csv([["shop", "text"], *(["The Old Corner Shop", text] for text in (A, B, C))]),
    "timestamps.csv": encode_csv([0, f"Mon Apr 06 22:19:4{n} PDT 2009", text] for n, text in enumerate((A, B, C))),
    "questions.csv": encode_csv([["Name", "What did you like about the course?"], ["Ann", A], ["Bo", B], ["Cy", C]]),
    "years.csv": encode_csv([["text", 2019, 2020], [A, 1, 2], [B, 3, 4], [C, 5, 6]]),
    "sentence lists.csv": encode_csv([["id", "sentences"], [1, [A, B]], [2, [C]]]),
    "turns.jsonl": json.dumps([A, B]) + "\n" + json.dumps([C]),
    "total.csv": encode_csv([["text", "n"], [A, 1], [B, 2], [C, 3], ["Total", 6]]),
    "repeated header.csv": encode_csv([["id", "text"], [1, A], ["id", "text"], [2, B], [3, C]]),
    "quotes as text.tsv": f'1\t"{A}\n2\t{B}\n3\t"{C}" \n',
    "unescaped quotes.csv": f'id,text,n\n1,"{A}\n"{B}" ",5\n2,{C},5\n',
    "line break without quotes.csv": f"id,text\n1,{A}\n{B}\n2,{C}\n",
    "late column.csv": encode_csv([["id", "text", "more"], [0, A, ""], [0, B, ""], *[[1, "", ""]] * 1100, [2, "", C]]),
    "late key.jsonl": LINES[0] + LINES[1] + '{"id": 1}\n' * 1100 + json.dumps({"reply": C}),
    "concatenated.json": "".join(json.dumps(record, indent=1) for record in RECORDS),
    "one record.json": json.dumps({"title": A, "body": B, "comments": [{"by": "Ann", "text": C}]}, indent=1),
    "dialogue.jsonl": json.dumps({"turns": [{"text": A[:-1]}, {"text": B[:-1]}]}) + "\n" + json.dumps({"turns": [C]}),
    "sheets.xlsx": encode_xlsx([["id", "review"], [1, A], [2, B]], [[], [None, "answer", "n"], [None, C, 2]]),
}


@pytest.fixture
def expected(create_corpus):
    return get_token_lists(create_corpus(f"{A}\n{B}\n{C}"))


def join_notices(corpus):
    return "\n".join(map(str, corpus.notices))


@pytest.mark.parametrize("name", NOTICES_BY_CASE)
def test_case_gives_the_tokens_of_its_expected_file(name):
    path = DATA_DIRECTORY / "cases" / name
    corpus = read_corpus(path)
    assert get_token_lists(corpus) == get_token_lists(read_corpus(path.with_suffix(".expected.txt")))
    assert NOTICES_BY_CASE[name] in join_notices(corpus)


def test_header_without_rows_has_no_words():
    with pytest.raises(UserError, match="holds no words"):
        read_corpus(DATA_DIRECTORY / "cases/csv_header_only.csv")


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("name", JSON_DOCUMENTS)
def test_json_records_are_found(create_corpus, expected, name, indent):
    corpus = create_corpus(json.dumps(JSON_DOCUMENTS[name], indent=indent), "a.json")
    assert get_token_lists(corpus) == expected
    assert len(corpus.documents) == 3


@pytest.mark.parametrize("name", DAMAGED_FILES)
def test_invalid_record_affects_no_other(create_corpus, expected, name):
    content, line_number = DAMAGED_FILES[name]
    corpus = create_corpus(content, name)
    assert get_token_lists(corpus) == expected
    assert join_notices(corpus).endswith(f"(1): line {line_number}")


@pytest.mark.parametrize("name", TABLES)
def test_all_running_text_and_nothing_else_is_read(create_corpus, expected, name):
    assert get_token_lists(create_corpus(TABLES[name], name)) == expected


@pytest.mark.parametrize("column", [["a", "c"], "a,c", "A, 3", [1, "c"]])
def test_several_columns_are_selected(create_corpus, column):
    corpus = create_corpus(encode_csv([["a", "b", "c"], [A, B, C]]), "a.csv", column=column)
    assert corpus.get_document_text(0) == f"{A}\n{C}"
    assert corpus.documents.fields == {"b": (B,)}


def test_short_dialogue_keeps_its_first_row_and_its_replies(create_corpus):
    text = "你好吗？\t我很好\n你在干什么\t我在看书呢\n吃饭了吗\t还没有吃\n今天天气怎么样\t天气很好\n"
    assert create_corpus(text, "a.tsv").text.tobytes().decode() == text.replace("\t", "\n")


def test_short_texts_outweigh_the_description_of_a_json_file(create_corpus):
    corpus = create_corpus(json.dumps({"description": A, "data": [{"text": "good tea"}] * 30}), "a.json")
    assert get_token_lists(corpus) == [["good", "tea"]] * 30


def test_backslash_in_a_path_is_not_an_escape(create_corpus):
    assert "notes" in create_corpus("id,text\n1,It is saved in C:\\notes\\today.\n", "a.csv").vocabulary.words


@pytest.mark.parametrize("name", ["reviews.xls", "reviews.ods"])
def test_workbook_rows_are_documents(name):
    corpus = read_corpus(DATA_DIRECTORY / "workbooks" / name)
    texts = [corpus.get_document_text(index) for index in range(len(corpus.documents))]
    assert texts == ["The tea was hot today.", "房间很干净，服务也很好。", ""]
    assert corpus.documents.fields == {"year": ("1990", "2000", "2010")}


def test_sheet_that_spans_too_many_cells_is_refused(create_corpus):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = A
    workbook.active["XFD1048576"] = B
    buffer = io.BytesIO()
    workbook.save(buffer)
    with pytest.raises(UserError, match="too many cells"):
        create_corpus(buffer.getvalue(), "a.xlsx")


def test_files_beyond_the_size_limits_are_refused(create_corpus, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_WORKBOOK_MEGABYTES", 0)
    monkeypatch.setattr(json_records, "MAX_DOCUMENT_CHARACTERS", 50)
    with pytest.raises(UserError, match="limit"):
        create_corpus(TABLES["sheets.xlsx"], "a.xlsx")
    with pytest.raises(UserError, match="JSON Lines"):
        create_corpus(INDENTED, "a.json")
