"""Explains a missing display or system library, for which Qt would abort the process."""

import ctypes
import os
import shlex
import sys
from importlib.resources import files
from pathlib import Path

import click

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def require_display(inputs: tuple[str, ...]) -> None:
    """On Linux, create the QApplication, or exit with status 1 and the next step."""
    if sys.platform != "linux":
        return
    if not any(os.environ.get(name) for name in _DISPLAY_VARIABLES):
        raise click.ClickException(_describe_missing_display(inputs))
    try:
        from PySide6 import QtCore, QtWidgets
    except ImportError as error:
        raise click.ClickException(_describe_missing_library(error)) from error

    def handle_qt_message(message_type: QtCore.QtMsgType, context: object, text: str) -> None:
        if message_type != QtCore.QtMsgType.QtFatalMsg:
            return
        plugin_directory = Path(QtCore.QLibraryInfo.path(QtCore.QLibraryInfo.LibraryPath.PluginsPath))
        try:
            ctypes.CDLL(str(plugin_directory / "platforms/libqxcb.so"))
            reason = _describe_missing_display(inputs)
        except OSError as error:
            reason = _describe_missing_library(error)
        print(f"Error: {reason}", file=sys.stderr, flush=True)
        os._exit(1)  # Qt aborts if this handler returns.

    QtCore.qInstallMessageHandler(handle_qt_message)
    if QtWidgets.QApplication.instance() is None:
        QtWidgets.QApplication(sys.argv[:1])
    QtCore.qInstallMessageHandler(None)


def _describe_missing_display(inputs: tuple[str, ...]) -> str:
    executable_path = Path(sys.executable).with_name("w2v")
    executable = shlex.quote(os.path.relpath(executable_path)) if executable_path.exists() else "w2v"
    lines = ["There is no display to open a window on. The w2v command does the same job:"]
    if inputs and inputs[0].endswith(".w2v"):
        model_path = shlex.quote(inputs[0])
    else:
        model_path = "model.w2v"
        lines.append(f"  {executable} train {shlex.join(inputs) or 'sample:news'} -o {model_path}")
    word = "WORD" if inputs else "法国"
    lines.append(f"  {executable} neighbours {model_path} {word}")
    return "\n".join(lines)


def _describe_missing_library(error: Exception) -> str:
    packages = " ".join((files("w2v_resources") / "debian-packages.txt").read_text().split())
    return f"A system library is missing ({error}).\nOn Debian or Ubuntu, run:\n  sudo apt-get install {packages}"
