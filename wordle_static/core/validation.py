"""Validating words, targets and feedback, whatever the rows before them.

Arguments are typed `object` where they come straight from users' programs.
"""

from collections.abc import Iterable, Sequence

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import Code, InputError, Problem
from wordle_static.core.feedback import BETWEEN_BOARDS
from wordle_static.core.game import Game
from wordle_static.core.letters import LENGTHS, is_letters, upper
from wordle_static.core.prose import counted, listed, printable, quoted
from wordle_static.core.riddles import is_unsolved_riddle

_MOST_SUGGESTIONS = 3
_LONGEST_WORD_SHOWN = 20
HOW_TO_MARK = "write one mark per letter: g for green, y for yellow, b for grey"


def validate(game: Game, word: object, feedback: object = None) -> list[Problem]:
    if not isinstance(word, str):
        return [Problem(Code.UNKNOWN_WORD, not_a_string("a guess", word), "word")]
    word = game.alphabet.read(word)
    length = game.setup.length or len(word)
    found = word_problem(game, word, "word"), feedback_problem(game, feedback, length)
    return [problem for problem in found if problem]


def boards_fault(game: Game, words: tuple[str, ...]) -> str | None:
    """Why these words cannot be those of this game's boards, whatever the list."""
    if len(words) != game.setup.boards:
        boards = counted(game.setup.boards, "board")
        return f"a game of {boards} cannot have {counted(len(words), 'target')}"
    if len(set(words)) < len(words):
        return "each board needs a target of its own"
    return "the targets differ in length" if len(set(map(len, words))) > 1 else None


def word_problem(game: Game, word: str, argument: str) -> Problem | None:
    if word in game.targets:
        return None
    fits = len(word) in game.setup.lengths
    words = game.setup.lexicon.of_length(len(word)) if fits else game.words
    if fits and word in words:
        return None

    plain = is_letters(word) and len(word) <= _LONGEST_WORD_SHOWN
    shown = upper(word) if plain else quoted(word)
    if fits:
        code, message = Code.UNKNOWN_WORD, f"{shown} is not in the word list"
    else:
        code = Code.WRONG_LENGTH
        message = f"{shown} has {counted(len(word), 'letter')}, but {lengths_in_play(game)}"
    near = () if is_unsolved_riddle(game) else tuple(words.near(word)[:_MOST_SUGGESTIONS])
    if near:
        message += f"; did you mean {listed(map(upper, near), 'or')}?"
    hint = (
        f"this game's word list is {printable(game.setup.lexicon.name)}"
        if fits and not near
        else None
    )
    return Problem(code, message, argument, hint, replacements=near)


def lengths_in_play(game: Game) -> str:
    return f"this game's words have {listed(map(str, game.setup.lengths), 'or')}"


def feedback_problem(game: Game, feedback: object, length: int) -> Problem | None:
    if feedback is None:
        return None
    try:
        if not isinstance(feedback, str):
            raise ValueError(not_a_string("feedback", feedback))
        for marks in game.setup.read_feedback(feedback).by_board:
            if len(marks) != length:
                raise ValueError(
                    f"the feedback has {counted(len(marks), 'mark')} for {length} letters"
                )
    except ValueError as error:
        return Problem(Code.BAD_FEEDBACK, str(error), "feedback", HOW_TO_MARK)
    return None


def not_a_string(what: str, value: object) -> str:
    return f"{what} must be a string, not {type(value).__name__}"


def accepted_word(game: Game, text: object) -> str:
    for problem in validate(game, text):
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
    """A list of words from a program, validated.

    Each of them once, in order. A lone string is refused, or it would be read as its letters.
    """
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


def require_count(name: str, value: object, most: int | None = None) -> None:
    if value is not None and not (isinstance(value, int) and 1 <= value <= (most or value)):
        raise InputError(f"{name} must be a whole number from 1 {f'to {most:,}' if most else 'up'}")


def require_classic(game: Game, what: str) -> None:
    if not game.setup.is_classic:
        raise InputError(f"{what} only for classic Wordle, and this is {game.setup.title}")


def target_warnings(game: Game, target: str) -> list[str]:
    """A warning for each chosen target that is not in the list, since it may well be a slip."""
    warnings = []
    for each in (word for word in game.with_target(target).targets if word not in game.words):
        hint = "".join(f" (did you mean {upper(near)}?)" for near in game.words.near(each)[:1])
        warnings.append(f"that target is not in the word list{hint}; this game accepts it anyway")
    return warnings
