"""The size of the corpus, and its Zipf curve with the min-count threshold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from w2v_engine.corpus.vocabulary import Vocabulary
from w2v_engine.presentation.word_counts import ZipfChart, build_zipf_chart
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.reading import ReadingModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.pages.corpus.vocabulary_view import VocabularyView
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.style.theme import get_theme
from w2v_gui.widgets.labels import PlainLabel
from w2v_gui.widgets.layouts import create_column
from w2v_gui.widgets.line_plot import LinePlot, PlotAxis, PlotSeries
from w2v_gui.widgets.panel import RowLoader

_TICK_LABEL_BY_EXPONENT = dict(enumerate(("1", "10", "100", "1k", "10k", "100k", "1M", "10M", "100M", "1G")))
_MAX_HOVER_CHARACTERS = 20


@dataclass(frozen=True)
class ZipfRequest:
    vocabulary: Vocabulary
    min_count: int | None  # None selects the default for the size of `vocabulary`


class ZipfView(VocabularyView[ZipfRequest, ZipfChart]):
    def __init__(
        self, scheduler: JobScheduler, project: ProjectModel, reading_model: ReadingModel, settings: SettingsModel
    ) -> None:
        super().__init__(scheduler, project, reading_model)
        self._settings = settings
        self._words: Sequence[str] = ()
        self.summary_label = PlainLabel(has_word_wrap=True)
        self.warning_label = PlainLabel(font_size=12, has_word_wrap=True)
        set_style_role(self.warning_label, StyleRole.WARNING)
        self.plot = LinePlot(self.tr("rank of the word"), self._describe_point, y_axis_width=36)
        for axis in PlotAxis:
            self.plot.set_tick_labels(axis, _TICK_LABEL_BY_EXPONENT)
        content = QWidget()
        layout = create_column(self.summary_label, self.warning_label, self.plot, parent=content)
        layout.setStretchFactor(self.plot, 1)
        explanation = self.tr(
            "Each word's count against its rank, both on log scales. In natural text this is near a straight line: "
            "Zipf's law. Words below the dashed line get no vector."
        )
        self.set_content(self.tr("Size and Zipf curve"), explanation, content)
        self.picture_widget = self.plot
        self.observe(settings.changed)

    def build_vocabulary_request(self, vocabulary: Vocabulary) -> ZipfRequest:
        return ZipfRequest(vocabulary, self._settings.overrides.get("min_count"))

    @staticmethod
    def compute(request: ZipfRequest, progress: Progress) -> ZipfChart:
        return build_zipf_chart(request.vocabulary, request.min_count)

    def present(self, request: ZipfRequest, result: ZipfChart) -> None:
        self._words = request.vocabulary.words
        summary = result.summary
        template = self.tr("{0:,} tokens, {1:,} distinct words.\nMin-count {2} keeps {3:,} words: {4:.1%} of the text.")
        self.summary_label.setText(
            template.format(
                request.vocabulary.token_count,
                result.distinct_word_count,
                result.min_count,
                summary.word_count,
                summary.coverage,
            )
        )
        self.warning_label.setText(translate_message(summary.warning) if summary.warning else "")
        self.warning_label.setVisible(summary.warning is not None)
        self.plot.set_axis_ranges(result.x_range, result.y_range)
        self.plot.set_series([PlotSeries("", result.log_ranks, result.log_counts, QColor(get_theme().accent))])
        threshold_label = self.tr("min-count {0}").format(result.min_count)
        self.plot.set_reference_lines([(result.log_min_count, threshold_label)], has_left_labels=True)

    def get_figure_notes(self) -> list[str]:
        return self.summary_label.text().splitlines()

    def create_coordinate_loader(self) -> RowLoader:
        """Ranks and counts, where the plot holds their logarithms."""
        rows: list[Sequence[Any]] = [(self.tr("rank"), self.tr("frequency"))]
        for line in self.plot.series:
            for log_rank, log_count in zip(line.x.tolist(), line.y.tolist(), strict=True):
                rows.append((round(10**log_rank), round(10**log_count)))
        return lambda _: rows

    def _describe_point(self, series_label: str, log_rank: float, log_count: float) -> str:
        rank = round(10**log_rank)
        word = "?"  # A project file omits the spellings of rare words.
        if rank <= len(self._words):
            word = self._words[rank - 1][:_MAX_HOVER_CHARACTERS]
        return self.tr("{0}: rank {1:,}, {2:,} uses").format(word, rank, round(10**log_count))
