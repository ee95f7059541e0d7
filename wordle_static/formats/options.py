"""The options of a game, as users write them."""

import os

from wordle_static.core import wordlist
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.errors import InputError
from wordle_static.core.game import DEFAULT_TRIES, MOST_TRIES, Game
from wordle_static.core.letters import normalise
from wordle_static.core.modes import Mode
from wordle_static.core.prose import listed
from wordle_static.core.rules import lengths_in_play, not_a_string, word_problem
from wordle_static.formats import lists


def start_game(
    target: object = None,
    *,
    sealed: bool = False,
    mode: object = Mode.NORMAL,
    words: object = wordlist.DEFAULT,
    answers: object = None,
    tries: object = DEFAULT_TRIES,
    folder: str = "",
) -> tuple[Game | None, list[Problem]]:
    """Set a game up. If it is `sealed`, `target` is its token.

    Where there are problems, the game that comes back is good only for `vet`.
    """
    problems: list[Problem] = []
    if not isinstance(mode, str) or mode not in tuple(Mode):
        choices = listed((f'"{choice}"' for choice in Mode), "or")
        problems.append(Problem(Code.BAD_SETUP, f"mode must be {choices}", "mode"))
        mode = Mode.NORMAL
    if not isinstance(tries, int) or isinstance(tries, bool) or not 1 <= tries <= MOST_TRIES:
        message = f"tries must be a whole number from 1 to {MOST_TRIES:,}"
        problems.append(Problem(Code.BAD_SETUP, message, "tries"))
        tries = DEFAULT_TRIES
    try:
        likely = None if answers is None else _list_name("answers", answers)
        lexicon = lists.load(_list_name("words", words), likely, folder)
    except lists.WordListError as error:
        return None, [*problems, Problem(Code.BAD_SETUP, str(error), error.option)]

    only_length = lexicon.lengths[0] if len(lexicon.lengths) == 1 else None
    game = Game(lexicon, Mode(mode), tries, sealed=sealed, length=only_length)
    aimed = _unseal(game, target) if sealed else _aim(game, target)
    return (game, [*problems, aimed]) if isinstance(aimed, Problem) else (aimed, problems)


def _list_name(option: str, value: object) -> str:
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(name, str) or not name:
        raise lists.WordListError(option, f"{option} must be the name or path of a word list")
    return name


def _aim(game: Game, target: object) -> Game | Problem:
    if target is None:
        return game
    if not isinstance(target, str):
        return Problem(Code.BAD_SETUP, not_a_string("the target", target), "target")
    word = normalise(target)
    return word_problem(game, word, "target") or game._replace(target=word, length=len(word))


def _unseal(game: Game, token: object) -> Game | Problem:
    from wordle_static.formats.tokens import unseal

    if not isinstance(token, str):
        return Problem(Code.BAD_SETUP, not_a_string("the token", token), "token")
    try:
        word = unseal(token)
    except InputError as error:
        return Problem(Code.BAD_SETUP, str(error), "token")
    if len(word) not in game.lexicon.lengths:
        message = f"the sealed target has {len(word)} letters, but {lengths_in_play(game)}"
        return Problem(
            Code.BAD_SETUP, message, "token", "give the game the words= it was made with"
        )
    return game._replace(target=word, length=len(word))
