"""`play --plain`: a dialogue in lines, for screen readers and scripts."""

import sys

import click

from wordle_static.core.feedback import COLOUR_NAMES, Row
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, sentence
from wordle_static.play.hints import hint
from wordle_static.play.session import Session
from wordle_static.puzzle import wrap

_LONGEST_LINE = 4096


def play(session: Session) -> None:
    """Until the game or the input ends."""
    click.echo(session.title)
    if session.game.status == "ongoing":
        click.echo(f"Type a word of {session.game.words.length} letters, or ? for a hint.")
    else:
        click.echo("This game is finished already.")
    shown, hinted_at = 0, None
    while True:
        game = session.game
        for row in game.rows[shown:]:
            click.echo(_spelled_out(row))
        shown = len(game.rows)
        if game.status != "ongoing" or (line := _ask(game.tries_left)) is None:
            return
        if line == "?":
            click.echo(
                hint(wrap(game))
                if hinted_at == shown
                else f"{sentence(game.words_left())}. ? again gives the best guess."
            )
            hinted_at = shown
        elif line and (refusal := session.guess(line)):
            click.echo(refusal)


def _ask(tries_left: int) -> str | None:
    """A script that reads by lines must not wait for the end of the prompt."""
    at_terminal = sys.stdin.isatty()
    click.echo(
        f"Guess ({counted(tries_left, 'try', 'tries')} left):{' ' * at_terminal}",
        nl=not at_terminal,
    )
    line = sys.stdin.buffer.readline(_LONGEST_LINE)
    if at_terminal and not line:
        click.echo()
    return line.decode(sys.stdin.encoding, "replace").lstrip("\ufeff").strip() if line else None


def _spelled_out(row: Row) -> str:
    tiles = (f"{upper(letter)} {COLOUR_NAMES[mark]}" for letter, mark in zip(*row, strict=True))
    return f"{upper(row.word)}: {', '.join(tiles)}"
