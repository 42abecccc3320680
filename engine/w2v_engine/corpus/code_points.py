"""Converts between strings and arrays of code points."""

import numpy as np

CODE_POINT_COUNT = 0x110000


def encode_code_points(text: str) -> np.ndarray:
    """Return a writable uint32 array with one element per character."""
    return np.frombuffer(bytearray(text, "utf-32-le", "surrogatepass"), np.uint32)


def decode_code_points(code_points: np.ndarray) -> str:
    return code_points.astype(np.uint32, copy=False).tobytes().decode("utf-32-le", "surrogatepass")
