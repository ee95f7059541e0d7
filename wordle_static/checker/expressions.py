"""The values of expressions."""

import ast
import builtins
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import reduce

from wordle_static.checker import operations, syntax
from wordle_static.checker.context import Budget, Context, Handling
from wordle_static.checker.operations import any_item, consume, plain, truth
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.values import (
    Arguments,
    Constant,
    Given,
    Imported,
    Items,
    Site,
    Value,
    escape,
    has_literal,
    join,
    lose,
)

Names = dict[str, Value]
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_BUILTINS = {
    name: Imported(f"builtins.{name}") for name in [*vars(builtins), "reveal_type", "display"]
}


class Expressions(ABC):
    def __init__(self, here: Context, budget: Budget) -> None:
        self.here, self.budget = here, budget
        self.literal_attributes: set[str] = set()
        """Those in which some object has been given a literal word."""

    @abstractmethod
    def call(self, callee: Value, arguments: Arguments, node: ast.Call) -> Value: ...

    @abstractmethod
    def attribute(self, owner: Value, name: str, node: ast.expr) -> Value: ...

    @abstractmethod
    def read(self, value: Value, node: ast.Name) -> Value:
        """What a variable that holds this stands for."""

    @abstractmethod
    def define(self, node: syntax.FunctionNode) -> Value: ...

    @abstractmethod
    def bind(self, name: str, value: Value, scope: Scope[Value]) -> None: ...

    @contextmanager
    def branch(self, *, guarded: bool = True) -> Iterator[Names]:
        """Code that may not run. It yields the names that it binds, and leaves the scope alone."""
        layers = self.here.scope.home.layers
        names: Names = {}
        layers.append(names)
        with self.here.changed(**{"guard": object()} if guarded else {}):
            yield names
        layers.pop()

    @contextmanager
    def perhaps(self) -> Iterator[None]:
        """Code that may not run, on a line that does. No error in it is certain."""
        handling = max(self.here.handling, Handling.PERHAPS_CAUGHT)
        with self.branch() as names, self.here.changed(handling=handling):
            yield
        self.merge([names, {}])

    def merge(self, outcomes: Sequence[Names]) -> None:
        """Go on after exactly one of these branches has run."""
        scope = self.here.scope.home
        for name in {name for outcome in outcomes for name in outcome}:
            before = scope.lookup(name)
            scope.bind(name, reduce(join, (outcome.get(name, before) for outcome in outcomes)))

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name):
                self.bind(name, self.read(value, target), self.here.scope)
            case ast.Starred(inner):
                self.assign(inner, value)
            case ast.Tuple(targets) | ast.List(targets):
                for each, part in zip(targets, _unpacked(targets, value), strict=True):
                    self.assign(each, part)
            case _:
                escape(value)
                self.evaluate(target)
                if isinstance(target, ast.Attribute) and has_literal(value):
                    self.literal_attributes.add(target.attr)

    def evaluate(self, node: ast.expr) -> Value:
        links: list[ast.Call | ast.Attribute] = []  # a loop, since chains can be long
        while isinstance(node, ast.Call | ast.Attribute):
            links.append(node)
            node = node.func if isinstance(node, ast.Call) else node.value
        self.budget.left -= 1 + len(links)
        value = self._atom(node)
        for link in reversed(links):
            if isinstance(link, ast.Attribute):
                value = self.attribute(value, link.attr, link)
            elif syntax.is_told_of_error(link):  # as is `assertRaises(PuzzleError, lambda: …)`
                with self.here.changed(handling=Handling.EXPECTED):
                    value = self.call(value, self._arguments(link), link)
            else:
                value = self.call(value, self._arguments(link), link)
        return value

    def evaluate_all(self, nodes: Iterable[ast.AST]) -> list[Value]:
        return [self.evaluate(node) for node in nodes if isinstance(node, ast.expr)]

    def _atom(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value):
                return Constant(value, Site(self.here.source, node), self.here.guard)
            case ast.Name(name):
                return self.read(self.here.scope.lookup(name, _BUILTINS.get(name)), node)
            case ast.List(items) | ast.Tuple(items):
                given, complete = self._spread(items)
                values = [each.value for each in given]
                if complete:
                    return Items("list" if isinstance(node, ast.List) else "tuple", values)
                return lose(*values)
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                return operations.dictionary(
                    (self.evaluate(key) if key else None, self.evaluate(value))
                    for key, value in pairs
                )
            case ast.Subscript():
                return self._subscript(node)
            case ast.UnaryOp(ast.Not(), operand):
                return (
                    None
                    if (known := truth(self.evaluate(operand))) is None
                    else Constant(not known)
                )
            case ast.UnaryOp(ast.USub(), operand):
                return operations.calculate(
                    Constant(0), ast.Sub(), self.evaluate(operand), self.budget
                )
            case ast.BinOp(left, kind, right):
                return operations.calculate(
                    self.evaluate(left), kind, self.evaluate(right), self.budget
                )
            case ast.Compare(left, [comparison], [right]):
                return operations.compare(
                    self.evaluate(left), comparison, self.evaluate(right), self.budget
                )
            case ast.BoolOp(connective, operands):
                return self._first_that_is(isinstance(connective, ast.Or), operands)
            case ast.IfExp(test, body, orelse):
                if (known := truth(self.evaluate(test))) is not None:
                    return self.evaluate(body if known else orelse)
                return join(self._perhaps(body), self._perhaps(orelse))
            case ast.NamedExpr(ast.Name(name), inner):
                self.bind(name, result := self.evaluate(inner), self.here.scope.home)
                return result
            case ast.Lambda():
                return self.define(node)
            case ast.JoinedStr() | ast.FormattedValue() | ast.Compare():
                self.evaluate_all(ast.iter_child_nodes(node))
                return None
            case _ if isinstance(node, _Comprehension):
                return self._comprehension(node)
        return lose(*self.evaluate_all(ast.iter_child_nodes(node)))

    def _perhaps(self, node: ast.expr) -> Value:
        with self.perhaps():
            return self.evaluate(node)

    def _first_that_is(self, wanted: bool, operands: Sequence[ast.expr]) -> Value:
        """`or` looks for a true operand, and `and` for a false one."""
        results: list[Value] = []
        for operand in operands:
            value = self._perhaps(operand) if results else self.evaluate(operand)
            if truth(value) is not (not wanted) or operand is operands[-1]:
                results.append(value)
            if truth(value) is wanted:
                break
        return reduce(join, results)

    def _subscript(self, node: ast.Subscript) -> Value:
        owner, index = self.evaluate(node.value), node.slice
        if not isinstance(node.ctx, ast.Load):
            return lose(owner, self.evaluate(index))
        if not isinstance(index, ast.Slice):
            return operations.subscript(owner, self.evaluate(index), self.budget)
        bounds = (
            part and plain(self.evaluate(part)) for part in (index.lower, index.upper, index.step)
        )
        return operations.subscript(owner, slice(*bounds), self.budget)

    def _spread(self, nodes: Sequence[ast.expr]) -> tuple[list[Given], bool]:
        """The items of a display or a call, and whether every `*` could be unpacked."""
        given, complete = [], True
        for node in nodes:
            if not isinstance(node, ast.Starred):
                given.append(Given(node, self.evaluate(node)))
                continue
            items = consume(value := self.evaluate(node.value))
            if items is None or not self.budget.afford(len(items)):
                items, complete = [any_item(value)], False
            given += [Given(node, item) for item in items]
        return given, complete

    def _arguments(self, call: ast.Call) -> Arguments:
        match call:
            case ast.Call(ast.Name("list" | "tuple" | "sorted"), [ast.GeneratorExp() as only], []):
                return Arguments([Given(only, self._comprehension(only, at_once=True))], {})
        positional, complete = self._spread(call.args)
        keywords = {}
        for keyword in call.keywords:
            value = self.evaluate(keyword.value)
            if keyword.arg:
                keywords[keyword.arg] = Given(keyword.value, value)
            elif isinstance(value, Items) and value.is_known and value.kind == "dict":
                keywords |= {str(k): Given(keyword.value, v) for k, v in value.entries.items()}
            else:
                positional.append(Given(keyword.value, any_item(value)))
                complete = False
        return Arguments(positional, keywords, complete)

    def _comprehension(self, node: _Comprehension, *, at_once: bool = False) -> Value:
        results: list[Value] = []
        element = _element(node)
        merges = isinstance(node, ast.DictComp) and not node.value  # `{**each for …}`

        def rounds(generators: Sequence[ast.comprehension], iterable: Value) -> bool:
            """Whether every round was followed."""
            first, *rest = generators

            def conditions(tests: Sequence[ast.expr]) -> bool:
                if not tests:
                    if rest:
                        return rounds(rest, self.evaluate(rest[0].iter))
                    given, complete = self._spread([element])
                    results.extend(each.value for each in given)
                    return complete
                if (known := truth(self.evaluate(tests[0]))) is not None:
                    return not known or conditions(tests[1:])
                with self.perhaps():
                    conditions(tests[1:])
                return False

            followed, items = True, consume(iterable)
            for item in items or ():
                if self.budget.is_spent:
                    items = None
                    break
                self.assign(first.target, item)
                followed &= conditions(first.ifs)
            if items is None:
                self._unsettle_walruses(node)
                with self.perhaps():
                    self.assign(first.target, any_item(iterable))
                    conditions(first.ifs)
            return followed and items is not None

        iterable = self.evaluate(node.generators[0].iter)
        lazy = isinstance(node, ast.GeneratorExp) and not at_once
        scope = Scope(Kind.COMPREHENSION, self.here.scope)
        with (
            self.here.changed(scope=scope),
            self.budget.share(),
            self.perhaps() if lazy else nullcontext(),
        ):
            followed = rounds(node.generators, iterable)
        if lazy:
            self._unsettle_walruses(node)
        if lazy or merges or not followed or isinstance(node, ast.SetComp):
            lost = lose(*results)
            # What an unknown condition picks from a list is a bot's guess, and no literal one.
            return lost if followed or not any(each.ifs for each in node.generators) else None
        if isinstance(node, ast.DictComp):
            pairs = (each.values for each in results if isinstance(each, Items))
            return operations.dictionary((key, value) for key, value in pairs)
        return Items("list", results)

    def _unsettle_walruses(self, node: ast.expr) -> None:
        scope = self.here.scope.home
        for each in ast.walk(node):
            if isinstance(each, ast.NamedExpr):
                scope.bind(each.target.id, join(scope.lookup(each.target.id), None))


def _element(node: _Comprehension) -> ast.expr:
    if not isinstance(node, ast.DictComp):
        return node.elt
    return ast.Tuple([node.key, node.value], ast.Load()) if node.value else node.key


def _unpacked(targets: Sequence[ast.expr], value: Value) -> Sequence[Value]:
    items = consume(value)
    star = next((i for i, each in enumerate(targets) if isinstance(each, ast.Starred)), None)
    if items is not None and star is not None and len(items) >= len(targets) - 1:
        end = star + len(items) - len(targets) + 1
        items = [*items[:star], Items("list", items[star:end]), *items[end:]]
    return (
        items
        if items is not None and len(items) == len(targets)
        else [any_item(value)] * len(targets)
    )
