"""Update the Chinese catalog from the source code, compile it, and list the untranslated strings.

Run it after changing any interface text. A string that moves to another class keeps its translation.
Add missing translations in Qt Linguist, a text editor or a JSON file, and run it again.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

PROJECT_DIRECTORY = Path(__file__).parents[1]
CATALOG_PATH = PROJECT_DIRECTORY / "resources/w2v_resources/zh_CN.ts"
_BASE_TEMPLATE_CLASSES = frozenset({"Message", "UserError"})
_SINGLE_PLACEHOLDER = re.compile(r"\{\w*\}")


class CatalogEntry(NamedTuple):
    context: str
    source: str
    translation: str  # empty if unfinished


def find_templates(project_directory: Path) -> list[str]:
    """Return the templates passed to `Message`, `UserError` and their subclasses.

    The command line is English only, so its package is skipped.
    """
    paths = [*(project_directory / "engine").rglob("*.py"), *(project_directory / "w2v_gui").rglob("*.py")]
    modules = {
        path: ast.parse(path.read_text("utf-8"), path)
        for path in paths
        if "cli" not in path.relative_to(project_directory).parts
    }
    classes = [node for module in modules.values() for node in ast.walk(module) if isinstance(node, ast.ClassDef)]
    class_names = _find_template_classes(classes)
    templates: set[str] = set()
    for path, module in modules.items():
        for call in _iterate_template_calls(module, class_names):
            if call.args:
                templates.update(_evaluate_template(call.args[0], module, path))
    return sorted(template for template in templates if not _SINGLE_PLACEHOLDER.fullmatch(template))


def read_catalog(catalog_path: Path) -> list[CatalogEntry]:
    return [entry for entry, _ in _iterate_messages(ElementTree.parse(catalog_path).getroot())]


def update_catalog(
    catalog_path: Path, new_translations: Mapping[str, str], project_directory: Path = PROJECT_DIRECTORY
) -> None:
    """Synchronize the catalog with the source code, and fill untranslated entries by their source text.

    Existing translations take precedence over `new_translations`.
    """
    previous_entries = read_catalog(catalog_path)
    with tempfile.TemporaryDirectory() as stub_directory:
        # lupdate recognizes only Qt's own functions, so the templates are passed to it in a generated module.
        lines = [
            f'QT_TRANSLATE_NOOP("engine", {json.dumps(template, ensure_ascii=False)})\n'
            for template in find_templates(project_directory)
        ]
        Path(stub_directory, "engine.py").write_text("".join(lines), "utf-8")
        options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-sort-messages"]
        arguments = [*options, str(project_directory / "w2v_gui"), stub_directory, "-ts", str(catalog_path)]
        _run_qt_tool("lupdate", arguments)
        _fill_translations(catalog_path, previous_entries, new_translations)
        _run_qt_tool("lupdate", arguments)  # Restores Qt's formatting of the file.


def compile_catalog(catalog_path: Path) -> None:
    """Write the .qm file beside `catalog_path`."""
    _run_qt_tool("lrelease", [str(catalog_path)])


def _get_name(expression: ast.expr) -> str:
    """Return the last component of a possibly dotted name, or "" for any other expression."""
    match expression:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
    return ""


def _inherits_from(class_node: ast.ClassDef, base_names: set[str]) -> bool:
    return any(_get_name(base) in base_names for base in class_node.bases)


def _accepts_template(class_node: ast.ClassDef) -> bool:
    """Whether the class inherits its constructor, or defines one whose first parameter is `template`."""
    for node in class_node.body:
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            parameter_names = [parameter.arg for parameter in node.args.posonlyargs + node.args.args]
            return parameter_names[1:2] == ["template"]
    return True


def _find_template_classes(classes: Sequence[ast.ClassDef]) -> set[str]:
    """Return the names of the base classes, and of their direct and indirect subclasses that accept a template."""
    names = set(_BASE_TEMPLATE_CLASSES)
    while True:
        subclass_names = {node.name for node in classes if _inherits_from(node, names) and _accepts_template(node)}
        if subclass_names <= names:
            return names
        names |= subclass_names


def _iterate_template_calls(module: ast.Module, class_names: set[str]) -> Iterator[ast.Call]:
    """Yield the constructor calls of `class_names`, including `super().__init__` calls in their subclasses."""
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and _get_name(node.func) in class_names:
            yield node
        elif isinstance(node, ast.ClassDef) and _inherits_from(node, class_names):
            for descendant in ast.walk(node):
                if isinstance(descendant, ast.Call) and _get_name(descendant.func) == "__init__":
                    yield descendant


def _evaluate_template(expression: ast.expr, module: ast.Module, path: Path) -> list[str]:
    """Return the possible values of a string literal, a conditional expression or a module-level constant."""
    match expression:
        case ast.Constant(value=str(template)):
            return [template]
        case ast.IfExp(body=body, orelse=alternative):
            return _evaluate_template(body, module, path) + _evaluate_template(alternative, module, path)
        case ast.Name(id=name):
            for statement in module.body:
                if isinstance(statement, ast.Assign) and _get_name(statement.targets[0]) == name:
                    return _evaluate_template(statement.value, module, path)
        case ast.JoinedStr() | ast.BinOp():
            raise ValueError(
                f"{path}:{expression.lineno}: a computed template cannot be translated; "
                "use a string literal with {placeholders}"
            )
    return []  # A template that is forwarded or read from a file is a literal elsewhere.


def _iterate_messages(root: ElementTree.Element) -> Iterator[tuple[CatalogEntry, ElementTree.Element]]:
    """Yield each entry with its <translation> element."""
    for context in root.iter("context"):
        for message in context.iter("message"):
            element = message.find("translation")
            assert element is not None
            translation = "" if "type" in element.attrib else element.text or ""
            yield CatalogEntry(context.findtext("name", ""), message.findtext("source", ""), translation), element


def _fill_translations(
    catalog_path: Path, previous_entries: Sequence[CatalogEntry], new_translations: Mapping[str, str]
) -> None:
    tree = ElementTree.parse(catalog_path)
    messages = list(_iterate_messages(tree.getroot()))
    current_keys = {(entry.context, entry.source) for entry, _ in messages}
    translated_entries = [entry for entry in previous_entries if entry.translation]
    removed_entries = [entry for entry in translated_entries if (entry.context, entry.source) not in current_keys]
    # If contexts disagree, the translation of a removed entry wins, because that is the string that moved.
    translation_memory = dict(new_translations)
    for entry in translated_entries + removed_entries:
        translation_memory[entry.source] = entry.translation
    for entry, element in messages:
        if not entry.translation and entry.source in translation_memory:
            element.text = translation_memory[entry.source]
            element.attrib.pop("type", None)
    tree.write(catalog_path, encoding="utf-8", xml_declaration=True)


def _run_qt_tool(name: str, arguments: Sequence[str]) -> None:
    executable = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([executable, "-silent", *arguments], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("json_paths", nargs="*", type=Path, metavar="JSON", help='a file of {"English": "中文"}')
    new_translations: dict[str, str] = {}
    for json_path in parser.parse_args().json_paths:
        new_translations.update(json.loads(json_path.read_text("utf-8")))
    update_catalog(CATALOG_PATH, new_translations)
    compile_catalog(CATALOG_PATH)
    missing = [f"{entry.context}: {entry.source}" for entry in read_catalog(CATALOG_PATH) if not entry.translation]
    if missing:
        sys.exit("\n".join(["Not translated yet:", *missing]))


if __name__ == "__main__":
    main()
