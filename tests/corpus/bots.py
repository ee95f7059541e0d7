"""Bots compute their guesses. Whatever else they say or name, they get no warning."""

import json
import logging
import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordle_static import Wordle

log = logging.getLogger("bots")
OWN = ["fight", "light", "might", "night"]
FAVOURITES = ["CRANE", "SLATE", "ELECT"]


def by_letters(game: Wordle) -> str:
    counts = Counter(letter for word in game.candidates() for letter in set(word) - set("aeiou"))
    return max(game.candidates(), key=lambda word: sum(counts[each] for each in set(word)))


def with_opener(game: Wordle) -> Wordle:
    word = "CRANE"
    while game.status == "ongoing":
        log.info("playing", extra={"word": word})
        game = game.guess(word)  # note: [not-literal]
        word = by_letters(game)
    return game


def with_records(game: Wordle, label: str) -> Wordle:
    history = ["start"]
    while game.status == "ongoing":
        scored = [{"word": word, "score": len(set(word))} for word in game.candidates()]
        best = str(max(scored, key=lambda each: str(each["score"]))["word"])
        history.append(best)
        log.debug("%s chose %s", label, best)
        game = game.guess(best)  # note: [not-literal]
    return game


def from_lists(game: Wordle) -> Wordle:
    while game.status == "ongoing":
        liked = [word for word in FAVOURITES if word.lower() in game.candidates()]
        game = game.guess(liked[0] if liked else by_letters(game))  # note: [not-literal]
    return game


def from_own_list(game: Wordle) -> Wordle:
    return game.guess(sorted(OWN, key=lambda _: random.random())[0])  # note: [not-literal]


def from_outside(game: Wordle) -> Wordle:
    game = game.guess(input("guess").strip())  # note: [not-literal]
    game = game.guess(Path("words").read_text("ascii").split()[0])  # note: [not-literal]
    with open("state", encoding="ascii") as file:
        return game.guess(json.load(file).get("next"))  # note: [not-literal]


class Choice(NamedTuple):
    word: str
    why: str


def with_reasons(game: Wordle) -> Wordle:
    while game.status == "ongoing":
        word, _ = by_letters(game), "gamble"
        state = {"mode": "explore", "word": Choice(word, why="greedy").word}
        game = game.guess(state["word"])  # note: [not-literal]
    return game


@dataclass
class Bot:
    name: str
    words: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"Bot {self.name}"

    def play(self, game: Wordle) -> Wordle:
        while game.status == "ongoing":
            self.words = list(game.candidates())
            game = game.guess(self.words[0])  # note: [not-literal]
        return game


games = [with_opener(Wordle("ELECT")), with_records(Wordle("ELECT"), "greedy")]
games += [with_reasons(Wordle("ELECT"))]
games += [from_lists(Wordle("ELECT")), from_own_list(Wordle("night", words=OWN))]
games += [bot.play(Wordle("ELECT")) for bot in (Bot("alice"), Bot(name="robert"))]
log.info("finished %s", games[0])
