"""Arranges the reading form beside its results."""

from w2v_gui.controllers.context import AppContext
from w2v_gui.pages.corpus.frequencies import WordFrequencyView
from w2v_gui.pages.corpus.reading_form import ReadingForm
from w2v_gui.pages.corpus.terms import TermsView
from w2v_gui.pages.corpus.tokens import TokensView
from w2v_gui.pages.corpus.zipf import ZipfView
from w2v_gui.pages.page import Page, create_horizontal_splitter, create_vertical_splitter


class CorpusPage(Page):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        scheduler = context.scheduler
        reading = context.reading
        self.form = ReadingForm(reading, context.dialogs)
        self.tokens_view = TokensView(scheduler, context.project, reading, context.dialogs)
        self.terms_view = TermsView(scheduler, context.project, reading.model, context.terms)
        self.zipf_view = ZipfView(scheduler, context.project, reading.model, context.settings)
        self.frequency_view = WordFrequencyView(scheduler, context.project, reading.model, context.selection)
        segmentation = create_vertical_splitter("corpus-segmentation", {self.tokens_view: 350, self.terms_view: 320})
        counts = create_vertical_splitter("corpus-counts", {self.zipf_view: 350, self.frequency_view: 320})
        self.set_content(create_horizontal_splitter("corpus", {self.form: 330, segmentation: 590, counts: 360}))
