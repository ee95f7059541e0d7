"""A game's board, status and candidates, as their own types."""

import ast
from collections import Counter
from collections.abc import Iterable
from typing import cast

from mypy import nodes
from mypy.checker import TypeChecker
from mypy.plugin import AttributeContext, MethodContext
from mypy.types import LiteralType, TupleType, Type

from wordle_static.check import Report
from wordle_static.check.walk.syntax import last_name, parameters
from wordle_static.core.codes import as_text
from wordle_static.core.game import Game
from wordle_static.mypy_plugin.reports import Reports, shown

_MOST_CANDIDATES = 50
_BOOLEANS = {"builtins.True": True, "builtins.False": False}
_LOOKING = ("reveal_type", "assert_type", "print")
_Key = tuple[object, ...]


class Literals:
    """The hooks that give those types."""

    def __init__(self, reports: Reports) -> None:
        self._reports = reports
        self._latest: Report | None = None
        self._games: dict[_Key, Game | None] = {}
        """Those of the latest report. mypy checks one file at a time."""

    def board(self, ctx: AttributeContext) -> Type:
        if (game := self._game(ctx, ctx.context)) and self._latest:
            palette = self._latest.settings.palette
            return _tuple(ctx, (shown(row, palette) for row in game.board(palette)))
        return ctx.default_attr_type

    def status(self, ctx: AttributeContext) -> Type:
        game = self._game(ctx, ctx.context)
        return _literal(ctx, game.status) if game else ctx.default_attr_type

    def candidates(self, ctx: MethodContext) -> Type:
        call = ctx.context
        if isinstance(call, nodes.CallExpr) and (game := self._game(ctx, call.callee)):
            given = [
                _BOOLEANS.get(a.fullname) if isinstance(a, nodes.NameExpr) else None
                for a in call.args
            ]
            if (
                None not in given
                and len(words := game.candidates(likely=any(given))) <= _MOST_CANDIDATES
            ):
                return _tuple(ctx, map(as_text, words))
        return ctx.default_return_type

    def _game(self, ctx: AttributeContext | MethodContext, attribute: nodes.Context) -> Game | None:
        report = self._reports.of(cast(TypeChecker, ctx.api).path)
        if report is not self._latest:
            self._latest, self._games = report, _games_in(report) if report else {}
        return self._games.get(_key_of_mypy(attribute))


def _literal(ctx: AttributeContext | MethodContext, text: str) -> Type:
    return LiteralType(text, ctx.api.named_generic_type("builtins.str", []))


def _tuple(ctx: AttributeContext | MethodContext, texts: Iterable[str]) -> Type:
    text = ctx.api.named_generic_type("builtins.str", [])
    fallback = ctx.api.named_generic_type("builtins.tuple", [text])
    return TupleType([_literal(ctx, each) for each in texts], fallback)


def _games_in(report: Report) -> dict[_Key, Game | None]:
    """The game behind each attribute that may have its value as its type."""
    games: dict[_Key, Game | None] = {}
    harmless = _only_looked_at(report.tree)
    for node, step in report.mentions.items():
        if isinstance(node, ast.Attribute):
            key = _key_of_ast(node)  # look-alikes on one line share one
            game = step.game if step and node in harmless else None
            games[key] = game if games.get(key, game) == game else None
    return games


def _only_looked_at(tree: ast.Module) -> set[ast.expr]:
    """The expressions that may have their value as their type.

    mypy infers other types from that one, and would then refuse good code: a second board in a
    list, or a loop over a board that is still empty. So it is given only where it is just looked
    at, and not in a function with parameters, which other files may call with other games.
    """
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


def _key_of_ast(node: ast.expr) -> _Key:
    """What an expression is known by in both trees: its last line, and how its chain is written.

    Columns are no use, since mypy's two parsers count them differently on a line with emoji.
    """
    parts: list[object] = [node.end_lineno]
    while isinstance(node, ast.Call | ast.Attribute):
        if isinstance(node, ast.Call):
            given = [*node.args, *(keyword.value for keyword in node.keywords)]
            constants = (each.value for each in given if isinstance(each, ast.Constant))
            parts.append(tuple(value for value in constants if _is_plain(value)))
            node = node.func
        else:
            parts.append(node.attr)
            node = node.value
    return *parts, node.id if isinstance(node, ast.Name) else None


def _key_of_mypy(node: nodes.Context) -> _Key:
    parts: list[object] = [node.end_line]
    while isinstance(node, nodes.CallExpr | nodes.MemberExpr):
        if isinstance(node, nodes.CallExpr):
            strings = (each.value for each in node.args if isinstance(each, nodes.StrExpr))
            parts.append(tuple(value for value in strings if _is_plain(value)))
            node = node.callee
        else:
            parts.append(node.name)
            node = node.expr
    return *parts, node.name if isinstance(node, nodes.NameExpr) else None


def _is_plain(value: object) -> bool:
    """The two trees may hold other strings, such as lone surrogates, differently."""
    return isinstance(value, str) and value.isalnum()
