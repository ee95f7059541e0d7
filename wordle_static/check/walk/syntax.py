"""Questions about code that its syntax alone can answer."""

import ast
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_NAMING = Definition | ast.ExceptHandler | ast.pattern
T = TypeVar("T")


def remembered(question: Callable[[ast.AST], T]) -> Callable[[ast.AST], T]:
    """Keep each answer as long as its node, since loops and calls ask again and again."""
    answers: WeakKeyDictionary[ast.AST, T] = WeakKeyDictionary()
    return lambda node: (
        answers[node] if node in answers else answers.setdefault(node, question(node))
    )


def outer_parts(scope: Definition | ast.Lambda) -> list[ast.AST]:
    """What a function or class runs in the scope around it, such as decorators and defaults."""
    body = set(body_of(scope))
    return [each for each in ast.iter_child_nodes(scope) if each not in body]


def in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all below them, apart from what a scope inside them keeps to itself."""
    pending = list(nodes)
    while pending:
        yield (node := pending.pop())
        if isinstance(node, ast.comprehension):  # `:=` binds outside it, and its target does not
            pending += [node.iter, *node.ifs]
        elif isinstance(node, Definition | ast.Lambda):
            pending += outer_parts(node)
        else:
            pending += ast.iter_child_nodes(node)


def contains(code: Iterable[ast.AST], *kinds: type[ast.AST]) -> bool:
    """Whether this code, in its own scope, has a node of one of these kinds."""
    return any(isinstance(node, kinds) for node in in_scope(code))


@remembered
def names_bound(code: ast.AST) -> list[str]:
    """A name for each place in this code that binds or deletes it."""
    names = []
    for node in in_scope([code]):
        if isinstance(node, ast.Name):
            names += [] if isinstance(node.ctx, ast.Load) else [node.id]
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        elif isinstance(node, _NAMING) and (
            name := getattr(node, "name", getattr(node, "rest", ""))
        ):
            names.append(name)
    return names


@remembered
def names_read(code: ast.AST) -> frozenset[str]:
    names = (node for node in ast.walk(code) if isinstance(node, ast.Name))
    return frozenset(node.id for node in names if isinstance(node.ctx, ast.Load))


@remembered
def names_guessed_in(code: ast.AST) -> list[str]:
    """A name for each `name = name.guess(…)` in this code."""
    names = []
    for node in in_scope([code]):
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            value = node.value
            while isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                if value.func.attr != "guess":
                    break
                value = value.func.value
            if isinstance(value, ast.Name) and value.id == target.id:
                names.append(target.id)
    return names


@remembered
def attributes_stored(code: ast.AST) -> frozenset[str]:
    attributes = (node for node in ast.walk(code) if isinstance(node, ast.Attribute))
    return frozenset(node.attr for node in attributes if not isinstance(node.ctx, ast.Load))


@remembered
def may_patch(module: ast.AST) -> bool:
    """Whether it sets something in what it imports, or uses that just for the effect, on import."""
    code = list(in_scope(body_of(module)))
    imported = {name for node in code if isinstance(node, ast.alias) for name in names_bound(node)}
    stores = (
        node
        for node in ast.walk(module)
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
    )
    effects = (node for node in code if isinstance(node, ast.Expr | ast.AugAssign))
    return any(imported & names_read(node) for node in (*stores, *effects))


@remembered
def runs_later(function: ast.AST) -> bool:
    """Whether a call only makes a generator or a coroutine, and runs none of the body yet."""
    if isinstance(function, ast.AsyncFunctionDef):
        return True
    return contains(body_of(function), ast.Yield, ast.YieldFrom)


def body_of(scope: ast.AST) -> list[ast.AST]:
    body = getattr(scope, "body", [])
    return body if isinstance(body, list) else [body]


def parameters(arguments: ast.arguments) -> list[str]:
    extra = [each for each in (arguments.vararg, arguments.kwarg) if each]
    return [each.arg for each in (*positional(arguments), *arguments.kwonlyargs, *extra)]


def positional(arguments: ast.arguments) -> list[ast.arg]:
    return [*arguments.posonlyargs, *arguments.args]


def defaults(arguments: ast.arguments) -> dict[str, ast.expr]:
    last = positional(arguments)[len(positional(arguments)) - len(arguments.defaults) :]
    given = [*arguments.defaults, *arguments.kw_defaults]
    pairs = zip([*last, *arguments.kwonlyargs], given, strict=True)
    return {parameter.arg: default for parameter, default in pairs if default}


def last_name(node: ast.expr) -> str:
    """`c` of `a.b.c`."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def exits(jump: ast.stmt) -> bool:
    """Whether a jump is a call such as `sys.exit()`, or does the same."""
    return isinstance(jump, ast.Expr) or "SystemExit" in names_read(jump)


def is_special(name: str) -> bool:
    """Whether Python may call a method of this name by itself, as it does `__iter__`."""
    return name.startswith("__") and name.endswith("__")
