"""A method as the content of a report section, and as Markdown."""

import re
import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from w2v_engine.messages import Message, Translate
from w2v_engine.presentation.method.paragraphs import format_paragraph, format_repeatability, join_sentences
from w2v_engine.presentation.method.run_method import RunMethod
from w2v_engine.presentation.method.tables import build_method_tables
from w2v_engine.presentation.specs import TableSpec, format_cell
from w2v_engine.readers.formats import METHOD_MARKER

if TYPE_CHECKING:
    from w2v_engine.presentation.method.analyses import AnalysisMethod

METHOD_TITLE = Message("Method")
_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<>|$~&]|(?<!\w)_|_(?!\w)")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_MIN_FENCE_LENGTH = 3


class RunPassage(NamedTuple):
    name: str
    paragraph: str
    commands: str  # one a line, quoted for a POSIX shell; empty if there are none
    repeatability: str


class ListFile(NamedTuple):
    caption: str
    content: str


class MethodDocument(NamedTuple):
    passages: list[RunPassage]
    tables: list[TableSpec]
    list_files: list[ListFile]


def build_method_document(methods: Sequence[RunMethod], translate: Translate = str) -> MethodDocument:
    passages = [
        RunPassage(
            name=method.run.name,
            paragraph=format_paragraph(method, translate),
            commands="\n".join(map(shlex.join, method.commands)),
            repeatability=format_repeatability(method, translate),
        )
        for method in methods
    ]
    content_by_name = {name: content for method in methods for name, content in method.list_files.items()}
    for method in methods:
        for analysis in method.analyses:
            passages.append(_build_analysis_passage(method, analysis, translate))
            content_by_name |= analysis.list_files
    list_files = [
        ListFile(translate(Message("Save these lines in UTF-8 as {name}", name=name)), content)
        for name, content in content_by_name.items()
    ]
    return MethodDocument(passages, build_method_tables(methods), list_files)


def render_markdown(methods: Sequence[RunMethod], translate: Translate = str) -> str:
    document = build_method_document(methods, translate)
    blocks = [METHOD_MARKER, f"# {translate(METHOD_TITLE)}"]
    for passage in document.passages:
        blocks += [f"## {_escape_text(passage.name)}", _escape_text(passage.paragraph)]
        if passage.commands:
            blocks.append(_format_code(passage.commands, "sh"))
        blocks.append(_escape_text(passage.repeatability))
    for table in document.tables:
        if table.rows:
            blocks += [f"## {translate(table.title)}", _format_table(table, translate)]
    for list_file in document.list_files:
        blocks += [f"## {list_file.caption}", _format_code(list_file.content.rstrip("\n"), "text")]
    # A control character in a name must not reach the terminal.
    return _CONTROL_CHARACTER.sub("\N{REPLACEMENT CHARACTER}", "\n\n".join(blocks) + "\n")


def _build_analysis_passage(method: RunMethod, analysis: AnalysisMethod, translate: Translate) -> RunPassage:
    return RunPassage(
        name=translate(Message("Analysis with {name}", name=method.run.name)),
        paragraph=join_sentences(analysis.sentences, translate),
        commands=shlex.join(["w2v", analysis.subcommand, method.file_name, *analysis.arguments]),
        repeatability=translate(Message("Given the same vectors, this command gives the same numbers.")),
    )


def _escape_text(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text).replace("\n", " ")


def _format_code(code: str, language: str) -> str:
    """The fence is longer than any run of backticks in `code`."""
    max_run_length = max(map(len, re.findall("`+", code)), default=0)
    fence = "`" * max(max_run_length + 1, _MIN_FENCE_LENGTH)
    return f"{fence}{language}\n{code}\n{fence}"


def _format_table(table: TableSpec, translate: Translate) -> str:
    lines = [[format_cell(column.title, translate=translate) for column in table.columns]]
    lines.append(["---"] * len(table.columns))
    for row in table.rows:
        cells = zip(row, table.columns, strict=True)
        lines.append([format_cell(cell, column.number_format, translate) for cell, column in cells])
    return "\n".join(f"| {' | '.join(map(_escape_text, line))} |" for line in lines)
