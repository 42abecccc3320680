"""What the Explore page shows: one model, its answer to the selected query, and the chosen tabs."""

from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from w2v_engine.errors import UserError
from w2v_engine.models import Model
from w2v_engine.queries.answers import Answer

NEIGHBOUR_COUNT = 20


class ExploreTab(StrEnum):
    QUERY = "query"
    CONCORDANCE = "concordance"
    WORD_LISTS = "word_lists"
    ALIGNMENT = "alignment"


class MapMode(StrEnum):
    CURRENT = "current"
    REPLAY = "replay"
    NETWORK = "network"
    MATRIX = "matrix"


@dataclass(frozen=True, eq=False)
class QueryOutcome:
    """Exactly one of `answer` and `error` is set. Outcomes compare by identity."""

    model: Model
    query_text: str
    answer: Answer | None = None
    error: UserError | None = None


class ExplorationModel(QObject):
    model_changed = Signal()
    revision_changed = Signal()
    outcome_changed = Signal()
    tab_changed = Signal()
    map_mode_changed = Signal()
    drafts_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model: Model | None = None
        self._revision = 0
        self._outcome: QueryOutcome | None = None
        self._tab = ExploreTab.QUERY
        self._map_mode = MapMode.CURRENT
        self._query_draft = ""
        self._word_list_draft = ""

    @property
    def model(self) -> Model | None:
        return self._model

    @property
    def revision(self) -> int:
        """The revision of `model` when it was chosen, or when its weights last stopped changing."""
        return self._revision

    @property
    def outcome(self) -> QueryOutcome | None:
        return self._outcome

    @property
    def answer(self) -> Answer | None:
        return self._outcome.answer if self._outcome else None

    @property
    def tab(self) -> ExploreTab:
        return self._tab

    @property
    def map_mode(self) -> MapMode:
        return self._map_mode

    @property
    def query_draft(self) -> str:
        """The text in the query box, submitted or not."""
        return self._query_draft

    @property
    def word_list_draft(self) -> str:
        """The typed words that have not been added to a list yet."""
        return self._word_list_draft

    def set_model(self, model: Model | None) -> None:
        """Discard the outcome, which belongs to the previous model."""
        if model is self._model:
            return
        had_outcome = self._outcome is not None
        self._model = model
        self._revision = model.revision if model else 0
        self._outcome = None
        self.model_changed.emit()
        if had_outcome:
            self.outcome_changed.emit()

    def set_revision(self, revision: int) -> None:
        if revision != self._revision:
            self._revision = revision
            self.revision_changed.emit()

    def set_outcome(self, outcome: QueryOutcome) -> None:
        self._outcome = outcome
        self.outcome_changed.emit()

    def set_tab(self, tab: ExploreTab) -> None:
        if tab != self._tab:
            self._tab = tab
            self.tab_changed.emit()

    def set_map_mode(self, map_mode: MapMode) -> None:
        if map_mode != self._map_mode:
            self._map_mode = map_mode
            self.map_mode_changed.emit()

    def set_query_draft(self, text: str) -> None:
        if text != self._query_draft:
            self._query_draft = text
            self.drafts_changed.emit()

    def set_word_list_draft(self, text: str) -> None:
        if text != self._word_list_draft:
            self._word_list_draft = text
            self.drafts_changed.emit()
