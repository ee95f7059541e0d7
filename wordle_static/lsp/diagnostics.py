"""Diagnostics as an editor takes them, each with its rule and its fixes."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby

from lsprotocol import types

from wordle_static.check import Step
from wordle_static.check.fixes import safe_fixes
from wordle_static.check.lint import rules
from wordle_static.core.diagnostics import Code, Diagnostic, Fix, InputError, Label, Span
from wordle_static.files import writing
from wordle_static.lsp.document import Document

EXPLAIN = "wordle_static.explain"
"""The command that shows the rule of a code."""
_FIX_ALL = "source.fixAll.wordle_static"
_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Hint,
}


def diagnostic(document: Document, found: Diagnostic) -> types.Diagnostic:
    labels = [*(Label(found.span, note) for note in found.notes), *_joined(found.labels)]
    related = [
        types.DiagnosticRelatedInformation(document.location(span), said) for span, said in labels
    ]
    return types.Diagnostic(
        range=document.location(found.span).range,
        message=found.message,
        severity=_SEVERITIES[found.code.severity],
        code=str(found.code),
        code_description=_link_to_rule(found.code),
        source="wordle_static",
        related_information=related or None,
    )


@cache
def _link_to_rule(code: Code) -> types.CodeDescription | None:
    """It leads to a file, which needs no network, and is of the version that is running."""
    text = f"{rules.markdown(code)}\n"
    try:
        writing.replace(str(path := writing.cache_folder() / f"{code}.md"), text)
    except InputError:
        return None
    return types.CodeDescription(path.absolute().as_uri())


def _joined(labels: Iterable[Label]) -> Iterator[Label]:
    """Each letter has a label of its own, but an editor would list its text once for each."""
    for (_, said), alike in groupby(labels, lambda label: (label.span.line, label.text)):
        spans = sorted(label.span for label in alike)
        yield Label(Span(*spans[0][:2], *spans[-1][2:]), said)


def quick_fixes(document: Document, lines: range) -> Iterator[types.CodeAction]:
    """For whatever is underlined on these lines, and for any row in doubt there."""
    offers: dict[object, tuple[Fix, list[types.Diagnostic] | None]] = {}  # by title and edits
    for doubted in (each for of_game in document.checked.doubted.values() for each in of_game):
        if _touch(lines, (span for step in doubted.steps for span in _spans_of(document, step))):
            offers |= {fix[:2]: (fix, None) for fix in doubted.fixes()}
    for found in _diagnostics_on(document, lines):
        offers |= {fix[:2]: (fix, [diagnostic(document, found)]) for fix in found.fixes}
    for fix, mended in offers.values():
        yield types.CodeAction(
            title=fix.title,
            kind=types.CodeActionKind.QuickFix.value,
            diagnostics=mended,
            is_preferred=fix.safety == "safe" or None,
            edit=document.change(fix.edits),
        )


def explanations(document: Document, lines: range) -> Iterator[types.CodeAction]:
    """Not every editor follows a diagnostic's link, and mypy's copy of it links elsewhere."""
    for code in dict.fromkeys(found.code for found in _diagnostics_on(document, lines)):
        title = f"Explain {code}"
        yield types.CodeAction(title, command=types.Command(title, EXPLAIN, arguments=[str(code)]))


def fix_all(document: Document, uri: str) -> Iterator[types.CodeAction]:
    """The fixes that `check --fix` would make in one buffer. With bad settings it makes none."""
    lines = document.lines_of(uri)
    fixes = [] if document.report.settings.problem else safe_fixes(document.checked.diagnostics)
    if edits := [edit for fix in fixes if fix.edits[0].span.line in lines for edit in fix.edits]:
        yield types.CodeAction("Make all safe fixes", _FIX_ALL, edit=document.change(edits))


def _diagnostics_on(document: Document, lines: range) -> Iterator[Diagnostic]:
    for found in document.checked.diagnostics:
        if _touch(lines, [found.span, *(label.span for label in found.labels)]):
            yield found


def _touch(lines: range, spans: Iterable[Span]) -> bool:
    return any(span.line < lines.stop and lines.start <= span.end_line for span in spans)


def _spans_of(document: Document, step: Step) -> list[Span]:
    literals = (document.source.span(argument.node) for argument in step.arguments.values())
    return [document.source.call_span(step.call), *literals]
