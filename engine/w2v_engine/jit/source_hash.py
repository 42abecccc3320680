"""Hashes of source code, used as cache keys. Missing source raises an error instead of giving a constant key."""

import ast
import functools
import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path

_HASH_LENGTH = 12  # hexadecimal digits
_PROJECT_PACKAGE_PREFIX = "w2v_"


@functools.cache
def hash_package_source(directory: Path) -> str:
    """Hash every Python file in `directory` and its subdirectories."""
    paths = list(directory.rglob("*.py"))
    if not paths:
        raise FileNotFoundError(f"directory={directory} contains no Python source to hash")
    return _hash_files(paths)


@functools.cache
def hash_module_source(filename: str) -> str:
    """Hash a module and every project module that its top-level imports reach, directly or indirectly.

    Those imports must have run already. They cover every helper and constant that its compiled code can inline.
    """
    visited_paths: set[Path] = set()
    pending_paths = [Path(filename)]
    while pending_paths:
        path = pending_paths.pop()
        if path not in visited_paths:
            visited_paths.add(path)
            pending_paths.extend(_find_project_imports(path))
    return _hash_files(visited_paths)


def _find_project_imports(path: Path) -> list[Path]:
    """Return the files that `path` imports from the project's packages or from its own directory."""
    imported_paths = []
    for name in _parse_imported_names(path):
        filename = getattr(sys.modules.get(name), "__file__", None)
        if filename is None:  # `name` is a built-in module, or an attribute of a module.
            continue
        if name.startswith(_PROJECT_PACKAGE_PREFIX) or Path(filename).parent == path.parent:
            imported_paths.append(Path(filename))
    return imported_paths


@functools.cache
def _parse_imported_names(path: Path) -> list[str]:
    """Return the dotted names in top-level imports. `from a import b` gives both `a` and `a.b`."""
    names: list[str] = []
    for statement in ast.parse(path.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names.extend(alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            if statement.level > 0 or statement.module is None:
                raise ImportError(f"{path}:{statement.lineno}: the JIT cache key needs an absolute import")
            names.append(statement.module)
            names.extend(f"{statement.module}.{alias.name}" for alias in statement.names)
    return names


def _hash_files(paths: Iterable[Path]) -> str:
    source = b"".join(path.read_bytes() for path in sorted(paths))
    return hashlib.sha256(source).hexdigest()[:_HASH_LENGTH]
