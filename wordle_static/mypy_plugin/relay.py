"""The hooks. mypy may fire one several times for a call, so they keep no state."""

from typing import cast

from mypy.checker import TypeChecker
from mypy.errorcodes import ErrorCode
from mypy.nodes import Context
from mypy.plugin import AttributeContext, FunctionContext, MethodContext
from mypy.types import LiteralType, TupleType, Type

from wordle_static.core.diagnostics import Code
from wordle_static.core.feedback import Palette
from wordle_static.mypy_plugin.matching import key_of_mypy
from wordle_static.mypy_plugin.reports import index_of
from wordle_static.mypy_plugin.settings import Settings

# mypy has a `syntax` of its own, and reports it before any plugin runs.
_CODES: dict[Code, ErrorCode] = {
    code: ErrorCode(str(code), code.description, "wordle_static")
    for code in Code
    if code is not Code.SYNTAX
}


class Relay:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def call(self, ctx: FunctionContext | MethodContext) -> Type:
        """Report a call's problems, and note its colours."""
        api = cast(TypeChecker, ctx.api)
        index = index_of(api.path, api.options)
        if index is None:
            return ctx.default_return_type
        key = key_of_mypy(ctx.context)
        for diagnostic, _, argument in index.findings[key]:
            message, code = self._shown(diagnostic.message), _CODES[diagnostic.code]
            if diagnostic.is_error:
                api.msg.fail(message, _argument(ctx, argument), code=code)
            else:  # mypy has no warnings, and shows no code on a note
                api.msg.note(f"{message}  [{code.code}]", _argument(ctx, argument), code=code)
        # On a line with `# type: ignore[code]`, mypy would complain that the note is not covered.
        quiet = not self._settings.notes or _argument(ctx, "word").line in api.tree.ignored_lines
        for step in () if quiet else index.steps[key]:
            if step.row:
                ending = "" if step.game.status == "ongoing" else f" {step.game.verdict()}"
                note = step.row.draw(self._settings.palette) + ending
                api.msg.note(self._shown(note), _argument(ctx, "word"))
        return ctx.default_return_type

    def board(self, ctx: AttributeContext) -> Type:
        """Give `.board` its rows as a type."""
        api = cast(TypeChecker, ctx.api)
        index = index_of(api.path, api.options)
        steps = index.boards[key_of_mypy(ctx.context)] if index else []
        if len(steps) != 1:
            return ctx.default_attr_type
        text = api.named_type("builtins.str")
        rows = steps[0].game.board(self._settings.palette)
        items: list[Type] = [LiteralType(self._shown(row), text) for row in rows]
        return TupleType(items, api.named_generic_type("builtins.tuple", [text]))

    def _shown(self, text: str) -> str:
        if self._settings.palette is Palette.ASCII:
            return text.encode("ascii", "backslashreplace").decode()
        return text


def _argument(ctx: FunctionContext | MethodContext, name: str | None) -> Context:
    """The named argument; failing that the guess, or the whole call."""
    given = dict(zip(ctx.callee_arg_names, ctx.args, strict=False))
    nodes = given.get(name) or given.get("word")
    return nodes[0] if nodes else ctx.context
