"""The handlers of statements, which are walked in the order in which they would run.

A condition that is known picks its branch, and a loop over known items is unrolled. Otherwise every
way is followed, and what the ways agree on is kept.
"""

import ast
import itertools
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any

from wordle_static.check.walk import calls, models, operations, syntax
from wordle_static.check.walk.condition import Catching
from wordle_static.check.walk.operations import consume, plain, truth
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.state import Landing
from wordle_static.check.walk.values import (
    AnyGame,
    Class,
    Constant,
    Imported,
    Items,
    Manager,
    Value,
    escape,
)
from wordle_static.check.walk.walker import Walker

_MOST_ROUNDS_OF_A_WHILE = 200
_Loop = ast.For | ast.AsyncFor | ast.While
_LEAVING = ast.Return, ast.Break, ast.Continue


def _assign(walker: Walker, node: ast.Assign | ast.AnnAssign) -> None:
    if node.value:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        value = walker.evaluate(node.value)
        for target in targets:
            walker.assign(target, value)
        walker.naming.shown(targets[0], node.value)


def _update(walker: Walker, node: ast.AugAssign) -> None:
    before, change = walker.evaluate_all([node.target, node.value])
    if isinstance(before, Items) and before.kind != "tuple":  # it changes in place
        escape(before)
    after = operations.calculate(before, node.op, change, walker.state.budget)
    walker.assign(node.target, after)


def _expression(walker: Walker, node: ast.Expr) -> bool:
    if (value := walker.evaluate(node.value)) is models.EXIT:
        return _jump(walker, node)
    if isinstance(value, AnyGame):
        walker.referee.thrown_away(node)
    return True


def _function(walker: Walker, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    walker.bind(node.name, calls.define(walker, node))


def _class(walker: Walker, node: ast.ClassDef) -> None:
    decorators, bases = map(walker.evaluate_all, (node.decorator_list, node.bases))
    escape(*walker.evaluate_all(each.value for each in node.keywords), *decorators)
    with walker.state.within(scope := Scope(node, walker.state.frame.scope)):
        walker.execute(node.body)
    walker.functions.classes[scope] = made = Class(scope, [*bases, *[None] * len(node.keywords)])
    if any(map(calls.may_call_methods, bases)) or any(map(calls.may_catch, decorators)):
        escape(made)
    walker.bind(node.name, made)


def _assert(walker: Walker, node: ast.Assert) -> None:
    if truth(walker.evaluate(node.test)):
        walker.state.rule_out(node.msg or node)
        return
    with walker.state.perhaps():
        walker.evaluate_all([node.msg])
    walker.state.may_raise()


def _jump(walker: Walker, node: ast.stmt) -> bool:
    frame = walker.state.frame
    if isinstance(node, ast.Return):
        frame.returned.append(walker.evaluate(node.value) if node.value else Constant(None))
    elif isinstance(node, ast.Raise):
        escape(*walker.evaluate_all([node.exc, node.cause]))
    frame.jumps.append(node)
    frame.may_raise |= _ends_program(node)
    if landing := frame.landings.get(type(node)):
        landing.arrivals.append(frame.scope.since(landing.depth))
    return False


def _ends_program(jump: ast.stmt) -> bool:
    return isinstance(jump, ast.Raise | ast.Expr)


# Conditions


def _if(walker: Walker, node: ast.If) -> bool:
    if (known := truth(walker.evaluate(node.test))) is not None:
        walker.state.rule_out(*(node.orelse if known else node.body))
        return walker.execute(node.body if known else node.orelse)
    match node.test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return _one_of(walker, [node.body, node.orelse], None)
    return _one_of(walker, [node.body, node.orelse], node.test)


def _match(walker: Walker, node: ast.Match) -> bool:
    subject = walker.evaluate(node.subject)
    verdicts = (None if each.guard else _matches(each.pattern, subject) for each in node.cases)
    first = next(
        ((v, c) for v, c in zip(verdicts, node.cases, strict=True) if v is not False), None
    )
    if first is None or first[0]:
        walker.state.rule_out(*(part for c in node.cases for part in (c.guard, *c.body) if part))
        return first is None or walker.execute(first[1].body)
    escape(subject)
    walker.state.unsettle(*(part for c in node.cases for part in (c.pattern, c.guard) if part))
    bodies = ([ast.Expr(c.guard), *c.body] if c.guard else c.body for c in node.cases)
    return _one_of(walker, [*bodies, []], node.subject)


def _matches(pattern: ast.pattern, subject: Value) -> bool | None:
    match pattern:
        case ast.MatchValue(ast.Constant(value)) if isinstance(subject, Constant):
            return bool(plain(subject) == value)
        case ast.MatchAs(None, None):
            return True
        case ast.MatchOr(patterns):
            verdicts = [_matches(each, subject) for each in patterns]
            return None if None in verdicts else any(verdicts)
    return None


def _one_of(walker: Walker, bodies: Sequence[Sequence[ast.stmt]], test: ast.expr | None) -> bool:
    """Without a test, these are the two ways of running a file, and both count as certain."""
    state, outcomes = walker.state, []
    jumps = len(state.frame.jumps)
    for body in bodies:
        with state.branch(guarded=test is not None) as names:
            outcomes += [names] if walker.execute(body) else []
    state.merge(outcomes)
    # After `if solved(game): return`, what follows is as conditional as an `else`. It is not after
    # `if len(sys.argv) > 1: sys.exit()`, which can have nothing to do with a game or a guess.
    if test and (met := state.frame.jumps[jumps:]):
        is_unrelated = all(isinstance(state.lookup(n), Imported) for n in syntax.names_read(test))
        if not (is_unrelated and all(map(_ends_program, met))):
            state.add_guard()
    return bool(outcomes)


# Loops


def _for(walker: Walker, node: ast.For | ast.AsyncFor) -> bool:
    iterable = walker.evaluate(node.iter)
    items = consume(iterable)
    rest = iter(items or ())

    def advance() -> bool | None:
        if items is None or operations.has_changed(iterable):
            return None
        for item in rest:
            walker.assign(node.target, item)
            return True
        return False

    def begin_any_round() -> None:
        operations.release_items(iterable)
        walker.assign(node.target, None)

    return _loop(walker, node, advance, begin_any_round)


def _while(walker: Walker, node: ast.While) -> bool:
    guard, rounds = walker.state.condition.guard, itertools.count()

    def advance() -> bool | None:
        """Once a round may have left the loop, more of them would tell nothing new."""
        if walker.state.condition.guard is not guard or next(rounds) == _MOST_ROUNDS_OF_A_WHILE:
            return None
        return truth(walker.evaluate(node.test))

    return _loop(walker, node, advance, lambda: walker.evaluate(node.test))


def _loop(
    walker: Walker, node: _Loop, advance: Callable[[], bool | None], begin: Callable[[], object]
) -> bool:
    """`advance` begins the next round, if it can tell that there is one, and `begin` any round."""
    state, frame = walker.state, walker.state.frame
    outside = frame.landings

    def one_round() -> bool:
        return _until(walker, ast.Continue, lambda: walker.execute(node.body))

    def any_rounds() -> None:
        """One round that stands for all. If it changes a list, the next must know that."""
        state.unsettle(node)
        values = map(state.lookup, syntax.names_read(node))
        lists = [value for value in values if isinstance(value, Items) and not value.changed]
        jumps = len(frame.jumps)
        with state.branch() as names:
            begin()
            one_round()
        state.merge([names, {}])
        if len(frame.jumps) > jumps:
            state.add_guard()
        if any(each.changed for each in lists) and not state.budget.is_spent:
            any_rounds()

    def whole() -> bool:
        with state.budget.share():
            while more := None if state.budget.is_spent else advance():
                if not one_round():
                    state.rule_out(*node.orelse)
                    return False
        if more is None:
            any_rounds()
        else:
            state.rule_out(*node.body)
        # A jump in the `else` of a loop belongs to the loop around it.
        inside, frame.landings, jumps = frame.landings, outside, len(frame.jumps)
        goes_on = walker.execute(node.orelse)
        frame.jumps[jumps:] = [ast.Pass()] * (len(frame.jumps) - jumps)
        frame.landings = inside
        return goes_on

    return _until(walker, ast.Break, whole)


def _until(walker: Walker, kind: type[ast.stmt], run: Callable[[], bool]) -> bool:
    """Run something, and go on both from its end and from each jump of this kind in it."""
    state, frame = walker.state, walker.state.frame
    condition, jumps, outer = state.condition, len(frame.jumps), frame.landings
    frame.landings = outer | {kind: (landing := Landing(len(frame.scope.layers), []))}
    with state.branch(guarded=False) as names:
        if run():
            landing.arrivals.append(names)
    frame.landings = outer
    state.merge(landing.arrivals)
    frame.jumps[jumps:] = [jump for jump in frame.jumps[jumps:] if not isinstance(jump, kind)]
    if len(frame.jumps) == jumps and not (frame.may_raise and condition.catching):
        state.condition = condition
    return bool(landing.arrivals)


# Exceptions


def _try(walker: Walker, node: ast.Try | ast.TryStar) -> bool:
    if not node.finalbody:
        return _try_except(walker, node)
    state, frame = walker.state, walker.state.frame
    jumps, errors = len(frame.jumps), state.errors
    waiting = [(each.arrivals, len(each.arrivals)) for each in frame.landings.values()]
    drops_error = syntax.contains(node.finalbody, *_LEAVING) or _may_convert(walker, node.finalbody)
    with _catching(walker, Catching.PERHAPS if drops_error else Catching.NOTHING):
        goes_on = _try_except(walker, node)
    is_interrupted = drops_error or (state.condition.catching and state.errors > errors)
    if is_interrupted or len(frame.jumps) > jumps:  # they pass through the `finally` on their way
        state.unsettle(node)
        for names in (names for arrivals, before in waiting for names in arrivals[before:]):
            names |= {name: None for each in node.finalbody for name in syntax.names_bound(each)}
    return walker.execute(node.finalbody) and goes_on


def _try_except(walker: Walker, node: ast.Try | ast.TryStar) -> bool:
    state, outcomes = walker.state, []
    caught = [walker.evaluate(each.type) if each.type else None for each in node.handlers]
    catching = Catching.NOTHING
    for handler, errors in zip(node.handlers, caught, strict=True):
        catching = max(catching, _catching_of_handler(walker, handler, errors))
    before, known = (state.errors, state.blind_spots), len(state.caught)
    with state.branch(guarded=False) as names:
        with _catching(walker, catching):
            finished = walker.execute(node.body)
        if any(_may_fail(each) for each in node.handlers):
            for site, problem in state.caught[known:]:
                site.leave(f"a handler gets its error, which is that {problem.message}")
        if state.errors > before[0] and catching >= Catching.PERHAPS:  # what follows may not run
            state.add_guard()
        faultless = before == (state.errors, state.blind_spots)
        state.rule_out(*node.orelse)
        outcomes += [names] if finished and walker.execute(node.orelse) else []
    for handler, errors in zip(node.handlers, caught, strict=True):
        if faultless and finished and models.is_only_ours(errors):
            state.rule_out(*handler.body)
            continue
        with state.branch() as names:
            state.unsettle(*node.body, handler)
            outcomes += [names] if walker.execute(handler.body) else []
    state.merge(outcomes)
    return bool(outcomes)


def _may_fail(handler: ast.ExceptHandler) -> bool:
    """Whether it does more than to print and go on, and so may end the program after all."""
    code = list(syntax.in_scope(handler.body))
    called = (syntax.last_name(node.func) for node in code if isinstance(node, ast.Call))
    return any(isinstance(node, ast.Assert) for node in code) or bool(set(called) - {"print"})


def _catching_of_handler(walker: Walker, handler: ast.ExceptHandler, errors: Value) -> Catching:
    catching, body = models.catching_of(errors), handler.body
    if not syntax.contains(body, ast.Raise):
        return catching
    passes_on = isinstance(body[-1], ast.Raise) and not syntax.contains(body, *_LEAVING)
    is_lost = not passes_on or _may_convert(walker, body)
    return min(catching, Catching.PERHAPS if is_lost else Catching.OTHER_ERRORS)


def _may_convert(walker: Walker, body: Sequence[ast.stmt]) -> bool:
    """Whether this may raise another error in place of ours, for an outer `try` to catch."""
    raising = (node for node in syntax.in_scope(body) if isinstance(node, ast.Raise))
    return bool(walker.state.condition.catching) and any(node.exc for node in raising)


def _catching(walker: Walker, catching: Catching) -> AbstractContextManager[None]:
    walker.functions.may_be_caught |= catching >= Catching.PERHAPS
    return walker.state.catching(catching)


def _with(walker: Walker, node: ast.With | ast.AsyncWith, item: int = 0) -> bool:
    if item == len(node.items):
        return walker.execute(node.body)
    state = walker.state
    escape(manager := walker.evaluate(node.items[item].context_expr))
    if target := node.items[item].optional_vars:
        walker.assign(target, None)
    catching = manager.catching if isinstance(manager, Manager) else Catching.PERHAPS
    if not catching:
        return _with(walker, node, item + 1)
    before = state.errors, state.blind_spots
    with state.branch(guarded=False) as names, _catching(walker, catching):
        finished = _with(walker, node, item + 1)
    # Few of the managers that are not known swallow errors, so that takes some sign of one.
    if (
        manager is None
        and before == (state.errors, state.blind_spots)
        and not state.frame.may_raise
    ):
        state.merge([names])
        return finished
    with state.branch() as failed:
        state.unsettle(*node.body)
    state.merge([names, failed])
    return True


HANDLERS: dict[type[ast.stmt], Callable[[Walker, Any], bool | None]] = {
    **dict.fromkeys([ast.Assign, ast.AnnAssign], _assign),
    ast.AugAssign: _update,
    ast.Expr: _expression,
    ast.Import: lambda walker, node: walker.modules.import_(node),
    ast.ImportFrom: lambda walker, node: walker.modules.import_from(node),
    **dict.fromkeys([ast.FunctionDef, ast.AsyncFunctionDef], _function),
    ast.ClassDef: _class,
    ast.Assert: _assert,
    **dict.fromkeys([*_LEAVING, ast.Raise], _jump),
    ast.If: _if,
    ast.Match: _match,
    **dict.fromkeys([ast.For, ast.AsyncFor], _for),
    ast.While: _while,
    **dict.fromkeys([ast.Try, ast.TryStar], _try),
    **dict.fromkeys([ast.With, ast.AsyncWith], _with),
}
