"""The most frequent words. An export contains all words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.presentation.word_counts import FrequencyRow, build_frequency_rows
from w2v_engine.progress import Progress
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.reading import ReadingModel
from w2v_gui.models.selection import SelectionModel
from w2v_gui.pages.corpus.vocabulary_view import VocabularyView
from w2v_gui.widgets.panel import RowLoader
from w2v_gui.widgets.table import DataTable, TableColumn

_MAX_DISPLAYED_WORDS = 1000


@dataclass(frozen=True)
class WordFrequencyRequest:
    vocabulary: Vocabulary


class WordFrequencyView(VocabularyView[WordFrequencyRequest, list[FrequencyRow]]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, reading_model: ReadingModel, selection: SelectionModel
    ) -> None:
        super().__init__(scheduler, project, reading_model)
        self._selection = selection
        self._vocabulary: Vocabulary | None = None
        self.table = DataTable(
            self.tr("Commonest words"),
            TableColumn(self.tr("word")),
            TableColumn(self.tr("uses"), ","),
            TableColumn(self.tr("share"), ".2%"),
        )
        self.table.row_activated.connect(self._select_row)
        self.set_content(self.tr("Commonest words"), self.tr("The words that occur most often."), self.table)

    def build_vocabulary_request(self, vocabulary: Vocabulary) -> WordFrequencyRequest:
        return WordFrequencyRequest(vocabulary)

    @staticmethod
    def compute(request: WordFrequencyRequest, progress: Progress) -> list[FrequencyRow]:
        return build_frequency_rows(request.vocabulary, _MAX_DISPLAYED_WORDS)

    def present(self, request: WordFrequencyRequest, result: list[FrequencyRow]) -> None:
        vocabulary = request.vocabulary
        self._vocabulary = vocabulary
        self.table.set_rows(result)
        template = self.tr("{0:,} of {1:,} words")
        if vocabulary.omitted_counts:
            template = self.tr("{0:,} of the {1:,} words that have a vector")
        self.set_hint(template.format(len(result), len(vocabulary)))

    def create_row_loader(self) -> RowLoader | None:
        vocabulary = self._vocabulary
        if vocabulary is None or not self.is_content_shown:
            return None
        header_rows = self.table.prepend_header([])
        return lambda _: [*header_rows, *build_frequency_rows(vocabulary)]

    def _select_row(self, row: Sequence[Any]) -> None:
        self._selection.select(row[0])
