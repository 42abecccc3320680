"""The words that are spelled most like the selected word: a similarity that needs no training."""

from dataclasses import dataclass

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.lessons.spelling import find_similar_spellings
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.style.theme import get_theme
from w2v_gui.views.async_view import AsyncView, Placeholder
from w2v_gui.widgets.rank_list import RankList

_WORD_COUNT = 10


@dataclass(frozen=True)
class SpellingRequest:
    vocabulary: Vocabulary
    word: str


class SpellingView(AsyncView[SpellingRequest, list[tuple[str, float]]]):
    def __init__(self, scheduler: JobScheduler, project: ProjectModel, selection: SelectionModel) -> None:
        super().__init__(scheduler)
        self._project = project
        self._selection = selection
        self.rank_list = RankList(_WORD_COUNT, get_theme().get_role_color("plain"), ".0%")
        self.rank_list.setAccessibleName(self.tr("Spelt alike"))
        self.rank_list.entry_activated.connect(selection.select)
        explanation = self.tr("A hand-made feature: the share of characters in common.")
        self.set_content(self.tr("Spelt alike"), explanation, self.rank_list)
        self.picture_widget = self.rank_list
        self.observe(project.corpus_changed, selection.changed)

    def build_request(self) -> SpellingRequest | Placeholder:
        metadata = self._project.corpus_metadata
        if metadata is None:
            return Placeholder(self.tr("This needs a text. Open a sample or a file of your own."))
        return SpellingRequest(metadata.vocabulary, self._selection.word)

    @staticmethod
    def compute(request: SpellingRequest, progress: Progress) -> list[tuple[str, float]]:
        return find_similar_spellings(request.vocabulary.words, request.word, _WORD_COUNT)

    def present(self, request: SpellingRequest, result: list[tuple[str, float]]) -> None:
        self.set_hint(self.tr("characters shared with {0}").format(request.word))
        self.rank_list.set_ranking(result)
        if not result:
            self.show_placeholder(self.tr("No word shares a character with this one."))
