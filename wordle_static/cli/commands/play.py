"""`play`: the daily Wordle in the terminal."""

import os
import sys
from contextlib import closing

import click

from wordle_static.cli.console import Console
from wordle_static.cli.options import (
    Command,
    not_with,
    with_console,
    with_setup,
    with_source,
)
from wordle_static.cli.progress import show_notices
from wordle_static.core.days import read_day
from wordle_static.core.feedback import Palette
from wordle_static.core.validation import require_classic
from wordle_static.daily.play import plain as plain_play
from wordle_static.daily.play.session import Session
from wordle_static.daily.play.store import Store
from wordle_static.daily.sources import Source
from wordle_static.files import templates, writing
from wordle_static.files.options import Options
from wordle_static.render.text import shown_path
from wordle_static.solve.typed import new_game


@click.command(cls=Command)
@click.argument("day", required=False)
@click.option("--random", "at_random", is_flag=True, help="A random word. It needs no network.")
@click.option("--plain", is_flag=True, help="One guess per line, with colours spelled out.")
@click.option("--save", metavar="FILE", help="Afterwards, write the game as a sealed puzzle file.")
@with_source
@with_setup
@with_console()
def play(
    day: str | None,
    at_random: bool,
    plain: bool,
    save: str | None,
    source: Source,
    options: Options,
    console: Console,
) -> int:
    """Play today's Wordle, or that of a past DAY: a puzzle's number or an ISO date.

    Every guess is saved, so a game resumes where you left it. Variants and several boards are
    played with --random.

    \b
    Examples:
      wordle-static play
      wordle-static play 1000 --mode hard
      wordle-static play --random --plain
      wordle-static play --random --boards 4
    """
    not_with("at_random", "day", "location")
    if save is not None:
        writing.prepare(save)
    date, game = read_day(day, source.start), new_game(options, console.err)
    if not at_random:
        require_classic(game, "without --random, play is")
    setup, chosen = game.setup, bool(options)
    with closing(Store()) as store:
        if at_random:
            session = Session.at_random(store, setup)
        else:
            session = Session.daily(store, source, date, setup, chosen=chosen)
        if chosen and not session.has_options_of(setup):
            console.err("This game has begun, so it keeps the options that it began with.")
        if plain or not _has_a_screen():
            show_notices()
            plain_play.play(session)
            later = []
        else:
            later = _on_screen(session, console)
        _report(session, console, "the same command")
        for last in [each for each in later if each.is_begun][-1:]:
            console.out("", last.title)
            _report(last, console, "`play --random` with the same options")

    if save is not None:
        writing.create(save, templates.sealed_puzzle(session.token, session.game, save))
        console.err(f"Wrote {shown_path(save)}.")
    return 1 if session.game.status == "lost" else 0


def _report(session: Session, console: Console, command: str) -> None:
    if session.game.status == "ongoing":
        console.out(f"The game is saved. Run {command} to go on.")
    else:
        console.out(session.ending, session.stats().summary, "", session.share(console.palette))


def _has_a_screen() -> bool:
    streams = sys.stdin, sys.stdout, sys.stderr  # Textual draws on the last
    return all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"


def _on_screen(session: Session, console: Console) -> list[Session]:
    """Play on the full screen, and give the random games that the player went on to."""
    from wordle_static.daily.play import signals
    from wordle_static.daily.play.screen import WordleApp

    palette = console.palette if console.colours(sys.stdout) else Palette.ASCII
    app = WordleApp(session, palette)
    if error := signals.run(app):
        raise error
    if app.return_code:
        raise click.exceptions.Exit(2)  # Textual has shown what went wrong
    if app.palette is not Palette.ASCII:
        console.palette = app.palette
    return app.sessions[1:]
