"""Which odds a game has, given what its user has asked for."""

import os
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from datetime import date
from functools import cache, cached_property
from typing import Literal, Self, TypeAlias, TypedDict

from wordle_static.core import days
from wordle_static.core.diagnostics import InputError
from wordle_static.core.game import Game
from wordle_static.core.prose import Tell, counted, listed, once_each, printable
from wordle_static.core.riddles import began_as_riddle
from wordle_static.core.validation import require_classic, several_words
from wordle_static.core.wordlist import DEFAULT, SHIPPED
from wordle_static.odds.chances import EVEN, Odds, WordWeights

Path: TypeAlias = str | os.PathLike[str]
GivenOdds: TypeAlias = Path | Mapping[str, float]
Day: TypeAlias = int | str | date
GivenHistory: TypeAlias = Path | Mapping[int, str] | Mapping[date, str] | Mapping[str, str]
Suggest: TypeAlias = Literal["any", "familiar"]
SUGGESTIONS = ("any", "familiar")

_FAINT = 0.001
"""What all the words without a weight weigh together, at most, beside the lightest with one."""
_LIGHTEST = 1e-100
"""Beside the heaviest word, so that no chance rounds to zero."""


class OddsOptions(TypedDict, total=False):
    """The keywords that each call of the library takes for its odds. `solve` explains them."""

    odds: "GivenOdds | Odds | OddsRequest"
    """A front end gives what it has read already."""
    on: Day | None
    history: GivenHistory | None
    suggest: Suggest | None


def request_of(options: OddsOptions) -> "OddsRequest":
    if unknown := options.keys() - OddsOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    odds, on, history = options.get("odds"), options.get("on"), options.get("history")
    if isinstance(odds, OddsRequest):
        return odds
    if odds is None:
        odds = "even" if on is None and history is None else "real"
    return OddsRequest(odds, on, history, options.get("suggest"))


def odds_of(game: Game, options: OddsOptions, exclude: Iterable[str] = ()) -> Odds:
    given = options.get("odds")
    odds = given if isinstance(given, Odds) else request_of(options).for_game(game)
    return odds.excluding(several_words("exclude", exclude, game.alphabet))


@cache
def _log_once(*notes: str) -> None:
    for note in notes:
        import logging

        logging.getLogger("wordle_static").info(note)


class OddsRequest:
    """What a user has asked of the odds, before it is known for which game.

    `odds` may be None, and then the project's `setting` counts wherever it suits the game. Without
    that too, the daily game has real odds, and any other has even ones. The answers of `unfinished`
    days are left out of the history, since they would spoil a game. Where the day `picks_grids`
    out of a chat, it needs no real odds.
    """

    def __init__(
        self,
        odds: object = None,
        on: Day | None = None,
        history: GivenHistory | None = None,
        suggest: str | None = None,
        *,
        setting: str | None = None,
        picks_grids: bool = False,
        unfinished: Callable[[], Iterable[date]] = tuple,
        tell: Tell = _log_once,
    ) -> None:
        needs_real = history is not None or (on is not None and not picks_grids)
        self._is_setting = odds is None and not needs_real
        source = (self._is_setting and setting) or ("real" if odds is None else odds)
        if not isinstance(source, str | os.PathLike | Mapping):
            raise InputError('the odds must be "even", "real", a path, or a mapping to weights')
        self._source: GivenOdds = source
        self._follows_game = self._is_setting and not setting
        self._is_daily: bool | None = None
        self._own_day: int | date | None = None
        self._remarks: set[str] = set()
        name = self._source.lower() if isinstance(self._source, str) else None
        self._is_even, self._is_real = name == "even", name == "real"
        if suggest not in (None, *SUGGESTIONS):
            raise InputError('suggest must be "any" or "familiar"')
        if needs_real and not self._is_real:
            raise InputError(f"a {'day' if history is None else 'history'} needs real odds", "odds")
        self.on = None if on is None else days.number_of(days.read_day(days.spelled(on)))
        if self.on is not None and self.on < 0:
            raise InputError(f"{days.spelled(on)} is before the first puzzle, of {days.FIRST_DAY}")
        self._given_history, self._suggest = history, suggest
        self._unfinished, self._tell = unfinished, once_each(tell)

    def knowing(self, *, is_daily: bool | None = None, day: int | date | None = None) -> Self:
        """The request, with what the way in which its games were given shows about them."""
        request = copy(self)
        request._is_daily, request._own_day = is_daily, day
        return request

    def for_review(self, game: Game) -> Odds:
        """The odds of a game as its player gave it, on the day that it was played."""
        return self.for_game(game, self.day_of(game, self._own_day))

    def for_game(self, game: Game, own_day: int | date | None = None) -> Odds:
        """The odds of a game, which may be known to be the puzzle of some day."""
        own_day = self._own_day if own_day is None else own_day
        if self._suggest == "familiar":
            require_classic(game, "familiar advice is")
        suits = self.has_real_odds(game, own_day) if self._is_real else game.setup.is_classic
        if self._is_even or (self._is_setting and not suits):
            odds = EVEN
        elif self._is_real:
            odds = self._real(game, own_day)
        else:
            odds = self._from_weights(game)
        return odds._replace(familiar=self._suggest == "familiar") if self._suggest else odds

    def has_real_odds(self, game: Game, own_day: int | date | None) -> bool:
        """Whether this game has real odds."""
        if not self._follows_game:
            return self._is_real and has_real_lists(game)
        if not game.setup.is_classic or game.setup.lexicon.name != DEFAULT:
            return False
        if self._is_daily is not None:
            return self._is_daily
        is_own = (game.target and not self._days_of_sealed(game)) or began_as_riddle(game)
        return own_day is not None or not is_own

    def day_of(self, game: Game, own_day: int | date | None) -> int | None:
        """The puzzle that a reviewed game's odds are for, if they go by the day.

        Unless it is given, that is the last one which had the game's answer.
        """
        if not self.has_real_odds(game, own_day):
            return None
        if own_day is None and self.on is None:
            answers = game.targets or game.candidates()
            today = days.number_of(days.today())  # its answer may be a repeat
            own = None if today in self._in_play else self._fetched.get(today)
            known = {today: own, **self.history}
            own_day = max((n for n, word in known.items() if (word,) == answers), default=None)
        return self._puzzle_of(game, own_day)

    def announce(self) -> None:
        """Say in one line which real odds were used, if any were."""
        if len(self._remarks) > 1:
            self._tell(_remark("each game's own day, or else today", self.history))
        else:
            self._tell(*self._remarks)

    def _from_weights(self, game: Game) -> Odds:
        from wordle_static.files.weights import read_weights, weights_in

        require_classic(game, "odds are")
        source = self._source
        path = "" if isinstance(source, Mapping) else os.fsdecode(source)
        try:
            if isinstance(source, Mapping):
                given, left_out = weights_in(source, game.setup)
            else:
                given, left_out = read_weights(path, game.setup)
            if not given and (has_real_lists(game) or not self._is_setting):
                raise InputError("no word of the game's list in it weighs more than 0")
        except InputError as error:
            is_name = os.path.basename(path).isalpha() and not os.path.exists(path)
            names = " (the named odds are even and real)" * is_name
            what = f"the odds {printable(path)}".rstrip()
            raise InputError(f"cannot use {what}: {error}{names}") from None
        if not given:  # the setting is for the words of another list
            return EVEN
        if left_out:
            lacked = f"{counted(left_out, 'word')} that the list lacks"
            self._tell(f"{printable(path) or 'the odds'}: left out {lacked}")
        heaviest = max(given.values())
        weights = {word: max(weight / heaviest, _LIGHTEST) for word, weight in given.items()}
        faint = min(weights.values()) * _FAINT / len(game.words.accepted)
        everyone = dict.fromkeys(game.words.accepted, faint) | weights
        return Odds(WordWeights(everyone, faint), frozenset(weights))

    def _real(self, game: Game, own_day: int | date | None) -> Odds:
        from wordle_static.odds import model

        require_classic(game, "odds are")
        if not has_real_lists(game):
            raise InputError(
                f"real odds are only for the real game's lists, {listed(SHIPPED)}; "
                "a file of weights serves any other",
                "odds",
            )
        puzzle = self._puzzle_of(game, own_day)
        history = {number: word for number, word in self.history.items() if number < puzzle}
        weights, past = model.weights_on(puzzle, history), model.last_used(history, puzzle)
        self._remarks.add(
            remark := _remark(f"puzzle {puzzle:,} ({days.date_of(puzzle)})", self.history)
        )
        return Odds(
            WordWeights(weights, min(weights.values())),
            frozenset(model.expected_words()),
            past,
            familiar=True,
            openers=model.openers_on(game, puzzle),
            remark=remark,
            faint_past=frozenset(past).difference(model.expected_words()),
        )

    def _puzzle_of(self, game: Game, own_day: int | date | None) -> int:
        """The number of the puzzle: the game's own, the one asked for, or else today's."""
        if own_day is not None:
            if self.on not in (None, own := days.number_of(own_day)):
                raise InputError(f"this game is puzzle {own:,}, so it has its own day", "on")
            return own
        if self.on is not None:
            return self.on
        return max(self._days_of_sealed(game), default=days.number_of(days.today()))

    def _days_of_sealed(self, game: Game) -> list[int]:
        """A sealed file does not name its day. But if it is a daily game, its word was fetched."""
        return (
            [n for n, word in self._fetched.items() if word == game.target] if game.sealed else []
        )

    @cached_property
    def _fetched(self) -> Mapping[int, str]:
        from wordle_static.odds.history import fetched_answers

        return fetched_answers()

    @cached_property
    def history(self) -> dict[int, str]:
        """Every answer that may be known."""
        from wordle_static.odds.history import read_history, shipped_answers, without_spoilers

        known = {**self._fetched, **shipped_answers()}
        if self._given_history is not None:
            given, notes = read_history(self._given_history)
            known.update(given)
            self._tell(*notes)
        return without_spoilers(known, self._in_play)

    @cached_property
    def _in_play(self) -> list[int]:
        try:
            return list(map(days.number_of, self._unfinished()))
        except InputError:  # advice goes on, as if no day that was fetched were finished
            return list(self._fetched)


def _remark(day: str, history: Mapping[int, str]) -> str:
    return f"Real odds for {day}; the history ends at puzzle {max(history, default=0):,}."


def has_real_lists(game: Game) -> bool:
    """Whether it is classic Wordle on a list of the real game, and so can have real odds."""
    return game.setup.is_classic and game.setup.lexicon.name in SHIPPED
