import threading
from dataclasses import dataclass, field

import pytest
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QLabel

from support.qt import get_visible_text, wait_until
from w2v_engine.errors import UserError
from w2v_gui.jobs.computation import Computation
from w2v_gui.jobs.scheduler import JobScheduler
from w2v_gui.views.async_view import AsyncView, Placeholder


@dataclass(eq=False)
class Probe:
    computed_words: list = field(default_factory=list)
    release: threading.Event = field(default_factory=threading.Event)


class WordModel(QObject):
    changed = Signal()

    def __init__(self):
        super().__init__()
        self.word = "tea"
        self.revision = 0
        self.probe = Probe()
        self.probe.release.set()

    def set_state(self, word, revision=0):
        self.word = word
        self.revision = revision
        self.changed.emit()


class UppercaseView(AsyncView):
    def __init__(self, scheduler, model, computation=None):
        super().__init__(scheduler, computation)
        self.model = model
        self.results = []
        self.set_content("Title", "Explanation", QLabel())
        self.observe(model.changed)

    def build_request(self):
        if not self.model.word:
            return Placeholder("Select a word.")
        return self.model.word, self.model.probe

    def get_revision(self):
        return self.model.revision

    def get_refresh_seconds(self):
        return 0

    @staticmethod
    def compute(request, progress):
        word, probe = request
        probe.computed_words.append(word)
        assert probe.release.wait(30)
        if word == "unknown":
            raise UserError("No such word.")
        return word.upper()

    def present(self, request, result):
        self.results.append(result)


@pytest.fixture
def scheduler(qapp):
    errors = []
    scheduler = JobScheduler(errors.append)
    timer = QTimer(interval=1)
    timer.timeout.connect(scheduler.deliver_results)
    timer.start()
    yield scheduler
    timer.stop()
    scheduler.shut_down()
    assert errors == []


@pytest.fixture
def model():
    return WordModel()


@pytest.fixture
def show_view(qtbot, scheduler, model):
    def show(computation=None):
        view = UppercaseView(scheduler, model, computation)
        qtbot.addWidget(view)
        view.show()
        return view

    return show


def test_equal_request_is_computed_once(show_view, model):
    view = show_view()
    wait_until(lambda: view.is_up_to_date)
    model.set_state("tea")
    wait_until(lambda: view.is_up_to_date)
    assert model.probe.computed_words == ["tea"]
    assert view.results == ["TEA"]


def test_hidden_view_computes_only_the_state_at_which_it_is_shown(show_view, model):
    view = show_view()
    wait_until(lambda: view.is_up_to_date)
    view.hide()
    model.set_state("milk")
    wait_until(lambda: view.is_up_to_date)
    model.set_state("coffee")
    view.show()
    wait_until(lambda: view.is_up_to_date)
    assert model.probe.computed_words == ["tea", "coffee"]


@pytest.mark.parametrize(("word", "expected"), [("coffee", ["COFFEE"]), ("tea", ["TEA", "TEA"])])
def test_new_request_replaces_the_running_job_and_new_revision_waits_for_it(show_view, model, qtbot, word, expected):
    model.probe.release.clear()
    view = show_view()
    wait_until(lambda: model.probe.computed_words)
    model.set_state(word, revision=1)
    wait_until(lambda: view.computation.request[0] == word)
    model.probe.release.set()
    wait_until(lambda: view.is_up_to_date)
    assert view.results == expected


def test_rebuilt_view_presents_the_result_of_a_shared_computation(show_view, scheduler, model):
    computation = Computation(scheduler)
    first_view = show_view(computation)
    wait_until(lambda: first_view.is_up_to_date)
    first_view.hide()
    second_view = show_view(computation)
    wait_until(lambda: second_view.is_up_to_date)
    assert second_view.results == ["TEA"]
    assert model.probe.computed_words == ["tea"]


@pytest.mark.parametrize(("word", "expected"), [("", "Select a word."), ("unknown", "No such word.")])
def test_placeholder_and_user_error_are_shown_in_the_view(show_view, model, word, expected):
    model.set_state(word)
    view = show_view()
    wait_until(lambda: view.is_up_to_date)
    assert expected in get_visible_text(view)
