"""What calls of library functions do, by qualified name. Any other call cannot be followed."""

import ast
from collections.abc import Sequence
from functools import partial
from typing import Any

from wordle_static.check.walk import calls
from wordle_static.check.walk.condition import Catching
from wordle_static.check.walk.operations import (
    LONGEST_MADE,
    computed,
    consume,
    plain,
    release_items,
)
from wordle_static.check.walk.state import Budget
from wordle_static.check.walk.values import (
    Arguments,
    Class,
    Constant,
    Given,
    Imported,
    Items,
    Manager,
    Partial,
    Value,
    escape,
    forget,
)
from wordle_static.check.walk.walker import Model, Walker

EXIT = Constant(object())
"""What the likes of `sys.exit()` give."""
_OURS = "wordle_static.PuzzleError"


def catching_of(errors: Value) -> Catching:
    """What `except errors:` does to a `PuzzleError`."""
    match errors:
        case Items(kind="tuple"):
            return max(map(catching_of, errors.values), default=Catching.NOTHING)
        case Imported(name) if name in (_OURS, "builtins.ValueError"):
            return Catching.EXPECTED
        case Imported("builtins.Exception" | "builtins.BaseException"):
            return Catching.PERHAPS
    is_another = isinstance(errors, Class) or (isinstance(errors, Imported) and errors.is_standard)
    return Catching.OTHER_ERRORS if is_another else Catching.PERHAPS


def is_only_ours(errors: Value) -> bool:
    return errors == Imported(_OURS)


def _values(arguments: Arguments) -> list[Value] | None:
    """The arguments, if they are all positional and all there."""
    is_plain = arguments.complete and not arguments.keywords
    return [each.value for each in arguments.positional] if is_plain else None


def _give_up(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    return calls.give_up(walker, Imported("builtins"), arguments, node)


def _giving(result: Value) -> Model:
    """A function that neither changes nor keeps what it is given."""
    return lambda walker, arguments, node: result


def _last_argument(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    return given[-1] if (given := _values(arguments)) else _give_up(walker, arguments, node)


def _decorator(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    _give_up(walker, arguments, node)
    return calls.WRAPPER


def _rebinding_anything(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    walker.modules.forget_all()
    return _give_up(walker, arguments, node)


def _getattr(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    match _values(arguments):
        case [owner, Constant(str(name))]:
            return calls.attribute(walker, owner, name, node)
    return _give_up(walker, arguments, node)


# Functions that call what they are given


def _apply(walker: Walker, function: Value, values: Sequence[Value], node: ast.expr) -> Value:
    return calls.call(walker, function, Arguments([Given(node, each) for each in values], {}), node)


def _partial(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    if not arguments.positional or not arguments.complete:
        return _give_up(walker, arguments, node)
    function, *rest = arguments.positional
    return Partial(function.value, arguments._replace(positional=rest))


def _reduce(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    if len(given := _values(arguments) or []) not in (2, 3):
        return _give_up(walker, arguments, node)
    function, iterable, *start = given
    items = consume(iterable)
    result, *rest = [*start, *(items or ())] or [None]
    walker.state.blind_spots += items is None
    with walker.state.budget.share():
        for item in rest:
            if walker.state.budget.is_spent:
                break
            result = _apply(walker, function, [result, item], node)
        else:
            if items is not None:
                return result
    escape(result, iterable)
    with walker.state.perhaps():
        return forget(_apply(walker, function, [forget(result), None], node))


def _map(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    given, results = _values(arguments) or [], list[Value]()
    if len(given) != 2 or (items := consume(given[1])) is None:
        return _give_up(walker, arguments, node)
    with walker.state.budget.share(), walker.state.perhaps(lazy=True):
        for item in items:
            if walker.state.budget.is_spent:
                escape(*results)
                return _give_up(walker, arguments, node)
            results.append(_apply(walker, given[0], [item], node))
    return Items("iterator", results, over=[each for each in given if isinstance(each, Items)])


# Errors


def _suppress(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
    errors = _values(arguments)
    catching = catching_of(None if errors is None else Items("tuple", errors))
    return Manager(catching)


def _raises(walker: Walker, arguments: Arguments, node: ast.expr, *, skip: int = 0) -> Value:
    """`raises(Error)` is a manager, and `raises(Error, function, …)` makes the call."""
    if not arguments.positional or not arguments.complete:
        return _give_up(walker, arguments, node)
    errors, *rest = arguments.positional
    catching = catching_of(errors.value)
    if errors.value == Imported("builtins.Exception"):  # here, even that says that one must come
        catching = Catching.EXPECTED
    if not rest[skip:]:
        return Manager(catching)
    with walker.state.catching(catching):
        calls.call(walker, rest[skip].value, arguments._replace(positional=rest[skip + 1 :]), node)
    return None


# Sequences


def _sequence(name: str) -> Model:
    def model(walker: Walker, arguments: Arguments, node: ast.expr) -> Value:
        given, budget = [each.value for each in arguments.positional], walker.state.budget
        keywords = {key: plain(each.value) for key, each in arguments.keywords.items()}
        sources = [each for each in given if isinstance(each, Items) and each.is_known]
        is_whole = arguments.complete and budget.afford(sum(len(each.values) for each in sources))
        result = _made(name, given, sources, keywords, budget) if is_whole else None
        if result is None and name != "len":
            escape(*(each.value for each in arguments.keywords.values()))
            for each in given:
                release_items(each)
        return result

    return model


def _made(
    name: str, given: list[Value], sources: list[Items], keywords: dict[str, Any], budget: Budget
) -> Value:
    over = [each for source in sources for each in (source, *source.over)]
    match name, given:
        case "range", _ if (numbers := computed(range, *given)) is not None:
            made: Any = numbers.value
            if not made[LONGEST_MADE:] and budget.afford(len(made)):
                return Items("tuple", map(Constant, made))
        case "len", [Constant(str(text))]:
            return Constant(len(text))
        case "len", [Items() as items] if sources:
            return Constant(len(items.values))
        case "list" | "tuple", [items] if (values := consume(items)) is not None:
            return Items("list" if name == "list" else "tuple", values)
        case "sorted", [Items() as items] if not keywords and sources:
            if all(isinstance(plain(each), str) for each in items.values):
                return Items("list", sorted(consume(items) or (), key=plain))
        case "iter" | "reversed", [Items() as items] if sources and items.kind != "iterator":
            return Items("iterator", items.values[:: 1 if name == "iter" else -1], over=over)
        case "enumerate", [Items() as items, *start] if sources:
            if isinstance(first := plain(start[0]) if start else keywords.get("start", 0), int):
                numbered = ((Constant(n), each) for n, each in enumerate(items.values, first))
                return Items("iterator", (Items("tuple", pair) for pair in numbered), over=over)
        case "zip", _ if len(sources) == len(given):
            iterators = [each for each in over if each.kind == "iterator"]
            if len(set(iterators)) == len(iterators):  # else its arguments take turns on one
                rows = zip(*(source.values for source in sources), strict=False)
                return Items("iterator", (Items("tuple", row) for row in rows), over=over)
    return None


def _named(model: Model, **modules: str) -> dict[str, Model]:
    """One model for these members of each module."""
    members = ((module, name) for module, names in modules.items() for name in names.split())
    return {f"{module}.{name}": model for module, name in members}


_SEQUENCES = ("len", "range", "list", "tuple", "sorted", "reversed", "iter", "enumerate", "zip")
MODELS: dict[str, Model] = {
    **{f"builtins.{name}": _sequence(name) for name in _SEQUENCES},
    **_named(
        _giving(None),
        builtins="print str repr format hash id bool type isinstance reveal_type display",
        typing="reveal_type assert_type",
        asyncio="run",
        pprint="pprint",
        IPython="display.display",
        wordle_static="analysis.solve analysis.why analysis.hint analysis.best analysis.review "
        "analysis.review_all analysis.strategy",
    ),
    **_named(_giving(EXIT), builtins="exit quit", sys="exit", os="_exit abort", pytest="skip"),
    **_named(
        _giving(Manager(Catching.NOTHING)),
        builtins="open",
        contextlib="chdir redirect_stdout redirect_stderr",
        tempfile="TemporaryDirectory TemporaryFile NamedTemporaryFile",
        warnings="catch_warnings",
    ),
    **_named(
        _decorator,
        click="command option argument",
        dataclasses="dataclass",
        functools="lru_cache wraps",
        pytest="fixture mark.parametrize mark.skipif",
        unittest="mock.patch mock.patch.object skipIf skipUnless",
    ),
    **_named(_last_argument, typing="cast", wordle_static="typelevel.show"),
    **_named(_rebinding_anything, builtins="exec globals"),
    **_named(_raises, pytest="raises", unittest="TestCase.assertRaises"),
    "unittest.TestCase.assertRaisesRegex": partial(_raises, skip=1),
    "contextlib.suppress": _suppress,
    "builtins.getattr": _getattr,
    "builtins.map": _map,
    "functools.partial": _partial,
    "functools.reduce": _reduce,
}
