"""The checker's findings, with what only the solvers can add: clashes, repairs and fillings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.check import Report, Step, about_play
from wordle_static.check.games import as_typed
from wordle_static.check.placing import is_editable, mark_span, replacement
from wordle_static.check.report import Finding
from wordle_static.check.source import START, SourceFile
from wordle_static.core import knowledge
from wordle_static.core.diagnostics import Code, Diagnostic, Edit, Fix, InputError, Label, Safety
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import listed, sentence
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.core.tiles import Tile
from wordle_static.render.page import Line, Page
from wordle_static.solve.holes import Fillings, fillings_of
from wordle_static.solve.repairs import Doubts, doubts_about

if TYPE_CHECKING:
    from wordle_static.check.lint.traps import Traps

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
        elif boards := list(doubted_boards(end, report.source)):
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


def doubted_boards(end: Step, source: SourceFile) -> Iterator[Doubted]:
    """The boards of a game that have repairs. In a riddle those would name the answer."""
    if end.game.targets or end.game.holes or is_unsolved_riddle(end.game):
        return
    game, steps = as_typed(end)
    for b, board in enumerate(game.boards):
        if (doubts := doubts_about(board)).repairs:
            is_dead_end = not end.game.boards[b].candidate_bits
            yield Doubted(game, b, doubts, steps, source, is_dead_end)


def _with_cautious_fixes(report: Report, findings: list[Finding]) -> list[Finding]:
    """A fix is only manual if it rewrites a literal that other guesses use, or several lines.

    So is any that may play a word in a file with a sealed game, which is its player's to end.
    """
    if not any(found.diagnostic.fixes for found in findings):
        return findings
    uses = Counter(each.node for step in report.steps for each in step.arguments.values())
    shared = {report.source.span(node)[2:] for node in uses if uses[node] > 1}

    def cautious(found: Finding) -> Iterator[Fix]:
        may_end_it = report.has_sealed_game and found.diagnostic.code is not Code.WRONG_FEEDBACK
        for fix in found.diagnostic.fixes:
            spans = (edit.span for edit in fix.edits)
            has_catch = any(span[2:] in shared or span.line < span.end_line for span in spans)
            yield fix._replace(safety="manual") if has_catch or may_end_it else fix

    return [found.with_fixes(*cautious(found)) for found in findings]
