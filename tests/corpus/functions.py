from collections.abc import Callable

from wordle_static import Wordle


def start(target: str = "ELECT") -> Wordle:
    return Wordle(target).guess("PLATE")


def play(game: Wordle, *words: str, until: str = "won") -> Wordle:
    for word in words:
        if game.status == until:
            return game
        game = game.guess(word)
    return game


def recurse(game: Wordle, words: list[str]) -> Wordle:
    return recurse(game.guess(words[0]), words[1:]) if words else game


class Player:
    def move(self, game: Wordle, word: str) -> Wordle:
        return game.guess(word)


a = play(start(), "CLOVE", "ELCET")  # error: [unknown-word]
b = start().guess("ELETC")  # error: [unknown-word]
c = start("PLATE").guess("CRANE")  # error: [game-over]
d = play(start(), "ELECT", "XXXXX")
e = play(d, "CRANE", until="lost")  # error: [game-over]
f = recurse(start(), ["CRANE", "ELECT", "MOIST"])  # error: [game-over]
g = Player().move(start(), word="CAT")  # error: [wrong-length]
saved: Callable[[str], Wordle] = start().guess
h = saved("CRNAE")  # error: [unknown-word]
