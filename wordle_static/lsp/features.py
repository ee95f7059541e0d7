"""What the editor shows, by its settings: diagnostics, fixes, hints, hovers and completions."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from lsprotocol import types

from wordle_static.analysis.odds import Odds
from wordle_static.checker import Report, Step, check_text
from wordle_static.core.codes import as_text, in_order
from wordle_static.core.diagnostics import Diagnostic, Fix, Span
from wordle_static.core.feedback import Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import counted, escaped
from wordle_static.lsp.document import Document, Point, covers
from wordle_static.render import page, text
from wordle_static.render.page import Line, Page, Paragraph, Words

SECTION = "wordle_static"
OddsOf = Callable[[Game], Odds]


class Settings(NamedTuple):
    """What an editor may set."""

    hints: bool = False
    """Show how many words are left even in a sealed game."""
    palette: Palette = Palette.CLASSIC
    source: str = ""
    """Of the daily word, as for `--source`."""
    clipboard: bool = False
    """The client takes `wordle_static/copy`."""

    def updated(self, given: object) -> "Settings":
        """These with an editor's, which come bare or under our name. Bad values are ignored."""
        given = given.get(SECTION, given) if isinstance(given, Mapping) else None
        if not isinstance(given, Mapping):
            return self
        alike = {
            k: given[k] for k, old in self._asdict().items() if type(given.get(k)) is type(old)
        }
        if given.get("palette") in tuple(Palette):
            alike["palette"] = Palette(given["palette"])
        return self._replace(**alike)

    def words_left(self, game: Game) -> list[str]:
        shown = game.status == "ongoing" and (self.hints or not game.sealed)
        return [game.words_left()] if shown else []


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
    for (title, edits, _), mended in offers.items():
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
    document: Document, point: Point, settings: Settings, odds_of: OddsOf, *, markdown: bool
) -> types.Hover | None:
    step = document.step_at(point)
    if step is None:
        return None
    game = step.game
    shown: Page = [page.of_boards(game), page.of_letters(game), _candidates(game, odds_of)]
    for doubted in document.doubted.get(step, ()):
        shown += doubted.page()
    lines = "\n".join(text.draw(shown, text.Look(settings.palette)))
    verdict, left = game.verdict(), "".join(f"; {each}" for each in settings.words_left(game))
    if markdown:
        kind, value = types.MarkupKind.Markdown, f"```text\n{lines}\n```\n**{verdict}**{left}"
    else:
        kind, value = types.MarkupKind.PlainText, f"{lines}\n\n{verdict}{left}"
    return types.Hover(types.MarkupContent(kind, value))


def _candidates(game: Game, odds_of: OddsOf) -> Paragraph:
    """The first few candidates. A game with a host gets none, since they would spoil it."""
    if game.has_host or not game.rows or game.status != "ongoing":
        return []
    game = (odds := odds_of(game)).applied_to(game)
    words = odds.likeliest_first(game.answers())
    kind = "Likely" if game.likely_candidate_bits else "Accepted"
    heading = Line(f"{kind} words that fit{'' if odds.is_even else ', likeliest first'}:")
    more = [Line(f"  and {n:,} more")] if (n := len(words) - _MOST_WORDS_NAMED) > 0 else []
    return [heading, Words(words[:_MOST_WORDS_NAMED]), *more] if words else []


_MOST_ITEMS = 2000  # more than any one initial has in the shipped lists
_OPENING = re.compile(r"""(?:[(=,[]|^)\s*(?P<opener>["']|W\.)(?P<typed>[^"'\s]*)$""")


def complete(document: Document, point: Point, odds_of: OddsOf) -> types.CompletionList | None:
    """The legal words that could finish the guess under the cursor."""
    line, column = point
    text = document.source.lines[line - 1]
    opening = _OPENING.search(text[: column - 1])
    game = opening and _game_before(document, point, opening["opener"])
    if not opening or not game or game.status != "ongoing":
        return None

    typed = opening["typed"]
    prefix, quote = game.alphabet.read(typed), opening["opener"].removeprefix("W.")
    spell = as_text if typed.islower() and quote else upper
    tail = text[column - 1 :]
    is_closed = game.alphabet.name and quote and quote in tail  # its tiles may be no letters
    rest = re.split(quote if is_closed else r"\W", tail, maxsplit=1)[0]
    whole_word = document.range(Span(line, column - len(typed), line, column + len(rest)))
    # Ultra's legal words are exactly the candidates, which a game with a target keeps to itself.
    mode = Mode.HARD if game.mode is Mode.ULTRA and game.has_host else game.mode
    matching = (word for word in _in_order(game, odds_of) if word.startswith(prefix))
    legal = (word for word in matching if not breach(mode, game.rows, word, game.witnesses))
    items = [
        types.CompletionItem(
            label=spell(word),
            kind=types.CompletionItemKind.Constant,
            sort_text=f"{rank:05}",
            text_edit=types.TextEdit(whole_word, escaped(spell(word), quote)),
        )
        for rank, word in enumerate(islice(legal, _MOST_ITEMS))
    ]
    return types.CompletionList(is_incomplete=len(items) == _MOST_ITEMS, items=items)


def _in_order(game: Game, odds_of: OddsOf) -> list[str]:
    first = [] if game.has_host else odds_of(game).likeliest_first(game.candidates())
    return list(dict.fromkeys([*first, *in_order(game.words.accepted)]))


def _game_before(document: Document, point: Point, opener: str) -> Game | None:
    """The game that the guess under the cursor is made in. It is usually half-typed."""
    if document.report.parsed:
        return _game_in(document.report, point)
    line, column = point
    lines = document.source.lines
    head, tail = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    closer = "X" if opener == "W." else opener
    for ending in (f"{closer}{tail}", f"{closer}){tail}", f"{closer})", f"{closer}))"):
        mended = "\n".join([*lines[: line - 1], head + ending, *lines[line:]])
        if (report := check_text(mended, document.source.filename, document.project)).parsed:
            return _game_in(report, point)
    return None


def _game_in(report: Report, point: Point) -> Game | None:
    for step in report.steps:
        if step.previous and covers(report.source.span(step.arguments["word"].node), point):
            return step.previous.game
    return None
