"""An opening: words that are always played first, in order, until one wins."""

from collections.abc import Iterable, Sequence

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import OPEN, Palette, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import counted, listed
from wordle_static.core.validation import accepted_word


def opening_of(game: Game, opening: object, *, may_be_open: bool = False) -> tuple[str, ...]:
    """The words of an opening, from a sequence or a string that has commas between them.

    The mode must allow it whichever answer is the target. The game's own target is not looked at.
    If it `may_be_open`, one of its places may be `OPEN`.
    """
    given = opening.split(",") if isinstance(opening, str) else opening
    if not isinstance(given, Sequence):
        raise InputError('the opening must be a list of words, such as ["PARSE", "CLINT"]')
    if not given:
        return ()
    if len(given) > game.tries_left:
        tries = counted(game.tries_left, "try", "tries")
        raise InputError(f"the opening has {len(given):,} words, but the game has {tries} left")
    if OPEN in (given := [word.strip() if isinstance(word, str) else word for word in given]):
        if not may_be_open:
            raise InputError(
                "this opening needs all its words; strategy finds one for an open place"
            )
        return _with_open_place(game, given)
    # In a list of several lengths, the first word picks one.
    setup = game.setup.of_length(len(accepted_word(game, given[0])))
    game = Game(setup, rows=game.rows)
    words = tuple(accepted_word(game, word) for word in given)
    for i, word in enumerate(words):
        if word in words[:i]:
            raise InputError(f"the opening repeats {upper(word)}")
    require_legal(game.mode, game.rows, words[0])
    if game.mode is not Mode.NORMAL and words[1:] and game.setup.variant.has_target:
        for answer in game.answers():
            opened(game.with_target(answer), words)
    return words


def _with_open_place(game: Game, given: Sequence[object]) -> tuple[str, ...]:
    if given.count(OPEN) > 1:
        raise InputError(
            f"an opening can leave only one place open, and this has {given.count(OPEN)}"
        )
    if given[1:] and game.mode is not Mode.NORMAL:
        raise InputError(
            f"an open place needs normal mode, since in {game.mode} mode the next legal words "
            "depend on the feedback"
        )
    words = opening_of(game, [word for word in given if word != OPEN])
    if words:
        known = Game(game.setup.of_length(len(words[0])), rows=game.rows)
        if set(known.answers()) <= set(words):
            raise InputError("the opening has every answer already, so no place need be open")
    return *words[: given.index(OPEN)], OPEN, *words[given.index(OPEN) :]


def opened(game: Game, opening: Iterable[str]) -> Game:
    """A game with a target, after its opening. An unlikely target may yet make that illegal."""
    for word in opening:
        if game.status == "ongoing":
            require_legal(game.mode, game.rows, word)
            game = game.replay([word])
    return game


def require_legal(mode: Mode, rows: Sequence[Row], word: str) -> None:
    """Refuse a planned word that the mode forbids, and say which rows forbid it."""
    if problem := breach(mode, rows, word):
        after = listed(row.draw(Palette.ASCII) for row in rows)
        raise InputError(
            f"{upper(word)} cannot be played: {problem.message}, in {mode} mode after {after}"
        )


def first_word(typed: str | None) -> str:
    """That of an opening with commas. It picks the length from a list of several."""
    return next((word for word in (typed or "").split(",") if word.strip() != OPEN), "")
