"""Makes SIGTERM and SIGHUP raise KeyboardInterrupt as SIGINT does, so that training saves its partial file."""

import signal
import sys
from types import FrameType

_SIGNAL_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")


def install_interrupt_handlers() -> None:
    for signal_number in signal.Signals:
        # A signal that is ignored, as under nohup, stays ignored.
        if signal_number.name in _SIGNAL_NAMES and signal.getsignal(signal_number) != signal.SIG_IGN:
            signal.signal(signal_number, raise_interrupt)


def raise_interrupt(signal_number: int, frame: FrameType | None) -> None:
    """Raise KeyboardInterrupt unless one is being handled: a closing terminal sends a second signal during the save."""
    error = sys.exception()
    while error is not None:
        if isinstance(error, KeyboardInterrupt):
            return
        error = error.__context__
    raise KeyboardInterrupt
