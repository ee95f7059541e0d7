"""Diagnostics, quick fixes, inlay hints and hovers, from a document's report."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lsprotocol import types

from wordle_static.checker import Step
from wordle_static.core.diagnostics import Diagnostic, Fix, Span
from wordle_static.core.feedback import COLOUR_NAMES, Palette
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.lsp.document import Document, Point, covers
from wordle_static.render import text

_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}


class Settings(NamedTuple):
    hints: bool = False
    """Show how many words are left even in a sealed game."""
    palette: Palette = Palette.CLASSIC

    def updated(self, given: object) -> "Settings":
        """Editors send settings bare or under our name. Anything unusable changes nothing."""
        given = given.get("wordle_static", given) if isinstance(given, Mapping) else None
        if not isinstance(given, Mapping):
            return self
        hints, palette = given.get("hints"), given.get("palette")
        return Settings(
            hints if isinstance(hints, bool) else self.hints,
            Palette(palette) if palette in tuple(Palette) else self.palette,
        )

    def words_left(self, game: Game) -> list[str]:
        shown = game.status == "ongoing" and (self.hints or not game.sealed)
        return [game.words_left()] if shown else []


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
    for doubted in document.doubted.values():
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
            first, *others = dict.fromkeys(_label(step.game, settings) for step in steps)
            label = first + (f" (and {counted(len(others), 'other game')})" if others else "")
            yield types.InlayHint(
                document.position(line, span.end_column), label, padding_left=True
            )


def _label(game: Game, settings: Settings) -> str:
    outcome = settings.words_left(game) if game.status == "ongoing" else [game.verdict()]
    return " ".join([settings.palette.draw(game.rows[-1].feedback), *outcome])


def hover(document: Document, point: Point, settings: Settings) -> types.Hover | None:
    step = _step_at(document, point)
    if step is None:
        return None
    game = step.game
    known = Knowledge(game.rows, game.words.length)
    tried = sorted(known.least)
    letters = {
        name: [c for c in tried if known.mark(c) == mark] for mark, name in COLOUR_NAMES.items()
    }
    letters["untried"] = [c for c in game.words.alphabet if c not in tried]
    lines = [
        *game.board(settings.palette),
        "",
        known.pattern,
        *(f"{name:8}{upper(' '.join(group))}" for name, group in letters.items() if group),
    ]
    if doubted := document.doubted.get(step):
        lines += ["", *text.draw(doubted.doubts.page(), text.Look())]
    status = "; ".join([f"**{game.verdict()}**", *settings.words_left(game)])
    shown = "\n".join(["```text", "\n".join(lines).strip(), "```", status])
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, shown))


def _step_at(document: Document, point: Point) -> Step | None:
    """The game of the variable, `.board` or call under the cursor."""
    report, source = document.report, document.source
    for node, step in report.mentions.items():
        if step and covers(
            source.span(node) if isinstance(node, ast.Name) else source.name_span(node), point
        ):
            return step
    places = [*report.rows_by_place().items(), *((step.call, [step]) for step in report.steps)]
    return next((steps[0] for at, steps in places if covers(source.call_span(at), point)), None)
