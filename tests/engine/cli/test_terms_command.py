import pytest

from support.cli import run_w2v, run_w2v_json
from support.planted_terms import PLANTED_NAMES, generate_text_with_names
from w2v_engine import api

TEXT = generate_text_with_names()


@pytest.fixture
def text_path(tmp_path):
    path = tmp_path / "novel.txt"
    path.write_text(TEXT, encoding="utf-8")
    return path


def test_json_lists_the_top_terms_and_equals_the_api_result(text_path):
    expected = [{"term": name, "count": TEXT.count(name)} for name in PLANTED_NAMES[:2]]
    assert run_w2v_json("terms", text_path, "--top", 2) == expected
    assert api.terms(api.read(text_path), top=2).to_dict() == expected


def test_output_serves_keep_and_replaces_an_earlier_output(text_path, tmp_path):
    output_path = tmp_path / "terms.txt"
    api.terms(api.read(text_path), output=output_path)
    assert output_path.read_text(encoding="utf-8").splitlines() == list(PLANTED_NAMES)
    name = PLANTED_NAMES[0]
    result = run_w2v("terms", text_path, "--top", 1, "-o", output_path)
    assert name in result.stdout
    assert output_path.read_text(encoding="utf-8") == name + "\n"
    assert [name, TEXT.count(name)] in run_w2v_json("corpus", text_path, "--keep", output_path, "--top", 100)["top"]


@pytest.mark.parametrize(
    ("name", "expected_error"),
    [("novel.txt", "also the input"), ("names.txt", "not an earlier output"), ("terms.xlsx", "suffix")],
)
def test_output_replaces_no_other_file(text_path, tmp_path, name, expected_error):
    (tmp_path / "names.txt").write_text(f"{PLANTED_NAMES[0]}\n诸葛亮\n", encoding="utf-8")
    contents = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = run_w2v("terms", text_path, "-o", tmp_path / name)
    assert result.exit_code == 1
    assert expected_error in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == contents


def test_english_gives_an_empty_list_and_the_reason(text_path):
    text_path.write_text("New York is large. " * 50)
    result = run_w2v("terms", text_path, "--json")
    assert result.stdout.strip() == "[]"
    assert "phrase detection" in result.stderr
