"""The first promise does not rest on the walker: with any part of it gone, the sweep keeps it."""

import ast
import symtable
import sysconfig
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from support import CORPUS, source
from wordle_static.checker import Project, check_bytes, check_text, expressions, models, statements
from wordle_static.checker.scopes import Scope
from wordle_static.checker.syntax import ScopeNode, inner_parts, outer_parts

TABLES = [statements.HANDLERS, expressions.HANDLERS, models.MODELS]
# Models that share their code differ only in name, so one of each is enough.
HANDLERS = [(table, key) for table in TABLES[:2] for key in table]
HANDLERS += [
    (models.MODELS, key) for key in {m: k for k, m in sorted(models.MODELS.items())}.values()
]
BAD_LITERALS = ("unknown-word", "wrong-length", "hole")


def lines_of(found):
    calls = (n for call in found.calls for n in range(call.func.end_lineno, call.end_lineno + 1))
    return {*found.lines, *calls}


def bad_literals(path, project):
    """For each, the lines where a diagnostic would be about it, and the line of its game."""
    for found in check_bytes(path.read_bytes(), str(path), project).reported():
        code, message, *_ = found.diagnostic
        if code in BAD_LITERALS or "cannot tell if" in message:
            yield message, lines_of(found), found.step and found.step.line


class Sample(NamedTuple):
    """A file of the corpus, as the whole walker sees it."""

    path: Path
    bad_literals: list
    handlers: set
    """The keys of those that it uses. Without any other, its walk would be the same."""


def sample(path, project):
    with pytest.MonkeyPatch.context() as patch:
        for table, key in HANDLERS:
            patch.setitem(table, key, mock.Mock(wraps=table[key]))
        found = list(bad_literals(path, project))
        return Sample(path, found, {key for table, key in HANDLERS if table[key].called})


@pytest.fixture(scope="module")
def corpus():
    project = Project()
    return project, [each for path in CORPUS if (each := sample(path, project)).bad_literals]


def passed_in_silence(corpus, key):
    project, samples = corpus
    for path, bad, _ in (each for each in samples if key in each.handlers):
        report = check_bytes(path.read_bytes(), str(path), project)
        said = {line for found in report.reported() for line in lines_of(found)}
        # A game whose word list is not known gets one warning, which covers its guesses.
        unlisted = {d.span.line for d in report.diagnostics if "this argument is only" in d.message}
        for message, lines, start in bad:
            if not lines & said and start not in unlisted:
                yield path.name, message


@pytest.mark.parametrize(
    ("table", "key"), HANDLERS, ids=[getattr(k, "__name__", k) for _, k in HANDLERS]
)
def test_without_any_one_handler_no_bad_literal_passes_in_silence(corpus, monkeypatch, table, key):
    monkeypatch.setitem(table, key, lambda *_: None)  # it does not even look at its parts
    assert list(passed_in_silence(corpus, key)) == []


def test_without_the_sweep_they_would(corpus, monkeypatch):
    assert sum(len(each.bad_literals) for each in corpus[1]) > 50
    monkeypatch.setitem(statements.HANDLERS, ast.For, lambda *_: None)
    monkeypatch.setattr("wordle_static.checker.sweep.sweep", lambda *_: [])
    assert "loops.py" in dict(passed_in_silence(corpus, ast.For))


def test_a_lost_literal_is_named():
    [found] = check_text(
        source('g = Wordle("ELECT").guess({"CRANE",\n"ELCET"}.pop())'), "g.py"
    ).diagnostics
    assert (found.code, found.notes[0]) == ("not-followed", '"ELCET", on line 3, may get here')


def test_code_too_deep_to_walk_is_swept():
    body = 'g = Wordle("ELECT").guess("ELCET")' + " + 1" * 600
    found = check_text(source(body), "g.py").diagnostics
    assert {each.code for each in found} == {"not-followed"}
    assert ("nests too deeply" in found[0].message, found[-1].span.line) == (True, 2)


def variables(scope, nodes, found):
    """Each function by name and line, with the names that are its own and those that are global."""
    for node in nodes:
        if isinstance(node, ScopeNode):
            variables(scope, outer_parts(node), found)
            variables(inner := Scope(node, scope), inner_parts(node), found)
            if hasattr(node, "name"):
                found[node.name, node.lineno] = inner
        else:
            variables(scope, ast.iter_child_nodes(node), found)
    return found


def tables_in(table):
    return [table, *(inner for child in table.get_children() for inner in tables_in(child))]


@pytest.mark.parametrize("module", ["functools", "dataclasses", "typing", "statistics", "pydoc"])
def test_scopes_are_pythons_own(module):
    text = Path(sysconfig.get_path("stdlib"), f"{module}.py").read_text(encoding="utf-8")
    scopes, compared = variables(Scope(tree := ast.parse(text)), tree.body, {}), 0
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
