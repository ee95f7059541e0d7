"""Questions about code that its syntax alone can answer."""

import ast
import builtins
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar
from weakref import WeakKeyDictionary

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_EXPECTING = {"PuzzleError", "ValueError"}
_CATCHING = {*_EXPECTING, "Exception", "BaseException"}
T = TypeVar("T")


def _remembered(question: Callable[[ast.AST], T]) -> Callable[[ast.AST], T]:
    """Loops and calls ask about the same code again and again."""
    answers: WeakKeyDictionary[ast.AST, T] = WeakKeyDictionary()
    return lambda node: (
        answers[node] if node in answers else answers.setdefault(node, question(node))
    )


def last_name(node: ast.expr) -> str:
    """`c` of `a.b.c`."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def _in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """These nodes and all below them, apart from the bodies of functions and classes."""
    pending = list(nodes)
    while pending:
        yield (node := pending.pop())
        children = ast.iter_child_nodes(node)
        if isinstance(node, Definition):
            pending += (child for child in children if not isinstance(child, ast.stmt))
        else:
            pending += children


def bound_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """A name for each place in this code that binds or deletes it."""
    return (name for node in nodes for name in _bound_in(node))


@_remembered
def _bound_in(code: ast.AST) -> list[str]:
    names = []
    for node in _in_scope([code]):
        if isinstance(node, ast.Name):
            names += [] if isinstance(node.ctx, ast.Load) else [node.id]
        elif isinstance(node, ast.alias):
            names.append(node.asname or node.name.partition(".")[0])
        # Definitions, handlers, patterns and type parameters all keep theirs in one of these.
        elif isinstance(name := getattr(node, "name", None) or getattr(node, "rest", None), str):
            names.append(name)
    return names


@_remembered
def names_in(code: ast.AST) -> frozenset[str]:
    """Every variable that it reads."""
    names = (node for node in ast.walk(code) if isinstance(node, ast.Name))
    return frozenset(node.id for node in names if isinstance(node.ctx, ast.Load))


@_remembered
def guesses_its_argument(function: ast.AST) -> bool:
    """Whether a word that it is given may be played. A bot finds its own words."""
    nodes = list(ast.walk(function))
    words = {node.arg for node in nodes if isinstance(node, ast.arg)}
    guesses = {node for node in nodes if isinstance(node, ast.Attribute) and node.attr == "guess"}
    for node in nodes:  # parents come before their children
        match node:
            case ast.For(target, iterable) | ast.comprehension(target, iterable):
                words.update(bound_names([target]) if _is_made_of(words, iterable) else ())
            case ast.Assign(targets, value):
                words.update(bound_names(targets) if _is_made_of(words, value) else ())
            case ast.Call(ast.Attribute() as method, arguments, keywords) if method in guesses:
                given = [*arguments, *(keyword.value for keyword in keywords)]
                if not any(_is_made_of(words, each) for each in given):
                    guesses.remove(method)
    return bool(guesses)


def _is_made_of(words: set[str], node: ast.expr) -> bool:
    match node:
        case ast.Name(name):
            return name in words
        case ast.Call(ast.Name("zip" | "enumerate" | "reversed" | "sorted" | "list"), arguments):
            return any(_is_made_of(words, each) for each in arguments)
        case ast.Call(ast.Attribute(inner, method)):
            return method != "candidates" and _is_made_of(words, inner)
        case ast.Subscript(inner) | ast.Starred(inner):
            return _is_made_of(words, inner)
    return False


@_remembered
def runs_as_written(function: ast.AST) -> bool:
    """Whether a call runs its body there and then, as no generator or decorator promises."""
    if not isinstance(function, ast.FunctionDef):
        return isinstance(function, ast.Lambda)
    yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in _in_scope(function.body))
    return not yields and set(decorators(function)) <= {"staticmethod", "classmethod"}


def parameters(arguments: ast.arguments) -> list[str]:
    extra = [each for each in (arguments.vararg, arguments.kwarg) if each]
    return [p.arg for p in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, *extra)]


@_remembered
def self_guesses(code: ast.AST) -> list[str]:
    """A name for each `name = name.guess(…)` in this code."""
    names = []
    for node in _in_scope([code]):
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            value = node.value
            while isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                if value.func.attr != "guess":
                    break
                value = value.func.value
            if isinstance(value, ast.Name) and value.id == target.id:
                names.append(target.id)
    return names


@_remembered
def shared_names(tree: ast.AST) -> frozenset[str]:
    """Names that `global` or `nonlocal` lets any call rebind."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Global | ast.Nonlocal))
    return frozenset(name for node in found for name in node.names)


@_remembered
def stored_attributes(tree: ast.AST) -> frozenset[str]:
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return frozenset(node.attr for node in attributes if not isinstance(node.ctx, ast.Load))


@_remembered
def yields_literal(function: ast.AST) -> bool:
    yielded = (node for node in ast.walk(function) if isinstance(node, ast.Yield | ast.YieldFrom))
    parts = (part for node in yielded for part in ast.walk(node))
    return any(isinstance(part, ast.Constant) and isinstance(part.value, str) for part in parts)


def decorators(function: ast.AST) -> list[str]:
    given = getattr(function, "decorator_list", ())
    return [last_name(each.func if isinstance(each, ast.Call) else each) for each in given]


def ends_program(jump: ast.stmt) -> bool:
    return isinstance(jump, ast.Raise | ast.Expr)


def _caught_names(handler: ast.ExceptHandler) -> list[str]:
    caught = handler.type or ast.Name("BaseException")
    return list(map(last_name, caught.elts if isinstance(caught, ast.Tuple) else [caught]))


def may_catch(handler: ast.ExceptHandler) -> bool:
    """Whether it might stop a `PuzzleError`."""
    names = _caught_names(handler)
    matches = any(name in _CATCHING or not hasattr(builtins, name) for name in names)
    return matches and not any(isinstance(node, ast.Raise) for node in handler.body)


def expects_error(handler: ast.ExceptHandler) -> bool:
    """Whether it is there for a `PuzzleError`, and not just for anything that goes wrong."""
    passes_on = any(isinstance(node, ast.Raise) for node in _in_scope(handler.body))
    return not passes_on and not _EXPECTING.isdisjoint(_caught_names(handler))


def catches_only_ours(handler: ast.ExceptHandler) -> bool:
    return _caught_names(handler) == ["PuzzleError"]


def is_told_of_error(node: ast.expr) -> bool:
    """Whether this is a call like `pytest.raises(PuzzleError)` or `suppress(ValueError)`."""
    return isinstance(node, ast.Call) and any(last_name(a) in _CATCHING for a in node.args)


def may_swallow(manager: ast.expr) -> bool:
    """Whether `with manager:` might stop an exception."""
    name = last_name(manager.func).lower() if isinstance(manager, ast.Call) else ""
    return "raises" in name or "suppress" in name or is_told_of_error(manager)


def is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False
