"""Operations on float32 SIMD vectors (see vector_type.py), which are loaded and stored by address.

LLVM maps them to the host's instructions (AVX-512, AVX2, SSE or NEON), so each kernel is written once.
Compiled code calls an intrinsic without its first parameter, `_typing_context`.
A length is passed as a tuple of that length, because a tuple's length is a compile-time constant.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from w2v_engine.jit import FLOATS_PER_LINE, FLOATS_PER_VECTOR, compile_inline
from w2v_engine.jit.vector_type import (
    FMA_FLAGS,
    INT32_IR,
    REGISTER_IR,
    VectorType,
    build_intrinsic,
    emit_broadcast,
    emit_shuffle,
)

Vector = Any  # Vectors exist only in compiled code, which mypy cannot follow.
FLOAT_BYTES = 4
VECTOR_BYTES = FLOAT_BYTES * FLOATS_PER_VECTOR
LINE_BYTES = FLOAT_BYTES * FLOATS_PER_LINE
LINE_VECTORS = (0,) * (FLOATS_PER_LINE // FLOATS_PER_VECTOR)  # the length of a cache line, in registers

_FLOAT32_MANTISSA_BITS = 23
_DOT_CHAIN_COUNT = 3  # independent sums in a dot product, which overlap the latency of their additions
_INT32_REGISTER_IR = ir.VectorType(INT32_IR, FLOATS_PER_VECTOR)
_REGISTER_TYPE = VectorType(1)
# Arguments of llvm.prefetch.
_PREFETCH_HIGHEST_LOCALITY = INT32_IR(3)
_PREFETCH_DATA_CACHE = INT32_IR(1)

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def _emit_pointers(builder: Any, address: Any, register_count: int) -> list[Any]:
    base_pointer = builder.inttoptr(address, REGISTER_IR.as_pointer())
    return [builder.gep(base_pointer, [INT32_IR(index)]) for index in range(register_count)]


def _emit_load(builder: Any, address: Any, register_count: int) -> list[Any]:
    return [builder.load(pointer, align=FLOAT_BYTES) for pointer in _emit_pointers(builder, address, register_count)]


def _emit_sum(builder: Any, registers: list[Any]) -> Any:
    return functools.reduce(functools.partial(builder.fadd, flags=FMA_FLAGS), registers)


def _emit_lane_reduction(builder: Any, registers: list[Any], instruction: str) -> Any:
    """Combine the registers with `instruction`, then the two halves of the result until one lane remains."""
    combine = getattr(builder, instruction)
    value = functools.reduce(combine, registers)
    while value.type.count > 1:
        half = value.type.count // 2
        low_half = emit_shuffle(builder, value, value, range(half))
        high_half = emit_shuffle(builder, value, value, range(half, 2 * half))
        value = combine(low_half, high_half)
    return builder.extract_element(value, INT32_IR(0))


def _emit_prefetch(builder: Any, address: Any, is_write: bool) -> None:
    function_type = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, INT32_IR, INT32_IR, INT32_IR])
    function = cgutils.get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
    pointer = builder.inttoptr(address, cgutils.voidptr_t)
    builder.call(function, [pointer, INT32_IR(int(is_write)), _PREFETCH_HIGHEST_LOCALITY, _PREFETCH_DATA_CACHE])


@compile_inline
def get_address(array: np.ndarray) -> int:
    return int(np.intp(array.ctypes.data))


@_intrinsic
def load_vector(_typing_context: Any, address: Any) -> Any:
    """Load one register."""
    return build_intrinsic(_REGISTER_TYPE(types.intp), functools.partial(_emit_load, register_count=1))


@_intrinsic
def load_strip(_typing_context: Any, address: Any, length: Any) -> Any:
    """Load len(`length`) consecutive registers."""

    def emit(builder: Any, address: Any, _length: Any) -> list[Any]:
        return _emit_load(builder, address, len(length))

    return build_intrinsic(VectorType(len(length))(types.intp, length), emit)


@compile_inline
def load_line(address: int) -> Vector:
    return load_strip(address, LINE_VECTORS)


@_intrinsic
def load_column(_typing_context: Any, row_addresses: Any, offset: Any) -> Any:
    """Load one register at byte `offset` from each address in the tuple `row_addresses`."""

    def emit(builder: Any, row_addresses: Any, offset: Any) -> list[Any]:
        addresses = cgutils.unpack_tuple(builder, row_addresses)
        return [_emit_load(builder, builder.add(address, offset), 1)[0] for address in addresses]

    return build_intrinsic(VectorType(len(row_addresses))(row_addresses, types.intp), emit)


@_intrinsic
def store_vector(_typing_context: Any, address: Any, vector: Any) -> Any:
    def emit(builder: Any, address: Any, registers: list[Any]) -> None:
        for register, pointer in zip(registers, _emit_pointers(builder, address, len(registers)), strict=True):
            builder.store(register, pointer, align=FLOAT_BYTES)

    return build_intrinsic(types.void(types.intp, vector), emit)


@_intrinsic
def add_to_memory(_typing_context: Any, address: Any, vector: Any) -> Any:
    """Add `vector` to the floats at `address`, one register at a time: loading them all would need twice as many."""

    def emit(builder: Any, address: Any, registers: list[Any]) -> None:
        for register, pointer in zip(registers, _emit_pointers(builder, address, len(registers)), strict=True):
            total = builder.fadd(builder.load(pointer, align=FLOAT_BYTES), register, flags=FMA_FLAGS)
            builder.store(total, pointer, align=FLOAT_BYTES)

    return build_intrinsic(types.void(types.intp, vector), emit)


@_intrinsic
def prefetch_for_read(_typing_context: Any, address: Any) -> Any:
    return build_intrinsic(types.void(types.intp), functools.partial(_emit_prefetch, is_write=False))


@_intrinsic
def prefetch_for_write(_typing_context: Any, address: Any) -> Any:
    return build_intrinsic(types.void(types.intp), functools.partial(_emit_prefetch, is_write=True))


@_intrinsic
def prevent_unrolling(_typing_context: Any) -> Any:
    """Stop LLVM from unrolling the enclosing loop. Unrolling a short loop only adds branches to mispredict."""

    def emit(builder: Any) -> None:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=True)

    return build_intrinsic(types.void(), emit)


@_intrinsic
def create_zeros(_typing_context: Any, length: Any) -> Any:
    """Return len(`length`) registers of zeros."""

    def emit(_builder: Any, _length: Any) -> list[Any]:
        return [REGISTER_IR(None)] * len(length)

    return build_intrinsic(VectorType(len(length))(length), emit)


@_intrinsic
def broadcast_scalar(_typing_context: Any, scalar: Any) -> Any:
    """Return a register with `scalar` in every lane."""

    def emit(builder: Any, scalar: Any) -> list[Any]:
        return [emit_broadcast(builder, scalar)]

    return build_intrinsic(_REGISTER_TYPE(types.float32), emit)


@_intrinsic
def compute_partial_dot(_typing_context: Any, a: Any, b: Any) -> Any:
    """Return a register whose lanes sum to a·b."""

    def emit(builder: Any, a: list[Any], b: list[Any]) -> list[Any]:
        products = [builder.fmul(*pair, flags=FMA_FLAGS) for pair in zip(a, b, strict=True)]
        chain_count = min(_DOT_CHAIN_COUNT, len(products))
        chains = [_emit_sum(builder, products[start::chain_count]) for start in range(chain_count)]
        return [_emit_sum(builder, chains)]

    return build_intrinsic(_REGISTER_TYPE(a, b), emit)


@_intrinsic
def sum_each_vector(_typing_context: Any, address: Any) -> Any:
    """Return a register whose lane i is the sum of the lanes of register i at `address`."""

    def emit(builder: Any, address: Any) -> list[Any]:
        registers = _emit_load(builder, address, FLOATS_PER_VECTOR)
        while len(registers) > 1:
            # Each round packs the running sums of two registers into one, each at half its width.
            half = len(registers) // 2
            lanes = range(FLOATS_PER_VECTOR)
            own_lanes = [lane + FLOATS_PER_VECTOR if lane & half else lane for lane in lanes]
            other_lanes = [lane ^ half for lane in own_lanes]
            registers = [
                builder.fadd(emit_shuffle(builder, a, b, own_lanes), emit_shuffle(builder, a, b, other_lanes))
                for a, b in zip(registers[:half], registers[half:], strict=True)
            ]
        return registers

    return build_intrinsic(_REGISTER_TYPE(types.intp), emit)


@_intrinsic
def sum_lanes(_typing_context: Any, vector: Any) -> Any:
    return build_intrinsic(types.float32(vector), functools.partial(_emit_lane_reduction, instruction="fadd"))


@_intrinsic
def multiply_lanes(_typing_context: Any, vector: Any) -> Any:
    return build_intrinsic(types.float32(vector), functools.partial(_emit_lane_reduction, instruction="fmul"))


@_intrinsic
def select_where_less(_typing_context: Any, a: Any, b: Any, if_true: Any, if_false: Any) -> Any:
    """The equivalent of np.where(a < b, if_true, if_false) for four registers."""

    def emit(builder: Any, a: Any, b: Any, if_true: Any, if_false: Any) -> list[Any]:
        return [builder.select(builder.fcmp_ordered("<", a[0], b[0]), if_true[0], if_false[0])]

    return build_intrinsic(_REGISTER_TYPE(*[_REGISTER_TYPE] * 4), emit)


@_intrinsic
def zero_where_equal(_typing_context: Any, vector: Any, ids: Any, excluded_id: Any) -> Any:
    """The equivalent of np.where(ids == excluded_id, 0, vector), where the register `ids` was loaded from int32."""

    def emit(builder: Any, vector: Any, ids: Any, excluded_id: Any) -> list[Any]:
        integers = builder.bitcast(ids[0], _INT32_REGISTER_IR)
        is_equal = builder.icmp_signed("==", integers, emit_broadcast(builder, excluded_id))
        return [builder.select(is_equal, REGISTER_IR(None), vector[0])]

    return build_intrinsic(_REGISTER_TYPE(_REGISTER_TYPE, _REGISTER_TYPE, types.int32), emit)


@_intrinsic
def shift_into_exponent(_typing_context: Any, vector: Any) -> Any:
    """Shift the lowest 9 bits of each lane into its sign and exponent bits."""

    def emit(builder: Any, registers: list[Any]) -> list[Any]:
        bits = builder.bitcast(registers[0], _INT32_REGISTER_IR)
        shift = _INT32_REGISTER_IR([_FLOAT32_MANTISSA_BITS] * FLOATS_PER_VECTOR)
        return [builder.bitcast(builder.shl(bits, shift), REGISTER_IR)]

    return build_intrinsic(_REGISTER_TYPE(_REGISTER_TYPE), emit)
