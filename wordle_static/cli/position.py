"""The game that a command is asked about: from a puzzle file, from arguments or from share text."""

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple, NoReturn

import click

from wordle_static.cli.console import Console
from wordle_static.cli.inputs import STDIN, name_of, read_input, read_text
from wordle_static.cli.options import Setup, given, list_summary
from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Row, read_feedback
from wordle_static.core.game import Game
from wordle_static.core.letters import is_letters, normalise, upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed, quoted
from wordle_static.render import diagnostics as render
from wordle_static.render.text import shown_path

if TYPE_CHECKING:
    from wordle_static.checker import Report, Step

Move = tuple[str, str | None]
_UNREADABLE = (Code.WRONG_LENGTH, Code.UNKNOWN_WORD, Code.BAD_FEEDBACK)


class Position(NamedTuple):
    game: Game
    faulty: bool
    """It has errors. They have been printed, and the command must exit with 1."""
    name: str | None = None


def is_file(arguments: Sequence[str]) -> bool:
    """Whether the arguments name a puzzle file, rather than moves."""
    if len(arguments) != 1:
        return False
    [only] = arguments
    word, equals, _ = only.partition("=")
    like_a_move = is_letters(normalise(word)) or (equals and os.sep not in word)
    return only == STDIN or only.endswith(".py") or os.path.isfile(only) or not like_a_move


def from_file(path: str, name: str | None, console: Console) -> Position:
    from wordle_static.checker import check_bytes

    if options := given(*Setup._fields):
        raise click.UsageError(f"A puzzle file has its own options; leave out {listed(options)}.")
    report = check_bytes(read_input(path), name_of(path))
    end = _choose(report, name)
    own = {step.call for step in end.chain()} if end else set()
    followed = {step.call for step in report.steps}
    found = [
        diagnostic
        for diagnostic, call, _ in report.reported()
        if call in own or (call not in followed and not (end and diagnostic.is_error))
    ]
    console.err(*(line for each in found for line in render.full(each, report.source.lines)))
    faulty = any(diagnostic.is_error for diagnostic in found)
    if end is None and faulty:
        _give_up(map(render.as_json, found), console)
    if end is None:
        raise InputError(f"found no game that can be followed in {name_of(path)}")

    if (games := len(report.games) + len(report.unfollowed)) > 1:
        which = f"{name or end.name or 'the last game'} (line {end.line})"
        console.err(f"{shown_path(name_of(path))} has {games} games; this is {which}.")
    if end.cut_short:
        console.err(
            f"The game goes on at run time; this is after {counted(len(end.game.rows), 'row')}."
        )
    console.err(*list_summary(end.game))
    moves = [
        step.move for step in end.chain() if step.previous and step.previous.game.status == "won"
    ]
    return Position(_past_the_win(end.game, moves), faulty, name or end.name)


def _choose(report: "Report", name: str | None) -> "Step | None":
    """None if the game in question could not be followed. An earlier one is no substitute."""
    if name is None or not report.parsed:
        last = report.games[-1] if report.steps else None
        later = (
            call for call in report.unfollowed if last and call.lineno > (last.call.end_lineno or 0)
        )
        return None if any(later) else last
    if name not in report.names:
        names = listed(report.names) if report.names else "none with a name"
        raise InputError(f"there is no game {name} in {report.source.filename}; it has {names}")
    return report.names[name]


def _give_up(diagnostics: Iterable[object], console: Console) -> NoReturn:
    if console.wants_json:
        console.json({"diagnostics": list(diagnostics)})
    raise click.exceptions.Exit(1)


def split_moves(arguments: Iterable[str]) -> list[Move]:
    """`WORD=FEEDBACK`, or a bare word."""
    parts = (argument.partition("=") for argument in arguments)
    return [(word, feedback if equals else None) for word, equals, feedback in parts]


def from_moves(moves: Sequence[Move], game: Game, console: Console) -> Position:
    """Play the moves, and print their errors. If one cannot even be read, the command ends."""
    problems: list[Problem] = []
    too_late: list[Move] = []
    for number, move in enumerate(moves, 1):
        too_late += [move] if game.status == "won" else []
        game, found = rules.step(game, *move)
        console.err(*(render.headline(p.code, f"row {number}: {p.message}") for p in found))
        problems += found
    if unreadable := [problem for problem in problems if problem.code in _UNREADABLE]:
        console.err(*{problem.hint: None for problem in unreadable if problem.hint})
        _give_up(
            ({"code": p.code, "severity": p.code.severity, "message": p.message} for p in problems),
            console,
        )
    return Position(_past_the_win(game, too_late), bool(problems))


def _past_the_win(game: Game, moves: Iterable[tuple[object, object]]) -> Game:
    """Keep the rows after an all-green one: it may be a slip, and they are what can show that."""
    if game.target is not None:
        return game
    late = [
        Row(normalise(str(word)), read_feedback(str(feedback)))
        for word, feedback in moves
        if feedback is not None and not rules.vet(game, word, feedback)
    ]
    return game._replace(rows=(*game.rows, *late))


def from_share(path: str, words: Sequence[str], setup: Setup, console: Console) -> Position:
    from wordle_static.formats.share import read_share

    share = read_text(path, read_share)
    if len(words) != len(share.grid):
        rows, typed = counted(len(share.grid), "row"), counted(len(words), "word")
        raise InputError(f"the share text has {rows}, but you gave {typed}; give one for each row")
    if share.hard and not given("mode"):
        setup = setup._replace(mode=Mode.HARD)
    if share.tries and not given("tries"):
        setup = setup._replace(tries=share.tries)
    moves = list(zip(words, share.grid, strict=True))
    return from_moves(moves, setup.start(console, words[0]), console)


def word_of_length(text: str, game: Game) -> str:
    """Any string of letters that is as long as the game's words."""
    word = normalise(text)
    if not is_letters(word) or len(word) != game.words.length:
        raise InputError(f"{quoted(text)} is not a word of {game.words.length} letters")
    return word


def accepted_word(text: str, game: Game) -> str:
    for problem in rules.vet(game, text):
        raise click.UsageError(problem.message)
    return normalise(text)


def target_word(text: str, game: Game, console: Console) -> str:
    """A target to seal. It need not be in the list, but then it may well be a slip."""
    word = word_of_length(text, game)
    if word not in game.words:
        near = [upper(each) for each in game.words.near(word)[:1]]
        hint = f" (did you mean {near[0]}?)" if near else ""
        console.err(
            f"warning: that target is not in the word list{hint}; this game accepts it anyway"
        )
    return word
