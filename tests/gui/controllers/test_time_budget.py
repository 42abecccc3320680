from types import SimpleNamespace

import pytest

from w2v_gui.controllers import time_budget


@pytest.mark.parametrize(
    ("idle_factor", "idle_seconds", "expected_ms"), [(20, 0, 40_000), (20, 30, 10_000), (20, 41, 0), (0, 0, 0)]
)
def test_delay_is_a_multiple_of_the_last_duration(monkeypatch, idle_factor, idle_seconds, expected_ms):
    clock = SimpleNamespace(seconds=0)
    monkeypatch.setattr(time_budget, "time", SimpleNamespace(perf_counter=lambda: clock.seconds))

    def run_for_two_seconds(progress):
        clock.seconds += 2
        return "result"

    budget = time_budget.TimeBudget()
    assert budget.wrap_job(run_for_two_seconds)(None) == "result"
    clock.seconds += idle_seconds
    assert budget.get_delay_ms(idle_factor) == expected_ms
