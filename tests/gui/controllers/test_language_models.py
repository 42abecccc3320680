import pytest

from support.app_context import wait_for_jobs
from support.qt import wait_until
from w2v_engine.language_models.ngram import NGramModel
from w2v_engine.language_models.options import Smoothing
from w2v_gui.controllers.language_models import LanguageModelController
from w2v_gui.models.language_models import LanguageModelChoice


@pytest.fixture
def controller(context, tutorial_corpus):
    context.project.replace(corpus=tutorial_corpus)
    return LanguageModelController(context.scheduler, context.project, context.navigation)


def start_training(context, controller):
    controller.start_counting()
    wait_for_jobs(context)
    controller.toggle_training()
    wait_until(lambda: controller.store.is_network_trained)


def test_ngrams_are_counted_on_request_and_only_once(context, controller, tutorial_corpus):
    wait_for_jobs(context)
    assert controller.store.counts is None
    controller.start_counting()
    wait_for_jobs(context)
    assert controller.store.counts.dataset.metadata is tutorial_corpus.metadata
    controller.start_counting()
    assert not context.scheduler.is_busy


def test_closing_the_project_stops_training_and_releases_the_models(context, controller):
    start_training(context, controller)
    context.project.replace()
    assert not controller.is_training
    assert controller.store.counts is None
    assert controller.store.network is None


def test_neural_choice_needs_a_trained_network(context, controller):
    store = controller.store
    choice = LanguageModelChoice(store, Smoothing.KNESER_NEY)
    start_training(context, controller)
    choice.set_order(None)
    if controller.is_training:
        controller.toggle_training()
    assert choice.select_model(store.counts, store.network) is store.network
    controller.toggle_training()  # starts from an untrained network
    assert isinstance(choice.select_model(store.counts, store.network), NGramModel)
