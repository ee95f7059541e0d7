"""Follows a program in the order in which it would run, keeping track of its games.

Where it cannot be sure of something it forgets it: silence is better than a false error.
"""

import ast
import builtins
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordle_static.checker import syntax
from wordle_static.checker.moves import Referee
from wordle_static.checker.report import Report, Step
from wordle_static.checker.scope import Kind, Scope
from wordle_static.checker.values import Blurred, Constant, Function, Guesser, Imported, Value, join

_EXPORTS = {"wordle_static": ["Wordle", "seal"], "wordle_static.typelevel": ["W", "Wordle", "hide"]}
_REBINDS_ANYTHING = ("exec", "globals")
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Walker:
    def __init__(self, report: Report, folder: str) -> None:
        self._report, tree = report, report.tree
        self._referee = Referee(report, folder)
        self._scope = Scope(Kind.MODULE, body=tree.body)
        text = report.source.text
        self._shared = syntax.shared_names(tree) if "global" in text or "nonlocal" in text else ()
        self._unvisited: dict[Function, tuple[Scope, bool]] = {}
        self._last_guess: ast.Call | None = None

    def run(self) -> None:
        self._block(self._report.tree.body)
        while self._unvisited:
            self._visit_function(next(iter(self._unvisited)), doubtful=True)

    @contextmanager
    def _within(self, scope: Scope, *, muted: bool = False) -> Iterator[Scope]:
        outer = self._scope, self._referee.muted
        self._scope, self._referee.muted = scope, muted or self._referee.muted
        yield scope
        self._scope, self._referee.muted = outer

    # Statements

    def _block(self, body: Sequence[ast.stmt]) -> None:
        for node in body:
            self._statement(node)
            if syntax.leaves(node):
                break

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets, value):
                self._assign(targets, value)
            case ast.AnnAssign(target, _, value):
                if value:
                    self._assign([target], value)
            case ast.Expr(value):
                self._evaluate(value)
                if self._last_guess and self._last_guess is value:
                    self._referee.thrown_away(self._last_guess)
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.If():
                self._if(node)
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.Try() | ast.TryStar():
                self._try(node)
            case ast.With() | ast.AsyncWith():
                self._with(node)
            case ast.Match(subject, cases):
                self._evaluate(subject)
                self._scope.unsettle([part for c in cases for part in (c.pattern, c.guard) if part])
                self._one_of([*(case.body for case in cases), []])
                self._after_exits(node, subject)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._evaluate_all([*node.decorator_list, *node.args.defaults])
                self._unvisited[Function(node)] = self._scope, self._referee.muted
                self._bind(node.name, Function(node))
            case ast.ClassDef():
                with self._within(Scope(Kind.CLASS, self._scope, node.body)):
                    self._block(node.body)
                self._bind(node.name, None)
            case ast.Return() | ast.Raise() | ast.Assert():
                self._evaluate_all(list(ast.iter_child_nodes(node))[:1])
            case _:
                self._evaluate_all(list(ast.iter_child_nodes(node)))
                self._scope.unsettle([node])

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        for alias in node.names:
            if isinstance(node, ast.Import):
                top = alias.name.partition(".")[0]
                self._bind(alias.asname or top, Imported(alias.name if alias.asname else top))
                continue
            module = "." * node.level + (node.module or "")
            if alias.name != "*":
                self._bind(alias.asname or alias.name, Imported(f"{module}.{alias.name}"))
                continue
            self._scope.forget_all()
            for name in _EXPORTS.get(module, ()):
                self._bind(name, Imported(f"{module}.{name}"))

    def _assign(self, targets: Sequence[ast.expr], node: ast.expr) -> None:
        match targets, node:
            case [ast.Tuple(names)], ast.Tuple(items) if len(names) == len(items) and not any(
                isinstance(part, ast.Starred) for part in (*names, *items)
            ):
                pairs = [
                    (name, item, self._evaluate(item))
                    for name, item in zip(names, items, strict=True)
                ]
            case _:
                value = self._evaluate(node)
                pairs = [(target, node, value) for target in targets]
        for target, item, value in pairs:
            if not isinstance(target, ast.Name):
                self._scope.unsettle([target])
                continue
            self._bind(target.id, self._mention(target, value))
            match item:
                case ast.Attribute(ast.Call()) if step := self._report.mentions.get(item):
                    self._name(step, target.id)  # DISPLAY = Wordle(…).guess(…).board

    def _bind(self, name: str, value: Value) -> None:
        if isinstance(value, Step):
            self._name(value, name)
        elif isinstance(value, Blurred) and value.origin is None:
            self._report.names[name] = None
        self._scope.names[name] = None if name in self._shared else value

    def _mention(self, node: ast.Name | ast.Attribute, value: Value) -> Value:
        if isinstance(value, Step):
            self._report.mentions[node] = value
        return value

    def _name(self, step: Step, name: str) -> None:
        step.name = step.name or name
        self._report.names[name] = step

    def _if(self, node: ast.If) -> None:
        test = self._evaluate(node.test)
        if isinstance(test, Constant):
            self._block(node.body if test.value else node.orelse)
        elif syntax.is_main_guard(node.test):
            with self._within(Scope(Kind.BRANCH, self._scope)) as script:
                self._block(node.body)
            self._scope.merge([script, self._branch(node.orelse)])
        else:
            self._one_of([node.body, node.orelse])
            self._after_exits(node, node.test)

    def _branch(self, body: Sequence[ast.stmt]) -> Scope:
        with self._within(self._scope.branch()) as branch:
            self._block(body)
        return branch

    def _one_of(self, bodies: Sequence[Sequence[ast.stmt]]) -> None:
        self._scope.merge([self._branch(body) for body in bodies])

    def _after_exits(self, node: ast.stmt, condition: ast.AST) -> None:
        """After `if game.status == "won": return`, what follows is as conditional as an `else`."""
        names = {each.id for each in ast.walk(condition) if isinstance(each, ast.Name)}
        values = map(self._scope.lookup, names - vars(builtins).keys())
        if not all(isinstance(value, Imported) for value in values) and syntax.may_leave([node]):
            self._scope.blur_all()

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        if not isinstance(node, ast.While):
            self._evaluate(node.iter)
        self._scope.unsettle([node])
        if isinstance(node, ast.While) and self._evaluate(node.test) == Constant(False):
            self._block(node.orelse)
            return
        self._one_of([node.body, []])
        self._one_of([node.orelse, []])
        self._after_exits(node, node)

    def _try(self, node: ast.Try | ast.TryStar) -> None:
        caught = any(syntax.may_catch(handler.type) for handler in node.handlers)
        with self._within(Scope(Kind.BRANCH, self._scope)) as finished:
            with self._within(finished, muted=caught):
                self._block(node.body)
            self._block(node.orelse)
        outcomes = [finished]
        for handler in node.handlers:
            with self._within(self._scope.branch()) as failed:
                failed.unsettle([*node.body, handler])
                self._block(handler.body)
            outcomes += [] if syntax.leaves(handler.body[-1]) else [failed]
        self._scope.merge(outcomes)
        if syntax.may_leave([*node.body, *node.orelse]):
            self._scope.blur_all()
            self._scope.unsettle(node.body if node.finalbody else [])
        self._block(node.finalbody)

    def _with(self, node: ast.With | ast.AsyncWith) -> None:
        self._evaluate_all([item.context_expr for item in node.items])
        self._scope.unsettle(node.items)
        caught = any(syntax.expects_errors(item.context_expr) for item in node.items)
        with self._within(self._scope, muted=caught):
            self._block(node.body)
        if caught:
            self._scope.unsettle(node.body)

    def _visit_function(self, function: Function, *, doubtful: bool) -> None:
        """Check a body once: where it is first called, or else after the rest of the file."""
        outer, muted = self._unvisited.pop(function)
        scope = Scope(Kind.FUNCTION, outer, function.node.body, doubtful=doubtful)
        scope.names = dict.fromkeys(syntax.parameters(function.node.args))
        with self._within(scope, muted=muted):
            self._block(function.node.body)

    # Expressions

    def _evaluate_all(self, nodes: Sequence[ast.AST]) -> None:
        for node in nodes:
            if isinstance(node, ast.expr):
                self._evaluate(node)

    def _evaluate(self, node: ast.expr) -> Value:
        links: list[ast.Call | ast.Attribute] = []  # a loop, since chains can be long
        while isinstance(node, ast.Call | ast.Attribute):
            links.append(node)
            node = node.func if isinstance(node, ast.Call) else node.value
        value = self._atom(node)
        for link in reversed(links):
            if isinstance(link, ast.Call):
                value = self._call(value, link)
            else:
                value = self._get(value, link)
        return value

    def _atom(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value):
                return Constant(value)
            case ast.Name(name):
                return self._mention(node, self._scope.lookup(name))
            case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
                return Constant(-number)
            case ast.NamedExpr(ast.Name(name), inner):
                self._bind(name, result := self._evaluate(inner))
                return result
            case ast.IfExp(test, body, orelse):
                if isinstance(known := self._evaluate(test), Constant):
                    return self._evaluate(body if known.value else orelse)
                return join(self._perhaps(body), self._perhaps(orelse))
            case ast.BoolOp(_, [first, *others]):
                self._evaluate(first)
                for other in others:
                    self._perhaps(other)
            case ast.Lambda(arguments, body):
                scope = Scope(Kind.FUNCTION, self._scope, [body], doubtful=True)
                scope.names = dict.fromkeys(syntax.parameters(arguments))
                with self._within(scope):
                    self._evaluate(body)
            case _ if isinstance(node, _Comprehension):
                self._comprehension(node)
            case _:
                self._evaluate_all(list(ast.iter_child_nodes(node)))
        return None

    def _perhaps(self, node: ast.expr) -> Value:
        with self._within(self._scope.branch()) as branch:
            value = self._evaluate(node)
        self._scope.merge([branch, self._scope.branch()])
        return value

    def _comprehension(self, node: _Comprehension) -> None:
        self._evaluate(node.generators[0].iter)
        self._scope.unsettle([n for n in ast.walk(node) if isinstance(n, ast.NamedExpr)])
        with self._within(self._scope.branch()) as inner:
            inner.unsettle([node])
            self._evaluate_all(list(ast.iter_child_nodes(node)))

    def _get(self, owner: Value, node: ast.Attribute) -> Value:
        if isinstance(owner, Imported):
            return Imported(f"{owner.name}.{node.attr}")
        if isinstance(owner, Step | Blurred) and node.attr == "guess":
            return Guesser(owner)
        if node.attr == "board":
            self._mention(node, owner)
        return None

    def _argument(self, node: ast.expr) -> Value:
        """A list that is written in the call cannot have been changed."""
        match node:
            case ast.List(items) | ast.Tuple(items):
                values = list(map(self._evaluate, items))
                known = [value.value for value in values if isinstance(value, Constant)]
                return Constant(tuple(known)) if len(known) == len(values) else None
        return self._evaluate(node)

    def _call(self, callee: Value, node: ast.Call) -> Value:
        arguments = [*node.args, *(keyword.value for keyword in node.keywords)]
        # Whoever is handed a lambda may well catch what it raises.
        deferred = any(isinstance(argument, ast.Lambda) for argument in arguments)
        with self._within(self._scope, muted=deferred or syntax.expects_errors(node)):
            values = {argument: self._argument(argument) for argument in arguments}
        if isinstance(callee, Function) and callee in self._unvisited:
            self._visit_function(callee, doubtful=self._scope.in_doubt())
        elif isinstance(node.func, ast.Name) and node.func.id in _REBINDS_ANYTHING:
            self._scope.forget_all()
        result = self._referee.call(callee, node, values, guarded=self._scope.in_branch())
        if result is not None and (
            isinstance(callee, Guesser) or syntax.last_name(node.func) == "guess"
        ):
            self._last_guess = node
        return result
