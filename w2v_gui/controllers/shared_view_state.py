"""The state of views that belong to no single page."""

from typing import TYPE_CHECKING

from w2v_gui.controllers.live_map import LiveMapController
from w2v_gui.models.analysis_log import AnalysisLog
from w2v_gui.models.settings_form import SettingsFormModel

if TYPE_CHECKING:
    from w2v_gui.controllers.context import AppContext


class SharedViewState:
    """Get the instance with `context.get_page_state(SharedViewState)`."""

    def __init__(self, context: AppContext) -> None:
        self.live_map = LiveMapController(context.scheduler, context.project)
        self.settings_form = SettingsFormModel()
        self.analysis_log = AnalysisLog(context.project)
