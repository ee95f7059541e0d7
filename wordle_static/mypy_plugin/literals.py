"""A game's board, status and candidates, as their own types."""

from collections.abc import Iterable
from typing import cast

from mypy.checker import TypeChecker
from mypy.nodes import CallExpr, Context, NameExpr
from mypy.plugin import AttributeContext, MethodContext
from mypy.types import LiteralType, TupleType, Type

from wordle_static.core.codes import as_text
from wordle_static.core.game import Game
from wordle_static.mypy_plugin.matching import key_of_mypy
from wordle_static.mypy_plugin.reports import Reports
from wordle_static.mypy_plugin.settings import Settings

_MOST_CANDIDATES = 50
_BOOLEANS = {"builtins.True": True, "builtins.False": False}


class Literals:
    def __init__(self, reports: Reports, settings: Settings) -> None:
        self._reports, self._settings = reports, settings

    def board(self, ctx: AttributeContext) -> Type:
        if game := self._game(ctx, ctx.context):
            return _tuple(ctx, map(self._settings.shown, game.board(self._settings.palette)))
        return ctx.default_attr_type

    def status(self, ctx: AttributeContext) -> Type:
        game = self._game(ctx, ctx.context)
        return _literal(ctx, game.status) if game else ctx.default_attr_type

    def candidates(self, ctx: MethodContext) -> Type:
        call = ctx.context
        if isinstance(call, CallExpr) and (game := self._game(ctx, call.callee)):
            given = [
                _BOOLEANS.get(a.fullname) if isinstance(a, NameExpr) else None for a in call.args
            ]
            if (
                None not in given
                and len(words := game.candidates(likely=any(given))) <= _MOST_CANDIDATES
            ):
                return _tuple(ctx, map(as_text, words))
        return ctx.default_return_type

    def _game(self, ctx: AttributeContext | MethodContext, attribute: Context) -> Game | None:
        index = self._reports.of(cast(TypeChecker, ctx.api).path)
        return index.games.get(key_of_mypy(attribute)) if index else None


def _literal(ctx: AttributeContext | MethodContext, text: str) -> Type:
    return LiteralType(text, ctx.api.named_generic_type("builtins.str", []))


def _tuple(ctx: AttributeContext | MethodContext, texts: Iterable[str]) -> Type:
    text = ctx.api.named_generic_type("builtins.str", [])
    fallback = ctx.api.named_generic_type("builtins.tuple", [text])
    return TupleType([_literal(ctx, each) for each in texts], fallback)
