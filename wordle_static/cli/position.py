"""The game that a command is asked about: from a puzzle file, from arguments or from share text."""

import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, NoReturn

import click

from wordle_static.analysis import positions
from wordle_static.analysis.positions import Move
from wordle_static.cli.console import Console
from wordle_static.cli.inputs import STDIN, name_of, read_input, read_text
from wordle_static.cli.options import SETUP, given, setup_of, start
from wordle_static.core.alphabets import alphabet_named
from wordle_static.core.arguments import any_target, target_warnings
from wordle_static.core.diagnostics import Code
from wordle_static.core.feedback import OPEN
from wordle_static.core.game import Game
from wordle_static.core.holes import is_hole
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed
from wordle_static.formats.options import Options
from wordle_static.puzzle import AnyWordle, wrap
from wordle_static.render import diagnostics as render


class Position(NamedTuple):
    game: AnyWordle
    faults: frozenset[Code]
    """Its errors, holes aside. They have been printed, and the command must exit with 1."""
    name: str | None = None


def is_file(arguments: Sequence[str], options: Options) -> bool:
    """Whether the arguments name a puzzle file, rather than moves."""
    if len(arguments) != 1:
        return False
    [only] = arguments
    word, equals, _ = only.partition("=")
    like_a_move = is_letters(normalise(word)) or is_hole(word) or (equals and os.sep not in word)
    if not like_a_move and (alphabet := alphabet_named(options["alphabet"])).symbols:
        like_a_move = is_letters(alphabet.read(only))
    return (
        only == STDIN or only.endswith((".py", ".ipynb")) or os.path.isfile(only) or not like_a_move
    )


def is_day(arguments: Sequence[str], options: Options) -> bool:
    """Whether they are meant as a puzzle's number or date. A file of that name comes first."""
    return (
        len(arguments) == 1
        and bool(re.fullmatch(r"#?\d[\d,/.-]*", arguments[0]))
        and not os.path.isfile(arguments[0])
        and not alphabet_named(options["alphabet"]).symbols
    )


def split_moves(arguments: Iterable[str], options: Options) -> list[Move]:
    setup = setup_of(options)
    return [positions.split_move(argument, setup) for argument in arguments]


def from_file(path: str, name: str | None, console: Console) -> Position:
    from wordle_static.checker import check_bytes

    if given("target"):
        raise click.UsageError("A puzzle file has its own target; leave out --target.")
    if options := given(*SETUP):
        raise click.UsageError(f"A puzzle file has its own options; leave out {listed(options)}.")
    checked = check_bytes(read_input(path), name_of(path))
    source = checked.source
    game, found, name, remarks = positions.from_report(checked, name)
    found = [each for each in found if each.code is not Code.HOLE or game is None]
    console.err(*(line for each in found for line in render.full(each, source.lines, source.cells)))
    if game is None:
        _give_up((render.as_json(each, source.cells) for each in found), console)
    console.err(*remarks)
    return Position(wrap(game), frozenset(each.code for each in found if each.is_error), name)


def from_moves(moves: Sequence[Move], game: Game, console: Console) -> Position:
    """Play the moves, and print their errors. If one cannot even be read, the command ends."""
    if given("name"):
        raise click.UsageError("--game needs a puzzle file.")
    typed = positions.from_moves(game, moves)
    typed = typed._replace(
        problems=[each for each in typed.problems if each[1].code is not Code.HOLE]
    )
    report(typed, console)
    if typed.game is None:
        _give_up((render.unplaced_as_json(problem) for _, problem in typed.problems), console)
    return Position(wrap(typed.game), frozenset(problem.code for _, problem in typed.problems))


def report(typed: positions.Typed, console: Console, after: int = 0) -> None:
    """What is wrong with some moves, which came `after` so many rows."""
    for number, problem in typed.problems:
        console.err(render.headline(problem.code, f"row {after + number}: {problem.message}"))
    console.err(*typed.hints)


def shared_moves(
    path: str, words: Sequence[str], options: Options, console: Console
) -> tuple[Sequence[Move], Game]:
    """The words with the feedback in some share text, and the game to play them in."""
    from wordle_static.formats.share import read_share

    share = read_text(path, read_share)
    moves = share.moves(words)
    stated = {name: value for name, value in share.options().items() if not given(name)}
    return moves, start(
        {**options, **stated}, console, words[0] if words and words[0] != OPEN else moves[0][1]
    )


def chosen_target(text: str, game: Game, console: Console) -> str:
    word = any_target(game, text)
    console.err(*(f"warning: {warning}" for warning in target_warnings(game, word)))
    return word


def _give_up(diagnostics: Iterable[object], console: Console) -> NoReturn:
    if console.wants_json:
        console.json({"diagnostics": list(diagnostics)})
    raise click.exceptions.Exit(1)
