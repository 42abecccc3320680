"""The row of inputs at the top of each tab."""

from enum import Enum, auto

from PySide6.QtWidgets import QWidget

from w2v_engine.queries.word_lists import WordList
from w2v_engine.workflows.scores import ListMeasure
from w2v_gui.models.analysis import AnalysisModel, Choice, TextInput
from w2v_gui.models.word_lists import WordListModel
from w2v_gui.pages.analyse.controls import create_combo_choice, create_text_input
from w2v_gui.pages.analyse.state import AnalyseState
from w2v_gui.widgets.choices import ChoiceComboBox
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layouts import create_row

_PREVIEW_WORD_COUNT = 40


class ScoreSource(Enum):
    """The values of `Choice.SCORE_SOURCE` other than the name of a word list, which cannot equal them."""

    TYPED_WORDS = auto()
    AXIS = auto()


def get_score_source(analysis: AnalysisModel, word_lists: WordListModel) -> ScoreSource | WordList:
    """Fall back to the typed words if the chosen list has been renamed, emptied or removed."""
    choice = analysis.get_choice(Choice.SCORE_SOURCE)
    if isinstance(choice, ScoreSource):
        return choice
    for word_list in word_lists.lists:
        if word_list.name == choice and word_list.accepted:
            return word_list
    return ScoreSource.TYPED_WORDS


class UsageBar(QWidget):
    def __init__(self, state: AnalyseState) -> None:
        super().__init__()
        self.word_edit = create_text_input(state.analysis, TextInput.WORD, self.tr("A word"))
        description = self.tr("Words to compare it with, such as: peace, terror")
        self.similar_edit = create_text_input(state.analysis, TextInput.SIMILAR_WORDS, description)
        self.word_edit.setMaximumWidth(220)
        self.word_edit.editingFinished.connect(state.controller.submit_word)
        word_label = PlainLabel(self.tr("Word"))
        similar_label = PlainLabel(self.tr("Similarity to"))
        create_row(word_label, self.word_edit, similar_label, self.similar_edit, spacing=8, parent=self)


class AxisInputs(QWidget):
    def __init__(self, analysis: AnalysisModel) -> None:
        super().__init__()
        self.negative_edit = create_text_input(analysis, TextInput.NEGATIVE_POLE, self.tr("Negative pole: he, man"))
        self.positive_edit = create_text_input(analysis, TextInput.POSITIVE_POLE, self.tr("Positive pole: she, woman"))
        from_label = PlainLabel(self.tr("Axis from"))
        to_label = PlainLabel(self.tr("to"))
        create_row(from_label, self.negative_edit, to_label, self.positive_edit, spacing=8, parent=self)


class DocumentScoresBar(QWidget):
    def __init__(self, analysis: AnalysisModel, word_lists: WordListModel) -> None:
        super().__init__()
        self._analysis = analysis
        self._word_lists = word_lists
        self.source_combo_box = ChoiceComboBox(self.tr("Score by"))
        self.source_combo_box.setMinimumContentsLength(16)
        description = self.tr("The words to count, such as: tax, debt, budget")
        self.words_edit = create_text_input(analysis, TextInput.LIST_WORDS, description)
        self.axis_inputs = AxisInputs(analysis)
        self._list_label = ElidedLabel(is_muted=True)
        measure_labels = {
            ListMeasure.RATE: self.tr("Hits per 1,000 tokens"),
            ListMeasure.HITS: self.tr("Hits"),
            ListMeasure.TFIDF: self.tr("TF-IDF weighted hits"),
        }
        self.measure_combo_box = create_combo_choice(analysis, Choice.LIST_MEASURE, self.tr("Measure"), measure_labels)
        scale_widgets = (self.words_edit, self.axis_inputs, self._list_label)
        label = PlainLabel(self.tr("Score by"))
        layout = create_row(
            label, self.source_combo_box, *scale_widgets, self.measure_combo_box, spacing=8, parent=self
        )
        for widget in scale_widgets:
            layout.setStretchFactor(widget, 1)
        self.source_combo_box.value_selected.connect(self._select_source)
        analysis.inputs_changed.connect(self._update_controls)
        word_lists.changed.connect(self._update_controls)
        self._update_controls()

    def _select_source(self, value: ScoreSource | str) -> None:
        self._analysis.set_choice(Choice.SCORE_SOURCE, value)

    def _update_controls(self) -> None:
        options: dict[ScoreSource | str, str] = {
            ScoreSource.TYPED_WORDS: self.tr("Typed words"),
            ScoreSource.AXIS: self.tr("An axis"),
        }
        for word_list in self._word_lists.lists:
            if word_list.accepted:
                options[word_list.name] = self.tr("Word list: {0}").format(word_list.name)
        self.source_combo_box.set_options(options)
        source = get_score_source(self._analysis, self._word_lists)
        if isinstance(source, WordList):
            self.source_combo_box.set_value(source.name)
            self._list_label.setText(", ".join(source.accepted[:_PREVIEW_WORD_COUNT]))
        else:
            self.source_combo_box.set_value(source)
        self._list_label.setVisible(isinstance(source, WordList))
        self.words_edit.setVisible(source == ScoreSource.TYPED_WORDS)
        self.axis_inputs.setVisible(source == ScoreSource.AXIS)
        self.measure_combo_box.setVisible(source != ScoreSource.AXIS)


class WordScoresBar(QWidget):
    def __init__(self, analysis: AnalysisModel) -> None:
        super().__init__()
        self.axis_inputs = AxisInputs(analysis)
        self.words_edit = create_text_input(analysis, TextInput.TARGET_WORDS, self.tr("Words to score: nurse, judge"))
        description = self.tr("A second list, for WEAT (optional)")
        self.other_words_edit = create_text_input(analysis, TextInput.OTHER_TARGET_WORDS, description)
        label = PlainLabel(self.tr("Words"))
        layout = create_row(self.axis_inputs, label, self.words_edit, self.other_words_edit, spacing=8, parent=self)
        layout.setStretchFactor(self.axis_inputs, 5)
        layout.setStretchFactor(self.words_edit, 3)
        layout.setStretchFactor(self.other_words_edit, 3)
