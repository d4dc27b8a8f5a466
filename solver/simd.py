"""Sixty-four numbers side by side, so that a kernel works on as many words in one step.

Numba vectorises only an innermost loop, and keeps its sums in memory. These are LLVM's own vectors:
they stay in registers, and compile to the widest instructions that the processor has.
"""

# mypy: disable-error-code="no-untyped-call, import-untyped"

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

LANES = 64


class Lanes(Protocol):
    """Whole numbers or truths. An operator acts on each, and a plain number stands for 64 alike."""

    def __add__(self, other: "Lanes | int") -> "Lanes": ...
    def __sub__(self, other: "Lanes | int") -> "Lanes": ...
    def __and__(self, other: "Lanes | int") -> "Lanes": ...
    def __or__(self, other: "Lanes | int") -> "Lanes": ...
    def __xor__(self, other: "Lanes | int") -> "Lanes": ...
    def __lt__(self, other: "Lanes | int") -> "Lanes": ...
    def __eq__(self, other: "Lanes | int") -> "Lanes": ...  # type: ignore[override]
    def __ne__(self, other: "Lanes | int") -> "Lanes": ...  # type: ignore[override]
    def __hash__(self) -> int: ...


class _Vector(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        self.llvm = ir.VectorType(ir.IntType(getattr(item, "bitwidth", 1)), LANES)
        super().__init__(f"Lanes({item})")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.llvm)


def _spread(context: Any, builder: Any, value: Any, kind: Any, vector: _Vector) -> Any:
    """The value as a vector, which it may be already."""
    if isinstance(kind, _Vector):
        return value
    item, first = context.cast(builder, value, kind, vector.item), ir.IntType(32)(0)
    one = builder.insert_element(vector.llvm(ir.Undefined), item, first)
    return builder.shuffle_vector(one, one, ir.VectorType(first.type, LANES)(None))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    index = [context.cast(builder, arguments[n], signature.args[n], types.intp) for n in (1, 2)]
    item = cgutils.get_item_pointer(context, builder, kind, array, index)
    return builder.bitcast(item, _Vector(kind.dtype).llvm.as_pointer())


def _load(_: Any, table: Any, row: Any, column: Any) -> Any:
    vector = _Vector(table.dtype)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = _address(context, builder, signature, arguments)
        return builder.load(address, align=1, typ=vector.llvm)

    return vector(table, row, column), emit


def _store(_: Any, table: Any, row: Any, column: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[3], _address(context, builder, signature, arguments), align=1)
        return context.get_dummy_value()

    return types.none(table, row, column, _Vector(table.dtype)), emit


def _zeros(_: Any, like: Any) -> Any:
    vector = _Vector(like.dtype)
    return vector(like), lambda *_: vector.llvm(None)


def _choose(_: Any, truths: Any, chosen: Any, otherwise: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.select(*arguments)

    return chosen(truths, chosen, chosen), emit


def _bits(_: Any, truths: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], ir.IntType(LANES))

    return types.int64(truths), emit


def _lowest_bit(_: Any, number: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return number(number), emit


load = cast(Callable[[NDArray[Any], int, int], Lanes], intrinsic(_load))
"""The cells of a table from this row and column on. The row must have 64 more."""
store = cast(Callable[[NDArray[Any], int, int, Lanes], None], intrinsic(_store))
zeros = cast(Callable[[NDArray[Any]], Lanes], intrinsic(_zeros))
"""Of the same type as an array's items."""
choose = cast(Callable[[Lanes, Lanes, Lanes], Lanes], intrinsic(_choose))
"""Like `np.where`."""
bits = cast(Callable[[Lanes], int], intrinsic(_bits))
"""Truths as one number, with the first lane in its lowest bit."""
lowest_bit = cast(Callable[[int], int], intrinsic(_lowest_bit))
"""The place of the lowest bit that is set. There must be one."""


def _define(python_operator: Any, instruction: str) -> None:
    compares = instruction in ("<", "==", "!=")

    def result(left: Any, right: Any) -> _Vector | None:
        if isinstance(left, _Vector) and (right == left or isinstance(right, types.Integer)):
            return _Vector(types.boolean) if compares else left
        return None

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left, right = signature.args
        operands = arguments[0], _spread(context, builder, arguments[1], right, left)
        if not compares:
            return getattr(builder, instruction)(*operands)
        compare = builder.icmp_signed if left.item.signed else builder.icmp_unsigned
        return compare(instruction, *operands)

    type_callable(python_operator)(lambda _: result)
    for right in (_Vector, types.Integer):
        lower_builtin(python_operator, _Vector, right)(emit)


for _operator, _instruction in (
    (operator.add, "add"),
    (operator.sub, "sub"),
    (operator.and_, "and_"),
    (operator.or_, "or_"),
    (operator.xor, "xor"),
    (operator.lt, "<"),
    (operator.eq, "=="),
    (operator.ne, "!="),
):
    _define(_operator, _instruction)
