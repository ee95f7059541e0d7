"""Where literals may flow in a program, judged by its syntax and in no order.

A *cell* is whatever holds a value: an expression, a variable, or all the attributes of one name. A
function also holds its result. A form without a rule passes on all that is in it, and a call that
the walk did not follow may put any argument into any other, so the graph errs towards more edges.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import IntEnum
from itertools import chain

from wordle_static.checker import syntax
from wordle_static.checker.models import qualified
from wordle_static.checker.modules import EXPORTS
from wordle_static.checker.project import PACKAGE, is_standard
from wordle_static.checker.referee import IN_TYPES, STARTS
from wordle_static.checker.scopes import Scope
from wordle_static.checker.state import BUILTINS, GUESS, RESULT, Ledger

Cell = Hashable
_HANDING_ON = ast.Tuple | ast.BoolOp | ast.IfExp | ast.Starred | ast.Await
_RAISED, _OPERANDS, _ANY_NAME = "what is raised", "the operands", "any variable or attribute"

# Library calls, by qualified name. `method` stands for any object.
_GIVING_NOTHING_BACK = qualified(
    builtins="all any bool float hash id input int isinstance len open ord print range type",
    method="candidates count endswith index open parse_args read_text startswith",
    collections="namedtuple",
    pathlib="Path",
    subprocess="check_output run",
)
_ONLY_ASKING = qualified(
    method="decode discard encode lstrip remove removeprefix removesuffix rstrip split strip"
)
_SELECTING = qualified(builtins="filter max min", random="choice choices sample", method="choice")
_BY_NAME = qualified(
    builtins="eval getattr globals locals setattr vars",
    dataclasses="asdict astuple",
    operator="attrgetter methodcaller",
)


class _Link(IntEnum):
    """What the target of an edge gets of its source."""

    PART = 0
    """Some of the literals in it."""
    CONTENT = 1
    """All that is in it, so to call the target may be to call the source."""
    SAME = 2
    """The very object, so to fill the target is also to fill the source."""


# An inlet is a cell for what is put into another, or passed to it. Each goes back along its links.
_INTO, _CALLED = _Link.SAME, _Link.CONTENT


class Flow:
    def __init__(
        self, modules: Sequence[ast.AST], ledger: Ledger, find: Callable[[ast.AST, str], str | None]
    ) -> None:
        """The first module is the checked file. `find` gives the user's module that one imports."""
        self.edges: dict[Cell, list[Cell]] = defaultdict(list)
        self.arguments: dict[Cell, list[tuple[Cell, ast.expr]]] = defaultdict(list)
        """The edges by which an argument enters a function or a guess, each with its call."""
        self.starts: list[ast.Call] = []
        self.literals: dict[ast.expr, object] = {}
        self.selections: set[Cell] = set()
        """Where some of many values are picked, by a test or by chance."""
        self.imports: list[tuple[Cell, ast.AST, str]] = []
        """Each variable that gets something of the user's, its own module, and the other one."""
        self.incidental: set[Cell] = set()
        """Where labels are written as often as words: in records, and as options of libraries."""
        self.local: set[Cell] = set()
        """The expressions of the checked file that give a value."""
        self._checked, self._ledger, self._find = modules[0], ledger, find
        self._imported: dict[tuple[ast.AST, str], str] = {}
        self._calls: list[tuple[ast.Call, Scope[None]]] = []
        self._sources: dict[Cell, list[tuple[Cell, _Link]]] = defaultdict(list)
        self._inlets: set[tuple[_Link, Cell]] = set()
        self._labels: set[object] = set()
        self._keys: list[Sequence[ast.expr | None]] = []

        for tree in modules:
            self._read(tree)
        for call, scope in self._calls:
            self._call(call, self._name_of(call.func, scope))
        for argument, parameter, made_by in ledger.bindings:
            self._pass(argument, parameter, made_by)
        for result, call_made in ledger.results:
            self._alias(result, call_made)
        if GUESS in self._sources:  # else nothing can lead to one
            self._trace_inlets()
            self._trace_inlets()  # again, for the functions and lists that were passed to functions
        for keys in self._keys:  # the keys of a record, such as `{"word": …, "score": …}`
            if any(key and self.literals.get(key, key) in self._labels for key in keys):
                self.literals.update(dict.fromkeys(filter(None, keys)))
        self.leading_to_guess = self.leading_to([GUESS])

    def leading_to(self, ends: Iterable[Cell]) -> set[Cell]:
        pending = list(found := set(ends))
        while pending:
            new = {source for source, _ in self._sources.get(pending.pop(), ())} - found
            found |= new
            pending += new
        return found

    def _edge(self, source: Cell, target: Cell, link: _Link = _Link.CONTENT) -> None:
        self.edges[source].append(target)
        self._sources[target].append((source, link))

    def _alias(self, source: Cell, target: Cell) -> None:
        self._edge(source, target, _Link.SAME)

    def _part(self, source: Cell, target: Cell) -> None:
        self._edge(source, target, _Link.PART)

    def _pass(self, argument: Cell, parameter: Cell, call: ast.expr) -> None:
        self.arguments[argument].append((parameter, call))
        self._sources[parameter].append((argument, _Link.SAME))

    def _inlet(self, kind: _Link, cell: Cell) -> Cell:
        self._inlets.add(inlet := (kind, cell))
        return inlet

    def _trace_inlets(self) -> None:
        """Take what is put into a cell, or passed to it, back to the objects that it may hold."""
        pending, seen = list(self._inlets), set(self._inlets)
        edges: list[tuple[Cell, Cell, _Link]] = []
        while pending:
            kind, cell = inlet = pending.pop()
            edges += [(inlet, cell, _Link.CONTENT)] if kind is _INTO else []
            sources = self._sources.get(cell, ())
            for earlier in ((kind, source) for source, link in sources if link >= kind):
                edges.append((inlet, earlier, _Link.CONTENT if kind is _INTO else _Link.SAME))
                pending += [] if earlier in seen else [earlier]
                seen.add(earlier)
        for edge in edges:
            self._edge(*edge)

    def _variable(self, name: str, scope: Scope[None]) -> Cell:
        """The cell of a variable. One of a class or another module is the attribute of its name."""
        owner = scope.owner(name)
        is_attribute = owner.is_class or not (owner.parent or owner.node is self._checked)
        return f".{name}" if is_attribute else (owner.node, name)

    def _read(self, tree: ast.AST) -> None:
        pending: list[tuple[ast.AST, Scope[None]]] = [(tree, Scope(tree))]
        while pending:
            node, scope = pending.pop()
            if isinstance(node, syntax.ScopeNode):
                self._scope(inner := Scope(node, scope), scope)
                pending += ((each, inner) for each in syntax.inner_parts(node))
                pending += ((each, scope) for each in syntax.outer_parts(node))
            else:
                (self._expression if isinstance(node, ast.expr) else self._statement)(node, scope)
                pending += ((each, scope) for each in ast.iter_child_nodes(node) if each._fields)
            is_stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
            if tree is self._checked and isinstance(node, ast.expr) and not is_stored:
                self.local.add(node)

    def _scope(self, inner: Scope[None], outer: Scope[None]) -> None:
        node, name = inner.node, getattr(inner.node, "name", "")
        if isinstance(node, syntax.Comprehension):
            for each in node.generators:
                self._alias(each.iter, each.target)
                self.selections.update([node] if each.ifs else [])
        if isinstance(node, syntax.FunctionNode):
            self._part((node, RESULT), node)
            for parameter in syntax.parameters(node.args):
                self._alias((_CALLED, node), (node, parameter))
            for parameter, default in syntax.defaults(node.args).items():
                self._alias(default, (node, parameter))
        if not name:  # what a lambda gives, or a comprehension
            for part in ast.iter_child_nodes(node):
                self._edge(part, (node, RESULT) if isinstance(node, ast.Lambda) else node)
            return
        self._alias(node, variable := self._variable(name, outer))
        for decorator in getattr(node, "decorator_list", ()):
            self._alias(node, self._inlet(_CALLED, decorator))
            self._edge(decorator, (_CALLED, node))
            self._alias(decorator, variable)
            if syntax.last_name(decorator) == "setter":
                self._edge(variable, (_CALLED, node))
        for base in getattr(node, "bases", ()):
            self._alias(base, node)
            if syntax.last_name(base).endswith("Enum"):
                for member in chain(*map(syntax.names_bound, syntax.body_of(node))):
                    self._edge(f".{member}", node)
        if outer.is_class and syntax.is_special(name) and name not in ("__repr__", "__str__"):
            self._alias(node, outer.node)
            if name not in ("__init__", "__call__"):
                self._edge(_OPERANDS, (_CALLED, node))

    def _expression(self, node: ast.AST, scope: Scope[None]) -> None:
        match node:
            case ast.Constant(value):
                self.literals[node] = value
            case ast.Call():
                self._calls.append((node, scope))
            case ast.Name(name, ast.Load()):
                self._alias(self._variable(name, scope), node)
                if scope.is_class or (scope.module.node, "*") in self._imported:
                    self._alias(self._variable(name, scope.module), node)
                    self._alias(f".{name}", node)
            case ast.Name(name):
                self._alias(node, self._variable(name, scope))
                if not scope.parent:
                    self._part(node, _ANY_NAME)
            case ast.Attribute(owner, name, ast.Load()):
                self._alias(f".{name}", node)
                self._part(_ANY_NAME if name == "__dict__" else owner, node)
                if name == "guess":
                    self._edge((_CALLED, node), GUESS)
                elif syntax.last_name(owner) == "W":  # a word of the game in types
                    self.literals[node] = name
            case ast.Attribute(_, name):
                self._alias(node, f".{name}")
                self._part(node, _ANY_NAME)
            case ast.Subscript(owner, index, ast.Load()):
                self._alias(owner, node)
                self._part(index, _OPERANDS)
                self._labels.add(index.value if isinstance(index, ast.Constant) else index)
            case ast.Subscript(owner, index):
                self._edge(node, self._inlet(_INTO, owner))
                self._edge(index, self._inlet(_INTO, owner))
                self._keys.append([index])
                self.incidental.add(index)
            case ast.Tuple(parts, ast.Store()) | ast.List(parts, ast.Store()):
                for part in parts:
                    self._alias(node, part.value if isinstance(part, ast.Starred) else part)
            case ast.NamedExpr(target, value):
                self._alias(value, node)
                self._alias(node, self._variable(target.id, scope.home))
            case ast.Yield(value) | ast.YieldFrom(value):
                self._alias(value, (scope.home.node, RESULT))
                self._edge((_INTO, (scope.home.node, RESULT)), node)
            case ast.Compare() | ast.UnaryOp():
                pass
            case _:
                for child in ast.iter_child_nodes(node):
                    if isinstance(child, ast.expr) and child is not getattr(node, "test", None):
                        (self._alias if isinstance(node, _HANDING_ON) else self._edge)(child, node)
                if isinstance(node, ast.BinOp):
                    self._part(node.right, _OPERANDS)
                if isinstance(node, ast.Dict):
                    self._keys.append(node.keys)
                    self.incidental.update(node.keys, node.values)
                if isinstance(node, ast.Tuple) and {*map(type, node.elts)} != {ast.Constant}:
                    self.incidental.update(node.elts)

    def _statement(self, node: ast.AST, scope: Scope[None]) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._alias(value, target)
                    self.incidental.update([value] if isinstance(target, ast.Subscript) else [])
            case ast.AnnAssign(to, _, given) | ast.withitem(given, to):
                self._alias(given or node, to or node)
            case ast.For(target, value) | ast.AsyncFor(target, value):
                self._alias(value, target)
            case ast.AugAssign(target, _, value):
                self._edge(value, target)
                if isinstance(target, ast.Name):
                    self._edge(value, self._inlet(_INTO, self._variable(target.id, scope)))
            case ast.Return(ast.expr() as value):
                self._alias(value, (scope.node, RESULT))
                self._edge((_CALLED, scope.node), self._inlet(_CALLED, value))  # for decorators
            case ast.Raise(ast.expr() as value):
                self._edge(value, _RAISED)
            case ast.ExceptHandler(_, str(name)):
                self._edge(_RAISED, self._variable(name, scope))
            case ast.Match(subject, cases):
                for name in (name for each in cases for name in syntax.names_bound(each.pattern)):
                    self._alias(subject, self._variable(name, scope))
            case ast.Import() | ast.ImportFrom():
                for alias in node.names:
                    self._import(node, alias, scope)

    def _import(
        self, node: ast.Import | ast.ImportFrom, alias: ast.alias, scope: Scope[None]
    ) -> None:
        [name], tree = syntax.names_bound(alias), scope.module.node
        cell = self._variable(name, scope)
        if isinstance(node, ast.Import):
            modules, meanings = [alias.name], {name: alias.name if alias.asname else name}
        else:
            origin = "." * node.level + (node.module or "")
            modules = [origin, f"{origin.removesuffix('.')}.{alias.name}"]
            meanings = {name: modules[1]}
            meanings |= {n: f"{origin}.{n}" for n in EXPORTS.get(origin, ()) if name == "*"}
        if found := [module for each in modules if (module := self._find(tree, each))]:
            self.imports += ((cell, tree, module) for module in found)
            self._alias(f".{alias.name}", cell)
        if name == "*" or not found:
            self._imported |= {(tree, each): meaning for each, meaning in meanings.items()}

    def _name_of(self, callee: ast.expr, scope: Scope[None]) -> str:
        """Its qualified name if it is imported or built in, or else `method.name`, or nothing."""
        root: ast.expr = callee
        attributes = ""
        while isinstance(root, ast.Attribute):
            attributes, root = f".{root.attr}{attributes}", root.value
        if isinstance(root, ast.Name):
            is_bound = self._variable(root.id, scope) in self._sources
            default = f"builtins.{root.id}" if root.id in BUILTINS and not is_bound else ""
            if name := self._imported.get((scope.module.node, root.id), default):
                return name + attributes
        return f"method.{callee.attr}" if isinstance(callee, ast.Attribute) else ""

    def _call(self, call: ast.Call, name: str) -> None:
        callee, ledger = call.func, self._ledger
        is_exact = call in ledger.followed and call not in ledger.unfollowed
        if name in STARTS or name == IN_TYPES:
            self.starts.append(call)
        elif syntax.is_guess(call):
            self._part(".guess", call)
            words = call.args[name.startswith(PACKAGE) :][:1]
            words += [each.value for each in call.keywords if each.arg in ("word", None)]
            for word in () if is_exact else words:
                self._pass(word, self._inlet(_CALLED, callee), call)
        elif is_standard(name) and name not in _GIVING_NOTHING_BACK:
            self._library_call(call, name, may_fill=not is_exact)
        elif name not in _GIVING_NOTHING_BACK and not name.startswith(PACKAGE):
            self._part(callee, call)
            if not is_exact:
                for argument in (*call.args, *(each.value for each in call.keywords)):
                    self._pass(argument, self._inlet(_CALLED, callee), call)
                self._library_call(call, name, may_fill=bool(name))

    def _library_call(self, call: ast.Call, name: str, *, may_fill: bool) -> None:
        """It may give back any argument, call one with the others, or put them into the first."""
        is_method, given = name.startswith("method."), list(call.args)
        is_third_party = name and not is_method and not is_standard(name)
        takes_label = is_third_party or name == "method.get"
        if takes_label and given and isinstance(given[0], ast.Constant):
            self._labels.add(self.literals.get(given.pop(0)))  # as in `click.prompt("Guess")`
        for keyword in call.keywords:
            if keyword.arg == "key":
                for argument in call.args:
                    self._pass(argument, self._inlet(_CALLED, keyword.value), call)
            elif keyword.arg != "encoding":
                given.append(keyword.value)
                if not isinstance(keyword.value, ast.Constant):  # it may make an object of them
                    self._edge(keyword.value, f".{keyword.arg}")
        is_option = not is_method or name == "method.get"
        self.incidental.update(given if is_option else (each.value for each in call.keywords))
        if name in _BY_NAME:
            self._part(_ANY_NAME, call)
            for argument in (each for each in given if self.literals.get(each) == "guess"):
                self._edge((_CALLED, argument), GUESS)
                del self.literals[argument]
        self.selections.update([call] if name in _SELECTING else [])
        owner = [call.func.value] if is_method and isinstance(call.func, ast.Attribute) else []
        for each in (parts := owner if name in _ONLY_ASKING else owner + given):
            self._alias(each, call)
            if may_fill and each is not parts[0]:
                self._edge(each, self._inlet(_INTO, parts[0]))
        for argument in given if given[1:] else ():
            self._pass(argument, self._inlet(_CALLED, call), call)
