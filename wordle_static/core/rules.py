"""The rules, once: how a game gets its target, and the pure step from one state to the next.

Arguments are typed `object` because they come straight from users' programs.
"""

from typing import TYPE_CHECKING

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.holes import is_hole, read_hole, what_fits
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import normalise, upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted
from wordle_static.core.vetting import HOW_TO_MARK, lengths_in_play, not_a_string, vet, word_problem

if TYPE_CHECKING:
    from random import Random


def aim(game: Game, target: object) -> Game | Problem:
    """A target in plain sight must be in the list. None leaves the game without one."""
    if target is None:
        return game
    if not isinstance(target, str):
        return Problem(Code.BAD_SETUP, not_a_string("the target", target), "target")
    word = normalise(target)
    return word_problem(game, word, "target") or game.aimed_at(word)


def aim_sealed(game: Game, word: str) -> Game | Problem:
    """A sealed target need not be: the real game has picked words from outside every list."""
    if len(word) in game.setup.lengths:
        return game.aimed_at(word, sealed=True)
    message = f"the sealed target has {len(word)} letters, but {lengths_in_play(game)}"
    return Problem(Code.BAD_SETUP, message, "token", "give the game the words= it was made with")


def draw(game: Game, chance: "Random") -> str:
    """A likely answer. People share seeds, so each must keep giving the same word."""
    return chance.choice(game.words.likely)


def move(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """A step, or a hole. In a game that is played live, a hole would be a hint, and is no move."""
    if not is_hole(word):
        return step(game, word, feedback)
    hole = read_hole(game, word, feedback)
    if isinstance(hole, Problem):
        return game, [hole]
    if over := _game_over(game):
        return game, [over]
    after = game.with_hole(hole)
    return after, [what_fits(after, hole)]


def vet_move(game: Game, word: object, feedback: object) -> list[Problem]:
    """What is wrong with a move, whatever the rows before it."""
    if not is_hole(word):
        return vet(game, word, feedback)
    hole = read_hole(game, word, feedback)
    message = "this guess is left open, in a game that could not be followed"
    return [hole if isinstance(hole, Problem) else Problem(Code.HOLE, message, "word")]


def step(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """Play one guess. A move that adds no row gives the same game back."""
    if problems := vet(game, word, feedback):
        return game, problems
    if over := _game_over(game):
        return game, [over]

    guess = normalise(str(word))
    claim = None if feedback is None else Feedback(str(feedback))
    truth = claim if game.target is None else score_letters(guess, game.target)
    if truth is None:
        message = f"{upper(guess)} needs its feedback, since this game has no target"
        return game, [Problem(Code.BAD_FEEDBACK, message, "feedback", HOW_TO_MARK)]

    row = Row(guess, truth)
    found = [breach(game.mode, game.rows, guess, game.witnesses), _wrong_claim(row, claim)]
    after = game.with_row(row)  # second, so that it has the witnesses to build on
    if game.target is None and not after.fitting and game.fitting:  # it is said only once
        found.append(_dead_end(after))
    return after, [problem for problem in found if problem]


def _game_over(game: Game) -> Problem | None:
    last = game.lines()[-1] if game.holes else game.rows[-1] if game.rows else None
    won = bool(last and last.feedback and last.feedback.wins)
    if not won and len(game.holes) < game.tries_left:
        return None
    label = "won here" if won else "this was the last try"
    evidence = Evidence(len(game.rows) - 1, tuple(range(game.words.length)), label)
    reason = "it is already won" if won else f"it had {counted(game.tries, 'try', 'tries')}"
    shown = evidence if isinstance(last, Row) else None
    return Problem(Code.GAME_OVER, f"the game is over: {reason}", "word", evidence=shown)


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
