"""`can-lose`: the guesses that are proved to risk a loss, where another was sure to win.

Importing this loads no search. The seconds here are counted work, so every run says the same.
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

from wordle_static.check.ignores import Ignores
from wordle_static.check.lint.misplays import Guess, guesses
from wordle_static.check.report import Finding, Report
from wordle_static.core.diagnostics import Code, InputError, Problem
from wordle_static.core.feedback import Row, partition, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import counted, listed
from wordle_static.files.pickles import portable
from wordle_static.puzzle import AnyWordle, unwrap, wrap
from wordle_static.search.adviser import Adviser

RULES = {
    Code.CAN_LOSE: """
        A guess risks a loss, where another was sure to win.

        The search has proved that after this guess, no play wins every likely answer in the
        tries that are left, and has found a guess that does. It names that guess and the words
        at risk. The classic case is hard mode, where four greens leave only one new letter to a
        try. In a game that shows its target, `--unsafe-fixes` plays the safe guess. mypy leaves
        this code out.

        - game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("LIGHT")
        + game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("MOIST")
        """,
}
_SECONDS = 2.0
"""For the exact search of one position."""
_MOST_FOR_EVERY_GROUP = 1000
"""With more answers, as at the start, nearly any word can lose in hard mode on some feedback. A
guess there is judged only by the feedback that it got."""
_MOST_WORDS_NAMED = 12
Search = Callable[[Callable[[AnyWordle], Any], AnyWordle], Awaitable[Any]]
"""Runs a call on a game somewhere else, as `worker.run` does."""


class Verdict(NamedTuple):
    """What is proved about a guess. Without words at risk, it is not to blame for any loss."""

    is_settled: bool
    at_risk: Sequence[str] = ()
    """A group of the guess that cannot all be won in the tries that it leaves."""
    better: str = ""
    """A guess that wins every answer."""


_BLAMELESS, _UNSETTLED = Verdict(True), Verdict(False)


class Traps:
    """The verdicts so far, by the game after each guess. They outlast any edit to a file."""

    def __init__(self) -> None:
        self._verdicts: dict[Game, Verdict] = {}

    def pending(self, report: Report) -> dict[Game, list[int]]:
        """The games that have guesses to search, each with the rows of those."""
        found: dict[Game, list[int]] = {}
        for _, game in _in_question(report):
            if game not in self._verdicts:
                row = len(game.rows) - 1
                found[game] = [*found.pop(game.before(row), []), row]
        return found

    def settle(self, report: Report) -> None:
        """Search for the pending verdicts, here and now."""
        for game, rows in self.pending(report).items():
            self._keep(game, rows, _verdicts_on(rows, wrap(game)))

    async def settle_by(self, search: Search, report: Report) -> None:
        """Have `search` find the pending verdicts. What it has found is kept if it is cancelled."""
        for game, rows in self.pending(report).items():
            try:
                verdicts = await search(partial(_verdicts_on, rows), wrap(game))
            except InputError:
                verdicts = [_UNSETTLED] * len(rows)
            self._keep(game, rows, verdicts)

    def _keep(self, game: Game, rows: Sequence[int], verdicts: Sequence[Verdict]) -> None:
        self._verdicts.update(zip((game.before(r + 1) for r in rows), verdicts, strict=True))

    def findings(self, report: Report) -> Iterator[Finding]:
        for guess, game in _in_question(report):
            if (verdict := self._verdicts.get(game, _UNSETTLED)).at_risk:
                yield guess.warning(report, _problem(guess, verdict), [verdict.better])

    def unsettled(self, report: Report) -> int:
        """How many guesses are proved neither to be traps, nor not to be."""
        verdicts = (self._verdicts.get(game, _UNSETTLED) for _, game in _in_question(report))
        return sum(not verdict.is_settled for verdict in verdicts)


def _in_question(report: Report) -> Iterator[tuple[Guess, Game]]:
    """Each guess that only a search can clear, and the game after it."""
    if Code.CAN_LOSE not in report.codes:
        return
    ignores = Ignores(report.source.code)
    for guess in guesses(report):
        before, word = guess.before, guess.step.arguments["word"]
        is_silenced = ignores.cover(Code.CAN_LOSE, [word.node.lineno, word.passed.lineno])
        can_be_lost = before.setup.limits_tries and guess.step.game.status != "won"
        if can_be_lost and not is_silenced and _may_risk_a_likely_answer(before):
            yield guess, guess.step.game.without_target()


def _may_risk_a_likely_answer(before: Game) -> bool:
    """Whether they are too many to be tried one by one after a guess that tells nothing."""
    likely = sum(board.likely_candidate_bits.bit_count() for board in before.open_boards)
    return likely >= before.tries_left


def _problem(guess: Guess, verdict: Verdict) -> Problem:
    word, at_risk, tries = upper(guess.row.word), verdict.at_risk, guess.before.tries_left - 1
    # A secret game's candidates are for its player to find.
    is_spoiler = guess.is_secret and verdict.better in guess.before.candidates()
    better = "another guess" if is_spoiler else upper(verdict.better)
    message = f"{word} can lose, where {better} was sure to win"
    if guess.is_secret:
        return Problem(Code.CAN_LOSE, message, "word", "the words at risk would spoil the game")
    more = [f"{n:,} more"] if (n := len(at_risk) - _MOST_WORDS_NAMED) > 0 else []
    words = listed([*map(upper, at_risk[:_MOST_WORDS_NAMED]), *more])
    left = f"only {counted(tries, 'try', 'tries')}" if tries else "no try"
    is_real = score_letters(guess.row.word, at_risk[0]) == guess.row.feedback
    leaves = "leaves" if is_real else "might have left"
    return Problem(Code.CAN_LOSE, f"{message}: it {leaves} {left} for {words}", "word")


def _verdicts_on(rows: Sequence[int], played: AnyWordle) -> list[Verdict]:
    game = unwrap(played)
    return portable([_verdict(game.before(r), game.rows[r]) for r in rows])


def _verdict(before: Game, row: Row) -> Verdict:
    if not before.setup.is_classic:  # only the classic search gives proofs for each group
        return _UNSETTLED
    try:
        at_risk = _lost_group(before, row)
        if at_risk == () or (better := _sure_guess(before)) == "":
            return _BLAMELESS
    except InputError:  # the position is too large to search
        return _UNSETTLED
    return Verdict(True, at_risk, better) if at_risk and better else _UNSETTLED


@lru_cache(maxsize=1024)
def _sure_guess(game: Game) -> str | None:
    """A guess that wins every answer. It is empty if none does, and None if that is not known."""
    if len(answers := game.answers()) <= min(game.tries_left, 2):
        return answers[0]
    if game.tries_left <= 1:
        return ""
    adviser = Adviser(game, counted=True)
    for seconds in (0, _SECONDS):  # any plan that wins them all is a proof, however it was found
        advice = adviser.advise(game, seconds)
        if advice.costs[0].wins == advice.cases:
            return advice.costs[0].word
        if advice.exact:
            return ""
    return None


def _lost_group(before: Game, row: Row) -> Sequence[str] | None:
    """A group of the guess that cannot be won, its own feedback's if that is one.

    It is empty if there is none, and None if that is not known.
    """
    answers, is_known = before.answers(), True
    groups = partition(row.word, (answer for answer in answers if answer != row.word))
    large = [feedback for feedback in groups if len(groups[feedback]) >= before.tries_left]
    if len(answers) > _MOST_FOR_EVERY_GROUP:
        large = [feedback for feedback in large if feedback == row.feedback]
    elif large[1:] and before.tries_left > 2 and _wins_by_quick_play(before, row.word):
        return ()
    for feedback in sorted(large, key=lambda each: (each != row.feedback, -len(groups[each]))):
        if (sure := _sure_guess(before.with_row(Row(row.word, feedback)))) == "":
            return groups[feedback]
        is_known &= sure is not None
    return () if is_known else None


def _wins_by_quick_play(before: Game, word: str) -> bool:
    advice = Adviser(before, counted=True).advise(before, 0, 0, [word])
    return advice.asked[0].wins == advice.cases
