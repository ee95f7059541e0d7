"""Vectors for Numba: a `Lanes` holds one small integer for each of `WIDTH` guesses.

They are LLVM's own vector type, so they stay in registers and suit any processor. A comparison
gives all ones where it holds, which as a number is -1.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.extending import models, register_model

WIDTH = 128

# Numba types these by how they are written, and not by how compiled code calls them.
intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic
overload: Callable[..., Callable[[Callable[..., Any]], Any]] = extending.overload


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __and__(self, other: "Lanes") -> "Lanes": ...
    def __or__(self, other: "Lanes") -> "Lanes": ...


class _LanesType(types.Type):
    def __init__(self, element: Any) -> None:
        self.element = element
        super().__init__(f"Lanes({element})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        vector = ir.VectorType(ir.IntType(lanes.element.bitwidth), WIDTH)
        super().__init__(manager, lanes, vector)  # type: ignore[no-untyped-call]


def _start(
    context: Any, builder: Any, array_type: Any, array: Any, offset: Any, pointee: Any
) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), pointee.as_pointer())


def _row_start(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    vector = context.get_value_type(_LanesType(signature.args[0].dtype))
    offset = builder.mul(args[1], args[1].type(WIDTH))
    return _start(context, builder, signature.args[0], args[0], offset, vector)


@intrinsic
def _load(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_start(context, builder, signature, args), align=1)

    return _LanesType(array.dtype)(array, types.intp), emit


@intrinsic
def _store(_: Any, array: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[2], _row_start(context, builder, signature, args), align=1)

    return types.none(array, types.intp, _LanesType(array.dtype)), emit


@intrinsic
def _fill(_: Any, like: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, index = context.get_value_type(signature.return_type), ir.IntType(32)
        first = builder.insert_element(vector(None), args[1], index(0))
        return builder.shuffle_vector(first, first, ir.VectorType(index, WIDTH)(None))

    return _LanesType(like.dtype)(like, like.dtype), emit


@intrinsic
def _keep(_: Any, lanes: Any, bitset: Any, block: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        offset = builder.mul(args[2], args[2].type(WIDTH // bitset.dtype.bitwidth))
        start = _start(context, builder, bitset, args[1], offset, ir.IntType(WIDTH))
        flags = builder.bitcast(builder.load(start, align=1), ir.VectorType(ir.IntType(1), WIDTH))
        return builder.select(flags, args[0], args[0].type(None))

    return lanes(lanes, bitset, types.intp), emit


@intrinsic
def _largest(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = args[0].type
        name = f"llvm.vector.reduce.umax.v{WIDTH}{vector.element}"
        kind = ir.FunctionType(vector.element, [vector])
        found = builder.call(
            builder.module.globals.get(name) or ir.Function(builder.module, kind, name), args
        )
        return builder.zext(found, context.get_value_type(types.intp))

    return types.intp(lanes), emit


def _binary(build: Callable[[Any, Any, Any], Any]) -> Any:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        return left(left, left), lambda context, builder, signature, args: build(builder, *args)

    return apply


def _comparison(symbol: str) -> Any:
    return _binary(lambda builder, a, b: builder.sext(builder.icmp_unsigned(symbol, a, b), a.type))


def _give_operator(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    apply = _binary(lambda builder, a, b: getattr(builder, instruction)(a, b))

    @overload(symbol, jit_options={"_nrt": False})
    def _(a: Any, b: Any) -> Any:
        def implementation(a: Any, b: Any) -> Any:
            return apply(a, b)

        return implementation if isinstance(a, _LanesType) and a == b else None


_give_operator(operator.add, "add")
_give_operator(operator.sub, "sub")
_give_operator(operator.and_, "and_")
_give_operator(operator.or_, "or_")

load: Callable[[Any, int], Lanes] = _load
"""A row of a contiguous array whose rows are `WIDTH` long, counting through all leading axes."""
store: Callable[[Any, int, Lanes], None] = _store
fill: Callable[[Any, int], Lanes] = _fill
"""One value in every lane, with the element type of an array."""
keep: Callable[[Lanes, Any, int], Lanes] = _keep
"""Zero the lanes whose bits are clear in one block of a bitset."""
largest: Callable[[Lanes], int] = _largest
equal: Callable[[Lanes, Lanes], Lanes] = _comparison("==")
greater: Callable[[Lanes, Lanes], Lanes] = _comparison(">")
