"""Rejects an allocation that exceeds available memory, before the operating system kills the process for it."""

import psutil

from w2v_engine.errors import UserError
from w2v_engine.messages import Message

_BYTES_PER_GB = 1e9


def check_memory(byte_count: int, advice: Message) -> None:
    """Raise a UserError that ends with `advice` if `byte_count` exceeds the available memory."""
    available_bytes = psutil.virtual_memory().available
    if byte_count > available_bytes:
        raise UserError(
            "This needs {size:,.1f} GB of memory, and {free:,.1f} GB is free. {advice}",
            size=byte_count / _BYTES_PER_GB,
            free=available_bytes / _BYTES_PER_GB,
            advice=advice,
        )
