"""`hint`: help by degrees, from the number of words left up to the best guess."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Unpack

from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.prose import full_sentence, ordinal, times
from wordle_static.core.validation import require_count
from wordle_static.odds.chances import Odds
from wordle_static.odds.request import OddsOptions, odds_of
from wordle_static.puzzle import AnyWordle, unwrap
from wordle_static.render.page import Line, Page
from wordle_static.render.result import Result, as_made
from wordle_static.search.arguments import ongoing_position
from wordle_static.solve.best import BUDGET, best

COUNT, LETTER, PLACE, BEST = range(1, 5)
_NEXT = {COUNT: "a letter", LETTER: "a letter's place", PLACE: "the best guess"}


@dataclass(frozen=True)
class Hint(Result):
    """One step of the ladder. It holds nothing that its text does not say."""

    level: int
    text: str
    _guess: str | None = field(default=None, repr=False, compare=False)

    def _page(self) -> Page:
        return [[Line(self.text)]]


class Ladder:
    """How far a player has climbed. A new position starts at the `first` level again."""

    def __init__(self, first: int = COUNT) -> None:
        self._first = self._level = first
        self._game: Game | None = None

    def climb(self, game: Game) -> int:
        """The level of the hint that is due, now that one is asked for in this game."""
        self._level = min(self._level + 1, BEST) if game == self._game else self._first
        self._game = game
        return self._level


def what_follows(level: int, asking: str) -> list[str]:
    """A line on what `asking` again would give, unless this is the top of the ladder."""
    return [f"{asking} again gives {_NEXT[level]}."] if level in _NEXT else []


def hint(
    game: AnyWordle,
    level: int = COUNT,
    *,
    budget: float = BUDGET,
    exclude: Iterable[str] = (),
    **options: Unpack[OddsOptions],
) -> Hint:
    """A hint that tells no more than its level.

    Level 1 is how many words are left, 2 a new letter of the likeliest word, 3 a letter in its
    place, and 4 the best guess. Only that one searches, and none sees the target. The other
    arguments are those of `best`.
    """
    require_count("level", level or 0, BEST)
    if level == BEST:
        found = as_made(best(game, budget=budget, exclude=exclude, **options))
        text = f"Best guess{'' if found.exact else ' found'}: {upper(found.word)}"
        return Hint(level, text, found.word)
    odds = odds_of(unwrap(game), options, exclude)
    known = odds.applied_at(ongoing_position(game))
    text = known.words_left() if level == COUNT else _on_nearest_board(known, odds, level)
    return Hint(level, full_sentence(text))


def _on_nearest_board(game: Game, odds: Odds, level: int) -> str:
    """The clue for the open board with the fewest answers, which is the one to finish next."""
    board = min(game.open_boards, key=lambda board: len(board.answers()))
    where = f"on board {game.boards.index(board) + 1}, " if game.setup.boards > 1 else ""
    return where + _clue(board, odds, level)


def _clue(board: Game, odds: Odds, level: int) -> str:
    """What is said of the likeliest word. Both levels speak of one word, and of one letter."""
    weights = {word: odds.weight(word) for word in board.answers()}
    word, is_tied = _likeliest(weights)
    known = Knowledge(board.plain_rows, len(word))
    places = [place for place, greens in enumerate(known.greens) if not greens]
    if not places:
        return "every place has been green in some row, and those letters spell the word"
    if len(places) == len(weights) == 1:
        return "only one letter is missing, and to name it would give the word away"

    def promise(place: int) -> tuple[bool, bool, float]:
        """The worth of a place's letter: whether it is new, and then how likely it is."""
        letter = word[place]
        is_untried = all(letter not in row.word for row in board.rows)
        share = sum(weight for other, weight in weights.items() if letter in other)
        return is_untried, word.count(letter) > known.least.get(letter, 0), share

    place = max(places, key=promise)
    letter, found = word[place], known.least.get(word[place], 0)
    subject = "one of the likeliest words" if is_tied else "the likeliest word"
    if level == PLACE:
        return f"{subject} has the letter {upper(letter)} in {ordinal(place)} place"
    if word.count(letter) == found:
        return f"{subject} has only letters that you have found already"
    return f"{subject} has the letter {upper(letter)}{f' {times(found + 1)}' if found else ''}"


def _likeliest(weights: Mapping[str, float]) -> tuple[str, bool]:
    """The heaviest word, and whether it has equals. Of those, it is the most like the others."""
    most = max(weights.values())
    equals = [word for word, weight in weights.items() if weight == most]
    tiles = Counter(tile for word in equals for tile in enumerate(word))
    return max(equals, key=lambda word: sum(tiles[t] for t in enumerate(word))), len(equals) > 1
