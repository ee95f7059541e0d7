"""Python's operators, builtins and methods, on values that are known. None of them plays a game."""

import ast
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from wordle_static.checker.context import Budget
from wordle_static.checker.values import (
    LOST,
    Arguments,
    Blurred,
    Constant,
    Items,
    Known,
    Site,
    Value,
    has_literal,
    lose,
)

_LONGEST_MADE = 10_000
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
UNKNOWN = object()


def truth(value: Value) -> bool | None:
    if isinstance(value, Items):
        return bool(value.values) if value.is_known and value.kind != "iterator" else None
    return bool(value.value) if isinstance(value, Constant) else isinstance(value, Known) or None


def plain(value: Value) -> Any:
    """As Python would have it, for a constant or a flat sequence of them. Otherwise `UNKNOWN`."""
    if isinstance(value, Items) and value.is_known and value.kind in ("list", "tuple"):
        constants = value.constants if value.kind == "list" else tuple(value.constants)
        return constants if len(constants) == len(value.values) else UNKNOWN
    return value.value if isinstance(value, Constant) else UNKNOWN


def consume(value: Value) -> Sequence[Value] | None:
    """All that a loop over it would see. That uses an iterator up."""
    if not isinstance(value, Items) or not value.is_known:
        return None
    for each in (value, *value.over):
        each.spoiled |= each.kind == "iterator"
    return value.values


def compare(left: Value, kind: ast.cmpop, right: Value, budget: Budget) -> Value:
    if isinstance(right, Items) and not budget.afford(len(right.values) // 100):
        return None
    if isinstance(kind, ast.Is | ast.IsNot):
        if plain(right) is not None or not isinstance(left, Constant | Items | Known):
            return None
        return Constant((plain(left) is None) == isinstance(kind, ast.Is))
    return _computed(_COMPARISONS[type(kind)], left, right)


def _computed(function: Callable[..., object], *operands: Value) -> Constant | None:
    values = list(map(plain, operands))
    try:
        return None if any(value is UNKNOWN for value in values) else Constant(function(*values))
    except (TypeError, ValueError, ArithmeticError):
        return None


def calculate(left: Value, kind: ast.operator, right: Value, budget: Budget) -> Value:
    if isinstance(left, Items) and left.is_known and left.kind in ("list", "tuple"):
        if isinstance(kind, ast.Add) and isinstance(right, Items) and right.is_known:
            if budget.afford(len(left.values) + len(right.values)):
                return Items(left.kind, [*left.values, *right.values])
        elif isinstance(kind, ast.Mult) and isinstance(times := plain(right), int):
            few = 0 <= times < _LONGEST_MADE and budget.afford(len(left.values) * times)
            return Items(left.kind, left.values * times) if few else lose(left)
    elif isinstance(a := plain(left), int) and isinstance(b := plain(right), int):
        small = type(kind) in _ARITHMETIC and max(abs(a), abs(b)) < 2**64
        return _computed(_ARITHMETIC[type(kind)], left, right) if small else None
    elif isinstance(a, str) and isinstance(kind, ast.Mod):
        return None  # formatting only looks
    return lose(*(each for each in (left, right) if not isinstance(each, Constant)))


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
    return any_item(owner)


def any_item(owner: Value) -> Value:
    """One of its items. Taking one out does not change it."""
    if not isinstance(owner, Items):
        return LOST if owner is LOST else None
    if not owner.escaped:
        lose(*owner.values, *owner.entries.values())
    owner.spoiled |= owner.kind == "iterator"
    return LOST if owner.has_literal else None


def dictionary(pairs: Iterable[tuple[Value, Value]]) -> Value:
    pairs = list(pairs)
    keys = {key.value: key for key, _ in pairs if isinstance(key, Constant)}
    if len(keys) < len(pairs):
        return lose(*(value for _, value in pairs))
    return Items("dict", keys.values(), {plain(key): value for key, value in pairs})


def call_method(owner: Value, name: str, arguments: Arguments, budget: Budget) -> Value:
    given = [each.value for each in arguments.every()]
    if isinstance(owner, Constant):
        return _call_string_method(owner, name, arguments, budget)
    if isinstance(owner, Items) and owner.is_known and budget.afford(len(owner.values)):
        match owner.kind, name, given:
            case "dict", "keys", []:
                return Items("tuple", owner.values)
            case "dict", "values", []:
                return Items("tuple", owner.entries.values())
            case "dict", "items", []:
                pairs = zip(owner.values, owner.entries.values(), strict=True)
                return Items("tuple", (Items("tuple", pair) for pair in pairs))
            case "list", "copy", []:
                return Items("list", owner.values)
            case _, "index" | "count", _:
                return None
    if isinstance(owner, Items):
        owner.has_literal |= any(map(has_literal, given))
    return lose(owner, *given)


def _call_string_method(text: Constant, name: str, arguments: Arguments, budget: Budget) -> Value:
    """Those that leave a word a word. What they give still points into the literal."""
    if name not in ("split", "splitlines", "upper", "lower", "casefold", "strip", "replace"):
        return None
    if not isinstance(text.value, str) or arguments.keywords or not arguments.complete:
        return lose(text)
    new = (
        plain(arguments.positional[-1].value) if name == "replace" and arguments.positional else ""
    )
    growth = max(len(new), 1) if isinstance(new, str) else 1
    if not budget.afford(len(text.value) * growth // 4):
        return lose(text)
    result = _computed(getattr(text.value, name), *(each.value for each in arguments.positional))
    if result is None or not isinstance(parts := result.value, list):
        return text._replace(value=result.value) if result else lose(text)
    if text.literal is None:
        return Items("list", map(Constant, parts))
    source, node = text.literal
    places = zip(parts, source.pieces(node, parts), strict=True)
    return Items("list", (Constant(part, Site(source, at), text.guard) for part, at in places))


LOOKING = frozenset(
    {
        *(f"builtins.{name}" for name in ["print", "str", "repr", "format", "hash", "id", "bool"]),
        *(f"builtins.{name}" for name in ["type", "isinstance", "reveal_type", "display", "len"]),
        *(f"wordle_static.analysis.{n}" for n in ["solve", "why", "best", "review", "strategy"]),
        "typing.reveal_type",
        "typing.assert_type",
        "pprint.pprint",
        "IPython.display.display",
    }
)
"""Functions that neither change nor keep what they are given."""
SEQUENCES = frozenset(
    f"builtins.{name}"
    for name in ["len", "range", "list", "tuple", "sorted", "reversed", "iter", "enumerate", "zip"]
)


def call_builtin(name: str, arguments: Arguments, budget: Budget) -> Value:
    """One of `SEQUENCES`."""
    given = [each.value for each in arguments.positional]
    keywords = {key: plain(each.value) for key, each in arguments.keywords.items()}
    sources = [each for each in given if isinstance(each, Items) and each.is_known]
    name, result = name.removeprefix("builtins."), None
    if arguments.complete and budget.afford(sum(len(each.values) for each in sources)):
        result = _sequence(name, given, sources, keywords, budget)
    if result or name == "len":
        return result
    lose(*(each.value for each in arguments.keywords.values()))
    items = [any_item(each) if not isinstance(each, Known | Blurred) else None for each in given]
    return LOST if LOST in items else None


def _sequence(
    name: str, given: list[Value], sources: list[Items], keywords: dict[str, Any], budget: Budget
) -> Value:
    over = [each for source in sources for each in (source, *source.over)]
    match name, given, keywords:
        case "range", _, {} if (numbers := _computed(range, *given)) is not None:
            made: Any = numbers.value
            if not made[_LONGEST_MADE:] and budget.afford(len(made)):
                return Items("tuple", map(Constant, made))
        case "len", [Constant(str(text))], {}:
            return Constant(len(text))
        case "len", [Items() as items], {} if sources:
            return Constant(len(items.values))
        case "list" | "tuple", [items], {} if (values := consume(items)) is not None:
            return Items("list" if name == "list" else "tuple", values)
        case "sorted", [Items() as items], {} if not keywords and sources:
            if all(isinstance(plain(each), str) for each in items.values):
                return Items("list", sorted(consume(items) or (), key=plain))
        case "iter" | "reversed", [Items() as items], {} if sources and items.kind != "iterator":
            return Items("iterator", items.values[:: 1 if name == "iter" else -1], over=over)
        case "enumerate", [Items() as items, *start], _ if sources:
            if isinstance(first := plain(start[0]) if start else keywords.get("start", 0), int):
                numbered = ((Constant(n), each) for n, each in enumerate(items.values, first))
                return Items("iterator", (Items("tuple", pair) for pair in numbered), over=over)
        case "zip", _, _ if len(sources) == len(given):
            iterators = [each for each in over if each.kind == "iterator"]
            if len(set(iterators)) == len(iterators):  # else its arguments take turns on one
                rows = zip(*(source.values for source in sources), strict=False)
                return Items("iterator", (Items("tuple", row) for row in rows), over=over)
    return None
