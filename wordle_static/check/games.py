"""The game of a checked file that a user is asking about."""

from collections.abc import Iterable

from wordle_static.check import Report, Step
from wordle_static.core.diagnostics import Code, Diagnostic, InputError
from wordle_static.core.game import Game
from wordle_static.core.prose import counted, listed
from wordle_static.render.text import shown_path
from wordle_static.solve.typed import Reading, row_past_the_win


def as_typed(end: Step) -> tuple[Game, list[Step]]:
    """A game in a file with any rows past its win, and the step behind each row."""
    game, steps = end.game, []
    for step in end.chain():
        if step.row:
            steps.append(step)
        elif step.previous and (row := row_past_the_win(step.previous.game, *step.move)):
            game = game.with_row(row)
            steps.append(step)
    return game, steps


def from_report(report: Report, name: str | None) -> Reading:
    """Read the game of that name from a checked file, or else its last."""
    end = _choose(report, name)
    if end is None:
        diagnostics = [found.diagnostic for found in report.reported(lambda found: not found.step)]
        diagnostics = [each for each in diagnostics if not each.is_note]
        if not any(diagnostic.is_error for diagnostic in diagnostics):
            raise InputError(f"found no game that can be followed in {report.source.filename}")
        return Reading(None, diagnostics=diagnostics)
    return from_step(report, end, name)


def from_step(report: Report, end: Step, name: str | None = None) -> Reading:
    """Read the game of a checked file that ends with this step."""
    # An error in another game is none of this one's. A warning may be about where this one went.
    own = set(end.chain())
    found = report.reported(lambda each: each.step in own or _may_bear_on_any_game(each.diagnostic))
    diagnostics = [each.diagnostic for each in found if each.diagnostic.code is not Code.HOLE]
    name = name or end.name
    remarks = tuple(_remarks(report, end, name))
    return Reading(as_typed(end)[0], diagnostics=diagnostics, name=name, remarks=remarks)


def _may_bear_on_any_game(found: Diagnostic) -> bool:
    return found.code.severity == "warning" or found.code is Code.SYNTAX


def _choose(report: Report, name: str | None) -> Step | None:
    """The last step of the game in question, or None if that game could not be followed."""
    if not report.parsed:  # a cell that is not Python may have any of its guesses
        return None
    if name is not None:
        if name not in report.names:
            names = listed(report.names) if report.names else "none with a name"
            raise InputError(f"there is no game {name} in {report.source.filename}; it has {names}")
        return report.names[name]
    if not (games := report.games):
        return None
    ends_on = games[-1].calls[0].end_lineno or 0
    return None if any(call.lineno > ends_on for call in report.unfollowed) else games[-1]


def _remarks(report: Report, end: Step, name: str | None) -> Iterable[str]:
    if (games := len(report.games) + len(report.unfollowed)) > 1:
        which = f"{name or 'the last game'} ({report.source.cells.describe(end.line)})"
        yield f"{shown_path(report.source.filename)} has {games} games; this is {which}."
    if end.cut_short:
        yield f"The game goes on at run time; this is after {counted(len(end.game.rows), 'row')}."
    yield from end.game.setup.usage()
