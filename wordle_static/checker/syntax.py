"""Questions about code that its syntax alone can answer."""

import ast
import builtins
from collections.abc import Iterable, Iterator, Sequence

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_EXITS = {"exit", "quit", "_exit", "abort", "skip"}
_CATCHING = {"PuzzleError", "ValueError", "Exception", "BaseException"}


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
    for node in _in_scope(nodes):
        if isinstance(node, ast.Name):
            if not isinstance(node.ctx, ast.Load):
                yield node.id
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        # Definitions, handlers, patterns and type parameters all keep theirs in one of these.
        elif isinstance(name := getattr(node, "name", None) or getattr(node, "rest", None), str):
            yield name


def parameters(arguments: ast.arguments) -> list[str]:
    extra = [each for each in (arguments.vararg, arguments.kwarg) if each]
    return [p.arg for p in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs, *extra)]


def self_guesses(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """A name for each `name = name.guess(…)` in this code."""
    for node in _in_scope(nodes):
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Name):
            value = node.value
            while isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                if value.func.attr != "guess":
                    break
                value = value.func.value
            if isinstance(value, ast.Name) and value.id == target.id:
                yield target.id


def shared_names(tree: ast.Module) -> frozenset[str]:
    """Names that `global` or `nonlocal` lets any call rebind."""
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Global | ast.Nonlocal))
    return frozenset(name for node in found for name in node.names)


def leaves(node: ast.AST) -> bool:
    """Whether the statement after this one is never reached."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return last_name(node.value.func) in _EXITS
    return isinstance(node, ast.Return | ast.Raise | ast.Break | ast.Continue)


def may_leave(nodes: Sequence[ast.AST]) -> bool:
    """A `break` or `continue` does not count if its loop is part of this code."""
    loops = (n for n in _in_scope(nodes) if isinstance(n, ast.For | ast.AsyncFor | ast.While))
    jumps = (
        n for loop in loops for n in _in_scope(loop.body) if isinstance(n, ast.Break | ast.Continue)
    )
    return bool(set(filter(leaves, _in_scope(nodes))) - set(jumps))


def may_catch(caught: ast.expr | None) -> bool:
    """Whether `except caught:` might stop a `PuzzleError`."""
    if isinstance(caught, ast.Tuple):
        return any(map(may_catch, caught.elts))
    return (
        caught is None or last_name(caught) in _CATCHING or not hasattr(builtins, last_name(caught))
    )


def expects_errors(node: ast.expr) -> bool:
    """Whether this is a call like `pytest.raises(…)` or `suppress(…)`."""
    if not isinstance(node, ast.Call):
        return False
    name = last_name(node.func).lower()
    return (
        "raises" in name or "suppress" in name or any(last_name(a) in _CATCHING for a in node.args)
    )


def is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")]):
            return True
    return False
