"""One game in play. The database holds the truth, since another terminal may be playing it too."""

import random
from datetime import date

from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Palette, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import normalise, upper
from wordle_static.core.prose import sentence
from wordle_static.daily import days
from wordle_static.daily.sources import Source
from wordle_static.formats.options import start_game
from wordle_static.formats.share import write_share
from wordle_static.formats.tokens import seal
from wordle_static.play.stats import Stats, stats_of
from wordle_static.play.store import RANDOM, Options, Saved, Store


def _opened(saved: Saved) -> tuple[Game | None, list[Problem]]:
    words, answers, mode, tries, _ = saved.options
    return start_game(
        saved.token, sealed=True, mode=mode, words=words, answers=answers, tries=tries
    )


class Session:
    def __init__(
        self, store: Store, key: int, source: str, day: date | None, number: int | None
    ) -> None:
        self._store, self._key, self._source = store, key, source
        self._day, self._number = day, number
        self.refresh()

    @classmethod
    def daily(
        cls,
        store: Store,
        source: Source,
        day: date,
        start: Game,
        options: Options,
        *,
        chosen: bool = False,
    ) -> "Session":
        """A game that has begun keeps its word and its options, unless its list has gone.

        `chosen` means that the player asked for these options, and they are not just the defaults.
        """

        def look() -> tuple[int | None, Saved | None]:
            key = store.daily(source.name, day)
            return key, None if key is None else store.load(key)

        with store.transaction():
            key, saved = look()
        if key is None or saved is None or not saved.guesses:
            kept = saved.options if saved and not chosen else None
            # Not under the lock, since it can be slow.
            word = source.answer(day, [kept.length] if kept else start.lexicon.lengths)
            with store.transaction():
                key, saved = look()
                if key is None or not (saved and saved.guesses):
                    key = store.put(
                        source.name, day, seal(word), kept or options._replace(length=len(word))
                    )
        elif chosen and _opened(saved)[1] and saved.options.length in start.lexicon.lengths:
            with store.transaction():
                relisted = saved.options._replace(words=options.words, answers=options.answers)
                store.put(source.name, day, saved.token, relisted)
        number = source.number(day)
        return cls(store, key, source.name, day, number if number >= 0 else None)

    @classmethod
    def at_random(cls, store: Store, start: Game, options: Options) -> "Session":
        with store.transaction():
            token = seal(random.choice(start.words.likely))
            key = store.unfinished_random(options) or store.put(RANDOM, None, token, options)
        return cls(store, key, RANDOM, None, None)

    @property
    def title(self) -> str:
        number = "" if self._number is None else f" {self._number:,}"
        mode = "" if self.options.mode == "normal" else f", {self.options.mode} mode"
        return f"Wordle{number} ({self._day or 'random'}{mode})"

    @property
    def ending(self) -> str:
        if self.game.status == "won":
            return f"You won in {len(self.game.rows)}/{self.game.tries}."
        return f"You lost. The word was {upper(self.game.target or '')}."

    def share(self, palette: Palette) -> str:
        return write_share(self.game, self._number, palette)

    def stats(self) -> Stats:
        with self._store.transaction():
            return stats_of(self._store.results(self._source), days.today())

    def refresh(self) -> None:
        with self._store.transaction():
            self._load()

    def _load(self) -> None:
        self.token, self.options, guesses = saved = self._store.load(self._key)
        game, problems = _opened(saved)
        if problems or game is None:
            way_out = ". Give it another with --words" if game is None else ""
            raise InputError(
                f"cannot resume the game in {self._store.path}: {problems[0].message}{way_out}"
            )
        if any(not isinstance(word, str) or len(word) != game.length for word in guesses):
            raise self._store.unusable("a saved guess is damaged")
        # Not through the rules again: a guess stands even if its word has since left the list.
        rows = tuple(Row(word, score_letters(word, game.target or "")) for word in guesses)
        self.game: Game = game._replace(rows=rows)

    def guess(self, word: str) -> str | None:
        """Play a word, durably, or say why not. A refusal costs no try."""
        seen = len(self.game.rows)
        with self._store.transaction():
            self._load()
            if normalise(word) in [row.word for row in self.game.rows[seen:]]:
                return "Already played in another terminal"
            after, problems = rules.step(self.game, word)
            if problems:
                return self._refusal(problems[0], word)
            self._store.add_guess(self._key, len(after.rows), after.rows[-1].word)
            if after.status != "ongoing":
                self._store.finish(self._key, days.today(), after.status == "won")
        self.game = after
        return None

    def _refusal(self, problem: Problem, word: str) -> str:
        """In the real game's words."""
        if problem.code is Code.WRONG_LENGTH:
            return (
                "Not enough letters"
                if len(normalise(word)) < self.options.length
                else "Too many letters"
            )
        return (
            "Not in word list" if problem.code is Code.UNKNOWN_WORD else sentence(problem.message)
        )
