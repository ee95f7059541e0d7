"""The checker's entry points."""

import os

from wordle_static.checker.report import Finding, Report
from wordle_static.checker.source import START, SourceFile, decode_python
from wordle_static.checker.walker import Walker
from wordle_static.core.diagnostics import Code, Diagnostic


def mentions_package(text: str | bytes) -> bool:
    """Whether a file could hold a game, even one that was saved as UTF-16 by mistake."""
    return "wordle_static" in (
        text if isinstance(text, str) else text.replace(b"\0", b"").decode("latin-1")
    )


def check_bytes(data: bytes, filename: str) -> Report:
    try:
        return check_text(decode_python(data), filename)
    except SyntaxError as error:
        return _not_python(SourceFile("", filename), error)


def check_text(text: str, filename: str) -> Report:
    """Word lists are looked for beside `filename`, which need not exist itself."""
    source = SourceFile(text, filename)
    try:
        tree = source.parse()
    except SyntaxError as error:
        return _not_python(source, error)
    report = Report(source, tree)
    if mentions_package(text):
        try:
            Walker(report, os.path.dirname(filename)).run()
        except RecursionError:
            message = "this file nests too deeply to follow, so checking stops early"
            report.findings.append(Finding(Diagnostic(Code.NOT_LITERAL, message, filename, START)))
    return report


def _not_python(source: SourceFile, error: SyntaxError) -> Report:
    return Report(source, findings=[Finding(source.syntax_error(error))])
