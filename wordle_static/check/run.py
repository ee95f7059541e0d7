"""`check`: each file's diagnostics, its games as they are shown, and its rows verified by Z3."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_static.check import Project, Report, Step, check_bytes
from wordle_static.check.discover import python_files
from wordle_static.check.findings import Doubted, Holed, findings_of
from wordle_static.check.settings import Choice, read_settings
from wordle_static.check.source import SourceFile
from wordle_static.core.codes import decoded
from wordle_static.core.diagnostics import Code, Diagnostic, InputError
from wordle_static.core.feedback import Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import Tell, listed
from wordle_static.files.reading import STDIN
from wordle_static.render import json, page
from wordle_static.render.page import Board, Line, Page
from wordle_static.render.result import Result
from wordle_static.render.text import shown_path
from wordle_static.solve.holes import shown_rows

if TYPE_CHECKING:
    from wordle_static.check.lint.traps import Traps

Reader = Callable[[str], tuple[str, bytes]]
"""Gives the name to show for a path, and its contents."""


def verify(report: Report) -> int:
    """Have Z3 derive every scored row again, and say how many there are."""
    from wordle_static.smt import solve

    scored = [
        each
        for step in report.steps
        if step.row and step.game.has_host
        for each in _scored(step.game)
    ]
    solve.verify(scored)
    return len(scored)


def _scored(game: Game) -> Iterator[tuple[Row, str, int]]:
    """The last row on each board, a word that could be its target, and its lies."""
    for board in game.boards:
        if len(board.rows) == len(game.rows):
            lies = 0 if board.status == "won" else game.setup.variant.lies
            yield board.rows[-1], board.target or board.candidates()[0], lies


@dataclass(frozen=True)
class CheckedGame(Result):
    """A game that the checker followed, with its board and what Z3 found about it."""

    _source: SourceFile
    _end: Step
    _doubted: Sequence[Doubted]
    _holed: Holed | None
    _hints: bool
    """Show how many words each row leaves."""
    _reveal: bool
    _letters: bool
    """Show the used and untried letters of a game that goes on."""

    def title(self) -> Line:
        end, game = self._end, self._end.game
        facts = page.standing(game)
        if game.secret:
            are = "words are" if game.targets[1:] else "word is"
            revealed = f"the {are} {listed(map(upper, game.targets))}"
            facts.append(revealed if self._reveal else "sealed")
        if end.cut_short:
            facts.append("goes on at run time")
        name = f" {end.name}" if end.name else ""
        place = f"{shown_path(self._source.filename)}:{self._source.cells.label(end.line)}"
        return Line(f"{name}: {', '.join(facts)}", lead=place)

    def _page(self) -> Page:
        game = self._end.game
        hints = [step.as_played.words_left() for step in self._hinted_steps()]
        doubts = (each.page() for each in self._doubted if not each.is_dead_end)
        lines = [line for shown in doubts for paragraph in shown for line in paragraph]
        rows = shown_rows(self._doubted[0].game if self._doubted else game)  # any past the win too
        letters = page.of_letters(game) if self._letters and game.status == "ongoing" else []
        if game.setup.boards > 1:
            return [[self.title(), *page.of_boards(game), *map(Line, hints[-1:]), *lines], letters]
        return [[self.title(), Board(rows, remarks=hints), *lines], letters]

    def to_json(self) -> dict[str, Any]:
        end, game = self._end, self._end.game
        rows: list[dict[str, object]] = [row._asdict() for row in game.rows]
        for row, step in zip(rows, self._hinted_steps(), strict=False):
            row["remaining"] = step.as_played.candidate_bits.bit_count()
        cell, line = self._source.cells.locate(end.line)
        document: dict[str, Any] = {
            "filename": self._source.filename,
            **({"cell": cell} if cell else {}),
            "line": line,
            "name": end.name,
            "status": game.status,
            "rows": rows,
            "complete": not end.cut_short,
            "target": game.target if self._reveal or not game.secret else None,
        }
        boards = [document]
        if game.setup.boards > 1:
            boards = [{"rows": json.plain(b.rows), "status": b.status} for b in game.boards]
            document["boards"] = boards
        for _, board, doubts, *_ in self._doubted:
            found = {"conflict": doubts.conflict(), "repairs": doubts.corrections()}
            boards[board].update(json.plain(found))
        if game.holes:
            lines = enumerate(game.lines(), 1)
            document["holes"] = [
                {"row": r, "pattern": line.pattern, "feedback": line.feedback}
                for r, line in lines
                if isinstance(line, Hole)
            ]
        if self._holed:
            filled = self._holed.fillings
            document |= json.plain({"fillings": filled.found, "exhaustive": filled.exhaustive})
            document["conflict"] = filled.conflict_as_json()
        return decoded(document)

    def _hinted_steps(self) -> Sequence[Step]:
        return self._end.row_steps() if self._hints and not self._end.game.holes else []


@dataclass(frozen=True)
class CheckRequest:
    """The files and folders to check, for which codes, and what to show of their games."""

    paths: Sequence[str]
    hints: bool
    reveal: bool
    letters: bool
    choice: Choice
    unsafe_fixes: bool
    tell: Tell
    """Hears the notices of a search."""

    def traps_in(self, report: Report) -> "Traps | None":
        """The verdicts of `can-lose`, if it is on. Nothing else loads a search."""
        if Code.CAN_LOSE not in report.codes:
            return None
        self._traps.settle(report)
        return self._traps

    @cached_property
    def _traps(self) -> "Traps":
        from wordle_static.check.lint.traps import Traps
        from wordle_static.search.worker import send_notices_to

        send_notices_to(self.tell)
        return Traps()


class CheckedFile(NamedTuple):
    """What `check` found in one file."""

    source: SourceFile
    games: list[CheckedGame]
    diagnostics: list[Diagnostic]
    verified_rows: int
    unsettled: int
    """The guesses that `can-lose` could neither blame nor clear."""
    usage: list[str]
    """What was taken from the user's own word lists."""
    inputs: list[str]
    """The other files that it depends on."""
    bad_settings: str | None
    """The mistake in the settings of its folder, if there is one."""

    def passed_over(self) -> Iterator[str]:
        """A line for each cell that is not Python, and has no guess to make an error of it."""
        for cell in self.source.unparsed:
            if not cell.has_guess:
                number, _ = self.source.cells.locate(cell.line)
                name = shown_path(self.source.filename)
                yield f"{name}: cell {number} is not Python, so it is passed over"


def check_files(
    request: CheckRequest, read: Reader, on_error: Callable[[InputError], None]
) -> Iterator[CheckedFile]:
    """Check each file. `on_error` hears of whatever cannot be read."""
    return (_checked(report, request) for report, _ in reports(request, read, on_error))


def reports(
    request: CheckRequest, read: Reader, on_error: Callable[[InputError], None]
) -> Iterator[tuple[Report, bytes]]:
    """Each file's report and bytes, once, passing over those in a folder that can have no game."""
    seen: set[str] = set()
    project = Project(settings=lambda at: read_settings(at)._replace(command_line=request.choice))
    for given in request.paths:
        in_folder = given != STDIN and os.path.isdir(given)
        for path in python_files(given, on_error) if in_folder else [given]:
            if (real := os.path.realpath(path)) in seen:
                continue
            try:
                name, data = read(path)
            except InputError as error:
                on_error(error)
                continue
            if not in_folder or project.may_have_games(data, path):
                seen.add(real)
                yield check_bytes(data, name, project), data


def _checked(report: Report, request: CheckRequest) -> CheckedFile:
    source, ends, traps = report.source, report.games, request.traps_in(report)
    counts = verify(report), traps.unsettled(report) if traps else 0
    findings, doubted, holed = findings_of(report, traps)
    shown = request.hints, request.reveal, request.letters
    games = [CheckedGame(source, end, doubted.get(end, ()), holed.get(end), *shown) for end in ends]
    usage = dict.fromkeys(line for end in ends for line in end.game.setup.usage())
    diagnostics = sorted((found.diagnostic for found in findings), key=lambda each: each.is_note)
    inputs, problem = list(report.inputs), report.settings.problem
    return CheckedFile(source, games, diagnostics, *counts, list(usage), inputs, problem)
