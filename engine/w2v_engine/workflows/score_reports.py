"""Summarizes every column of scores, as `w2v score` reports them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from w2v_engine.corpus.corpus import Corpus
from w2v_engine.documents.grouping import Grouping
from w2v_engine.messages import Message
from w2v_engine.progress import Progress, ignore_progress, split_progress
from w2v_engine.workflows.scores import ScoresResult, ScoreSummary, summarize_scores


@dataclass(frozen=True, repr=False)
class ScoreReport:
    summaries: list[ScoreSummary]  # one for each column
    notices: tuple[Message, ...] = ()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.summaries))

    @property
    def scores(self) -> dict[str, np.ndarray]:
        """Each column's value for every document, by its name."""
        return {summary.column.name: summary.column.values for summary in self.summaries}

    def to_dict(self) -> dict[str, Any]:
        document_count = len(self.summaries[0].column.values)
        return {"documents": document_count, "columns": [summary.to_dict() for summary in self.summaries]}


def report_scores(
    corpus: Corpus,
    result: ScoresResult,
    grouping: Grouping | None,
    top: int,
    progress: Progress = ignore_progress,
) -> ScoreReport:
    summaries = []
    for index, column in enumerate(result.columns):
        column_progress = split_progress(progress, index, len(result.columns))
        summaries.append(summarize_scores(corpus, column, grouping, top, progress=column_progress))
    notices = [*result.notices, *(notice for summary in summaries for notice in summary.notices)]
    return ScoreReport(summaries, tuple({str(notice): notice for notice in notices}.values()))
