"""The choice of the current corpus, its size, and a few of its tokenized sentences."""

from PySide6.QtWidgets import QFrame

from w2v_engine.corpus.corpus import CorpusMetadata
from w2v_engine.corpus.samples import SAMPLES
from w2v_engine.corpus.summary import summarize_vocabulary
from w2v_engine.presentation.token_preview import format_example_sentences
from w2v_engine.word2vec.settings import Objective
from w2v_gui.i18n.formatting import format_tooltip, translate_message
from w2v_gui.models.project import ProjectModel
from w2v_gui.models.settings import SettingsModel
from w2v_gui.style.roles import StyleRole, set_style_role
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_column, create_row

_SENTENCE_COUNT = 3


class CorpusSummaryView(QFrame):
    def __init__(self, project: ProjectModel, settings: SettingsModel) -> None:
        super().__init__()
        set_style_role(self, StyleRole.PANEL)
        self._project = project
        self._settings = settings
        self.name_label = ElidedLabel(is_bold=True)
        self.corpus_combo_box = ChoiceComboBox(self.tr("The corpus that new runs train on"))
        self.corpus_combo_box.value_selected.connect(project.select_corpus)
        name_row = create_row(self.name_label, self.corpus_combo_box, spacing=6)
        name_row.setStretchFactor(self.corpus_combo_box, 1)
        self.size_label = PlainLabel(font_size=12, has_word_wrap=True)
        self.sentence_labels = [ElidedLabel(font_size=12, is_muted=True) for _ in range(_SENTENCE_COUNT)]
        self.warning_label = PlainLabel(font_size=12, has_word_wrap=True)
        set_style_role(self.warning_label, StyleRole.WARNING)
        labels = (self.size_label, *self.sentence_labels, self.warning_label)
        create_column(name_row, *labels, margins=(12, 8, 12, 10), spacing=2, parent=self)

        project.corpus_changed.connect(self._update_view)
        project.models_changed.connect(self._update_view)
        settings.changed.connect(self._update_view)
        if project.corpus_metadata is None:
            self.hide()
        else:
            self._show_corpus(project.corpus_metadata)

    def _update_view(self) -> None:
        metadata = self._project.corpus_metadata
        self.setVisible(metadata is not None)
        if metadata is None:
            self.corpus_combo_box.set_options({})
        else:
            self._show_corpus(metadata)

    def _show_name(self, metadata: CorpusMetadata) -> None:
        """A combo box replaces the name if the project has several corpora."""
        corpora = self._project.corpora
        has_choice = len(corpora) > 1
        self.name_label.setText(self.tr("Corpus") if has_choice else self.tr("Corpus: {0}").format(metadata.name))
        self.corpus_combo_box.setVisible(has_choice)
        self.corpus_combo_box.set_options({each: self._project.get_corpus_label(each) for each in corpora})
        self.corpus_combo_box.set_value(next(each for each in corpora if each.fingerprint == metadata.fingerprint))

    def _show_corpus(self, metadata: CorpusMetadata) -> None:
        vocabulary = metadata.vocabulary
        min_count = self._settings.resolve_settings(Objective.HS).min_count
        self._show_name(metadata)
        template = self.tr("{0:,} tokens\n{1:,} words reach min-count {2}")
        self.size_label.setText(template.format(vocabulary.token_count, vocabulary.count_words(min_count), min_count))

        warning = summarize_vocabulary(vocabulary, min_count).warning
        is_sample = "".join(metadata.inputs) in SAMPLES  # The samples are small by design.
        self.warning_label.setText(translate_message(warning) if warning else "")
        self.warning_label.setVisible(warning is not None and not is_sample)

        corpus = self._project.corpus
        sentences = format_example_sentences(corpus, _SENTENCE_COUNT) if corpus else []
        for index, label in enumerate(self.sentence_labels):
            sentence = sentences[index] if index < len(sentences) else ""
            label.setText(sentence)
            label.setToolTip(format_tooltip(sentence))
            label.setVisible(bool(sentence))
