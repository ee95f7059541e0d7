"""`check --fix`: a file with its fixes made, until none is left to make."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle_static.check import Project, Report, check_bytes
from wordle_static.check.findings import findings_of
from wordle_static.check.report import Finding
from wordle_static.check.run import CheckRequest, Reader, reports
from wordle_static.check.source import encoding_of, saved_texts
from wordle_static.core.diagnostics import Diagnostic, Fix, InputError
from wordle_static.core.prose import unheard
from wordle_static.files import writing
from wordle_static.files.reading import LARGEST_NOTEBOOK, read_bytes

_MOST_ROUNDS = 100


class Fixed(NamedTuple):
    """A file before and after some fixes."""

    filename: str
    before: bytes
    after: bytes
    fixes: int

    def texts(self) -> Iterator[tuple[int | None, str, str]]:
        """The file's text before and after, as it is saved. A notebook has one for each cell."""
        old, new = (saved_texts(data, self.filename) for data in (self.before, self.after))
        return ((cell, old[cell], new[cell]) for cell in old)

    @property
    def encoding(self) -> str:
        return encoding_of(self.before).removesuffix("-sig")


def fixed_files(
    request: CheckRequest, read: Reader, on_error: Callable[[InputError], None], *, write: bool
) -> Iterator[Fixed]:
    """The files that have fixes. They are written if that is asked for, each whole or not at all.

    A fix may change a game that another file imports, so writing goes on until nothing changes.
    """
    failed: set[str] = set()
    everything = reports(request, read, unheard) if request.unsafe_fixes else ()
    # A word that is mended in one file may be played in a sealed game of another.
    held = {path for report, _ in everything if report.has_sealed_game for path in report.inputs}
    for _ in range(_MOST_ROUNDS):
        is_changed = False
        for report, data in reports(request, read, unheard):  # a check will tell of those
            path = report.source.filename
            if report.settings.problem or path in failed:
                continue
            try:
                unsafe = request.unsafe_fixes and os.path.abspath(path) not in held
                if (fixed := _fixed(report, data, request, unsafe=unsafe)).fixes:
                    if write:
                        _write(fixed)
                    is_changed |= write
                    yield fixed
            except InputError as error:
                failed.add(path)
                on_error(InputError(f"cannot fix {path}: {error}"))
        if not is_changed:
            return


def _write(fixed: Fixed) -> None:
    path, old, new, _ = fixed
    if not os.access(path, os.W_OK):
        raise InputError("it is read-only")
    if read_bytes(path, LARGEST_NOTEBOOK) != old:
        raise InputError("it has changed since it was read")
    writing.replace_bytes(path, new)


def _fixed(original: Report, before: bytes, request: CheckRequest, *, unsafe: bool) -> Fixed:
    report, data, count = original, before, 0
    project = Project(settings=lambda _: original.settings)
    for _ in range(_MOST_ROUNDS):
        findings, _, _ = findings_of(report, request.traps_in(report))
        if not (fixes := _next_fixes(findings, unsafe=unsafe)):
            return Fixed(report.source.filename, before, data, count)
        data = report.source.edited(data, [edit for fix in fixes for edit in fix.edits])
        report, count = check_bytes(data, report.source.filename, project), count + len(fixes)
        if not report.tree.body or len(report.source.unparsed) > len(original.source.unparsed):
            raise InputError("a fix would leave it with a syntax error")
    raise InputError(f"its fixes had not come to an end after {_MOST_ROUNDS} rounds")


def _next_fixes(findings: Sequence[Finding], *, unsafe: bool) -> list[Fix]:
    """The safe fixes, or else each game's first unsafe one, since that changes what follows it."""
    if (safe := safe_fixes(found.diagnostic for found in findings)) or not unsafe:
        return safe
    first: dict[object, Fix] = {}
    for diagnostic, step, *_ in findings:
        if fix := diagnostic.fix:
            first.setdefault(step.chain()[0] if step else fix, fix)
    return _apart(first.values())


def safe_fixes(diagnostics: Iterable[Diagnostic]) -> list[Fix]:
    """Those that have one right answer, and can all be made at once."""
    return _apart(each.fix for each in diagnostics if each.fix and each.fix.safety == "safe")


def _apart(fixes: Iterable[Fix]) -> list[Fix]:
    """The fixes, less any that starts an edit where an earlier one does."""
    kept, starts = [], set[tuple[int, int]]()
    for fix in fixes:
        if starts.isdisjoint(own := [edit.span[:2] for edit in fix.edits]):
            kept.append(fix)
            starts.update(own)
    return kept
