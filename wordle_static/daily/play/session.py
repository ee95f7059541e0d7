"""One game in play. The database holds the truth, since another terminal may be playing it too."""

import random
from datetime import date

from wordle_static.core import days, rules
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import Code, InputError, Problem
from wordle_static.core.feedback import Palette
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, listed, quoted, sentence
from wordle_static.core.setup import Setup
from wordle_static.daily.play.history import restore
from wordle_static.daily.play.stats import Stats, stats_of
from wordle_static.daily.play.store import RANDOM, Deal, Saved, Series, Store
from wordle_static.daily.sources import Source
from wordle_static.files.options import LISTS, write_setup
from wordle_static.files.share import write_share
from wordle_static.files.tokens import seal


class Session:
    """A saved game, as one terminal plays it."""

    def __init__(
        self, store: Store, key: int, source: Source | None = None, day: date | None = None
    ) -> None:
        """A random game has no source, and no day."""
        self._store, self._key, self._day = store, key, day
        self._source = source.name if source else RANDOM
        self._number = source.number(day) if source and day and day >= source.start else None
        self.real_day = day if source and source.is_real else None
        """Its day, if it is the real daily game."""
        self.impatient = store.impatient
        self.refresh()

    @classmethod
    def daily(
        cls, store: Store, source: Source, day: date, setup: Setup, *, chosen: bool = False
    ) -> "Session":
        """A day's game, new or resumed. If the setup was `chosen`, it is not just the default."""
        with store.transaction(writes=False):
            saved = store.daily(source.name, day)
        if saved is None or not saved.guesses:
            key = _deal_anew(store, source, day, setup, None if chosen else saved)
        else:
            key = saved.key
            if chosen and (mended := _with_new_lists(saved.deal, setup)):
                with store.transaction(writes=True):
                    store.put(source.name, day, mended)
        return cls(store, key, source, day)

    @classmethod
    def at_random(cls, store: Store, setup: Setup) -> "Session":
        game, token = Game(setup), ""
        if setup.variant.has_target:
            target = rules.draw(game, random.Random())
            game, token = game.with_target(target), seal(target)
        if len(opening := _opening(game)) >= game.tries:
            made = counted(len(opening), "guess", "guesses")
            raise InputError(f"{setup.title} makes {made} for you, so it needs more tries")
        deal = Deal(token, write_setup(setup), game.words.length)
        with store.transaction(writes=True):
            if (key := _resumable(store, deal)) is None:
                key = store.put(RANDOM, None, deal)
                for turn, word in enumerate(opening, 1):
                    store.add_guess(key, turn, as_text(word))
        return cls(store, key)

    def another(self) -> "Session":
        """A random game with the same options."""
        return self.at_random(self._store, self.game.setup)

    def has_options_of(self, setup: Setup) -> bool:
        return write_setup(setup) == write_setup(self.game.setup)

    @property
    def title(self) -> str:
        number = "" if self._number is None else f" {self._number:,}"
        mode = "" if self.game.mode is Mode.NORMAL else f", {self.game.mode} mode"
        return f"{self.game.setup.title}{number} ({self._day or 'random'}{mode})"

    @property
    def briefing(self) -> list[str]:
        """How it differs from the classic game."""
        setup, lines = self.game.setup, []
        if setup.boards > 1:
            every = "both" if setup.boards == 2 else f"all {setup.boards}"
            lines.append(f"Each guess goes to {every} boards.")
        if not setup.variant.has_target:
            lines.append("There is no word yet: the host dodges for as long as it can.")
        if setup.variant.lies:
            lines.append(f"{counted(setup.variant.lies, 'tile lies', 'tiles lie')} in each row.")
        if opening := _opening(self.game):
            lines.append(f"{listed(map(upper, opening))} was played for you.")
        return lines

    @property
    def is_begun(self) -> bool:
        """Whether the player has made a guess."""
        return len(self.game.rows) > len(_opening(self.game))

    @property
    def ending(self) -> str:
        outcome, _, missed = self.game.verdict().partition(", ")
        return f"You {outcome}. {sentence(missed)}." if missed else f"You {outcome}."

    def share(self, palette: Palette) -> str:
        return write_share(self.game, self._number, palette)

    def stats(self) -> Stats:
        with self._store.transaction(writes=False):
            results = self._store.results(Series.of(self._source, self.game.setup))
        return stats_of(results, days.today())

    def refresh(self) -> None:
        with self._store.transaction(writes=False):
            self._load()

    def _load(self) -> None:
        saved = self._store.load(self._key)
        self.game: Game = restore(self._store, saved)
        self.token: str = saved.deal.token

    def guess(self, word: str) -> str | None:
        """Play a word, durably, or say why not. A refusal costs no try."""
        try:
            return self._guess(word)
        except InputError as error:
            raise type(error)(f"the guess {quoted(upper(word))} was not saved: {error}") from None

    def _guess(self, word: str) -> str | None:
        seen = len(self.game.rows)
        with self._store.transaction(writes=True):
            self._load()
            if self.game.alphabet.read(word) in [row.word for row in self.game.rows[seen:]]:
                return "Already played in another terminal"
            after, problems = rules.step(self.game, word)
            if problems:
                return self._refusal(problems[0], word)
            self._store.add_guess(self._key, len(after.rows), as_text(after.rows[-1].word))
            if after.status != "ongoing":
                self._store.finish(self._key, days.today(), after.status == "won")
        self.game = after
        return None

    def _refusal(self, problem: Problem, word: str) -> str:
        """Why a word is refused, in the real game's words."""
        if problem.code is Code.WRONG_LENGTH:
            return (
                "Not enough letters"
                if len(self.game.alphabet.read(word)) < self.game.words.length
                else "Too many letters"
            )
        return (
            "Not in word list" if problem.code is Code.UNKNOWN_WORD else sentence(problem.message)
        )


def _opening(game: Game) -> tuple[str, ...]:
    return game.setup.variant.opening(game.words, game.target)


def _resumable(store: Store, like: Deal) -> int | None:
    if (saved := store.unfinished_random(like)) is None:
        return None
    if (status := restore(store, saved).status) == "ongoing":
        return saved.key
    # A host without a target replies by the list, so a change to that can end a game.
    store.finish(saved.key, days.today(), status == "won")
    return None


def _deal_anew(store: Store, source: Source, day: date, setup: Setup, kept: Saved | None) -> int:
    """Deal a day's game that has no guess yet, and give its key.

    It takes a corrected word, and the setup unless one is `kept`.
    """
    # The source can be slow, so it is not asked under the lock.
    lengths = [kept.deal.length] if kept else setup.lexicon.lengths
    alphabet = kept.deal.alphabet if kept else setup.alphabet
    word = source.answer(day, lengths, alphabet, setup.lexicon)
    deal = Deal(seal(word), kept.deal.options if kept else write_setup(setup), len(word))
    with store.transaction(writes=True):
        meanwhile = store.daily(source.name, day)  # another terminal may have begun it
        if meanwhile and meanwhile.guesses:
            return meanwhile.key
        return store.put(source.name, day, deal)


def _with_new_lists(deal: Deal, setup: Setup) -> Deal | None:
    """A begun game's deal with this setup's lists, if its own have failed it."""
    _, problems = deal.start()
    if not problems or deal.length not in setup.lexicon.lengths:
        return None
    new = write_setup(setup)
    return deal._replace(options={**deal.options, **{name: new[name] for name in LISTS}})
