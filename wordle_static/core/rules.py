"""The rules, once: the pure step from one state to the next.

Arguments are typed `object` because they come straight from users' programs.
"""

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import Feedback, Row, read_feedback, score_letters
from wordle_static.core.game import Game
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import is_letters, normalise, upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted, listed, printable, quoted

_MOST_SUGGESTIONS = 3
_LONGEST_WORD_SHOWN = 20
_HOW_TO_MARK = "write one mark per letter: g for green, y for yellow, b for grey"


def vet(game: Game, word: object, feedback: object = None) -> list[Problem]:
    """What is wrong with a move whatever the rows before it."""
    if not isinstance(word, str):
        return [Problem(Code.UNKNOWN_WORD, not_a_string("a guess", word), "word")]
    word = normalise(word)
    found = word_problem(game, word, "word"), _feedback_problem(feedback, game.length or len(word))
    return [problem for problem in found if problem]


def step(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """Play one guess. A move that adds no row gives the same game back."""
    if problems := vet(game, word, feedback):
        return game, problems
    if game.status != "ongoing":
        return game, [_game_over(game)]

    guess = normalise(str(word))
    claim = None if feedback is None else read_feedback(str(feedback))
    truth = claim if game.target is None else score_letters(guess, game.target)
    if truth is None:
        message = f"{upper(guess)} needs its feedback, since this game has no target"
        return game, [Problem(Code.BAD_FEEDBACK, message, "feedback", _HOW_TO_MARK)]

    row = Row(guess, truth)
    after = game._replace(rows=(*game.rows, row), length=len(guess))
    found = [breach(game.mode, game.rows, guess), _wrong_claim(row, claim)]
    if game.target is None and game.fitting:
        after = after._replace(fitting=game.fitting & after.words.columns.fitting([row]))
        found.append(None if after.fitting else _dead_end(after))
    return after, [problem for problem in found if problem]


def word_problem(game: Game, word: str, argument: str) -> Problem | None:
    if word == game.target:
        return None
    fits = len(word) == game.length if game.length else len(word) in game.lexicon.lengths
    words = game.lexicon.of_length(len(word)) if fits else game.words
    if fits and word in words:
        return None

    plain = is_letters(word) and len(word) <= _LONGEST_WORD_SHOWN
    shown = upper(word) if plain else quoted(word)
    if fits:
        code, message = Code.UNKNOWN_WORD, f"{shown} is not in the word list"
    else:
        code = Code.WRONG_LENGTH
        message = f"{shown} has {counted(len(word), 'letter')}, but {lengths_in_play(game)}"
    near = tuple(map(upper, words.near(word)[:_MOST_SUGGESTIONS]))
    if near:
        message += f"; did you mean {listed(near, 'or')}?"
    hint = f"this game's word list is {printable(game.lexicon.name)}" if fits and not near else None
    return Problem(code, message, argument, hint, replacements=near)


def lengths_in_play(game: Game) -> str:
    lengths = [game.length] if game.length else game.lexicon.lengths
    return f"this game's words have {listed(map(str, lengths), 'or')}"


def _feedback_problem(feedback: object, length: int) -> Problem | None:
    if feedback is None:
        return None
    try:
        if not isinstance(feedback, str):
            raise ValueError(not_a_string("feedback", feedback))
        if (count := len(read_feedback(feedback))) != length:
            raise ValueError(f"the feedback has {counted(count, 'mark')} for {length} letters")
    except ValueError as error:
        return Problem(Code.BAD_FEEDBACK, str(error), "feedback", _HOW_TO_MARK)
    return None


def _game_over(game: Game) -> Problem:
    last, won = game.rows[-1], game.status == "won"
    label = "won here" if won else "this was the last try"
    evidence = Evidence(len(game.rows) - 1, tuple(range(len(last.word))), label)
    reason = "it is already won" if won else f"it had {counted(game.tries, 'try', 'tries')}"
    return Problem(Code.GAME_OVER, f"the game is over: {reason}", "word", evidence=evidence)


def _wrong_claim(row: Row, claim: Feedback | None) -> Problem | None:
    if claim is None or claim == row.feedback:
        return None
    message = f"{upper(row.word)} scores {row.feedback}, not {claim}"
    hint = "a game with a target needs no feedback: correct it or leave it out"
    return Problem(Code.WRONG_FEEDBACK, message, "feedback", hint, replacements=(row.feedback,))


def _dead_end(game: Game) -> Problem:
    if reason := Knowledge(game.rows, game.words.length).contradiction():
        return Problem(Code.CONTRADICTION, f"this feedback is impossible: {reason}", "feedback")
    hint = "a tile may be mistyped, or the game's word may be missing from the list"
    return Problem(Code.NO_CANDIDATES, "no word in the list fits this feedback", "feedback", hint)


def not_a_string(what: str, value: object) -> str:
    return f"{what} must be a string, not {type(value).__name__}"
