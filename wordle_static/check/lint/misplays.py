"""The warnings about play that need no search, and what all four have in common.

A guess is judged by the rows before it, and never by the target.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from wordle_static.check.placing import is_editable, place, replacement
from wordle_static.check.report import Finding, Report, Step
from wordle_static.core import knowledge, rules
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import Code, Evidence, Fix, Problem
from wordle_static.core.feedback import Row, partition, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import listed
from wordle_static.core.riddles import began_as_riddle
from wordle_static.core.tiles import all_of

RULES = {
    Code.REPEATED_GUESS: """
        The word was played before.

        It did not win then, and it costs another try now. In a game that shows its target,
        `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("CRANE").guess("CRANE")
        + game = Wordle("ELECT").guess("CRANE").guess("FETCH")
        """,
    Code.WASTED_GUESS: """
        A guess cannot win, and every candidate gives it the same feedback.

        Its colours were known before it was played, so it costs a try and tells nothing. In a
        game that shows its target, `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("MOUND").guess("MONDO")
        + game = Wordle("ELECT").guess("MOUND").guess("SLATE")
        """,
    Code.IGNORED_CLUE: """
        A guess cannot win, on the last try or with two candidates at most.

        Earlier in a game, a word that cannot win may be the best way to tell many others apart.
        Here a candidate always does better. The message names the clue that rules the word out.
        In a game that shows its target, `--unsafe-fixes` plays a word that could win instead.

        - game = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("EJECT")
        + game = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("ELECT")
        """,
}
_FEW = 2
_MOST_TRIED, _MOST_SCORED = 30, 100


class Guess(NamedTuple):
    """A legal guess, and the game that it is part of."""

    step: Step
    before: Game
    """The game as the player knew it."""
    row: Row
    later: list[Step]
    is_secret: bool
    """The player is still to find the word, in a sealed game."""

    def warning(self, report: Report, problem: Problem, better: Iterable[str]) -> Finding:
        """The problem in its place. The first of the `better` words that can be played is a fix."""
        step = self.step
        found = place(report.source, problem, step.calls, step.arguments["word"], step)
        # Copied feedback would be false of another word, and a sealed game is the player's to win.
        if step.game.sealed or not step.game.has_host:
            return found
        fixes = filter(None, (self._fix(report, word) for word in better))
        return found.with_fixes(*islice(fixes, 1))

    def _fix(self, report: Report, word: str) -> Fix | None:
        """Play this word instead, with its own feedback, unless that spoils a later guess."""
        assert self.step.previous
        game, _ = rules.step(self.step.previous.game, as_text(word))
        texts = {"word": word, "feedback": game.rows[-1].feedback}
        given = {name: each for name, each in self.step.arguments.items() if each.value is not None}
        for step in self.later:
            game, problems = rules.move(game, *step.move)
            if problems or (step.row and step.row.word == word):
                return None
        if not all(map(is_editable, given.values())):
            return None
        fixes = (
            replacement(report.source, each, texts[name], name) for name, each in given.items()
        )
        edits = tuple(edit for fix in fixes for edit in fix.edits)
        return Fix(f"Play {upper(word)} instead", edits, "unsafe")


def guesses(report: Report) -> list[Guess]:
    """The guesses that can be judged: those without an error, made while some word still fits."""
    faulty = {found.step for found in report.findings if found.diagnostic.is_error}
    found: dict[Step, Guess] = {}
    for end in report.games:
        chain, is_secret = end.chain(), end.game.secret
        if began_as_riddle(end.game):  # its player chose none of its rows
            continue
        for n, step in enumerate(chain):
            if step.previous and step.row and step not in faulty and not step.game.holes:
                before = step.previous.as_played.without_target()
                if before.candidate_bits and (is_secret or step not in found):
                    found[step] = Guess(step, before, step.row, chain[n + 1 :], is_secret)
    return list(found.values())


def misplays(report: Report, codes: Collection[Code]) -> Iterator[Finding]:
    """Those among the codes that apply to each guess. A repeated word needs no other warning."""
    for guess in guesses(report):
        before, word = guess.before, guess.row.word
        if Code.REPEATED_GUESS in codes and (repeated := _repeated(before, word)):
            problems = [repeated]
        elif word in before.words and not before.candidate_bits & _bit_of(before, word):
            judges = {Code.WASTED_GUESS: _wasted, Code.IGNORED_CLUE: _ignored}
            problems = [p for c in judges if c in codes and (p := judges[c](before, word))]
        else:
            continue
        yield from (guess.warning(report, each, _better(before)) for each in problems)


def _bit_of(game: Game, word: str) -> int:
    return all_of(game.words.columns.having(*tile) for tile in enumerate(word))


def _repeated(before: Game, word: str) -> Problem | None:
    for r, row in enumerate(before.rows):
        if row.word == word:
            message = f"{upper(word)} was played before, in row {r + 1}"
            evidence = Evidence(r, tuple(range(len(word))), "played here")
            return Problem(Code.REPEATED_GUESS, message, "word", evidence=evidence)
    return None


def _wasted(before: Game, word: str) -> Problem | None:
    for board in before.open_boards:
        bits, columns = board.candidate_bits, board.words.columns
        [one] = columns.words_in(bits & -bits)
        if bits & ~columns.candidate_bits([Row(word, score_letters(word, one))]):
            return None
    reason = "it cannot be the target, and every word that fits gives it the same feedback"
    return Problem(Code.WASTED_GUESS, f"{upper(word)} tells nothing: {reason}", "word")


def _ignored(before: Game, word: str) -> Problem | None:
    """Of several boards, it speaks only once all but one are won."""
    board, *others = before.open_boards
    is_last = before.tries_left == 1
    if others or not (is_last or board.candidate_bits.bit_count() <= _FEW):
        return None
    misfits = knowledge.misfits(board.plain_rows, word)
    clues = list(knowledge.Knowledge(board.plain_rows, len(word)).ignored_by(word))
    evidence = None
    if misfits:
        row = misfits[0].tile.row
        places = tuple(tile.column for tile, _ in misfits if tile.row == row)
        evidence = Evidence(row, places, "this rules it out")
    clue = listed(clues) if clues else _without_a_clue(board, word)
    when = "this is the last try" if is_last else "with so few words left, only a candidate helps"
    message = f"{upper(word)} cannot be the target: {clue}"
    return Problem(Code.IGNORED_CLUE, message, "word", when, evidence)


def _without_a_clue(board: Game, word: str) -> str:
    """Why a word is no candidate, where no single tile says so."""
    having, own = board.words.columns.having, _bit_of(board, word)
    rows = (r for r in range(len(board.rows)) if not own & board.formula(having, r))
    return next((f"row {r + 1} rules it out" for r in rows), "it is never an answer")


def _better(before: Game) -> Iterator[str]:
    """Some answers, those that tell the others apart best first. Any is legal, and may win."""
    answers = min((board.answers() for board in before.open_boards), key=len)
    tried, scored = (answers[:: 1 + len(answers) // most] for most in (_MOST_TRIED, _MOST_SCORED))
    yield from sorted(tried, key=lambda word: -len(partition(word, scored)))
