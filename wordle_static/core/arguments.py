"""Words and games as commands and the library are given them. What cannot be used is refused.

Arguments are typed `object` where they come straight from users' programs.
"""

from collections.abc import Iterable, Sequence

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import BETWEEN_BOARDS
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS, is_letters, upper
from wordle_static.core.prose import quoted
from wordle_static.core.vetting import boards_fault, not_a_string, vet


def accepted_word(game: Game, text: object) -> str:
    for problem in vet(game, text):
        raise InputError(problem.message)
    return game.alphabet.read(str(text))


def any_word(text: object, alphabet: Alphabet, lengths: Sequence[int] = LENGTHS) -> str:
    """Any string of letters, in a list or not, that has one of a run of lengths."""
    if not isinstance(text, str):
        raise InputError(not_a_string("the word", text))
    word = alphabet.read(text)
    if not is_letters(word) or len(word) not in lengths:
        span = f"{lengths[0]} to {lengths[-1]}" if lengths[1:] else lengths[0]
        raise InputError(f"{quoted(text)} is not a word of {span} letters")
    return word


def several_words(name: str, given: object, alphabet: Alphabet) -> tuple[str, ...]:
    """Each of them once, in order. A lone string is refused, or it would be read as its letters."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"{name} must be a list of words, not {type(given).__name__}")
    return tuple(dict.fromkeys(any_word(word, alphabet) for word in given))


def accepted_target(game: Game, text: str) -> str:
    """A word of the list for each board, written as `Game.target` writes them."""
    for word in game.alphabet.split(text, game.setup.boards):
        accepted_word(game, word)
    return any_target(game, text)


def any_target(game: Game, text: str) -> str:
    """A word for each board, in the list or not, written as `Game.target` writes them."""
    if not game.setup.variant.has_target:
        raise InputError(f"{game.setup.title} has no target")
    typed = game.alphabet.split(text, game.setup.boards)
    words = tuple(any_word(word, game.alphabet, game.setup.lengths) for word in typed)
    if fault := boards_fault(game, words):
        raise InputError(fault)
    return BETWEEN_BOARDS.join(words)


def require_classic(game: Game, what: str) -> None:
    if not game.setup.is_classic:
        raise InputError(f"{what} only for classic Wordle, and this is {game.setup.title}")


def target_warnings(game: Game, target: str) -> list[str]:
    """A warning for each chosen target that is not in the list, since it may well be a slip."""
    warnings = []
    for each in (word for word in game.aimed_at(target).targets if word not in game.words):
        hint = "".join(f" (did you mean {upper(near)}?)" for near in game.words.near(each)[:1])
        warnings.append(f"that target is not in the word list{hint}; this game accepts it anyway")
    return warnings
