"""Termination signals interrupt a command once, so that it can save."""

import os
import signal

import pytest

from w2v_engine.cli.signals import install_interrupt_handlers, raise_interrupt

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs SIGHUP")


@posix_only
@pytest.mark.parametrize(
    ("previous", "expected"), [(signal.SIG_DFL, raise_interrupt), (signal.SIG_IGN, signal.SIG_IGN)]
)
def test_signals_interrupt_unless_ignored(previous, expected):
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    original_handlers = {number: signal.signal(number, previous) for number in numbers}
    install_interrupt_handlers()
    handlers = [signal.signal(number, handler) for number, handler in original_handlers.items()]
    assert handlers == [expected] * 3


def test_second_signal_does_not_interrupt_the_save():
    with pytest.raises(KeyboardInterrupt) as caught:
        try:
            raise_interrupt(signal.SIGINT, None)
        finally:
            raise_interrupt(signal.SIGTERM, None)
    assert caught.value.__context__ is None
