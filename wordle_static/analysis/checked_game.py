"""One game of a file, as `check` shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordle_static.analysis.checking import Doubted, Holed
from wordle_static.analysis.filling import shown_rows
from wordle_static.analysis.result import Result
from wordle_static.checker import Step
from wordle_static.checker.source import SourceFile
from wordle_static.core.codes import decoded
from wordle_static.core.feedback import Hole
from wordle_static.core.letters import upper
from wordle_static.core.prose import listed
from wordle_static.render import json, page
from wordle_static.render.page import Board, Line, Page
from wordle_static.render.text import shown_path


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
            row["remaining"] = step.as_played.fitting.bit_count()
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
