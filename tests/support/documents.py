"""Input files for the readers, including one set of reviews in every supported format."""

import bz2
import csv
import gzip
import io
import json
import lzma
import zipfile
from compression import zstd

import docx
import numpy as np
import openpyxl

REVIEWS = [
    "房间很干净，服务员的态度也很好。",
    'The room was clean, and the staff said "welcome"; nice.',
    "早餐的种类太少了，价格还很贵！",
    "好",
    "Breakfast was cold | the lift was slow",
    "酒店离地铁站很近，下次还会再来。",
] * 5
PLAIN_TEXT = "\n".join(REVIEWS)
_HEADER = ["编号", "hotel", "date", "客人说", "rating"]
_ROWS = [
    [index, "Grand Riverside Hotel and Conference Centre", f"2024-01-{index + 1:02}", review, index % 5]
    for index, review in enumerate(REVIEWS)
]
_TITLE_ROWS = [["Guest reviews, spring"], ["Exported", "2024-02-01"], []]
_TITLED_ROWS = [*_TITLE_ROWS, _HEADER, *_ROWS[:3], [], [""] * 5, *_ROWS[3:]]
_RECORDS = [dict(zip(_HEADER, row, strict=True)) for row in _ROWS]


def encode_csv(rows, encoding="utf-8", **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue().encode(encoding)


def encode_xlsx(*sheets):
    workbook = openpyxl.Workbook()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def encode_docx(lines):
    """Each paragraph has two runs, and the last line is in a table."""
    document = docx.Document()
    for line in lines[:-1]:
        paragraph = document.add_paragraph(line[:3])
        paragraph.add_run(line[3:]).bold = True
    document.add_table(1, 1).cell(0, 0).text = lines[-1]
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def encode_zip(contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_files(directory, contents):
    for name, content in contents.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return directory


REVIEW_FILES = {
    "a.md": ("# " + PLAIN_TEXT.replace("clean", "[**clean**](https://example.org/a)")).encode(),
    "a.csv": encode_csv([_HEADER, *_ROWS]),
    "titled.csv": encode_csv(_TITLED_ROWS, "gb18030"),
    "semicolons.csv": b"sep=;\n" + encode_csv(_TITLED_ROWS, delimiter=";"),
    "bars.csv": encode_csv([_HEADER, *_ROWS], "utf-8-sig", delimiter="|", quoting=csv.QUOTE_ALL),
    "headless.csv": encode_csv(_ROWS),
    "one column.csv": encode_csv([["review"], *([review] for review in REVIEWS)]),
    "bare.csv": PLAIN_TEXT.encode(),
    "unquoted.csv": ("label,text\n" + "".join(f"1,{review}\n" for review in REVIEWS)).encode(),
    "words only.csv": encode_csv([["guest", "what they said"], *(["Ann", review] for review in REVIEWS)]),
    "a.tsv": "".join("\t".join(map(str, row)) + "\n" for row in [_HEADER, *_ROWS]).encode(),
    "unicode text.txt": encode_csv([_HEADER, *_ROWS], "utf-16", delimiter="\t"),
    "a.jsonl": "\n\n".join(map(json.dumps, _RECORDS)).encode(),
    "nested.jsonl": "\n".join(json.dumps({"id": "a1", "post": {"body": review}}) for review in REVIEWS).encode(),
    "a.json": json.dumps(_RECORDS, indent=2, ensure_ascii=False).encode(),
    "a.xlsx": encode_xlsx([["Notes"], ["Ask Ann"]], _TITLED_ROWS),
    "months.xlsx": encode_xlsx([_HEADER, *_ROWS[:12]], [_HEADER, *_ROWS[12:]]),
    "a.docx": encode_docx(REVIEWS),
    "a.csv.gz": gzip.compress(encode_csv(_TITLED_ROWS)),
    "a.xlsx.bz2": bz2.compress(encode_xlsx(_TITLED_ROWS)),
    "a.xlsx.zst": zstd.compress(encode_xlsx(_TITLED_ROWS)),
    "misnamed.txt": lzma.compress(PLAIN_TEXT.encode()),
    "a.zip": encode_zip(
        {"1.docx": encode_docx(REVIEWS[:9]), "2/b.csv": encode_csv(_ROWS[9:]), "__MACOSX/1.docx": "\0", "c.png": "x"}
    ),
}
CHINESE_TEXT = (
    "小明今天在北京大学的图书馆里学习历史。他觉得这本书很有意思，下午还要去公园散步！\n天气很好，我们一起吃饭吧。\n"
)
VECTOR_MATRIX = np.random.default_rng(0).normal(size=(30, 8)).astype("<f4")
GLOVE_TEXT = "".join(f"w{index} {' '.join(f'{x:.5f}' for x in row)}\n" for index, row in enumerate(VECTOR_MATRIX))


def get_relative_paths(corpus):
    return [source_file.path for source_file in corpus.metadata.source_files]
