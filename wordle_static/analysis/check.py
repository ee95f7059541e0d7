"""`check`: the checker's report on each file, with what only Z3 can add, and its games as shown."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from wordle_static.analysis.holes import Fillings, fillings_of, shown_rows
from wordle_static.analysis.positions import as_typed
from wordle_static.analysis.repairs import Doubts, doubts_about
from wordle_static.analysis.result import Result
from wordle_static.checker import Project, Report, Step, about_play, check_bytes
from wordle_static.checker.discover import python_files
from wordle_static.checker.placing import is_editable, mark_span, replacement
from wordle_static.checker.report import Finding
from wordle_static.checker.source import START, SourceFile
from wordle_static.core import knowledge
from wordle_static.core.codes import decoded
from wordle_static.core.diagnostics import Code, Diagnostic, Edit, Fix, InputError, Label, Safety
from wordle_static.core.feedback import Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import Tell, listed, sentence
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.core.tiles import Tile
from wordle_static.formats.files import STDIN
from wordle_static.formats.settings import Choice, read_settings
from wordle_static.render import json, page
from wordle_static.render.page import Board, Line, Page
from wordle_static.render.text import shown_path

if TYPE_CHECKING:
    from wordle_static.analysis.traps import Traps

Reader = Callable[[str], tuple[str, bytes]]
"""Gives the name to show for a path, and its contents."""
_DEAD_ENDS = (Code.CONTRADICTION, Code.NO_CANDIDATES)


class Doubted(NamedTuple):
    """Doubts about one board of a game, and where in its file each row stands."""

    game: Game
    board: int
    """Which board, from 0."""
    doubts: Doubts
    steps: Sequence[Step]
    source: SourceFile
    is_dead_end: bool
    """Whether no word fits, in which case a diagnostic has the repairs."""

    def page(self) -> Page:
        first, *others = filter(None, self.doubts.page())
        heading = [Line(f"On board {self.board + 1}:")] if self.game.setup.boards > 1 else []
        return [[*heading, *first], *others]

    def _named(self, text: str) -> str:
        return f"on board {self.board + 1}, {text}" if self.game.setup.boards > 1 else text

    def _place(self, tile: Tile) -> int:
        """A tile's index in its row's feedback, after each earlier open board and its `/`."""
        ahead = sum(len(board.rows) > tile.row for board in self.game.boards[: self.board])
        return ahead * (self.game.words.length + 1) + tile.column

    def fixes(self) -> tuple[Fix, ...]:
        editable = [is_editable(step.arguments["feedback"]) for step in self.steps]
        within_reach = (
            r for r in self.doubts.repairs if all(editable[t.row] for t, _ in r.changes)
        )
        safety: Safety = "manual" if self.doubts.repairs[1:] else "unsafe"
        return tuple(self._fix(repair)._replace(safety=safety) for repair in within_reach)

    def _fix(self, repair: knowledge.Repair) -> Fix:
        marks = {tile.row: list(self.game.rows[tile.row].feedback) for tile, _ in repair.changes}
        for tile, mark in repair.changes:
            marks[tile.row][self._place(tile)] = mark
        edits: list[Edit] = []
        for r, feedback in marks.items():
            argument = self.steps[r].arguments["feedback"]
            edits += replacement(self.source, argument, "".join(feedback), "feedback").edits
        return Fix(sentence(self._named(self.doubts.describe(repair))), tuple(edits))

    def explain(self, diagnostic: Diagnostic) -> Diagnostic:
        clash = self.doubts.clash
        caption = "these tiles clash" if clash[1:] else "this tile"
        spans = (mark_span(self.source, self.steps[tile.row], self._place(tile)) for tile in clash)
        return diagnostic._replace(
            notes=(*map(self._named, self.doubts.notes()), *diagnostic.notes),
            labels=(*(Label(span, caption) for span in spans), *diagnostic.labels),
            fixes=(*self.fixes(), *diagnostic.fixes),
        )


class Holed(NamedTuple):
    """The fillings of a game, and where in its file each row stands."""

    fillings: Fillings
    steps: Sequence[Step]
    source: SourceFile

    def explain(self, diagnostic: Diagnostic, step: Step) -> Diagnostic:
        """A hole's diagnostic with the fillings as fixes. The first hole also has the notes."""
        holes, clash = [each for each in self.steps if each.is_hole], self.fillings.clash
        diagnostic = diagnostic._replace(fixes=tuple(self._fixes(holes)))
        if step is not holes[0] or (self.fillings.found and step is self.steps[-1]):
            return diagnostic  # the message has said what fits a lone hole at the end
        words = (self.steps[r].arguments["word"].node for r in clash if clash[1:])
        labels = (Label(self.source.span(word), "these rows clash") for word in words)
        notes = *self.fillings.notes(), *diagnostic.notes
        return diagnostic._replace(notes=notes, labels=(*diagnostic.labels, *labels))

    def _fixes(self, holes: Sequence[Step]) -> Iterator[Fix]:
        arguments = [hole.arguments["word"] for hole in holes]
        # In a loop or a helper, one literal may stand for several holes.
        if len({each.node for each in filter(is_editable, arguments)}) < len(holes):
            return
        for words in map(self.fillings.in_holes, self.fillings.found or ()):
            edits: list[Edit] = []
            for argument, word in zip(arguments, words, strict=True):
                edits += replacement(self.source, argument, word, "word").edits
            yield Fix(f"Fill in {listed(map(upper, words))}", tuple(edits))


class Checked(NamedTuple):
    """The diagnostics of a file, and what Z3 found about its games."""

    diagnostics: list[Diagnostic]
    doubted: dict[Step, list[Doubted]]
    """The boards that have repairs, by the last step of their game."""
    holed: dict[Step, Holed]


def explain(report: Report, traps: "Traps | None" = None) -> Checked:
    """All that an editor shows of a report. `can-lose` is there as far as `traps` has settled."""
    findings, doubted, holed = findings_of(report, traps)
    diagnostics = [found.diagnostic for found in findings]
    if problem := report.settings.problem:
        diagnostics.insert(0, Diagnostic(Code.BAD_SETUP, problem, report.source.filename, START))
    return Checked(diagnostics, doubted, holed)


def findings_of(
    report: Report, traps: "Traps | None"
) -> tuple[list[Finding], dict[Step, list[Doubted]], dict[Step, Holed]]:
    """The findings that are reported, those about play too, with clashes, repairs and fillings."""
    doubted, holed, refusals = {}, {}, dict[Step, str]()
    for end in report.games:
        if is_unsolved_riddle(end.game):  # a filling or a repair would name its answer
            continue
        if end.game.holes:
            steps = [step for step in end.chain() if step.row or step.is_hole]
            try:
                holed[end] = Holed(fillings_of(end.game), steps, report.source)
            except InputError as error:
                refusals |= dict.fromkeys(steps, str(error))
        elif not end.game.targets and (boards := list(_doubted_boards(end, report.source))):
            doubted[end] = boards
    # Rows after the one that is reported still tell which repair, or filling, is the right one.
    doubts_at = {step: each for each in doubted.values() for step in each[0].steps}
    holes_at = {step: each for each in holed.values() for step in each.steps}

    def with_z3(found: Diagnostic, step: Step | None) -> Diagnostic:
        if found.code in _DEAD_ENDS and step in doubts_at:
            for each in reversed(doubts_at[step]):
                found = each.explain(found) if each.is_dead_end else found
        if found.code is Code.HOLE and step in holes_at:
            return holes_at[step].explain(found, step)
        if found.code is Code.HOLE and step in refusals and refusals[step] != found.message:
            return found._replace(notes=(refusals[step], *found.notes))
        return found

    extra = [*about_play(report, report.codes), *(traps.findings(report) if traps else ())]
    findings = [
        found._replace(diagnostic=with_z3(found.diagnostic, found.step))
        for found in report.reported(extra=extra)
    ]
    return _with_cautious_fixes(report, findings), doubted, holed


def _doubted_boards(end: Step, source: SourceFile) -> Iterator[Doubted]:
    game, steps = as_typed(end)
    for b, board in enumerate(game.boards):
        if (doubts := doubts_about(board)).repairs:
            is_dead_end = not end.game.boards[b].candidate_bits
            yield Doubted(game, b, doubts, steps, source, is_dead_end)


def _with_cautious_fixes(report: Report, findings: list[Finding]) -> list[Finding]:
    """A fix is only manual if it rewrites a literal that other guesses use, or several lines."""
    if not any(found.diagnostic.fixes for found in findings):
        return findings
    uses = Counter(each.node for step in report.steps for each in step.arguments.values())
    shared = {report.source.span(node)[2:] for node in uses if uses[node] > 1}

    def cautious(fix: Fix) -> Fix:
        spans = (edit.span for edit in fix.edits)
        has_catch = any(span[2:] in shared or span.line < span.end_line for span in spans)
        return fix._replace(safety="manual") if has_catch else fix

    return [found.with_fixes(*map(cautious, found.diagnostic.fixes)) for found in findings]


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
        from wordle_static.analysis.traps import Traps
        from wordle_static.analysis.worker import send_notices_to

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
    diagnostics = [found.diagnostic for found in findings]
    inputs, problem = list(report.inputs), report.settings.problem
    return CheckedFile(source, games, diagnostics, *counts, list(usage), inputs, problem)
