"""Logs uncaught exceptions to errors.log, and reports them in the banner."""

import logging
import sys
from types import TracebackType

from PySide6.QtCore import QCoreApplication

from w2v_engine.app_directories import AppDirectory, create_private_directory, get_app_directory
from w2v_gui.models.notifications import NotificationModel

_logger = logging.getLogger("w2v_gui")


def install_exception_hook(notifications: NotificationModel) -> None:
    log_path = get_app_directory(AppDirectory.STATE) / "errors.log"
    handler = logging.FileHandler(log_path, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    _logger.addHandler(handler)

    def report_exception(
        error_type: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        sys.__excepthook__(error_type, error, traceback)
        template = QCoreApplication.translate(
            "app", "Something went wrong ({0}). Your runs are still here, and can be saved."
        )
        text = template.format(repr(error))
        try:
            create_private_directory(log_path.parent)
            _logger.error("Uncaught exception", exc_info=error)
        except OSError:
            notifications.post(text)
        else:
            details = QCoreApplication.translate("app", "The details are in {0}").format(log_path)
            notifications.post(f"{text} {details}")

    sys.excepthook = report_exception
