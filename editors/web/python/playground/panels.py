"""What stands beside the editor, as JSON. `src/checker.ts` describes each key."""

from playground import puzzles
from playground.puzzles import Json
from wordle_static.core.codes import in_order
from wordle_static.core.feedback import Hole, Palette, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import counted, percent, sentence
from wordle_static.core.riddles import began_as_riddle
from wordle_static.files.share import write_share
from wordle_static.lsp.guesses import Turn
from wordle_static.odds.chances import Odds
from wordle_static.render import page, text
from wordle_static.render.result import Result, page_of
from wordle_static.review.reviews import has_review
from wordle_static.solve.holes import shown_rows

_LIKELIEST = 4


def board(turn: Turn) -> Json:
    """A game as its player may see it."""
    game, lines = turn.end.game, turn.end.game.lines()
    known = [Knowledge(each.plain_rows, game.words.length) for each in game.open_boards or [game]]
    is_shareable = game.status != "ongoing" and not turn.has_error
    kind = _kind(game)
    return {
        "boards": [_grid(each) for each in game.boards],
        "length": game.words.length,
        "next": next((r for r, line in enumerate(lines) if isinstance(line, Hole)), len(lines)),
        "keys": [(upper(c), [k.mark(c) for k in known]) for c in in_order(game.words.alphabet)],
        "status": "ongoing" if game.holes else game.status,
        "standing": sentence(", ".join(page.standing(game))),
        "kind": kind,
        "share": write_share(game, None, Palette.CLASSIC) if is_shareable else None,
        "rematch": puzzles.rematch(game) if is_shareable else None,
        "hasReview": is_shareable and has_review(game) and kind != "riddle",
        "lastLine": (turn.end.calls[0].end_lineno or 1) - 1,
    }


def _kind(game: Game) -> str:
    if game.holes:
        return "holes"
    return "scored" if game.has_host else "riddle" if began_as_riddle(game) else "copied"


def _grid(game: Game) -> Json:
    (block,) = page.of_boards(game, with_empty_rows=True)
    assert isinstance(block, page.Board)
    rows = [{"faces": faces(word), "marks": marks} for word, marks in shown_rows(game)]
    to_come = 0 if game.holes else max(len(block.empty), game.status == "ongoing")
    return {"rows": rows, "empty": int(to_come)}


def is_copied(game: Game) -> bool:
    return _kind(game) == "copied"


def has_likeliest(game: Game) -> bool:
    """Whether its words are shown unasked, as they are only to a player who came for help."""
    is_open = game.status == "ongoing" and len(game.open_boards) == 1
    return is_copied(game) and is_open and bool(game.rows and game.candidate_bits)


def likeliest(game: Game, odds: Odds) -> str:
    """The first few words that fit, with their chances."""
    [board] = game.open_boards
    fitting = board.candidates()
    chances = odds.chances(board.answers() if odds.is_even else fitting)
    words = odds.likeliest_first(chances)
    shown = ", ".join(f"{upper(word)} {percent(chances[word])}" for word in words[:_LIKELIEST])
    heading = "Likely" if odds.is_even else "Likeliest today"
    return f"{counted(len(fitting), 'word fits', 'words fit')}. {heading}: {shown}."


def blocks(result: Result, *, with_boards: bool) -> list[list[Json]]:
    """The paragraphs of a result."""
    paragraphs = (
        [_block(block) for block in paragraph if with_boards or not isinstance(block, page.Board)]
        for paragraph in page_of(result)
    )
    return list(filter(None, paragraphs))


def _block(block: page.Block) -> Json:
    match block:
        case page.Words(words):
            return {"words": list(map(upper, words))}
        case page.Line(line, lead) if not line.startswith(" ") or lead:
            return {"lead": lead, "text": line}
        case page.Note(note):
            return {"lead": "", "text": note}
        case page.Table(columns, rows):
            cells = [[c.draw() if isinstance(c, Row) else c for c in row] for row in rows]
            return {"table": [[column.heading for column in columns], *cells]}
    return {"lines": "\n".join(text.draw([[block]], text.Look()))}
