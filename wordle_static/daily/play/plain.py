"""`play --plain`: a dialogue in lines, for screen readers and scripts."""

import sys
from collections.abc import Iterator

import click

from wordle_static.core.feedback import COLOUR_NAMES, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted
from wordle_static.daily.play.hints import hint
from wordle_static.daily.play.session import Session
from wordle_static.files.reading import read_typed_line
from wordle_static.solve.hints import Ladder


def play(session: Session) -> None:
    """Ask for guesses until the game or the input ends."""
    click.echo(session.title)
    if session.game.status == "ongoing":
        for fact in session.briefing:
            click.echo(fact)
        click.echo(f"Type a word of {session.game.words.length} letters, or ? for a hint.")
    else:
        click.echo("This game is finished already.")
    shown, ladder = 0, Ladder()
    while True:
        game = session.game
        for reply in _replies(game, shown):
            click.echo(reply)
        shown = len(game.rows)
        if game.status != "ongoing" or (line := _ask(game)) is None:
            return
        if line == "?":
            click.echo(" ".join(hint(session, ladder.climb(game))))
        elif line and (refusal := session.guess(line)):
            click.echo(refusal)


def _ask(game: Game) -> str | None:
    """The next line typed. In a pipe the prompt is a whole line, which a script can wait for."""
    at_terminal = sys.stdin.isatty()
    left = f"{counted(game.tries_left, 'try', 'tries')} left"
    turn = left if game.setup.limits_tries else f"number {len(game.rows) + 1}"
    click.echo(f"Guess ({turn}):{' ' * at_terminal}", nl=not at_terminal)
    if (line := read_typed_line(sys.stdin)) is None and at_terminal:
        click.echo()
    return line


def _replies(game: Game, first: int) -> Iterator[str]:
    """The reply to each guess from the `first` on."""
    if game.setup.boards == 1:
        yield from map(_spelled_out, game.rows[first:])
        return
    for turn in range(first, len(game.rows)):
        for number, board in enumerate(game.boards, 1):
            for row in board.rows[turn : turn + 1]:
                solved = ". Solved." if row.feedback.wins else ""
                yield f"Board {number}, {_spelled_out(row)}{solved}"


def _spelled_out(row: Row) -> str:
    tiles = (f"{upper(letter)} {COLOUR_NAMES[mark]}" for letter, mark in zip(*row, strict=True))
    return f"{upper(row.word)}: {', '.join(tiles)}"
