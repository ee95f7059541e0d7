"""The checker's diagnostics, with explanations and repairs added where no word fits.

This needs Z3, so `check` and the language server use it, and import and mypy do not.
"""

from wordle_static.checker import Report, Step
from wordle_static.checker.placing import mark_span, replacement
from wordle_static.checker.source import SourceFile
from wordle_static.core import blame
from wordle_static.core.diagnostics import Code, Diagnostic, Edit, Fix, Label
from wordle_static.core.prose import sentence

_DEAD_ENDS = (Code.CONTRADICTION, Code.NO_CANDIDATES)


def explained_diagnostics(report: Report) -> list[Diagnostic]:
    found = list(report.reported())
    if not any(finding.diagnostic.code in _DEAD_ENDS for finding in found):
        return [finding.diagnostic for finding in found]
    # Rows after the one that is reported still tell which repair is the right one.
    ends = {step.call: (step, end) for end in report.games for step in end.chain()}
    return [
        _explain(report.source, diagnostic, *ends[call])
        if call and diagnostic.code in _DEAD_ENDS
        else diagnostic
        for diagnostic, call, _ in found
    ]


def _explain(source: SourceFile, diagnostic: Diagnostic, step: Step, end: Step) -> Diagnostic:
    from wordle_static.smt.explain import conflict

    rows, steps = end.game.rows, end.row_steps()
    clash = conflict(step.game.rows) if diagnostic.code is Code.CONTRADICTION else []
    labels = [
        Label(mark_span(source, steps[r], c), "these tiles clash" if clash[1:] else "this tile")
        for r, c in clash
    ]
    repairs = blame.repairs(end.game.words, rows)
    notes = [blame.describe_conflict(rows, clash)] if clash else []
    notes += [*blame.describe_repairs(rows, repairs), *diagnostic.notes]
    fixes = [_fix(source, steps, end, repair) for repair in repairs]
    return diagnostic._replace(notes=tuple(notes), labels=tuple(labels), fixes=tuple(fixes))


def _fix(source: SourceFile, steps: list[Step], end: Step, repair: blame.Repair) -> Fix:
    rows = end.game.rows
    marks = {tile.row: list(rows[tile.row].feedback) for tile, _ in repair.changes}
    for (r, c), mark in repair.changes:
        marks[r][c] = mark
    edits: list[Edit] = []
    for r, feedback in marks.items():
        edits += replacement(
            source, steps[r].arguments["feedback"], "".join(feedback), "feedback"
        ).edits
    return Fix(sentence(blame.describe_repair(rows, repair)), tuple(edits))
