"""The checker's entry points."""

import os

from wordle_static.checker.report import Finding, Report
from wordle_static.checker.source import START, Source, decode_python
from wordle_static.checker.walker import Walker
from wordle_static.core.diagnostics import Code, Diagnostic
from wordle_static.core.files import read_bytes


def mentions_package(data: bytes) -> bool:
    """Whether a file could hold a game, even one that was saved as UTF-16 by mistake."""
    return b"wordle_static" in data.replace(b"\0", b"")


def check_file(path: str) -> Report:
    """Raises `InputError` if the file cannot be read."""
    return check_bytes(read_bytes(path), path)


def check_bytes(data: bytes, filename: str) -> Report:
    try:
        return check_text(decode_python(data), filename)
    except SyntaxError as error:
        return _not_python(Source("", filename), error)


def check_text(text: str, filename: str) -> Report:
    """Word lists are looked for beside `filename`, which need not exist itself."""
    source = Source(text, filename)
    try:
        tree = source.parse()
    except SyntaxError as error:
        return _not_python(source, error)
    report = Report(source)
    if "wordle_static" in text:
        try:
            Walker(report, tree, os.path.dirname(filename)).run()
        except RecursionError:
            message = "this file nests too deeply to follow, so checking stops early"
            report.findings.append(Finding(Diagnostic(Code.NOT_LITERAL, message, filename, START)))
    return report


def _not_python(source: Source, error: SyntaxError) -> Report:
    return Report(source, findings=[Finding(source.syntax_error(error))])
