"""The checker: it reads puzzle files without running them. Text in, games and diagnostics out.

It makes two promises. A literal guess on a game is checked or gets a warning, which `sweep` sees
to. Code that imports cleanly gets no error on a line that runs, which `condition` sees to.
"""

import os
import sys

from wordle_static.checker.project import Project
from wordle_static.checker.report import Finding, Report, Step
from wordle_static.checker.source import START, SourceFile
from wordle_static.core.diagnostics import PLAY, Code, Diagnostic

__all__ = ["Project", "Report", "Step", "about_play", "check_bytes", "check_source", "check_text"]

_NEWER_PYTHON = (
    f"this file needs a newer Python than {sys.version_info[0]}.{sys.version_info[1]}, "
    "so its guesses were not checked; install wordle_static in one"
)


def check_bytes(data: bytes, filename: str, project: Project | None = None) -> Report:
    """Check a Python file or a notebook."""
    try:
        return check_source(SourceFile.read(data, filename), project or Project())
    except SyntaxError as error:
        return _not_python(SourceFile("", filename), error)


def check_text(text: str, filename: str, project: Project | None = None) -> Report:
    """Check Python code. Lists and modules are sought beside `filename`, which need not exist."""
    return check_source(SourceFile(text, filename), project or Project())


def about_play(report: Report, codes: set[Code]) -> list[Finding]:
    """Those warnings among the codes that are about play, and need no search."""
    if codes.isdisjoint(PLAY):
        return []
    from wordle_static.checker.misplays import misplays

    return list(misplays(report, codes))


def check_source(source: SourceFile, project: Project) -> Report:
    """Check a file or a notebook that has been read already."""
    may_have_games = project.may_have_games(source.text, source.filename)
    try:
        report = Report(source, source.parse())
    except SyntaxError as error:
        if not source.is_newer_python():
            return _not_python(source, error)
        return _not_python(source, error, _NEWER_PYTHON) if may_have_games else Report(source)
    if may_have_games:
        _follow(report, project)
    return report


def _follow(report: Report, project: Project) -> None:
    """Walk the file, and then sweep up after the walk. Only a file with games loads this code."""
    from wordle_static.checker import calls, expressions, models, statements
    from wordle_static.checker.walker import Handlers, Walker

    report.settings = project.settings(os.path.dirname(report.source.filename))
    report.rests_on(report.settings.files)
    handlers = Handlers(statements.HANDLERS, expressions.HANDLERS, models.MODELS)
    walker = Walker(report, project, handlers)
    try:
        walker.execute(report.tree.body)
        walker.state.frame.scope.finished = True
        calls.walk_uncalled(walker)
    except RecursionError:  # the ledger may vouch for a call that was broken off
        message = "this file nests too deeply to follow, so checking stops early"
        found = Diagnostic(Code.NOT_FOLLOWED, message, report.source.filename, START)
        report.findings.append(Finding(found))
    ledger, warnings = walker.state.ledger, []
    if report.source.cells or not ledger.is_complete([report.tree, *ledger.modules]):
        from wordle_static.checker.sweep import sweep

        warnings = sweep(report, ledger, project)
    report.add_swept(warnings)


def _not_python(source: SourceFile, error: SyntaxError, *notes: str) -> Report:
    return Report(source, findings=[Finding(source.syntax_error(error)._replace(notes=notes))])
