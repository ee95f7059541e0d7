"""What is wrong with a word or a move, whatever the rows before it.

Arguments are typed `object` where they come straight from users' programs.
"""

from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.game import Game
from wordle_static.core.letters import is_letters, upper
from wordle_static.core.prose import counted, listed, printable, quoted

_MOST_SUGGESTIONS = 3
_LONGEST_WORD_SHOWN = 20
HOW_TO_MARK = "write one mark per letter: g for green, y for yellow, b for grey"


def vet(game: Game, word: object, feedback: object = None) -> list[Problem]:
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
    near = tuple(words.near(word)[:_MOST_SUGGESTIONS])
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
