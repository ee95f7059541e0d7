"""The first promise: each `.guess` in a file is scored, or has a note that it is left to run time.

The walk says what became of the sites that it came to. Any other gets the note unless a known
condition has ruled it out, so a form of Python that the walker does not know can hide no guess.
"""

import ast
from collections.abc import Iterator

from wordle_static.check.report import Finding
from wordle_static.check.source import SourceFile
from wordle_static.check.walk.state import Ledger
from wordle_static.check.walk.syntax import last_name
from wordle_static.core.diagnostics import Code, Diagnostic, Span

_BY_NAME = ("getattr", "attrgetter", "methodcaller")


def notes(source: SourceFile, tree: ast.Module, ledger: Ledger) -> list[Finding]:
    """A `not-literal` for each site that is left to run time, in the order of the file."""
    left = dict.fromkeys(source.guesses_in_magics(), "it is in a magic")
    left |= {_span(source, node): why for node, why in _left(tree, ledger)}
    return [
        Finding(Diagnostic(Code.NOT_LITERAL, f"left to run time: {why}", source.filename, span))
        for span, why in sorted(left.items())
    ]


def _left(tree: ast.Module, ledger: Ledger) -> Iterator[tuple[ast.expr, str]]:
    if unseen := [node for node in _sites_in(tree) if node not in ledger.sites]:
        dead = {node for code in ledger.ruled_out - ledger.visited for node in _sites_in(code)}
        yield from ((node, "the code around it is not followed") for node in set(unseen) - dead)
    for node, site in ledger.sites.items():
        if site.left or not site.is_scored:
            yield node, site.left or "no call of it is followed"
    for node, function in ledger.borrowed.items():
        if function.escaped and any(_sites_in(function.node)):
            yield node, "this function guesses, and a call of it is not followed"


def _sites_in(code: ast.AST) -> Iterator[ast.expr]:
    """Each `.guess`, called or only named, and each call that asks for one by its name."""
    for node in ast.walk(code):
        match node:
            case ast.Attribute(attr="guess", ctx=ast.Load()):
                yield node
            case ast.Call(function, arguments) if last_name(function) in _BY_NAME:
                yield from (node for each in arguments if getattr(each, "value", "") == "guess")


def _span(source: SourceFile, node: ast.expr) -> Span:
    node = node.func if isinstance(node, ast.Call) else node
    return source.name_span(node) if isinstance(node, ast.Attribute) else source.span(node)
