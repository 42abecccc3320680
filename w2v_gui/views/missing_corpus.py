"""The placeholder of a view whose corpus is not loaded."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.models.project import ProjectModel
from w2v_gui.views.async_view import Placeholder
from w2v_gui.widgets.panel import PlaceholderAction


def create_missing_corpus_placeholder(
    metadata: CorpusMetadata, project: ProjectModel, dialogs: DialogService
) -> Placeholder:
    """The view must observe `project.corpus_changed`."""
    if project.is_corpus_pending(metadata):
        return Placeholder(QCoreApplication.translate("missing_corpus", "Reading {0}…").format(metadata.name))
    error_message = project.get_corpus_error(metadata)
    if error_message:
        reason = translate_message(error_message)
    else:
        template = QCoreApplication.translate("missing_corpus", "The saved file holds no text, and {0} was not found.")
        reason = template.format(metadata.name)
    button_text = QCoreApplication.translate("missing_corpus", "Find the text…")
    return Placeholder(reason, PlaceholderAction(button_text, partial(dialogs.require_corpus, metadata)))
