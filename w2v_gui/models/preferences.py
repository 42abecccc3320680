"""Preferences and recent files, which persist between starts."""

import contextlib
import json
from pathlib import Path

from PySide6.QtCore import QSettings

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory

_MAX_RECENT_FILE_COUNT = 8


def open_preferences() -> QSettings:
    config_directory = get_app_directory(AppDirectory.CONFIG)
    with contextlib.suppress(OSError):  # The app also runs with a read-only home directory.
        create_private_directory(config_directory)
    return QSettings(str(config_directory / "window.ini"), QSettings.Format.IniFormat)


def read_recent_files() -> list[str]:
    """Return the paths, most recent first."""
    try:
        return [str(path) for path in json.loads(_get_recent_files_path().read_bytes())]
    except OSError, ValueError, TypeError:
        return []


def add_recent_file(path: str) -> None:
    """Not stored in QSettings, whose sync would block the GUI thread until a just-saved project is on disk."""
    paths = list(dict.fromkeys([path, *read_recent_files()]))
    list_path = _get_recent_files_path()
    with contextlib.suppress(OSError):
        create_private_directory(list_path.parent)
        list_path.write_text(json.dumps(paths[:_MAX_RECENT_FILE_COUNT]), "ascii")


def _get_recent_files_path() -> Path:
    return get_app_directory(AppDirectory.CONFIG) / "recent.json"
