"""The checker: it reads puzzle files without running them. Text in, games and diagnostics out.

It makes two promises. Every `.guess` is scored or has a note, which `sites` sees to. Code that
imports cleanly gets no error on a line that runs, which `condition` and `reporter` see to.
"""

import os
import re
import sys

from wordle_static.check.project import Project
from wordle_static.check.report import Finding, Report, Step
from wordle_static.check.source import SourceFile, Unparsed
from wordle_static.core.diagnostics import PLAY, Code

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
        source = SourceFile("", filename)
        return Report(source, findings=[Finding(source.syntax_error(Unparsed(1, "", error)))])


def check_text(text: str, filename: str, project: Project | None = None) -> Report:
    """Check Python code. Lists and modules are sought beside `filename`, which need not exist."""
    return check_source(SourceFile(text, filename), project or Project())


def about_play(report: Report, codes: set[Code]) -> list[Finding]:
    """Those warnings among the codes that are about play, and need no search."""
    if codes.isdisjoint(PLAY):
        return []
    from wordle_static.check.lint.misplays import misplays

    return list(misplays(report, codes))


def check_source(source: SourceFile, project: Project) -> Report:
    """Check a file or a notebook that has been read already."""
    may_have_games = project.may_have_games(source.text, source.filename)
    try:
        report = Report(source, source.parse())
    except SyntaxError as error:
        whole = Unparsed(1, source.code, error)
        is_ours = may_have_games or not whole.is_newer_python()
        return Report(source, findings=[_not_python(source, whole)] if is_ours else [])
    if may_have_games:
        report.findings += (_not_python(source, cell) for cell in source.unparsed if cell.has_guess)
        _follow(report, project)
    return report


def _follow(report: Report, project: Project) -> None:
    """Walk the file, and note what is left to run time. Only a file with games loads this code."""
    from wordle_static.check.walk import calls, expressions, models, sites, statements
    from wordle_static.check.walk.state import Ledger
    from wordle_static.check.walk.walker import Handlers, Walker

    report.settings = project.settings(os.path.dirname(report.source.filename))
    report.rests_on(report.settings.files)
    handlers = Handlers(statements.HANDLERS, expressions.HANDLERS, models.MODELS)
    walker = Walker(report, project, handlers)
    report.has_sealed_game = ".sealed" in report.source.text  # even where the walk cannot see it
    for _, line in report.source.lines_passed_over():
        walker.functions.lost.update(re.findall(r"\w+", line))
    try:
        walker.execute(report.tree.body)
        walker.state.frame.scope.finished = True
        calls.walk_uncalled(walker)
    except RecursionError:  # any site may have had more ways to it
        walker.state.ledger = Ledger()
    walker.referee.reporter.finish()
    report.findings += sites.notes(report.source, report.tree, walker.state.ledger)


def _not_python(source: SourceFile, code: Unparsed) -> Finding:
    return Finding(source.syntax_error(code, *[_NEWER_PYTHON] * code.is_newer_python()))
