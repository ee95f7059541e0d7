"""`solve`: the words that fit, and what went wrong if none does."""

from collections.abc import Collection, Sequence

import click

from wordle_static.cli import position
from wordle_static.cli.console import Console
from wordle_static.cli.options import Setup, at_most_one, budget_option, with_console, with_setup
from wordle_static.core import blame
from wordle_static.core.feedback import COLOUR_NAMES
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, sentence, times
from wordle_static.core.tiles import Tile
from wordle_static.render.diagnostics import width
from wordle_static.render.text import bold, word_grid
from wordle_static.smt.solve import candidates
from wordle_static.strategy.advice import BEST_BUDGET


@click.command()
@click.argument(
    "arguments", nargs=-1, metavar="FILE | WORD=FEEDBACK...", type=click.Path(readable=False)
)
@click.option("--game", "name", metavar="NAME", help="The game in FILE, if not the last.")
@click.option("--share", metavar="FILE", help="Share text (- for standard input) for the WORDs.")
@click.option("--why", metavar="WORD", help="Say which tiles rule this word out.")
@click.option("--smtlib", is_flag=True, help="Print the constraints as an SMT-LIB script instead.")
@click.option("--best", is_flag=True, help="Also search for the best next guess.")
@budget_option(BEST_BUDGET, "The longest search for --best.")
@with_setup
@with_console("json")
def solve(
    arguments: Sequence[str],
    name: str | None,
    share: str | None,
    why: str | None,
    smtlib: bool,
    best: bool,
    budget: float,
    setup: Setup,
    console: Console,
) -> int:
    """List the words that fit the feedback so far, likely answers first.

    Of a puzzle file it uses the feedback, and never the target. Marks are g for green, y for
    yellow and b for grey, or the squares themselves.

    \b
    Examples:
      wordle-static solve crane=bybbg --best
      wordle-static solve puzzles/helper.py --why serve
      wordle-static solve --share paste.txt crane route
    """
    at_most_one("smtlib", "why")
    at_most_one("smtlib", "best")
    if not (arguments or share or smtlib or best):
        raise click.UsageError("Give a puzzle file, or guesses such as crane=bybbg.")
    found = _position(arguments, name, share, setup, console)
    game = found.game._replace(target=None, sealed=False)
    asked = None if why is None else position.word_of_length(why, game)
    answer = _Answer(game, console)
    if smtlib:
        from wordle_static.smt.script import script

        console.out(script(game.words, game.rows, ask_for_word=bool(answer.candidates)))
    else:
        if not answer.likely:
            answer.explain()
        if asked:
            answer.why(asked)
        if best:
            answer.best(budget)
        answer.print(found.name)
    return 1 if found.faulty or not answer.candidates else 0


def _position(
    arguments: Sequence[str], name: str | None, share: str | None, setup: Setup, console: Console
) -> position.Position:
    if share is None and position.is_file(arguments):
        return position.from_file(arguments[0], name, console)
    if name is not None:
        raise click.UsageError("--game needs a puzzle file.")
    if share is not None:
        return position.from_share(share, arguments, setup, console)
    if bare := [argument for argument in arguments if "=" not in argument]:
        raise click.UsageError(f"{bare[0]} is neither a puzzle file nor WORD=FEEDBACK.")
    moves = position.split_moves(arguments)
    return position.from_moves(moves, setup.start(console, moves[0][0] if moves else None), console)


class _Answer:
    """Gathers each part of the result both as text and as JSON."""

    def __init__(self, game: Game, console: Console) -> None:
        self._game, self._console = game, console
        self.candidates = candidates(game.words, game.rows)
        self.likely = [word for word in self.candidates if game.words.is_likely(word)]
        self._document: dict[str, object] = {"candidates": self.candidates, "likely": self.likely}
        self._paragraphs: list[list[str]] = []
        self._underlined: Collection[Tile] = ()

    def explain(self) -> None:
        from wordle_static.smt.explain import conflict

        rows = self._game.rows
        self._underlined = clash = [] if self.candidates else conflict(rows)
        repairs = blame.repairs(self._game.words, rows)
        self._document["conflict"] = list(map(_place, clash))
        self._document["repairs"] = [
            [_place(tile) | {"feedback": mark} for tile, mark in repair.changes]
            for repair in repairs
        ]
        if clash:
            self._paragraphs.append([f"{sentence(blame.describe_conflict(rows, clash))}."])
        self._paragraphs.append(blame.describe_doubts(rows, repairs, coherent=not clash))

    def why(self, word: str) -> None:
        rows, listed = self._game.rows, word in self._game.words
        misfits = blame.misfits(rows, word)
        self._document["ruled_out_by"] = [_place(tile) for tile, _ in misfits]
        self._document["accepted"] = listed
        verdict = "is ruled out" if misfits else "fits"
        verdict += "" if listed else f", {'and' if misfits else 'but'} is not in the word list"
        lines = [bold(f"{upper(word)} {verdict}{':' if misfits else '.'}")]
        for tile, mark in misfits:
            instead = f"{upper(word)} would make that tile {COLOUR_NAMES[mark]}"
            lines.append(f"  {blame.tile_claim(rows, tile)} ({instead})")
        self._paragraphs.append(lines)

    def best(self, budget: float) -> None:
        from wordle_static.cli.best import best_guess

        self._document["best"], lines = best_guess(self._game, budget)
        self._paragraphs.append(lines)

    def print(self, name: str | None) -> None:
        if self._console.wants_json:
            self._console.json(self._document | ({"game": name} if name else {}))
            return
        others = self.candidates[len(self.likely) :]
        lists = [
            [bold(f"{counted(len(words), noun)}:"), *word_grid(words)]
            if self._game.rows
            else [f"Any of {counted(len(words), noun)} fits."]
            for words, noun in [(self.likely, "likely answer"), (others, "other accepted word")]
            if words
        ]
        paragraphs = [self._board(), [] if self._underlined else self._known(), *lists]
        self._console.out("\n\n".join(map("\n".join, filter(None, paragraphs + self._paragraphs))))

    def _board(self) -> list[str]:
        lines = []
        for r, row in enumerate(self._game.rows):
            lines += self._console.board([row])
            marks = ["^" if (r, c) in self._underlined else " " for c in range(len(row.word))]
            if "^" in marks:
                under = "".join(mark * width(c) for mark, c in zip(marks, row.word, strict=True))
                lines.append(click.style(f"  {under.rstrip()}", fg="red", bold=True))
        return lines

    def _known(self) -> list[str]:
        known = Knowledge(self._game.rows, self._game.words.length)
        has = [
            upper(letter) + (f" {times(known.least[letter])}" if known.least[letter] > 1 else "")
            for letter in known.present
        ]
        facts = [("has", ", ".join(has)), ("lacks", upper(", ".join(known.absent)))]
        return [
            "   ".join([f"  {known.pattern}", *(f"{verb} {what}" for verb, what in facts if what)])
        ]


def _place(tile: Tile) -> dict[str, object]:
    return {"row": tile.row + 1, "column": tile.column + 1}
