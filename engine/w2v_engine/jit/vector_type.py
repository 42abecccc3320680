"""Numba's type for float32 SIMD vectors, its arithmetic operators, and helpers that emit LLVM IR for it.

A value occupies one or more registers of FLOATS_PER_VECTOR lanes. In an operation, a scalar or a single register
is repeated to the length of the longest operand, as in NumPy's broadcasting.
"""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from w2v_engine.jit import FLOATS_PER_VECTOR

INT32_IR = ir.IntType(32)
REGISTER_IR = ir.VectorType(ir.FloatType(), FLOATS_PER_VECTOR)
FMA_FLAGS = ("contract",)  # a * b + c may become one instruction; nothing else is reordered


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, register_count: int) -> None:
        self.register_count = register_count
        super().__init__(name=f"float32x{FLOATS_PER_VECTOR}x{register_count}")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector_type: VectorType) -> None:
        super().__init__(manager, vector_type, ir.ArrayType(REGISTER_IR, vector_type.register_count))


def build_intrinsic(signature: Any, emit: Callable[..., Any]) -> tuple[Any, Callable[..., Any]]:
    """Return Numba's (signature, codegen) pair. `emit` takes and returns each vector as a list of its registers."""

    def generate_code(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        operands = [
            cgutils.unpack_tuple(builder, value) if isinstance(value_type, VectorType) else value
            for value, value_type in zip(arguments, signature.args, strict=True)
        ]
        result = emit(builder, *operands)
        if isinstance(result, list):
            return cgutils.pack_array(builder, result)
        return result

    return signature, generate_code


def emit_shuffle(builder: Any, a: Any, b: Any, lanes: Sequence[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(INT32_IR, len(lanes)), list(lanes)))


def emit_broadcast(builder: Any, scalar: Any) -> Any:
    register = builder.insert_element(ir.VectorType(scalar.type, FLOATS_PER_VECTOR)(None), scalar, INT32_IR(0))
    return emit_shuffle(builder, register, register, [0] * FLOATS_PER_VECTOR)


def _register_operator(python_operator: Callable[..., Any], instruction: str) -> None:
    """Define an operator between two vectors, or between a vector and a scalar on either side."""

    def infer_result_type(a: Any, b: Any) -> VectorType | None:
        vector_types = [operand_type for operand_type in (a, b) if isinstance(operand_type, VectorType)]
        return max(vector_types, key=lambda vector_type: vector_type.register_count, default=None)

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        operands = []
        for value, value_type in zip(arguments, signature.args, strict=True):
            if isinstance(value_type, VectorType):
                registers = cgutils.unpack_tuple(builder, value)
            else:
                registers = [emit_broadcast(builder, context.cast(builder, value, value_type, types.float32))]
            if len(registers) == 1:
                registers *= signature.return_type.register_count
            operands.append(registers)
        emit = getattr(builder, instruction)
        return cgutils.pack_array(builder, [emit(a, b, flags=FMA_FLAGS) for a, b in zip(*operands, strict=True)])

    type_callable(python_operator)(lambda _typing_context: infer_result_type)
    for operand_types in ((VectorType, VectorType), (VectorType, types.Number), (types.Number, VectorType)):
        lower_builtin(python_operator, *operand_types)(generate_code)


_register_operator(operator.add, "fadd")
_register_operator(operator.sub, "fsub")
_register_operator(operator.mul, "fmul")
_register_operator(operator.truediv, "fdiv")
