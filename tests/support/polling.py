"""Waiting for other threads and processes, without a Qt event loop."""

import time

_POLL_SECONDS = 0.002


def wait_until(condition, timeout_seconds=120):
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline, f"condition was not met within {timeout_seconds} s"
        time.sleep(_POLL_SECONDS)
