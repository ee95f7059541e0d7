"""Functions and objects: defining them, finding their attributes, and following calls."""

import ast
import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import reduce

from wordle_static.check.walk import operations, syntax
from wordle_static.check.walk.condition import UNGUARDED, Catching, Condition, Guard
from wordle_static.check.walk.referee import STARTS
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.state import DEEPEST_CALL, Names
from wordle_static.check.walk.values import (
    AnyGame,
    Arguments,
    Class,
    Constant,
    ExactGame,
    Function,
    Given,
    Guess,
    Imported,
    Instance,
    Items,
    Method,
    Module,
    Partial,
    Suspended,
    UnknownRows,
    Value,
    escape,
    forget,
    join,
)
from wordle_static.check.walk.walker import Functions, Walker

_STATIC, _CLASS_METHOD = Imported("builtins.staticmethod"), Imported("builtins.classmethod")
_PROPERTIES = (Imported("builtins.property"), Imported("functools.cached_property"))
_PLAIN_DECORATORS = (_STATIC, _CLASS_METHOD, *_PROPERTIES)
"""A function with only these runs when it is called, with the arguments that it is given."""
_ONLY_SHAPING = ("abc", "builtins", "dataclasses", "enum", "typing", "unittest")
_CATCHING_NOTHING = r"(abc|builtins|contextlib|dataclasses|functools|typing|pytest)\.(?!.*xfail)"
WRAPPER = Imported("a library's decorator that catches nothing")


def define(walker: Walker, node: syntax.FunctionNode) -> Function:
    state = walker.state
    decorators = walker.evaluate_all(getattr(node, "decorator_list", ()))
    given = syntax.defaults(node.args).items()
    defaults = {name: walker.evaluate(default) for name, default in given}
    function = Function(node, state.frame.source, state.frame.scope, defaults, decorators)
    if any(map(may_catch, decorators)):
        escape(function, *decorators)
    if state.is_local:
        walker.functions.defined[node].append(function)
    return function


def may_catch(decorator: Value) -> bool:
    """Whether a decorator is not known to let errors through."""
    if not isinstance(decorator, Imported):
        return True
    return decorator != WRAPPER and not re.match(_CATCHING_NOTHING, decorator.name)


def may_call_methods(base: Value) -> bool:
    """Whether a base may run a class's methods by itself, as `Thread` does."""
    if isinstance(base, Imported):
        return base.name.partition(".")[0] not in _ONLY_SHAPING and not base.is_ours
    return isinstance(base, Function)


def attribute(walker: Walker, owner: Value, name: str, node: ast.expr) -> Value:
    if name == "guess":
        return _guess(walker, owner, node)
    if isinstance(node, ast.Attribute) and name in ("board", "status", "candidates"):
        walker.naming.mention(node, owner)
    return _attribute(walker, owner, name, node)


def _guess(walker: Walker, owner: Value, node: ast.expr) -> Value:
    """What `.guess` is. It may be a game's, unless the owner is known to have another."""
    site = walker.state.site_at(node)
    if isinstance(owner, AnyGame) or (isinstance(owner, Imported) and owner.name in STARTS):
        return Guess(owner, site)
    found = _attribute(walker, owner, "guess", node)
    if found is None or (isinstance(owner, Imported) and not owner.is_module):
        return Guess(None, site)
    if site:
        site.is_scored = True
    return found


def _attribute(walker: Walker, owner: Value, name: str, node: ast.expr) -> Value:
    match owner:
        case ExactGame() | UnknownRows():
            return walker.referee.attribute(owner, name)
        case Imported("wordle_static.typelevel.W") if not name.startswith("_"):
            return walker.literal(name, node)
        case Imported(dotted):
            return Imported(f"{dotted}.{name}")
        case Module(path):
            return walker.modules.member(path, name, node)
        case Constant() | Items():
            return Method(owner, name)
        case Class() | Instance() if found := _member(walker, owner, name, node):
            return found
    walker.functions.unresolved.add(name)
    escape(owner if isinstance(owner, Function | Partial | Method | Guess) else None)
    return None


def _member(walker: Walker, owner: Class | Instance, name: str, node: ast.expr) -> Value:
    of = owner.of if isinstance(owner, Instance) else owner
    member = _inherited(of, name)
    if isinstance(member, Function) and not walker.modules.is_stored(name):
        if _wrappers(member):  # they may have made a property of it
            walker.functions.unresolved.add(name)
        if _STATIC in member.decorators or (owner is of and _CLASS_METHOD not in member.decorators):
            return member
        first = of if _CLASS_METHOD in member.decorators else owner
        bound = Partial(member, Arguments([Given(node, first)], {}))
        is_property = any(each in member.decorators for each in _PROPERTIES)
        return call(walker, bound, Arguments([], {}), node) if is_property else bound
    if name.startswith("assertRaises") and not member:  # whichever kind of test case this is
        return Imported(f"unittest.TestCase.{name}")
    # An instance may shadow it, and a base such as `Enum` may make something else of it.
    if owner is of and not (of.bases or of.escaped or walker.modules.is_stored(name)):
        return member
    escape(member)
    return None


def _inherited(of: Class, name: str) -> Value:
    base = of.bases[0] if len(of.bases) == 1 else None
    return of.scope.get(name, _inherited(base, name) if isinstance(base, Class) else None)


def call(walker: Walker, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
    match callee:
        case Guess():
            return walker.referee.guess(callee, arguments, node)
        case Method(owner, name):
            return operations.call_method(owner, name, arguments, walker.state.budget)
        case Partial(function, earlier):
            return call(walker, function, earlier.then(arguments), node)
        case Function():
            return _call_function(walker, callee, arguments, node)
        case Class():
            return _instantiate(walker, callee, arguments, node)
        case Instance():
            return call(walker, _member(walker, callee, "__call__", node), arguments, node)
        case Imported(name):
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
        escape(*(each.value for each in arguments.every()))
    return Instance(of)


def give_up(walker: Walker, callee: Value, arguments: Arguments, node: ast.expr) -> Value:
    """A call that cannot be followed. All that goes in escapes, and nothing known comes out."""
    given = arguments.every()
    walker.state.blind_spots += 1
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
    names = _bind_parameters(function, arguments) if arguments.complete else None
    guard = state.condition.guard
    # Recursion under an unknown condition would go on to the limit, and tell nothing new.
    in_vain = any(each is function and at is not guard for each, at in functions.active)
    if names is None or in_vain or state.budget.is_spent or state.frame.depth >= DEEPEST_CALL:
        return give_up(walker, function, arguments, node)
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
    is_idle = _is_blank(result) and not isinstance(operations.plain(result), str)
    if blank and is_idle and walker.referee.moves == moves:
        functions.idle.add(key)
    return result


def _is_blank(value: Value) -> bool:
    return value is None or isinstance(value, Constant | Instance)


def _follow(walker: Walker, function: Function, names: Names, node: ast.expr) -> Value:
    state, functions = walker.state, walker.functions
    wrappers, lazy = _wrappers(function), syntax.runs_later(function.node)
    condition = state.condition
    if wrappers or lazy:
        # One of the checked file is walked again at the end, with whatever it may see by then.
        is_theirs = function.source is not state.report.source
        condition = condition.guarded().inside(Catching.PERHAPS, lazy=lazy and is_theirs)
    functions.active.append((function, condition.guard))
    with state.budget.share():
        result = _run_body(walker, function, names, node, condition)
    functions.active.pop()
    if not (wrappers or lazy):
        functions.called.add(function.node)
        return result
    functions.deferred.add(function.node)
    state.blind_spots += 1
    escape(result, *(each for each in names.values() if isinstance(each, AnyGame)))
    if any(map(may_catch, wrappers)):
        escape(function, *(each for each in names.values() if isinstance(each, Items)))
    return Suspended(function)


def _wrappers(function: Function) -> list[Value]:
    return [each for each in function.decorators if each not in _PLAIN_DECORATORS]


def _run_body(
    walker: Walker, function: Function, names: Names, call: ast.expr | None, condition: Condition
) -> Value:
    state, node, scope = walker.state, function.node, Scope(function.node, function.scope)
    with state.entering(scope, function.source, call, condition) as frame:
        for name, value in names.items():
            state.bind(name, value, scope)
            if isinstance(value, AnyGame):
                frame.handed_a_game = condition.guard, state.looks
        if isinstance(node, ast.Lambda):
            frame.returned.append(walker.evaluate(node.body))
        elif walker.execute(node.body):
            frame.returned.append(Constant(None))
        may_not_return = state.condition.guard is not condition.guard or not frame.returned
    scope.finished = True
    if frame.may_raise:
        state.may_raise()
    if call and may_not_return and (exits := list(filter(syntax.exits, frame.jumps))):
        state.frame.jumps.append(exits[0])  # the program may end there, and without a fault
        state.add_guard()
    return reduce(join, frame.returned) if frame.returned else None


def _bind_parameters(function: Function, arguments: Arguments) -> Names | None:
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
    given |= {name: each for name, each in arguments.keywords.items() if name in named}
    names = function.defaults | {name: each.value for name, each in given.items()}
    if star := wanted.vararg:
        names[star.arg] = Items("tuple", [each.value for each in more])
    if stars := wanted.kwarg:
        entries: dict[object, Value] = {key: each.value for key, each in spare.items()}
        names[stars.arg] = Items("dict", map(Constant, spare), entries)
    return names if len(names) == len(syntax.parameters(wanted)) else None


def walk_uncalled(walker: Walker) -> None:
    """Walk each function that may be run in a way that was not followed, knowing no argument."""
    for node, catching in _uncalled(walker.functions):
        *others, function = sorted(walker.functions.defined[node], key=lambda each: each.escaped)
        names: Names = dict.fromkeys(syntax.parameters(function.node.args))
        names |= {name: forget(value) for name, value in function.defaults.items()}
        of = walker.functions.classes.get(function.scope)
        if catching and any(of in each.bases for each in walker.functions.classes.values()):
            of = None  # it may be called through `super()`, on an object with other methods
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
        if node in functions.called and (name == "__init__" or not syntax.is_special(name)):
            return _Caller.UNKNOWN_CODE if name in functions.lost else _Caller.NOBODY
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
                is_caught = by is _Caller.THIS_PROGRAM and functions.may_be_caught
                yield (
                    node,
                    Catching.PERHAPS
                    if is_caught or by is _Caller.UNKNOWN_CODE
                    else Catching.NOTHING,
                )
