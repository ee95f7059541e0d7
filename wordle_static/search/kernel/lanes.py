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
CACHE_LINE = 64
MOST_IN_A_LANE = 255

# Numba types these by how they are written, and not by how compiled code calls them.
intrinsic: Callable[[Callable[..., Any]], Any] = extending.intrinsic
overload: Callable[..., Callable[[Callable[..., Any]], Any]] = extending.overload


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...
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


def _row_start(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    vector = context.get_value_type(_LanesType(signature.args[0].dtype))
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    offset = builder.mul(args[1], args[1].type(WIDTH))
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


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


def _element(like: Any) -> Any:
    """The type of an array's elements, or of a number."""
    return getattr(like, "dtype", like)


@intrinsic
def _fill(_: Any, like: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector, index = context.get_value_type(signature.return_type), ir.IntType(32)
        first = builder.insert_element(vector(None), args[1], index(0))
        return builder.shuffle_vector(first, first, ir.VectorType(index, WIDTH)(None))

    return _LanesType(_element(like))(like, _element(like)), emit


@intrinsic
def _convert(_: Any, lanes: Any, like: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        vector = context.get_value_type(signature.return_type)
        if vector == args[0].type:
            return args[0]
        is_wider = vector.element.width > args[0].type.element.width
        return (builder.zext if is_wider else builder.trunc)(args[0], vector)

    return _LanesType(_element(like))(lanes, like), emit


def _call(builder: Any, name: str, result: Any, *args: Any) -> Any:
    """One of LLVM's own functions."""
    kind = ir.FunctionType(result, [each.type for each in args])
    function = builder.module.globals.get(name) or ir.Function(builder.module, kind, name)
    return builder.call(function, args)


# To widen lanes in their order takes many shuffles. So marks are kept in another order: the
# lanes are read as 64-bit words, and the first of each word's lanes come first, then the second.


def _parts(lanes: Any) -> tuple[Any, range]:
    """The type of some lanes as 64-bit words, and where in a word each lane starts."""
    bits = lanes.element.bitwidth
    return ir.VectorType(ir.IntType(64), WIDTH * bits // 64), range(0, 64, bits)


@intrinsic
def _one_bit(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (words, starts), result = _parts(lanes), context.get_value_type(signature.return_type)
        whole = builder.bitcast(args[0], words)
        parts = [builder.lshr(whole, words([start] * words.count)) for start in starts]
        while parts[1:]:
            both = _indexes(range(2 * parts[0].type.count))
            parts = [
                builder.shuffle_vector(*parts[k : k + 2], both) for k in range(0, len(parts), 2)
            ]
        one = result([1] * WIDTH)
        return _call(builder, f"llvm.fshl.v{WIDTH}i64", result, one, one, parts[0])

    return _LanesType(types.uint64)(lanes), emit


@intrinsic
def _count_bits(_: Any, marks: Any, like: Any) -> Any:
    lanes = _LanesType(like.dtype)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words, starts = _parts(lanes)
        counts = _call(builder, f"llvm.ctpop.v{WIDTH}i64", args[0].type, args[0])
        whole = words(None)
        for k, start in enumerate(starts):
            places = _indexes(range(k * words.count, (k + 1) * words.count))
            part = builder.shuffle_vector(counts, counts, places)
            whole = builder.or_(whole, builder.shl(part, words([start] * words.count)))
        return builder.bitcast(whole, context.get_value_type(lanes))

    return lanes(marks, like), emit


def _indexes(numbers: range) -> Any:
    return ir.VectorType(ir.IntType(32), len(numbers))(list(numbers))


@intrinsic
def _prefetch(_: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        number, pointer = ir.IntType(32), ir.IntType(8).as_pointer()
        start = builder.bitcast(_row_start(context, builder, signature, args), pointer)
        to_read, second_cache, data = number(0), number(2), number(1)
        for offset in range(0, WIDTH * array.dtype.bitwidth // 8, CACHE_LINE):
            line = builder.gep(start, [number(offset)])
            _call(builder, "llvm.prefetch.p0", ir.VoidType(), line, to_read, second_cache, data)

    return types.none(array, types.intp), emit


def _reduction(instruction: str) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        element = args[0].type.element
        found = _call(
            builder, f"llvm.vector.reduce.{instruction}.v{WIDTH}{element}", element, *args
        )
        return builder.zext(found, context.get_value_type(types.intp))

    @intrinsic
    def reduce(_: Any, lanes: Any) -> Any:
        return types.intp(lanes), emit

    return reduce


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
_give_operator(operator.mul, "mul")
_give_operator(operator.and_, "and_")
_give_operator(operator.or_, "or_")

load: Callable[[Any, int], Lanes] = _load
"""A row of a contiguous array whose rows are `WIDTH` long, counting through all leading axes."""
store: Callable[[Any, int, Lanes], None] = _store
fill: Callable[[Any, int], Lanes] = _fill
"""One value in every lane, with the type of a number or of an array's elements."""
convert: Callable[[Lanes, Any], Lanes] = _convert
"""The same lanes with such a type."""
prefetch: Callable[[Any, int], None] = _prefetch
"""A hint that a row will soon be loaded. It need not exist."""
one_bit: Callable[[Lanes], Lanes] = _one_bit
"""For each lane, a 64-bit word with the bit of that number set. Only `count_bits` can read it."""
count_bits: Callable[[Lanes, Any], Lanes] = _count_bits
"""The bits that are set in such words, with the element type of the array that they came from."""
largest: Callable[[Lanes], int] = _reduction("umax")
smallest: Callable[[Lanes], int] = _reduction("umin")
total: Callable[[Lanes], int] = _reduction("add")
equal: Callable[[Lanes, Lanes], Lanes] = _comparison("==")
greater: Callable[[Lanes, Lanes], Lanes] = _comparison(">")
least: Callable[[Lanes, Lanes], Lanes] = _binary(
    lambda builder, a, b: builder.select(builder.icmp_unsigned("<", a, b), a, b)
)
