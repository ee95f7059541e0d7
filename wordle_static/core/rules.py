"""The rules, once: how a game gets its target, and the pure step from one state to the next.

Arguments are typed `object` because they come straight from users' programs.
"""

from typing import TYPE_CHECKING

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.game import Game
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


def step(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """Play one guess. A move that adds no row gives the same game back."""
    if problems := vet(game, word, feedback):
        return game, problems
    if game.status != "ongoing":
        return game, [_game_over(game)]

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
