"""Creates the Learn page's models and controllers, which outlive its widgets."""

from w2v_engine.lessons.generalization import GeneralizationResult, SentenceCounts
from w2v_gui.controllers.ablation import AblationController
from w2v_gui.controllers.context import AppContext
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.controllers.step_inspector import StepInspectorController
from w2v_gui.jobs.computation import Computation
from w2v_gui.models.cbow_demo import CbowDemoModel
from w2v_gui.models.generalization import GeneralizationModel
from w2v_gui.models.huffman_demo import HuffmanDemoModel
from w2v_gui.models.language_model_inputs import LanguageModelInputs
from w2v_gui.models.lessons import LessonModel
from w2v_gui.models.text_input import TextInputModel


class LearnState:
    def __init__(self, context: AppContext) -> None:
        scheduler = context.scheduler
        self.lessons = LessonModel()
        self.language_models = LanguageModelController(scheduler, context.project, context.navigation)
        self.language_model_inputs = LanguageModelInputs(self.language_models.store)
        self.generalization = GeneralizationModel()
        self.generalization_computation: Computation[SentenceCounts, GeneralizationResult] = Computation(scheduler)
        self.compared_word = TextInputModel()
        self.analogy_words = (TextInputModel(), TextInputModel(), TextInputModel())
        self.cbow_demo = CbowDemoModel()
        self.huffman_demo = HuffmanDemoModel(context.project)
        self.ablation = AblationController(scheduler, context.project, context.settings)
        self.step_inspector = StepInspectorController(scheduler, context.project, context.selection, self.lessons)
