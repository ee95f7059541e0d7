"""Where the likes of `.board` may have their value as their type.

mypy infers other types from that one, and would then refuse good code: a second board in a list, or
a loop over a board that is still empty. So it is given only where it is just looked at, and not in
a function with parameters, which other files may call with other games.
"""

import ast
from collections import Counter

from wordle_static.checker.syntax import last_name, parameters

_LOOKING = ("reveal_type", "assert_type", "print")


def only_looked_at(tree: ast.Module) -> set[ast.expr]:
    looked_at: set[ast.expr] = set()
    assignments: list[tuple[str, ast.expr]] = []
    in_classes: set[ast.stmt] = set()
    names: list[ast.Name] = []
    in_functions: set[ast.AST] = set()
    for node in ast.walk(tree):  # parents come before their children
        match node:
            case ast.Call(function, arguments) if last_name(function) in _LOOKING:
                looked_at.update(arguments)
                if last_name(function) != "print":
                    looked_at.update(a.value for a in arguments if isinstance(a, ast.Subscript))
            case ast.Expr(value) | ast.AnnAssign(value=ast.expr() as value):
                looked_at.add(value)
            case ast.ClassDef(body=body):
                in_classes.update(body)
            case ast.Assign([ast.Name(name)], value) if node not in in_classes:
                assignments.append((name, value))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda() if parameters(node.args):
                in_functions.update(() if node in in_functions else ast.walk(node))
            case ast.Name():
                names.append(node)
    uses = Counter(node.id for node in names if node not in looked_at)
    looked_at.update(value for name, value in assignments if uses[name] == 1)
    methods = {node.func for node in looked_at if isinstance(node, ast.Call)}
    return {node for node in looked_at | methods if node not in in_functions}
