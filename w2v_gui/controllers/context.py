"""Creates and connects the models and controllers that all pages share."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtCore import QTimer

from w2v_gui.controllers.corpus_locator import CorpusLocator
from w2v_gui.controllers.dialog_service import DialogService
from w2v_gui.controllers.files import FileController
from w2v_gui.controllers.reading import ReadingController
from w2v_gui.controllers.recovery import RecoveryController
from w2v_gui.controllers.saving import SaveController
from w2v_gui.controllers.terms import TermsController
from w2v_gui.controllers.training import TrainingController
from w2v_gui.controllers.view_state import ViewStateController
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.appearance import AppearanceModel
from w2v_gui.models.navigation import NavigationModel
from w2v_gui.models.notifications import NotificationModel
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.models.word_lists import WordListModel

_TIMER_INTERVAL_MS = 33


class AppContext:
    """Outlives the views, which are rebuilt when the theme or language changes."""

    def __init__(self, create_dialogs: Callable[[AppContext], DialogService]) -> None:
        self.notifications = NotificationModel()
        self.scheduler = JobScheduler(self.notifications.report_error)
        self.appearance = AppearanceModel()
        self.word_lists = WordListModel()
        self.project = ProjectModel(self.word_lists)
        self.settings = SettingsModel(self.project)
        self.selection = SelectionModel(self.project)
        self.view_state = ViewStateController(self.project, self.selection)
        self.training = TrainingController(self.scheduler, self.project, self.settings, self.notifications)
        self.navigation = NavigationModel(self.project)
        self.reading = ReadingController(self.scheduler, self.project, self.training, self.navigation)
        self.terms = TermsController(self.scheduler, self.project, self.reading, self.notifications)
        self.corpus_locator = CorpusLocator(self.scheduler, self.project)
        self.saving = SaveController(self.scheduler, self.project, self.view_state, self.notifications)
        self.files = FileController(self)
        self.recovery = RecoveryController(self.scheduler, self.project, self.view_state)
        self.dialogs = create_dialogs(self)
        self._page_states: dict[object, Any] = {}

        # This timer is the only path from worker threads to the GUI thread.
        self.timer = QTimer(interval=_TIMER_INTERVAL_MS)
        self.timer.timeout.connect(self.scheduler.deliver_results)
        self.timer.timeout.connect(self.training.publish_revisions)
        self.timer.start()

    def get_page_state[StateT](self, state_class: Callable[[AppContext], StateT]) -> StateT:
        """Return the one instance of `state_class`, which is created on first use."""
        if state_class not in self._page_states:
            self._page_states[state_class] = state_class(self)
        return cast(StateT, self._page_states[state_class])

    def shut_down(self) -> None:
        """Stop training and queries, finish all writes, and block until no worker thread is left."""
        self.timer.stop()
        self.training.shut_down()
        self.scheduler.shut_down()
