"""The checker's scopes against Python's own symbol tables."""

import ast
import symtable
import sysconfig
from pathlib import Path

import pytest

from wordle_static.check.walk.scopes import Scope
from wordle_static.check.walk.syntax import Definition, outer_parts


def functions_in(scope, nodes):
    """The scope of each function and class, with its name and line."""
    for node in nodes:
        if isinstance(node, Definition):
            yield (node.name, node.lineno), (inner := Scope(node, scope))
            yield from functions_in(scope, outer_parts(node))
            yield from functions_in(inner, node.body)
        else:
            yield from functions_in(scope, ast.iter_child_nodes(node))


def tables_in(table):
    return [table, *(inner for child in table.get_children() for inner in tables_in(child))]


@pytest.mark.parametrize("module", ["functools", "dataclasses", "typing", "statistics", "pydoc"])
def test_scopes_are_pythons_own(module):
    text = Path(sysconfig.get_path("stdlib"), f"{module}.py").read_text(encoding="utf-8")
    scopes, compared = dict(functions_in(Scope(tree := ast.parse(text)), tree.body)), 0
    for table in tables_in(symtable.symtable(text, module, "exec")):
        if scope := scopes.get((table.get_name(), table.get_lineno())):
            # Since 3.12, a comprehension's variables are listed with the function around it.
            loops = (n.target for n in ast.walk(scope.node) if isinstance(n, ast.comprehension))
            inlined = {n.id for target in loops for n in ast.walk(target) if type(n) is ast.Name}
            for symbol in table.get_symbols():
                if (
                    "__" not in (name := symbol.get_name())
                    and name.isidentifier()
                    and name not in inlined
                ):
                    owner = scope.owner(name)
                    theirs = symbol.is_local(), symbol.is_global()
                    assert (owner is scope, owner is scope.module) == theirs, (table, name)
                    compared += 1
    assert compared > 200
