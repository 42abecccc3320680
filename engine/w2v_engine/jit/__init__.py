"""The two decorators with which this project compiles functions with Numba."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite.binding import get_host_cpu_features
from numba import config, njit

from w2v_engine.jit.source_hash import hash_module_source, hash_package_source

__all__ = [
    "FLOATS_PER_LINE",
    "FLOATS_PER_VECTOR",
    "VECTOR_REGISTER_COUNT",
    "compile_inline",
    "compile_kernel",
    "hash_package_source",
]

_IS_AVX512_TARGET = config.CPU_NAME is None and bool(get_host_cpu_features().get("avx512f"))
FLOATS_PER_LINE = 16  # float32 values in a 64-byte cache line
# NEON has 32 registers of 4 floats. LLVM uses them in pairs, which gives the shape of AVX2's.
FLOATS_PER_VECTOR = 16 if _IS_AVX512_TARGET else 8
VECTOR_REGISTER_COUNT = 32 if _IS_AVX512_TARGET else 16
# Compiled code allocates nothing, so it can run without Numba's reference counting (NRT).
_COMMON_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def compile_inline[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a helper that is inlined into other compiled functions. Python cannot call it."""
    return cast(Function, njit(forceinline=True, no_cpython_wrapper=True, **_COMMON_OPTIONS)(function))


def compile_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and its machine code is cached on disk."""
    # Numba's cache misses edits to helpers and constants in other files, but it does key its entries by name.
    function.__qualname__ += "_" + hash_module_source(function.__code__.co_filename)
    try:
        dispatcher = njit(cache=True, nogil=True, **_COMMON_OPTIONS)(function)
    except RuntimeError:  # No cache directory is writable, so every process compiles again.
        dispatcher = njit(nogil=True, **_COMMON_OPTIONS)(function)
    return cast(Function, dispatcher)
