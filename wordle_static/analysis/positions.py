"""The game that a user is asking about, from a puzzle file or from typed moves."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Diagnostic, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.prose import counted, listed
from wordle_static.core.setup import Setup
from wordle_static.core.vetting import vet
from wordle_static.render.text import shown_path

if TYPE_CHECKING:
    from wordle_static.checker import Report, Step

Move = tuple[str, str | None]
_UNREADABLE = (Code.WRONG_LENGTH, Code.UNKNOWN_WORD, Code.BAD_FEEDBACK, Code.BAD_SETUP)


def split_move(text: str, setup: Setup) -> Move:
    """`WORD=FEEDBACK`, or a bare word. Where `=` can be a tile, the last one counts."""
    word, equals, feedback = (text.rpartition if setup.alphabet.symbols else text.partition)("=")
    if setup.alphabet.symbols:
        whole = setup.alphabet.read(text)
        # An equation without feedback is as long as a word, and what is before its `=` is not.
        if len(whole) in setup.lengths and len(setup.alphabet.read(word)) not in setup.lengths:
            return text, None
        if len(whole) in setup.lengths and whole in setup.lexicon.of_length(len(whole)):
            return text, None
    return (word, feedback) if equals else (text, None)


def _row_past_the_win(game: Game, word: object, feedback: object) -> Row | None:
    """The rules refuse it. But the all-green row may be a slip, and this is what can show that."""
    if (
        game.has_host
        or not game.plain_rows
        or game.status != "won"
        or feedback is None
        or vet(game, word, feedback)
    ):
        return None
    return Row(game.alphabet.read(str(word)), Feedback(str(feedback)))


def as_typed(end: "Step") -> tuple[Game, list["Step"]]:
    """A game in a file with any rows past its win, and the step behind each row."""
    game, steps = end.game, []
    for step in end.chain():
        if step.row:
            steps.append(step)
        elif step.previous and (row := _row_past_the_win(step.previous.game, *step.move)):
            game = game.with_row(row)
            steps.append(step)
    return game, steps


class Typed(NamedTuple):
    game: Game | None
    """None if some move could not even be read."""
    problems: list[tuple[int, Problem]]
    """Each with the number of its move."""

    @property
    def hints(self) -> list[str]:
        unread = (problem for _, problem in self.problems if problem.code in _UNREADABLE)
        return list({problem.hint: None for problem in unread if problem.hint})


def from_moves(game: Game, moves: Iterable[Move]) -> Typed:
    problems, late = [], []
    for number, move in enumerate(moves, 1):
        late.append(_row_past_the_win(game, *move))
        game, found = rules.move(game, *move)
        problems += [(number, problem) for problem in found]
    for row in filter(None, late):
        game = game.with_row(row)
    unreadable = any(problem.code in _UNREADABLE for _, problem in problems)
    return Typed(None if unreadable else game, problems)


class Filed(NamedTuple):
    game: Game | None
    """None if an error keeps it from being followed."""
    diagnostics: list[Diagnostic]
    name: str | None = None
    remarks: tuple[str, ...] = ()


def from_report(report: "Report", name: str | None) -> Filed:
    """The game of that name, or else the last."""
    end = _choose(report, name)
    if end is None:
        diagnostics = [found.diagnostic for found in report.reported(lambda found: not found.step)]
        if not any(diagnostic.is_error for diagnostic in diagnostics):
            raise InputError(f"found no game that can be followed in {report.source.filename}")
        return Filed(None, diagnostics)

    # An error in another game is none of this one's. A warning may be about where this one went.
    own = set(end.chain())
    found = report.reported(lambda each: each.step in own or not each.diagnostic.is_error)
    name = name or end.name
    remarks = tuple(_remarks(report, end, name))
    return Filed(as_typed(end)[0], [each.diagnostic for each in found], name, remarks)


def _choose(report: "Report", name: str | None) -> "Step | None":
    """None if the game in question could not be followed. An earlier one is no substitute."""
    if name is not None and report.parsed:
        if name not in report.names:
            names = listed(report.names) if report.names else "none with a name"
            raise InputError(f"there is no game {name} in {report.source.filename}; it has {names}")
        return report.names[name]
    if not (games := report.games):
        return None
    ends_on = games[-1].calls[0].end_lineno or 0
    return None if any(call.lineno > ends_on for call in report.unfollowed) else games[-1]


def _remarks(report: "Report", end: "Step", name: str | None) -> Iterable[str]:
    if (games := len(report.games) + len(report.unfollowed)) > 1:
        which = f"{name or 'the last game'} ({report.source.cells.describe(end.line)})"
        yield f"{shown_path(report.source.filename)} has {games} games; this is {which}."
    if end.cut_short:
        yield f"The game goes on at run time; this is after {counted(len(end.game.rows), 'row')}."
    yield from end.game.setup.usage()
