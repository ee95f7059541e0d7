"""Where `.board` may have its rows as its type.

mypy infers other types from that one, and would then refuse good code: a second board in a list, or
a loop over a board that is still empty. So it is given only where it is just looked at.
"""

import ast
from collections import Counter

from wordle_static.checker.syntax import last_name

_LOOKING = ("reveal_type", "assert_type", "print")


def only_looked_at(tree: ast.Module) -> set[ast.expr]:
    looked_at: set[ast.expr] = set()
    assignments: list[tuple[str, ast.expr]] = []
    in_classes: set[ast.stmt] = set()
    names: list[ast.Name] = []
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
            case ast.Name():
                names.append(node)
    uses = Counter(node.id for node in names if node not in looked_at)
    return looked_at | {value for name, value in assignments if uses[name] == 1}
