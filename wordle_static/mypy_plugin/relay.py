"""Handing the checker's findings to mypy.

mypy has no hook for a file as a whole, and none for a call that it cannot type or does not check.
But it begins each module by working out the type of `__name__`, and for that there is a hook.
"""

import os
from collections.abc import Collection
from typing import cast

from mypy.checker import TypeChecker
from mypy.errorcodes import ErrorCode
from mypy.errors import Errors
from mypy.nodes import GDEF, Block, MypyFile, StrExpr, SymbolTableNode, Var
from mypy.options import Options
from mypy.plugin import AnalyzeTypeContext, MethodContext
from mypy.semanal import SemanticAnalyzer
from mypy.server.trigger import make_trigger
from mypy.typeanal import TypeAnalyser
from mypy.types import LiteralType, Type

from wordle_static.check import Report, about_play
from wordle_static.check.report import Finding
from wordle_static.check.source import START
from wordle_static.core.diagnostics import Code, Span
from wordle_static.files.reading import stamp
from wordle_static.mypy_plugin.reports import Reports, shown

# mypy has a `syntax` of its own, and reports it before any plugin runs.
_CODES: dict[Code, ErrorCode] = {
    code: ErrorCode(str(code), f"See `wordle-static rule {code}`", "wordle_static")
    for code in Code
    if code is not Code.SYNTAX
}
# A note without a code gets `misc`, which people turn off for other reasons.
_COLOURS = ErrorCode("wordle-colours", "The colours of a guess.", "wordle_static")
_STAMP = "__wordle_static_stamp__"


class Relay:
    def __init__(self, reports: Reports) -> None:
        self._reports, self._busy = reports, False

    @property
    def listens(self) -> bool:
        return self._reports.may_have_any and not self._busy

    def on_str(self, ctx: AnalyzeTypeContext) -> Type:
        analyser = cast(SemanticAnalyzer, cast(TypeAnalyser, ctx.api).api)
        file = analyser.cur_mod_node
        if _is_beginning(file):
            if report := self._reports.of(file.path):
                _write(report, file, analyser.errors, analyser.options)
            if analyser.options.fine_grained_incremental:
                _tell_daemon(analyser, report.inputs if report else ())
        self._busy = True
        try:
            return ctx.api.analyze_type(ctx.type)  # as if there were no hook
        finally:
            self._busy = False

    def guess(self, ctx: MethodContext) -> Type:
        """Here mypy knows of a game. If the checker has not been through this file, say so."""
        api = cast(TypeChecker, ctx.api)
        given = dict(zip(ctx.callee_arg_names, ctx.args, strict=False)).get("word")
        if given and isinstance(given[0], StrExpr) and self._reports.of(api.path) is None:
            code = _CODES[Code.NOT_LITERAL]
            settings = self._reports.settings(os.path.dirname(api.path))
            if Code.NOT_LITERAL in settings.codes_for(api.path, {}):
                message = f"left to run time: its file is not checked  [{code.code}]"
                api.msg.note(message, given[0], code=code)
        return ctx.default_return_type


def _write(report: Report, file: MypyFile, errors: Errors, options: Options) -> None:
    settings = report.settings

    def say(severity: str, text: str, span: Span, code: ErrorCode, lines: list[int]) -> None:
        errors.report(
            span.line,
            span.column - 1,
            shown(text, settings.palette),
            code,
            severity=severity,
            origin_span=lines,
            end_line=span.end_line,
            end_column=span.end_column - 1,
        )

    def tell(found: Finding) -> None:
        diagnostic = found.diagnostic
        if diagnostic.code is Code.SYNTAX:  # but mypy could parse it, or it would not be here
            why = next(iter(diagnostic.notes), f"no guess was checked: {diagnostic.message}")
            diagnostic = diagnostic._replace(code=Code.NOT_LITERAL, message=why)
        span, code = diagnostic.span, _CODES[diagnostic.code]
        if diagnostic.is_error:
            say("error", diagnostic.message, span, code, found.lines)
        else:  # mypy has no warnings, and shows no code on a note
            say("note", f"{diagnostic.message}  [{code.code}]", span, code, found.lines)
        if found.route:
            say("note", found.route, span, code, found.lines)

    if settings.problem:
        say("error", settings.problem, START, _CODES[Code.BAD_SETUP], [])
    enabled = [code.code for code in options.enabled_error_codes]
    codes = settings.codes_for(file.path, {"enable_error_code": enabled}) | {Code.SYNTAX}
    findings = report.distinct(lambda f: f.diagnostic.code in codes, about_play(report, codes))
    for found in findings:
        if found.diagnostic.is_error:
            tell(found)
    for place, steps in report.rows_by_place().items() if settings.notes else ():
        for step in steps:
            word = step.arguments["word"]
            span = report.source.span(word.passed if place is step.call else place)
            # mypy would complain that a `# type: ignore[code]` does not cover the note.
            if step.row and span.line not in file.ignored_lines:
                game = step.as_played
                ending = "" if game.status == "ongoing" else f" {game.verdict()}"
                say("note", step.row.draw(settings.palette) + ending, span, _COLOURS, [span.line])
    # VS Code joins the notes of one place, and takes the code of the last.
    for found in findings:
        if not found.diagnostic.is_error:
            tell(found)
    # A comment for a code that only `check` reports is not unused. It swallows this note.
    for line in (n for n, names in file.ignored_lines.items() if Code.CAN_LOSE in names):
        say("note", "", Span(line, 1, line, 1), _CODES[Code.CAN_LOSE], [line])


def _tell_daemon(analyser: SemanticAnalyzer, inputs: Collection[str]) -> None:
    """Have `dmypy` analyse this file again after any edit to a module that it rests on.

    It does so only if some name there has changed its type. So each module gets a hidden name whose
    type is the module's stamp.
    """
    file = analyser.cur_mod_node
    if not file.is_stub and (text := analyser.named_type_or_none("builtins.str")):
        variable = Var(_STAMP, LiteralType(str(stamp(file.path)), text))
        variable._fullname = f"{file.fullname}.{_STAMP}"
        hidden = SymbolTableNode(GDEF, variable, module_public=False, module_hidden=True)
        file.names[_STAMP] = hidden
    for name, module in analyser.modules.items() if inputs else ():
        if os.path.abspath(module.path) in inputs:
            analyser.add_plugin_dependency(make_trigger(f"{name}.{_STAMP}"), file.fullname)


def _is_beginning(file: MypyFile) -> bool:
    """Under a `# type: ignore` at its top, a file is empty or one unreachable block."""
    ignored = all(isinstance(each, Block) and each.is_unreachable for each in file.defs)
    return "__name__" not in file.names and not ignored
