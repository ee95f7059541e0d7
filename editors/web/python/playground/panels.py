"""What stands beside the editor, as JSON: the board with its keyboard, and the words that fit."""

from playground import puzzles
from playground.puzzles import Json
from wordle_static import analysis
from wordle_static.analysis.holes import shown_rows
from wordle_static.analysis.result import page_of
from wordle_static.core.codes import in_order
from wordle_static.core.feedback import GREEN, Palette
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import sentence
from wordle_static.core.riddles import is_riddle
from wordle_static.formats.share import write_share
from wordle_static.lsp.guesses import Turn
from wordle_static.puzzle import wrap
from wordle_static.render import page, text


def board(turn: Turn) -> Json:
    """A game as its player may see it. `src/checker.ts` describes each key."""
    game, source = turn.end.game, turn.document.source
    on_keys = game.open_boards[0] if len(game.open_boards) == 1 else game
    known = Knowledge(on_keys.plain_rows, game.words.length)
    unplayed = turn.unplayed and turn.unplayed.move[0]
    is_shareable = game.status != "ongoing" and not turn.has_error
    return {
        "boards": [_grid(each) for each in game.boards],
        "length": game.words.length,
        "typed": faces(game.alphabet.read(unplayed)) if isinstance(unplayed, str) else [],
        "keys": [(upper(letter), known.mark(letter)) for letter in in_order(game.words.alphabet)],
        "status": game.status,
        "standing": sentence(", ".join(page.standing(game))),
        "kind": "scored" if game.has_host else "riddle" if puzzles.riddle_in(game) else "copied",
        "feedback": None if game.has_host else GREEN * game.words.length * is_riddle(game),
        "share": write_share(game, None, Palette.CLASSIC) if is_shareable else None,
        "rematch": puzzles.rematch(game) if is_shareable else None,
        "end": turn.typed.location(source.span(turn.end.calls[0])).range.end,
    }


def _grid(game: Game) -> Json:
    (block,) = page.of_boards(game, with_empty_rows=True)
    assert isinstance(block, page.Board)
    rows = [{"faces": faces(word), "marks": marks} for word, marks in shown_rows(game)]
    to_come = max(len(block.empty) - len(game.holes), game.status == "ongoing" and not game.holes)
    return {"rows": rows, "empty": int(to_come)}


def words(game: Game) -> list[Json]:
    """What `solve` shows, without the board."""
    blocks = (block for paragraph in page_of(analysis.solve(wrap(game))) for block in paragraph)
    return [
        {"words": list(map(upper, block.words)), "minor": block.minor}
        if isinstance(block, page.Words)
        else {"text": "\n".join(text.draw([[block]], text.Look()))}
        for block in blocks
        if not isinstance(block, page.Board)
    ]
