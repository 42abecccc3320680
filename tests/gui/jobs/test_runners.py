import threading

import pytest

from support.polling import wait_until
from w2v_engine.progress import CancelledError
from w2v_gui.jobs.scheduler import JobScheduler

TIMEOUT_SECONDS = 30


@pytest.fixture
def errors():
    return []


@pytest.fixture
def scheduler(errors):
    scheduler = JobScheduler(errors.append)
    yield scheduler
    scheduler.shut_down()


def create_blocking_job(release, result):
    def run_job(progress):
        assert release.wait(TIMEOUT_SECONDS)
        progress(1)
        return result

    return run_job


def deliver_all_results(runner):
    while runner.has_thread:
        runner.wait()
        runner.deliver_result()


def test_newer_query_replaces_running_and_pending_ones(scheduler):
    runner = scheduler.create_runner()
    release = threading.Event()
    results = []
    for value in ("running", "pending", "latest"):
        runner.submit(create_blocking_job(release, value), results.append)
    release.set()
    deliver_all_results(runner)
    assert results == ["latest"]


def test_shutdown_finishes_every_write_in_order_and_cancels_queries(scheduler):
    events = []

    def run_until_cancelled(progress):
        with pytest.raises(CancelledError):
            wait_until(lambda: progress(0))
        events.append("query cancelled")

    def write_first(progress):
        wait_until(lambda: events)
        progress(1)
        events.append("first write")

    scheduler.create_runner().submit(run_until_cancelled)
    scheduler.write_queue.submit(write_first)
    scheduler.write_queue.submit(lambda progress: events.append("second write"))
    scheduler.shut_down()
    assert events == ["query cancelled", "first write", "second write"]


def test_idle_callback_follows_the_last_write(scheduler):
    events = []
    scheduler.write_queue.submit(lambda progress: "first", events.append)
    scheduler.write_queue.call_when_idle(lambda: events.append("idle"))
    scheduler.write_queue.submit(lambda progress: "second", events.append)
    deliver_all_results(scheduler.write_queue)
    assert events == ["first", "second", "idle"]


def test_failed_write_drops_the_idle_callback(scheduler):
    events = []
    scheduler.write_queue.submit(lambda progress: 1 / 0)
    scheduler.write_queue.submit(lambda progress: "second", events.append)
    scheduler.write_queue.call_when_idle(lambda: events.append("idle"))
    deliver_all_results(scheduler.write_queue)
    assert events == ["second"]


def test_write_that_ends_before_its_cancellation_reports_success(scheduler):
    results = []
    scheduler.write_queue.submit(lambda progress: "written", results.append)
    scheduler.write_queue.wait()
    scheduler.write_queue.cancel_running_write()
    assert scheduler.write_queue.is_busy
    deliver_all_results(scheduler.write_queue)
    assert results == ["written"]


def test_failed_write_is_reported_and_the_next_one_runs(scheduler, errors):
    results = []
    scheduler.write_queue.submit(lambda progress: 1 / 0, results.append)
    scheduler.write_queue.submit(lambda progress: "second", results.append)
    deliver_all_results(scheduler.write_queue)
    assert [type(error) for error in errors] == [ZeroDivisionError]
    assert results == ["second"]


def test_busy_state_is_emitted_once_for_consecutive_jobs(scheduler):
    states = []
    scheduler.write_queue.busy_changed.connect(states.append)
    scheduler.write_queue.submit(lambda progress: None)
    scheduler.write_queue.submit(lambda progress: None)
    deliver_all_results(scheduler.write_queue)
    assert states == [True, False]


def test_closed_runner_ignores_submissions(scheduler):
    runner = scheduler.create_runner()
    runner.close()
    runner.submit(lambda progress: None)
    assert not runner.has_thread
