"""The manual's examples run, and its links resolve."""

import re
import shlex
from pathlib import Path

import pytest

from support.cli import run_w2v
from w2v_engine.cli import commands

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def read_examples(page_name, language):
    text = (ROOT / "docs" / page_name).read_text("utf-8")
    return "".join(re.findall(f"(?s)```{language}\n(.*?)```", text))


def test_python_examples_print_the_output_in_their_comments(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    code = read_examples("python.md", "python")
    exec(code, {})
    expected_lines = [text for text in re.findall(r"print\(.*  # (.*)", code) if "..." not in text]
    assert len(expected_lines) > 3
    assert set(expected_lines) <= set(capsys.readouterr().out.splitlines())


def test_command_line_examples_cover_every_command_and_succeed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = [shlex.split(line)[1:] for line in read_examples("command-line.md", "sh").splitlines()]
    assert {arguments[0] for arguments in examples} == set(commands.commands)
    for arguments in examples:
        result = run_w2v(*arguments)
        assert result.exit_code == 0, result.stderr
        assert result.stdout, arguments


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_point_to_existing_files_and_headings(page):
    for path, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path
        assert target.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()
