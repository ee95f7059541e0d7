"""The checker's entry points."""

import sys

from wordle_static.checker.calls import Walker
from wordle_static.checker.project import Project
from wordle_static.checker.report import Finding, Report
from wordle_static.checker.source import START, SourceFile, decode_python
from wordle_static.core.diagnostics import Code, Diagnostic

NEWER_PYTHON = (
    f"this file needs a newer Python than {sys.version_info[0]}.{sys.version_info[1]}, "
    "so its guesses were not checked; install wordle_static in one"
)


def check_bytes(data: bytes, filename: str, project: Project | None = None) -> Report:
    try:
        return check_text(decode_python(data), filename, project)
    except SyntaxError as error:
        return _not_python(SourceFile("", filename), error)


def check_text(text: str, filename: str, project: Project | None = None) -> Report:
    """Word lists and modules are looked for beside `filename`, which need not exist itself."""
    source, project = SourceFile(text, filename), project or Project()
    try:
        report = Report(source, source.parse())
    except SyntaxError as error:
        if not source.is_newer_python():
            return _not_python(source, error)
        if not project.may_have_games(text, filename):
            return Report(source)
        return _not_python(source, error, NEWER_PYTHON)
    if project.may_have_games(text, filename):
        try:
            Walker(report, project).run()
        except RecursionError:
            message = "this file nests too deeply to follow, so checking stops early"
            report.findings.append(Finding(Diagnostic(Code.NOT_FOLLOWED, message, filename, START)))
    return report


def _not_python(source: SourceFile, error: SyntaxError, *notes: str) -> Report:
    return Report(source, findings=[Finding(source.syntax_error(error)._replace(notes=notes))])
