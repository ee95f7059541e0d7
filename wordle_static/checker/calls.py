"""Functions and objects: defining them, finding their attributes, and following calls."""

import ast
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import reduce

from wordle_static.checker import operations, syntax
from wordle_static.checker.condition import UNGUARDED, Catching, Condition, Guard
from wordle_static.checker.project import PACKAGE
from wordle_static.checker.scopes import Scope
from wordle_static.checker.state import DEEPEST_CALL, RESULT, Names
from wordle_static.checker.values import (
    AnyGame,
    Arguments,
    Class,
    Constant,
    Function,
    Given,
    Imported,
    Instance,
    Items,
    Method,
    Module,
    Partial,
    Suspended,
    Value,
    carried,
    escape,
    forget,
    join,
)
from wordle_static.checker.walker import Functions, Walker

_STATIC, _CLASS_METHOD = Imported("builtins.staticmethod"), Imported("builtins.classmethod")
_PROPERTIES = (Imported("builtins.property"), Imported("functools.cached_property"))
_PLAIN_DECORATORS = (_STATIC, _CLASS_METHOD, *_PROPERTIES)
"""A function with only these runs when it is called, with the arguments that it is given."""
_ONLY_SHAPING = ("abc", "builtins", "dataclasses", "enum", "typing", "unittest")
WRAPPER = Imported("a library's decorator that catches nothing")


def define(walker: Walker, node: syntax.FunctionNode) -> Function:
    state = walker.state
    decorators = walker.evaluate_all(getattr(node, "decorator_list", ()))
    given = syntax.defaults(node.args).items()
    defaults = {name: carried(walker.evaluate(default)) for name, default in given}
    function = Function(node, state.frame.source, state.frame.scope, defaults, decorators)
    if any(isinstance(each, Function | Class | Instance) for each in decorators):
        escape(function, *decorators)
    if state.is_local:
        walker.functions.defined[node].append(function)
    return function


def may_call_methods(maker: Value) -> bool:
    """Whether a base or a decorator may run a class's methods by itself, as `Thread` does."""
    if isinstance(maker, Imported):
        return maker.name.partition(".")[0] not in _ONLY_SHAPING and not maker.is_ours
    return isinstance(maker, Function)


def attribute(walker: Walker, owner: Value, name: str, node: ast.expr) -> Value:
    if isinstance(node, ast.Attribute) and name in ("board", "status", "candidates"):
        walker.naming.mention(node, owner)
    if isinstance(owner, AnyGame):
        return walker.referee.attribute(owner, name)
    match owner:
        case Imported("wordle_static.typelevel.W") if not name.startswith("_"):
            return walker.literal(name, node)
        case Imported(dotted) if name != "guess" or owner.is_module or owner.is_ours:
            return Imported(f"{dotted}.{name}")
        case Module(path):
            return walker.modules.member(path, name, node)
        case Constant() | Items():
            return Method(owner, name)
        case Class() | Instance() if found := _member(walker, owner, name, node):
            return found
    walker.functions.unresolved.add(name)
    escape(owner if isinstance(owner, Function | Partial | Method) else None)
    return Method(None, name) if name == "guess" else None


def _member(walker: Walker, owner: Class | Instance, name: str, node: ast.expr) -> Value:
    of = owner.of if isinstance(owner, Instance) else owner
    member = _inherited(of, name)
    if isinstance(member, Function) and not walker.modules.is_stored(name):
        if _wrappers(member):  # they may have made a property of it
            walker.functions.unresolved.add(name)
        if _STATIC in member.decorators or (owner is of and _CLASS_METHOD not in member.decorators):
            return member
        first = of if _CLASS_METHOD in member.decorators else owner
        bound = Partial(member, Arguments([Given(node, first)], {}), node)
        is_property = any(each in member.decorators for each in _PROPERTIES)
        return call(walker, bound, Arguments([], {}), node) if is_property else bound
    if name.startswith("assertRaises") and not member:  # whichever kind of test case this is
        return Imported(f"unittest.TestCase.{name}")
    # An instance may shadow it, and a base such as `Enum` may make something else of it.
    if owner is of and not (of.bases or of.escaped or walker.modules.is_stored(name)):
        return carried(member)
    escape(member)
    return None


def _inherited(of: Class, name: str) -> Value:
    base = of.bases[0] if len(of.bases) == 1 else None
    return of.scope.get(name, _inherited(base, name) if isinstance(base, Class) else None)


def call(walker: Walker, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
    match callee:
        case Method():
            if not isinstance(owner := callee.owner, (Constant, Items)):
                return walker.referee.guess(owner, arguments, node)
            if result := operations.call_method(owner, callee.name, arguments, walker.state.budget):
                walker.state.account_for(node, followed=True)
            return result
        case Partial(function, earlier, made_by):
            walker.state.account_for(made_by, followed=True)
            return call(walker, function, earlier.then(arguments), node)
        case Function():
            return _call_function(walker, callee, arguments, node)
        case Class():
            return _instantiate(walker, callee, arguments, node)
        case Instance():
            return call(walker, _member(walker, callee, "__call__", node), arguments, node)
        case Imported(name):
            name = name.replace(f"{PACKAGE}.puzzle.", f"{PACKAGE}.")
            if walker.referee.knows(name):
                return walker.referee.call(name, arguments, node)
            if model := walker.handlers.models.get(name):
                return model(walker, arguments, node)
    return give_up(walker, callee, arguments, node)


def _instantiate(walker: Walker, of: Class, arguments: Arguments, node: ast.expr) -> Value:
    if initialiser := _member(walker, Instance(of), "__init__", node):
        call(walker, initialiser, arguments, node)
    elif of.bases or not arguments.complete:
        give_up(walker, Constant(None), arguments, node)
    else:  # a dataclass, or a class that takes no arguments
        annotated = (each for each in syntax.body_of(of.scope.node) if type(each) is ast.AnnAssign)
        fields = dict(
            zip(
                (syntax.last_name(each.target) for each in annotated),
                arguments.positional,
                strict=False,
            )
        )
        for name, given in (fields | arguments.keywords).items():
            walker.state.ledger.bindings.add((given.node, f".{name}", node))
            escape(given.value)
        walker.state.account_for(node, followed=True)
    return Instance(of)


def give_up(walker: Walker, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
    """A call that cannot be followed. All that goes in escapes, and nothing known comes out."""
    given = arguments.every()
    # A module's own `guess` is no game's.
    is_harmless = isinstance(callee, Imported) and callee.name.endswith(".guess")
    walker.state.account_for(node, followed=is_harmless)
    if not callee or (isinstance(callee, Imported) and not (callee.is_standard or callee.is_ours)):
        walker.referee.handed_on(given, node)
    may_refuse(walker, given)
    for value in (callee, *(each.value for each in given)):
        escape(value)
        if isinstance(value, Module):
            walker.modules.patch(value)
    return None


def may_refuse(walker: Walker, given: Iterable[Given]) -> None:
    """Unknown code has seen these. By raising, it may keep a bad word or a lost game from play."""
    variables = (each.value for each in given if not isinstance(each.node, ast.Constant))
    if any(isinstance(value, Constant | AnyGame) for value in variables):
        walker.state.may_raise()


def _call_function(
    walker: Walker, function: Function, arguments: Arguments, node: ast.expr
) -> Value:
    state, functions = walker.state, walker.functions
    names = _bind_parameters(walker, function, arguments, node) if arguments.complete else None
    guard = state.condition.guard
    # Recursion under an unknown condition would go on to the limit, and tell nothing new.
    in_vain = any(each is function and at is not guard for each, at in functions.active)
    if names is None or in_vain or state.budget.is_spent or state.frame.depth >= DEEPEST_CALL:
        return give_up(walker, function, arguments, node)
    state.account_for(node, followed=True)
    state.ledger.results.add(((function.node, RESULT), node))
    # Once the module has run its course, a call that gives no clue does the same every time.
    blank = state.condition.entry is not UNGUARDED and all(map(_is_blank, names.values()))
    key = (
        function,
        state.condition.catching,
        *map(repr, map(operations.plain, names.values() if blank else ())),
    )
    if blank and key in functions.idle:
        state.may_raise()
        return None
    moves = walker.referee.moves
    result = _follow(walker, function, names, node)
    if blank and _is_blank(result) and walker.referee.moves == moves:
        functions.idle.add(key)
    return result


def _is_blank(value: Value) -> bool:
    if isinstance(value, Constant):
        return not syntax.looks_like_words(value.value, symbols=True)
    return value is None or isinstance(value, Instance)


def _follow(walker: Walker, function: Function, names: Names, node: ast.expr) -> Value:
    state, functions = walker.state, walker.functions
    wrappers, lazy = _wrappers(function), syntax.runs_later(function.node)
    condition = state.condition
    if wrappers or lazy:
        condition = condition.guarded().inside(Catching.PERHAPS, lazy=lazy)
    functions.active.append((function, condition.guard))
    with state.budget.share():
        result = _run_body(walker, function, names, node, condition)
    functions.active.pop()
    if not (wrappers or lazy):
        functions.called.add(function.node)
        return carried(result)
    functions.deferred.add(function.node)
    state.blind_spots += 1
    escape(result, *(each for each in names.values() if isinstance(each, AnyGame)))
    if not all(map(_lets_errors_through, wrappers)):
        escape(function, *(each for each in names.values() if isinstance(each, Items)))
    return Suspended(function)


def _wrappers(function: Function) -> list[Value]:
    return [each for each in function.decorators if each not in _PLAIN_DECORATORS]


def _lets_errors_through(decorator: Value) -> bool:
    return isinstance(decorator, Imported) and (decorator.is_standard or decorator == WRAPPER)


def _run_body(
    walker: Walker, function: Function, names: Names, call: ast.expr | None, condition: Condition
) -> Value:
    node, scope = function.node, Scope(function.node, function.scope)
    with walker.state.entering(scope, function.source, call, condition) as frame:
        for name, value in names.items():
            walker.state.bind(name, value, scope)
        if isinstance(node, ast.Lambda):
            frame.returned.append(walker.evaluate(node.body))
        elif walker.execute(node.body):
            frame.returned.append(Constant(None))
    scope.finished = True
    if frame.may_raise:
        walker.state.may_raise()
    return reduce(join, frame.returned) if frame.returned else None


def _bind_parameters(
    walker: Walker, function: Function, arguments: Arguments, call: ast.expr
) -> Names | None:
    """Each parameter with its value, or None if the call does not fit."""
    wanted = function.node.args
    positional = [each.arg for each in syntax.positional(wanted)]
    named = {each.arg for each in (*wanted.args, *wanted.kwonlyargs)}
    given = dict(zip(positional, arguments.positional, strict=False))
    more = arguments.positional[len(positional) :]
    spare = {name: each for name, each in arguments.keywords.items() if name not in named}
    is_twice = given.keys() & named & arguments.keywords.keys()
    if is_twice or (more and not wanted.vararg) or (spare and not wanted.kwarg):
        return None

    def bound(name: str, argument: Given) -> Value:
        walker.state.ledger.bindings.add((argument.node, (function.node, name), call))
        return carried(argument.value)

    given |= {name: each for name, each in arguments.keywords.items() if name in named}
    names = function.defaults | {name: bound(name, each) for name, each in given.items()}
    if star := wanted.vararg:
        names[star.arg] = Items("tuple", [bound(star.arg, each) for each in more])
    if stars := wanted.kwarg:
        entries: dict[object, Value] = {key: bound(stars.arg, each) for key, each in spare.items()}
        names[stars.arg] = Items("dict", map(Constant, spare), entries)
    return names if len(names) == len(syntax.parameters(wanted)) else None


def walk_uncalled(walker: Walker) -> None:
    """Walk each function that may be run in a way that was not followed, knowing no argument."""
    for node, catching in _uncalled(walker.functions):
        *others, function = sorted(walker.functions.defined[node], key=lambda each: each.escaped)
        names: Names = dict.fromkeys(syntax.parameters(function.node.args))
        names |= {name: forget(value) for name, value in function.defaults.items()}
        of = walker.functions.classes.get(function.scope)
        if names and of and _STATIC not in function.decorators:
            names[next(iter(names))] = of if _CLASS_METHOD in function.decorators else Instance(of)
        # Where it has been defined more than once, the others may see other values.
        condition = Condition(guard := Guard(), guard, catching, lazy=bool(others))
        escape(_run_body(walker, function, names, None, condition))


class _Caller(IntEnum):
    """Who may run a function, in a way that has not been walked yet."""

    NOBODY = 0
    ANOTHER_PROGRAM = 1
    THIS_PROGRAM = 2
    UNKNOWN_CODE = 3


def _uncalled(functions: Functions) -> Iterator[tuple[ast.AST, Catching]]:
    """Those functions, each with what may catch its errors. Walking one may show how others run."""
    done: set[ast.AST] = set()

    def caller(node: ast.AST) -> _Caller:
        name, made = getattr(node, "name", ""), functions.defined[node]
        if node in done:
            return _Caller.NOBODY
        is_unresolved = made[0].scope.is_class and name in functions.unresolved
        if is_unresolved or any(each.escaped for each in made):
            return _Caller.UNKNOWN_CODE
        if node in functions.called:
            return _Caller.NOBODY
        if node in functions.deferred or syntax.is_special(name):
            return _Caller.THIS_PROGRAM
        return _Caller.ANOTHER_PROGRAM if name else _Caller.UNKNOWN_CODE

    while first := max(map(caller, functions.defined), default=None):
        pending = [node for node in functions.defined if caller(node) is first]
        # One that no other mentions goes first, since it may show how the others are called.
        mentioned = {name for node in pending for name in syntax.names_read(node)}
        for node in sorted(pending, key=lambda node: getattr(node, "name", "") in mentioned):
            if by := caller(node):
                done.add(node)
                may_catch = by is _Caller.THIS_PROGRAM and functions.may_be_caught
                yield (
                    node,
                    Catching.PERHAPS
                    if may_catch or by is _Caller.UNKNOWN_CODE
                    else Catching.NOTHING,
                )
