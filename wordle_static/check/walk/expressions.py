"""The handlers of expressions. Each gives what is known of the value."""

import ast
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import reduce
from typing import Any

from wordle_static.check.walk import calls, operations, syntax
from wordle_static.check.walk.operations import consume, plain, release_items, truth
from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.values import (
    Arguments,
    Constant,
    Given,
    Imported,
    Items,
    Value,
    escape,
    join,
)
from wordle_static.check.walk.walker import Walker

_CONSUMING_AT_ONCE = [Imported(f"builtins.{name}") for name in ("list", "tuple", "sorted")]


def _chain(walker: Walker, node: ast.expr) -> Value:
    """Calls and attributes, from the innermost out. It is a loop, since chains can be long."""
    links: list[ast.Call | ast.Attribute] = []
    while isinstance(node, ast.Call | ast.Attribute):
        links.append(node)
        node = node.func if isinstance(node, ast.Call) else node.value
    walker.state.budget.left -= len(links)
    value = walker.evaluate(node)
    for link in reversed(links):
        if isinstance(link, ast.Attribute):
            value = calls.attribute(walker, value, link.attr, link)
        else:
            value = calls.call(walker, value, _arguments(walker, link, value), link)
    return value


def _arguments(walker: Walker, call: ast.Call, callee: Value) -> Arguments:
    if callee in _CONSUMING_AT_ONCE and not call.keywords:
        match call.args:
            case [ast.GeneratorExp() as only]:
                return Arguments([Given(only, _comprehension(walker, only, at_once=True))], {})
    positional, complete = _spread(walker, call.args)
    keywords = {}
    for keyword in call.keywords:
        value = walker.evaluate(keyword.value)
        if keyword.arg:
            keywords[keyword.arg] = Given(keyword.value, value)
        elif isinstance(value, Items) and value.is_known and value.kind == "dict":
            keywords |= {str(k): Given(keyword.value, v) for k, v in value.entries.items()}
        else:
            release_items(value)
            complete = False
    return Arguments(positional, keywords, complete)


def _spread(walker: Walker, nodes: Sequence[ast.expr]) -> tuple[list[Given], bool]:
    """The items of a display or a call, and whether every `*` could be unpacked."""
    given, complete = [], True
    for node in nodes:
        if not isinstance(node, ast.Starred):
            given.append(Given(node, walker.evaluate(node)))
            continue
        items = consume(value := walker.evaluate(node.value))
        if items is None or not walker.state.budget.afford(len(items)):
            release_items(value)
            items, complete = [None], False
        given += [Given(node, item) for item in items]
    return given, complete


def _sequence(walker: Walker, node: ast.List | ast.Tuple) -> Value:
    given, complete = _spread(walker, node.elts)
    values = [each.value for each in given]
    if complete:
        return Items("list" if isinstance(node, ast.List) else "tuple", values)
    escape(*values)
    return None


def _dict(walker: Walker, node: ast.Dict) -> Value:
    return operations.dictionary(
        (walker.evaluate(key) if key else None, walker.evaluate(value))
        for key, value in zip(node.keys, node.values, strict=True)
    )


def _subscript(walker: Walker, node: ast.Subscript) -> Value:
    owner, index, budget = walker.evaluate(node.value), node.slice, walker.state.budget
    if not isinstance(node.ctx, ast.Load):
        escape(owner, walker.evaluate(index))
        return None
    if isinstance(index, ast.Slice):
        parts = index.lower, index.upper, index.step
        bounds = (part and plain(walker.evaluate(part)) for part in parts)
        return operations.subscript(owner, slice(*bounds), budget)
    item = operations.subscript(owner, key := walker.evaluate(index), budget)
    if item is None:
        calls.may_refuse(walker, [Given(index, key)])
    return item


def _unary(walker: Walker, node: ast.UnaryOp) -> Value:
    operand = walker.evaluate(node.operand)
    if isinstance(node.op, ast.USub):
        return operations.calculate(Constant(0), ast.Sub(), operand, walker.state.budget)
    known = truth(operand) if isinstance(node.op, ast.Not) else None
    return None if known is None else Constant(not known)


def _binary(walker: Walker, node: ast.BinOp) -> Value:
    left, right = walker.evaluate_all([node.left, node.right])
    return operations.calculate(left, node.op, right, walker.state.budget)


def _compare(walker: Walker, node: ast.Compare) -> Value:
    left, right = walker.evaluate_all([node.left, node.comparators[0]])
    for later in node.comparators[1:]:  # `a < b < c` may stop before c
        _perhaps(walker, later)
    if node.ops[1:]:
        return None
    return operations.compare(left, node.ops[0], right, walker.state.budget)


def _perhaps(walker: Walker, node: ast.expr) -> Value:
    with walker.state.perhaps():
        return walker.evaluate(node)


def _boolean(walker: Walker, node: ast.BoolOp) -> Value:
    """`or` looks for a true operand, and `and` for a false one."""
    wanted, results = isinstance(node.op, ast.Or), list[Value]()
    for number, operand in enumerate(node.values):
        value = _perhaps(walker, operand) if results else walker.evaluate(operand)
        if truth(value) is not (not wanted) or operand is node.values[-1]:
            results.append(value)
        if truth(value) is wanted:
            walker.state.rule_out(*node.values[number + 1 :])
            break
    return reduce(join, results)


def _conditional(walker: Walker, node: ast.IfExp) -> Value:
    if (known := truth(walker.evaluate(node.test))) is None:
        return join(_perhaps(walker, node.body), _perhaps(walker, node.orelse))
    walker.state.rule_out(node.orelse if known else node.body)
    return walker.evaluate(node.body if known else node.orelse)


def _walrus(walker: Walker, node: ast.NamedExpr) -> Value:
    walker.bind(node.target.id, value := walker.evaluate(node.value), walker.state.frame.scope.home)
    return value


def _only_looks(walker: Walker, node: ast.expr) -> None:
    walker.evaluate_all(ast.iter_child_nodes(node))


def _comprehension(walker: Walker, node: syntax.Comprehension, *, at_once: bool = False) -> Value:
    state, results = walker.state, list[Value]()
    # The parts of `{k: v for …}` and, since Python 3.15, of `[*each for …]` or `{**each for …}`.
    element = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]

    def clauses(generators: Sequence[ast.comprehension], tests: Sequence[ast.expr]) -> bool:
        """Go on with these conditions and loops, and say whether every round was followed."""
        if tests:
            if (known := truth(walker.evaluate(tests[0]))) is not None:
                state.rule_out(*(() if known else (*tests[1:], *generators, *element)))
                return not known or clauses(generators, tests[1:])
            with state.perhaps():
                clauses(generators, tests[1:])
            return False
        if generators:
            return loop(generators, walker.evaluate(generators[0].iter))
        given, complete = _spread(walker, element)
        results.extend(each.value for each in given)
        return complete

    def loop(generators: Sequence[ast.comprehension], iterable: Value) -> bool:
        first, *rest = generators
        followed, items = True, consume(iterable)
        state.rule_out(*((*first.ifs, *rest, *element) if items == [] else ()))
        for item in items or ():
            if state.budget.is_spent or operations.has_changed(iterable):
                items = None
                break
            walker.assign(first.target, item)
            followed &= clauses(rest, first.ifs)
        if items is None:
            release_items(iterable)
            state.unsettle(node)
            with state.perhaps():
                walker.assign(first.target, None)
                clauses(rest, first.ifs)
        return followed and items is not None

    iterable = walker.evaluate(node.generators[0].iter)
    lazy = isinstance(node, ast.GeneratorExp) and not at_once
    with (
        state.within(Scope(node, state.frame.scope)),
        state.budget.share(),
        state.perhaps(lazy=True) if lazy else nullcontext(),
    ):
        followed = loop(node.generators, iterable)
    if lazy:
        state.unsettle(node)
    elif followed and isinstance(node, ast.ListComp | ast.GeneratorExp):
        return Items("list", results)
    elif followed and element[1:]:
        return operations.dictionary(zip(results[::2], results[1::2], strict=True))
    escape(*results)
    return None


HANDLERS: dict[type[ast.expr], Callable[[Walker, Any], Value]] = {
    ast.Constant: lambda walker, node: walker.literal(node.value, node),
    ast.Name: lambda walker, node: walker.read(walker.state.lookup(node.id), node),
    ast.Lambda: calls.define,
    **dict.fromkeys([ast.Attribute, ast.Call], _chain),
    **dict.fromkeys([ast.List, ast.Tuple], _sequence),
    ast.Dict: _dict,
    ast.Subscript: _subscript,
    ast.UnaryOp: _unary,
    ast.BinOp: _binary,
    ast.Compare: _compare,
    ast.BoolOp: _boolean,
    ast.IfExp: _conditional,
    ast.NamedExpr: _walrus,
    **dict.fromkeys([ast.JoinedStr, ast.FormattedValue, ast.Await], _only_looks),
    **dict.fromkeys([ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp], _comprehension),
}
