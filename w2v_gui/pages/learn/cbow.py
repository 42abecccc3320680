"""A window that slides over a sentence, its training pairs, and one prediction by CBOW and by the network."""

from dataclasses import dataclass

from PySide6.QtWidgets import QBoxLayout, QWidget

from w2v_engine.lessons.cbow import MAX_WINDOW, CbowExample, LayerActivations, trace_cbow_example
from w2v_engine.presentation.vector_lessons import build_training_pair_table, describe_cbow_output
from w2v_engine.progress import Progress
from w2v_gui.i18n.formatting import translate_message
from w2v_gui.i18n.language import get_language
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.models.cbow_demo import CbowDemoModel, CbowOptions
from w2v_gui.pages.learn.base_views import EditableView
from w2v_gui.pages.learn.controls import create_bound_line_edit
from w2v_gui.renderers.table import TableRenderer
from w2v_gui.style.roles import StyleRole
from w2v_gui.widgets.buttons import create_button
from w2v_gui.widgets.choices import SegmentedControl
from w2v_gui.widgets.labels import ElidedLabel, PlainLabel
from w2v_gui.widgets.layer_diagram import LayerDiagram, LayerState
from w2v_gui.widgets.layouts import create_column, create_row
from w2v_gui.widgets.sliding_window import SlidingWindowDiagram


@dataclass(frozen=True)
class CbowRequest:
    text: str
    language: str
    options: CbowOptions


class CbowView(EditableView[CbowRequest, CbowExample]):
    def __init__(self, scheduler: JobScheduler, model: CbowDemoModel) -> None:
        super().__init__(scheduler)
        self._model = model
        self._next_center_index = 0
        self.window_diagram = SlidingWindowDiagram()
        self.pair_table = TableRenderer()
        self.pair_table.setSortingEnabled(False)
        self.pair_table.row_activated.connect(lambda row: model.set_center_index(row[-1]))
        self.cbow_diagram = LayerDiagram()
        self.network_diagram = LayerDiagram()
        self.output_label = PlainLabel(has_word_wrap=True)
        self.training_control = SegmentedControl(
            self.tr("The weights of both models"), {False: self.tr("Untrained"), True: self.tr("Trained")}
        )
        self.training_control.set_value(model.options.is_trained)
        self.training_control.value_selected.connect(model.set_trained)

        diagrams = create_row(
            create_column(ElidedLabel(self.tr("The neural language model"), is_bold=True), self.network_diagram),
            create_column(ElidedLabel(self.tr("CBOW: continuous bag of words"), is_bold=True), self.cbow_diagram),
            spacing=24,
        )
        content = QWidget()
        self.picture_widget = content
        rows = (self._create_sentence_row(), self.window_diagram, self.pair_table, diagrams, self.output_label)
        layout = create_column(*rows, parent=content)
        layout.setStretchFactor(self.pair_table, 4)
        layout.setStretchFactor(diagrams, 5)
        explanation = self.tr("Two tiny models, trained on a few built-in sentences and this one.")
        self.set_content(self.tr("From a sentence to a prediction"), explanation, content, self.training_control)
        self.observe(model.changed)

    def build_request(self) -> CbowRequest:
        return CbowRequest(self._model.sentence.text, get_language(), self._model.options)

    @staticmethod
    def compute(request: CbowRequest, progress: Progress) -> CbowExample:
        options = request.options
        return trace_cbow_example(
            request.text,
            language=request.language,
            window=options.window,
            center_index=options.center_index,
            is_trained=options.is_trained,
        )

    def present(self, request: CbowRequest, result: CbowExample) -> None:
        self.set_hint(self.accessibleDescription())
        self._next_center_index = (result.center_index + 1) % len(result.pairs)
        words = [pair.center_word for pair in result.pairs]
        self.window_diagram.set_window(words, result.center_index, request.options.window)
        self.pair_table.render_spec(build_training_pair_table(result.pairs))
        self.pair_table.selectRow(result.center_index)
        output_caption = self.tr("output\nsoftmax")
        network_captions = [
            self.tr("input\nprevious words"),
            self.tr("projection x\njoined"),
            self.tr("hidden\ntanh"),
            output_caption,
        ]
        cbow_captions = [self.tr("input\ncontext words"), self.tr("projection x\nsummed"), output_caption]
        self.network_diagram.set_state(_create_layer_state(network_captions, result.network, result.center_word))
        self.cbow_diagram.set_state(_create_layer_state(cbow_captions, result.cbow, result.center_word))
        self.output_label.setText(translate_message(describe_cbow_output(result)))

    def _create_sentence_row(self) -> QBoxLayout:
        model = self._model
        self.line_edit = create_bound_line_edit(self.tr("Type a sentence of your own"), model.sentence)
        window_labels = {window: str(window) for window in range(1, MAX_WINDOW + 1)}
        self.window_control = SegmentedControl(self.tr("Context words on each side"), window_labels)
        self.window_control.set_value(model.options.window)
        self.window_control.value_selected.connect(model.set_window)
        self.slide_button = create_button(
            self.tr("Slide the window"), lambda: model.set_center_index(self._next_center_index), StyleRole.PRIMARY
        )
        window_label = PlainLabel(self.tr("Window"), is_muted=True)
        return create_row(self.slide_button, window_label, self.window_control, self.line_edit)


def _create_layer_state(captions: list[str], activations: LayerActivations, target_word: str) -> LayerState:
    layers = [activations.x]
    if activations.hidden is not None:
        layers.append(activations.hidden)
    return LayerState(
        captions, activations.input_words, activations.input_vectors, layers, activations.probabilities, target_word
    )
