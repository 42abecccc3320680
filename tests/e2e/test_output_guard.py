"""No output replaces a source file or a file of another kind, and none holds an absolute path."""

import base64
import os
import re
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.cli import run_w2v
from support.corpora import generate_zipf_text
from w2v_engine import api
from w2v_engine.errors import UserError
from w2v_engine.storage.spreadsheets import write_table

FAST_OPTIONS = "--epochs 1 --dim 8"
WRITERS = {
    f"train corpus {FAST_OPTIONS} -o OUT": ".w2v",
    "resume m.w2v --epochs 1 -o OUT": ".w2v",
    f"compare corpus {FAST_OPTIONS} --seeds 1 -o OUT": ".w2v",
    "lm corpus --model neural --epochs 0.01 -o OUT": ".w2v",
    "export m.w2v OUT": ".txt",
    "export m.w2v --first 99 OUT": ".bin",
    "export m.w2v --json OUT": ".tsv",
    "project m.w2v OUT": ".csv",
    "project m.w2v --top 5 OUT": ".xlsx",
    "suggest m.w2v w1 -o OUT": ".csv",
    f"compare corpus {FAST_OPTIONS} --seeds 1 --report OUT": ".xlsx",
    f"compare corpus {FAST_OPTIONS} --report OUT --seeds 1": ".html",
}
parametrize_writers = pytest.mark.parametrize(("command", "suffix"), WRITERS.items())


def run_command(command, output=""):
    return run_w2v(*command.replace("OUT", str(output)).split())


def assert_refused(command, path, reason):
    expected = Path(path).read_bytes()
    result = run_command(command, path)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert Path(path).read_bytes() == expected


@pytest.fixture(autouse=True)
def project_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("corpus").mkdir()
    Path("corpus/a.txt").write_text(generate_zipf_text(1200, word_count=30))
    assert run_command(f"train corpus {FAST_OPTIONS} -o m.w2v").exit_code == 0


@parametrize_writers
def test_writer_refuses_a_file_of_another_kind(command, suffix):
    path = Path("notes" + suffix)
    path.write_text("review,stars\nclean room,5\n", encoding="utf-8-sig")
    assert_refused(command, path, "not an earlier output")


@parametrize_writers
def test_writer_refuses_a_linked_source_file(command, suffix):
    path = Path("link" + suffix)
    path.hardlink_to("corpus/a.txt")
    assert_refused(command, path, "link")


@parametrize_writers
def test_writer_replaces_an_empty_file_and_its_own_output(command, suffix):
    path = Path("output" + suffix)
    path.touch()
    assert run_command(command, path).exit_code == 0
    assert path.stat().st_size > 0
    assert run_command(command, path).exit_code == 0


@parametrize_writers
def test_writer_refuses_a_suffix_of_another_format(command, suffix):
    assert "suffix" in run_command(command, "output.pdf").stderr
    assert not Path("output.pdf").exists()


@pytest.mark.parametrize("location", ["file", "directory", "symlink", "moved"])
def test_source_that_looks_like_an_output_is_refused(location):
    path = Path("corpus/table.csv")
    write_table(
        path, [("word", "x", "y"), *((line, 1, 2) for line in generate_zipf_text(600, word_count=30).splitlines())]
    )
    source = path if location == "file" else "corpus"
    assert run_command(f"train {source} {FAST_OPTIONS} --column word -o m.w2v").exit_code == 0
    command = "project m.w2v OUT"
    if location == "symlink":
        path = Path("link.csv")
        path.symlink_to("corpus/table.csv")
    if location == "moved":
        Path("moved").mkdir()
        shutil.move("corpus", "moved")
        shutil.move("m.w2v", "moved")
        path = "moved" / path
        command = "project moved/m.w2v OUT"
    assert_refused(command, path, "also the input")


@pytest.mark.parametrize("command", ["export m.w2v corpus/vectors.txt", "project m.w2v corpus/map.csv"])
def test_output_in_the_corpus_directory_can_be_written_again(command):
    assert run_command(command).exit_code == 0
    assert run_command(command).exit_code == 0


@pytest.mark.parametrize("command", ["train corpus --stop-words OUT -o OUT", "compare corpus --set OUT --report OUT"])
def test_rule_lists_and_test_sets_are_refused(command):
    Path("input").touch()
    assert_refused(command, "input", "also the input")


def test_table_does_not_replace_a_project():
    Path("m.w2v").copy("other.w2v")
    assert_refused("project m.w2v OUT", "other.w2v", "not an earlier output")


def test_projector_export_checks_the_metadata_file():
    metadata_path = Path("v.metadata.tsv")
    metadata_path.write_text("my labels\n")
    assert "v.metadata.tsv exists" in run_command("export m.w2v v.tsv").stderr
    assert metadata_path.read_text() == "my labels\n"
    assert not Path("v.tsv").exists()


def test_projector_export_of_imported_vectors_can_be_repeated():
    run_command("export m.w2v v.bin")
    assert run_command("export v.bin v.tsv").exit_code == 0
    assert run_command("export v.bin v.tsv").exit_code == 0


def test_word_list_edited_by_the_user_can_be_extended():
    Path("list.csv").write_text("list,word,status\nmine,w1,accepted\n")
    assert run_command("suggest m.w2v w2 --list list.csv -o list.csv").exit_code == 0
    assert Path("list.csv").read_text("utf-8-sig").splitlines()[1:] == ["mine,w1,accepted", "mine,w2,accepted"]


@pytest.mark.parametrize("write", [api.save, api.export])
def test_api_refuses_the_source_of_a_model(write):
    (run,) = api.load("m.w2v")
    api.export("v.txt", run)
    (imported,) = api.load("v.txt")
    with pytest.raises(UserError, match="also the input"):
        write("corpus/a.txt", run)
    with pytest.raises(UserError, match="also the input"):
        write("v.txt", imported)


@pytest.mark.parametrize("command", list(WRITERS)[:4])
def test_free_space_is_checked_before_training(command, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100))
    assert "Free some space" in run_command(command, "new.w2v").stderr
    assert sorted(os.listdir()) == ["corpus", "m.w2v"]


def test_exports_and_reports_hold_no_absolute_path(tmp_path):
    Path("output").mkdir()
    Path("set.txt").write_text("low: w1 w2 w3\nhigh: w7 w8 w9\n")
    run_command("export m.w2v v.bin")
    reports = "--report output/r.html --report output/r.csv --report output/r.xlsx"
    commands = [
        f"compare {tmp_path}/m.w2v {tmp_path}/v.bin --seeds 1 --set {tmp_path}/set.txt {reports}",
        f"export {tmp_path}/m.w2v output/v.tsv",
        f"project {tmp_path}/m.w2v output/map.xlsx",
        f"suggest {tmp_path}/m.w2v --list {tmp_path}/list.txt -o output/list.xlsx",
    ]
    Path("list.txt").write_text("w1\n")
    for command in commands:
        assert run_command(command).exit_code == 0
    contents = []
    for path in Path("output").iterdir():
        contents.append(path.read_bytes())
        contents += map(base64.b64decode, re.findall(rb'base64,([^"]+)', path.read_bytes()))
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as archive:
                contents += map(archive.read, archive.namelist())
    assert tmp_path.name.encode() not in b"".join(contents)
