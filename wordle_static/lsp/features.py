"""What the editor shows unasked: the colours of each row, and hovers."""

from collections.abc import Callable, Iterator

from lsprotocol import types

from wordle_static.core.diagnostics import Span
from wordle_static.core.game import Game
from wordle_static.core.prose import counted
from wordle_static.lsp.document import Document, Point
from wordle_static.lsp.settings import EditorSettings
from wordle_static.odds.chances import Odds
from wordle_static.render import page, text
from wordle_static.render.page import Line, Page, Paragraph, Words

OddsOf = Callable[[Game], Odds]
_MOST_WORDS_NAMED = 39  # three lines of them
_RIDDLE = Line("This is a riddle, so the words that fit are not shown. A hint tells more.")


def inlay_hints(
    document: Document, lines: range, settings: EditorSettings
) -> Iterator[types.InlayHint]:
    """Editors give each line little room, so only its last row says how the game stands."""
    rows = document.rows_by_end()
    last_on = dict(sorted(rows))
    for (line, column), steps in rows.items():
        if line in lines:
            games, is_last = (step.as_played for step in steps), column == last_on[line]
            first, *others = dict.fromkeys(_label(game, settings, is_last) for game in games)
            label = first + (f" (and {counted(len(others), 'other game')})" if others else "")
            at = document.location(Span(line, column, line, column)).range.start
            yield types.InlayHint(at, label, padding_left=True)


def _label(game: Game, settings: EditorSettings, in_full: bool) -> str:
    outcome = settings.words_left(game) if game.status == "ongoing" else [game.verdict()]
    return " ".join([settings.palette.draw(game.rows[-1].feedback), *outcome * in_full])


def hover(
    document: Document, point: Point, settings: EditorSettings, odds_of: OddsOf, *, markdown: bool
) -> types.Hover | None:
    step = document.step_at(point)
    if step is None:
        return None
    game, shown = step.game, Page()
    odds, is_alone = odds_of(game), game.setup.boards == 1
    is_riddle = document.report.is_in_riddle(step)
    for number, board in enumerate(game.boards, 1):
        heading: Paragraph = [] if is_alone else [Line(f"Board {number}: {board.status}")]
        shown.append([*heading, *page.of_boards(board)])
        if is_alone or board.status == "ongoing":
            shown += [page.of_letters(board), [_RIDDLE] if is_riddle else _candidates(board, odds)]
    for doubted in document.checked.doubted.get(step, ()):
        shown += doubted.page()
    lines = "\n".join(text.draw(shown, text.Look(settings.palette)))
    verdict, left = game.verdict(), "".join(f"; {each}" for each in settings.words_left(game))
    if markdown:
        kind, value = types.MarkupKind.Markdown, f"```text\n{lines}\n```\n**{verdict}**{left}"
    else:
        kind, value = types.MarkupKind.PlainText, f"{lines}\n\n{verdict}{left}"
    return types.Hover(types.MarkupContent(kind, value))


def _candidates(board: Game, odds: Odds) -> Paragraph:
    """The first few candidates. A game with a host gets none, since they would spoil it."""
    if board.has_host or not board.rows or board.status != "ongoing":
        return []
    board = odds.applied_at(board)
    words = odds.likeliest_first(board.answers())
    kind = "Likely" if board.likely_candidate_bits else "Accepted"
    heading = Line(f"{kind} words that fit{'' if odds.is_even else ', likeliest first'}:")
    more = [Line(f"  and {n:,} more")] if (n := len(words) - _MOST_WORDS_NAMED) > 0 else []
    more += [Line(odds.remark)] if odds.remark else []
    return [heading, Words(words[:_MOST_WORDS_NAMED]), *more] if words else []
