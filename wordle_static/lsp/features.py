"""Diagnostics, quick fixes, inlay hints and hovers, from a document's report."""

from collections.abc import Iterable, Iterator

from lsprotocol import types

from wordle_static.checker import Step
from wordle_static.core.diagnostics import Diagnostic, Fix, Span
from wordle_static.core.game import Game
from wordle_static.core.prose import counted
from wordle_static.lsp.document import Document, Point
from wordle_static.lsp.settings import Settings
from wordle_static.render import page, text
from wordle_static.render.page import Line, Page, Paragraph, Words

_MOST_WORDS_NAMED = 39  # three lines of them
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


def diagnostic(document: Document, uri: str, found: Diagnostic) -> types.Diagnostic:
    related = [
        types.DiagnosticRelatedInformation(types.Location(uri, document.range(span)), label)
        for span, label in found.labels
    ]
    notes = [
        types.DiagnosticRelatedInformation(types.Location(uri, document.range(found.span)), n)
        for n in found.notes
    ]
    return types.Diagnostic(
        range=document.range(found.span),
        message=found.message,
        severity=_SEVERITIES[found.code.severity],
        code=str(found.code),
        source="wordle_static",
        related_information=[*notes, *related] or None,
    )


def quick_fixes(document: Document, uri: str, where: types.Range) -> Iterator[types.CodeAction]:
    """For whatever is underlined on the lines in question, and for any row in doubt there."""

    def in_question(spans: Iterable[Span]) -> bool:
        return any(s.line <= where.end.line + 1 and where.start.line < s.end_line for s in spans)

    offers: dict[Fix, list[types.Diagnostic] | None] = {}
    for doubted in (each for of_game in document.doubted.values() for each in of_game):
        if in_question(span for step in doubted.steps for span in _spans_of(document, step)):
            offers |= dict.fromkeys(doubted.fixes())
    for found in document.diagnostics:
        if in_question([found.span, *(label.span for label in found.labels)]):
            offers |= {fix: [diagnostic(document, uri, found)] for fix in found.fixes}
    for (title, edits), mended in offers.items():
        changes = [types.TextEdit(document.range(span), new) for span, new in edits]
        yield types.CodeAction(
            title=title,
            kind=types.CodeActionKind.QuickFix,
            diagnostics=mended,
            edit=types.WorkspaceEdit(changes={uri: changes}),
        )


def _spans_of(document: Document, step: Step) -> list[Span]:
    literals = (document.source.span(argument.node) for argument in step.arguments.values())
    return [document.source.call_span(step.call), *literals]


def inlay_hints(
    document: Document, where: types.Range, settings: Settings
) -> Iterator[types.InlayHint]:
    report, moved = document.last_good, document.moved_lines()
    for place, steps in report.rows_by_place().items():
        span = report.source.span(place)
        line = moved.get(span.end_line)
        if line and where.start.line < line <= where.end.line + 1:
            first, *others = dict.fromkeys(_label(step.as_played, settings) for step in steps)
            label = first + (f" (and {counted(len(others), 'other game')})" if others else "")
            yield types.InlayHint(
                document.position(line, span.end_column), label, padding_left=True
            )


def _label(game: Game, settings: Settings) -> str:
    outcome = settings.words_left(game) if game.status == "ongoing" else [game.verdict()]
    return " ".join([settings.palette.draw(game.rows[-1].feedback), *outcome])


def hover(
    document: Document, point: Point, settings: Settings, *, markdown: bool
) -> types.Hover | None:
    step = document.step_at(point)
    if step is None:
        return None
    game = step.game
    shown: Page = [page.of_boards(game), page.of_letters(game), _fitting_words(game)]
    for doubted in document.doubted.get(step, ()):
        shown += doubted.page()
    lines = "\n".join(text.draw(shown, text.Look(settings.palette)))
    verdict, left = game.verdict(), "".join(f"; {each}" for each in settings.words_left(game))
    if markdown:
        kind, value = types.MarkupKind.Markdown, f"```text\n{lines}\n```\n**{verdict}**{left}"
    else:
        kind, value = types.MarkupKind.PlainText, f"{lines}\n\n{verdict}{left}"
    return types.Hover(types.MarkupContent(kind, value))


def _fitting_words(game: Game) -> Paragraph:
    """Where there is a target, they would spoil the game."""
    if game.has_host or not game.rows or game.status != "ongoing":
        return []
    words, kind = game.answers(), "Likely" if game.likely_fitting else "Accepted"
    more = [Line(f"  and {n:,} more")] if (n := len(words) - _MOST_WORDS_NAMED) > 0 else []
    return (
        [Line(f"{kind} words that fit:"), Words(words[:_MOST_WORDS_NAMED]), *more] if words else []
    )
