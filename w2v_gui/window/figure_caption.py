"""Writes a figure's caption from what its panel was computed from, so that no panel can omit its word or model."""

import dataclasses
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from w2v_engine.corpus.corpus import Corpus, CorpusMetadata
from w2v_engine.models import Model, Run
from w2v_gui.views.async_view import AsyncView
from w2v_gui.widgets.panel import Panel

_WORD_FIELD_NAMES = ("word", "selected_word", "query_text")
_MAX_DEPTH = 4
_MAX_SEQUENCE_LENGTH = 100  # A longer sequence holds data, not models.


def build_caption(panel: Panel) -> str:
    request = panel.computation.request if isinstance(panel, AsyncView) else None
    words = []
    model_names = []
    corpus_names = []
    for name, value in _iterate_fields(request):
        if name in _WORD_FIELD_NAMES and isinstance(value, str):
            words.append(value)
        if isinstance(value, Model):
            model_names.append(value.name)
        if isinstance(value, Run):
            corpus_names.append(value.corpus_metadata.name)
        elif isinstance(value, Corpus):
            corpus_names.append(value.metadata.name)
        elif isinstance(value, CorpusMetadata):
            corpus_names.append(value.name)
    parts = [
        _format_part(QCoreApplication.translate("FigureCaption", "Query: {0}"), words),
        _format_part(QCoreApplication.translate("FigureCaption", "Model: {0}"), model_names),
        _format_part(QCoreApplication.translate("FigureCaption", "Corpus: {0}"), corpus_names),
    ]
    lines = [" · ".join(filter(None, parts)), " · ".join(filter(None, panel.get_figure_notes()))]
    return "\n".join(filter(None, lines))


def _format_part(template: str, values: list[str]) -> str:
    text = "; ".join(dict.fromkeys(filter(None, values)))
    return template.format(text) if text else ""


def _iterate_fields(value: object, name: str = "", depth: int = 0) -> Iterator[tuple[str, object]]:
    """Yield (field name, value) for `value` and for the dataclass fields and tuple items nested in it."""
    yield name, value
    if depth == _MAX_DEPTH or isinstance(value, Model | Corpus | CorpusMetadata):
        return
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            if field.compare:  # The other fields of a request are caches.
                yield from _iterate_fields(getattr(value, field.name), field.name, depth + 1)
    elif isinstance(value, tuple | list) and len(value) <= _MAX_SEQUENCE_LENGTH:
        item_names = getattr(value, "_fields", [""] * len(value))
        for item_name, item in zip(item_names, value, strict=True):
            yield from _iterate_fields(item, item_name, depth + 1)
