"""Python's operators and methods, on values that are known. None of them plays a game."""

import ast
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wordle_static.check.walk.state import Budget
from wordle_static.check.walk.values import Arguments, Constant, ExactGame, Items, Value, escape

LONGEST_MADE = 10_000
UNKNOWN = object()
_ARITHMETIC: dict[type, Callable[[Any, Any], object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mod: operator.mod,
    ast.FloorDiv: operator.floordiv,
}
_COMPARISONS: dict[type, Callable[[Any, Any], object]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_STRING_METHODS = ("split", "splitlines", "upper", "lower", "casefold", "strip", "replace")


def truth(value: Value) -> bool | None:
    if isinstance(value, Items):
        return bool(value.values) if value.is_known and value.kind != "iterator" else None
    if isinstance(value, Constant):
        return bool(value.value)
    return isinstance(value, ExactGame) or None


def plain(value: Value) -> Any:
    """A constant, or a flat sequence of them, as Python would have it. Otherwise `UNKNOWN`."""
    if isinstance(value, Constant):
        return value.value
    if isinstance(value, Items) and value.is_known and value.kind in ("list", "tuple"):
        constants = value.constants if value.kind == "list" else tuple(value.constants)
        return constants if len(constants) == len(value.values) else UNKNOWN
    return UNKNOWN


def computed(function: Callable[..., object], *operands: Value) -> Constant | None:
    values = list(map(plain, operands))
    try:
        return None if any(value is UNKNOWN for value in values) else Constant(function(*values))
    except (TypeError, ValueError, ArithmeticError):
        return None


def consume(value: Value) -> Sequence[Value] | None:
    """All that a loop over it would see. That uses an iterator up."""
    if not isinstance(value, Items) or not value.is_known:
        return None
    for each in (value, *value.over):
        each.changed |= each.kind == "iterator"
    return value.values


def has_changed(iterable: Value) -> bool:
    """Whether what a loop is going through may have been changed since it began."""
    sources = [iterable, *iterable.over] if isinstance(iterable, Items) else []
    return any(each.changed and each.kind != "iterator" for each in sources)


def release_items(owner: Value) -> None:
    """Let any of its items escape. Taking one out changes only an iterator."""
    if isinstance(owner, Items):
        escape(*(() if owner.escaped else (*owner.values, *owner.entries.values())))
        owner.changed |= owner.kind == "iterator"


def unpack(value: Value, targets: Sequence[ast.expr]) -> Sequence[Value]:
    """What each target of `a, *b = value` gets."""
    items = consume(value)
    star = next((i for i, each in enumerate(targets) if isinstance(each, ast.Starred)), None)
    if items is not None and star is not None and len(items) >= len(targets) - 1:
        end = star + len(items) - len(targets) + 1
        items = [*items[:star], Items("list", items[star:end]), *items[end:]]
    if items is not None and len(items) == len(targets):
        return items
    release_items(value)
    return [None] * len(targets)


def compare(left: Value, kind: ast.cmpop, right: Value, budget: Budget) -> Value:
    if isinstance(right, Items) and not budget.afford(len(right.values) // 100):
        return None
    if isinstance(kind, ast.Is | ast.IsNot):
        if plain(right) is not None or not isinstance(left, Constant | Items | ExactGame):
            return None
        return Constant((plain(left) is None) == isinstance(kind, ast.Is))
    if isinstance(right, Items) and right.kind == "iterator":
        release_items(right)  # `in` uses some of it up
    return computed(_COMPARISONS[type(kind)], left, right)


def calculate(left: Value, kind: ast.operator, right: Value, budget: Budget) -> Value:
    match plain(left), kind, plain(right):
        case int(a), _, int(b) if type(kind) in _ARITHMETIC and max(abs(a), abs(b)) < 2**64:
            return computed(_ARITHMETIC[type(kind)], left, right)
        case str(), ast.Mod(), _ if not isinstance(right, Constant):
            return None  # formatting only looks
        case str(a), ast.Add(), str(b) if budget.afford(len(a + b) // 4):
            return Constant(a + b)
    if isinstance(left, Items) and left.is_known and left.kind in ("list", "tuple"):
        if isinstance(kind, ast.Add) and isinstance(right, Items) and right.is_known:
            if budget.afford(len(left.values) + len(right.values)):
                return Items(left.kind, [*left.values, *right.values])
        elif isinstance(kind, ast.Mult) and isinstance(times := plain(right), int):
            work = len(left.values) * times
            if 0 <= times < LONGEST_MADE and budget.afford(work):
                return Items(left.kind, left.values * times)
    escape(left, right)
    return None


def subscript(owner: Value, index: Value | slice, budget: Budget) -> Value:
    if isinstance(owner, Items) and owner.is_known and owner.kind != "iterator":
        key: int | slice = index if isinstance(index, slice) else plain(index)
        try:
            if owner.kind == "dict":
                return owner.entries[key]
            if not isinstance(key, slice):
                return owner.values[key]
            if budget.afford(len(owner.values)):
                return Items(owner.kind, owner.values[key])
        except (LookupError, TypeError, ValueError):
            pass
    release_items(owner)
    return None


def dictionary(pairs: Iterable[tuple[Value, Value]]) -> Value:
    pairs = list(pairs)
    keys = {key.value: key for key, _ in pairs if isinstance(key, Constant)}
    if len(keys) == len(pairs):
        return Items("dict", keys.values(), {plain(key): value for key, value in pairs})
    escape(*(part for pair in pairs for part in pair))
    return None


def call_method(owner: Constant | Items, name: str, arguments: Arguments, budget: Budget) -> Value:
    given = [each.value for each in arguments.every()]
    if isinstance(owner, Constant):
        if result := _call_string_method(owner, name, arguments, budget):
            return result
        given = [each for each in given if isinstance(each, Items) and each.kind == "iterator"]
    elif owner.is_known and budget.afford(len(owner.values)):
        match owner.kind, name, given:
            case "dict", "keys", []:
                return Items("tuple", owner.values, over=[owner])
            case "dict", "values", []:
                return Items("tuple", owner.entries.values(), over=[owner])
            case "dict", "items", []:
                pairs = zip(owner.values, owner.entries.values(), strict=True)
                return Items("tuple", (Items("tuple", pair) for pair in pairs), over=[owner])
            case "list", "copy", []:
                return Items("list", owner.values)
            case _, "index" | "count", _:
                return None
    escape(owner, *given)
    return None


def _call_string_method(text: Constant, name: str, arguments: Arguments, budget: Budget) -> Value:
    """One that leaves a word a word. What it gives still points into the literal."""
    if not isinstance(text.value, str) or name not in _STRING_METHODS:
        return None
    given = [each.value for each in arguments.positional]
    new = plain(given[-1]) if name == "replace" and given else ""
    work = len(text.value) * (max(len(new), 1) if isinstance(new, str) else 1) // 4
    if arguments.keywords or not arguments.complete or not budget.afford(work):
        return None
    result = computed(getattr(text.value, name), *given)
    if result is None or not isinstance(parts := result.value, list):
        return result and text._replace(value=result.value)
    if (literal := text.literal) is None:
        return Items("list", map(Constant, parts))
    places = zip(parts, literal.source.pieces(literal.node, parts), strict=True)
    return Items("list", (Constant(part, literal._replace(node=at)) for part, at in places))
