"""The speed finding, with planted timings."""

import itertools

import pytest

from w2v_engine.comparison.speed import compare_speeds
from w2v_engine.models import Run
from w2v_engine.presentation.verdict import describe_speed


def create_timed_run(corpus, name, dim, wall_seconds, cpu_seconds=None, thread_count=1, is_reopened=False):
    run = Run.create_untrained(corpus, dim=dim, epochs=1)
    run.name = name
    run.history.chunks_done = 1
    for column, value in {"tokens": 1000, "predictions": 500, "decisions": 3000, "seconds": wall_seconds}.items():
        run.history.results[column][0] = value
    if not is_reopened:
        run.timer.wall_seconds = wall_seconds
        run.timer.cpu_seconds = cpu_seconds or wall_seconds
        run.timer.collect_seconds(1000, thread_count)
    return run


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [
        ({}, "small trains 3.9 times as fast as large"),
        ({"dim": 32}, "no clear difference"),
        ({"dim": 16}, "no clear difference"),
        ({"wall_seconds": 1.2}, "no clear difference"),
        ({"wall_seconds": 0.01}, "too short"),
        ({"cpu_seconds": 1.5}, "CPU load differed"),
        ({"thread_count": 2}, "different thread counts"),
        ({"is_reopened": True}, "saved run"),
    ],
)
def test_speed_is_claimed_only_under_equal_conditions(tutorial_corpus, overrides, expected):
    small = create_timed_run(tutorial_corpus, "small", 32, 1.0)
    large = create_timed_run(tutorial_corpus, "large", **{"dim": 100, "wall_seconds": 3.9} | overrides)
    for runs in itertools.permutations([small, large]):
        assert expected in str(describe_speed(compare_speeds(runs)))
