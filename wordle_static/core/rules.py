"""The rules, once: how a game gets its target, and the pure step from one state to the next.

Arguments are typed `object` because they come straight from users' programs.
"""

from typing import TYPE_CHECKING

from wordle_static.core.diagnostics import Code, Evidence, Problem
from wordle_static.core.feedback import BETWEEN_BOARDS, GREEN, Feedback, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import is_hole, read_hole, what_fits
from wordle_static.core.knowledge import Knowledge
from wordle_static.core.letters import upper
from wordle_static.core.modes import breach
from wordle_static.core.prose import counted
from wordle_static.core.riddles import is_riddle, wrong_answer
from wordle_static.core.validation import (
    HOW_TO_MARK,
    boards_fault,
    lengths_in_play,
    not_a_string,
    validate,
    word_problem,
)

if TYPE_CHECKING:
    from random import Random


class Targets(tuple[object, ...]):
    """The targets of several boards as a program gave them, before they are validated."""

    __slots__ = ()


def with_plain_target(game: Game, target: object) -> Game | Problem:
    """The game with a target in plain sight, which must be in the list. None gives it none.

    Several boards have a tuple of them, and a problem names the one at fault as `target 2`.
    """
    if target is None:
        return game
    words: tuple[str, ...] = ()
    for n, each in enumerate(target if type(target) is Targets else [target], 1):
        argument = f"target {n}" if n > 1 else "target"
        if not isinstance(each, str):
            return Problem(Code.BAD_SETUP, not_a_string("the target", each), argument)
        words += (game.alphabet.read(each),)
        if problem := word_problem(game, words[-1], argument):
            return problem
    if fault := boards_fault(game, words):
        return Problem(Code.BAD_SETUP, fault, argument)
    return game.with_target(words)


def with_sealed_target(game: Game, words: tuple[str, ...]) -> Game | Problem:
    """The game with a token's targets, which need not be in the list: the real game's may not."""
    if fault := boards_fault(game, words):
        return Problem(Code.BAD_SETUP, f"this token does not fit: {fault}", "token")
    if (length := len(words[0])) in game.setup.lengths:
        return game.with_target(words, sealed=True)
    message = f"the sealed target has {length} letters, but {lengths_in_play(game)}"
    return Problem(Code.BAD_SETUP, message, "token", "give the game the words= it was made with")


def draw(game: Game, chance: "Random") -> str:
    """A likely answer for each board, written as a token holds them.

    People share seeds, so each seed must keep giving the same words.
    """
    words, boards = game.words, game.setup.boards
    pool = words.accepted[: max(len(words.likely), boards)]  # the likely words come first
    return BETWEEN_BOARDS.join(chance.sample(pool, boards))


def move(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """A step, or a hole. In a game that is played live, a hole would be a hint, and is no move."""
    if not is_hole(word, game.setup):
        return step(game, word, feedback)
    hole = read_hole(game, word, feedback)
    if isinstance(hole, Problem):
        return game, [hole]
    if over := _game_over(game):
        return game, [over]
    after = game.with_hole(hole)
    return after, [what_fits(after, hole)]


def validate_move(game: Game, word: object, feedback: object) -> list[Problem]:
    """What is wrong with a move, whatever the rows before it."""
    if not is_hole(word, game.setup):
        return validate(game, word, feedback)
    hole = read_hole(game, word, feedback)
    message = "this guess is left open, in a game that could not be followed"
    return [hole if isinstance(hole, Problem) else Problem(Code.HOLE, message, "word")]


def step(game: Game, word: object, feedback: object = None) -> tuple[Game, list[Problem]]:
    """Play one guess. A move that adds no row gives the same game back."""
    if problems := validate(game, word, feedback):
        return game, problems
    if over := _game_over(game):
        return game, [over]

    guess = game.alphabet.read(str(word))
    claim = None if feedback is None else game.setup.read_feedback(str(feedback))
    if claim and (fault := _misdealt(game, claim)):
        return game, [Problem(Code.BAD_FEEDBACK, fault, "feedback")]
    truth = game.reply(guess) or claim
    if truth is None:
        message = f"{upper(guess)} needs its feedback, since this game has no target"
        how = (
            f'to answer the riddle, add "{GREEN * len(guess)}"' if is_riddle(game) else HOW_TO_MARK
        )
        return game, [Problem(Code.BAD_FEEDBACK, message, "feedback", how)]

    if truth.wins and (wrong := wrong_answer(game, guess)):
        return game, [wrong]

    illegal = breach(game.mode, game.rows, guess, game.witnesses)
    if illegal and game.sealed:  # its colours would be a free clue, and its try could end the game
        return game, [illegal]
    row = Row(guess, truth)
    found = [illegal, _wrong_claim(row, claim)]
    after = game.with_row(row)  # second, so that it has the witnesses to build on
    if may_have_lied(after) and not after.candidate_bits and after.going_on().candidate_bits:
        after = after.going_on()
    if not game.has_host and not after.candidate_bits and game.candidate_bits:
        found.append(_dead_end(after))  # it is said only once
    return after, [problem for problem in found if problem]


def _game_over(game: Game) -> Problem | None:
    last = game.lines()[-1] if game.holes else game.rows[-1] if game.rows else None
    won = game.status == "won" and not may_have_lied(game)
    won |= isinstance(last, Hole) and bool(last.feedback and last.feedback.wins)
    if not won and len(game.holes) < game.tries_left:
        return None
    won |= game.status == "won"
    label = "won here" if won else "this was the last try"
    evidence = Evidence(len(game.rows) - 1, tuple(range(game.words.length)), label)
    reason = "it is already won" if won else f"it had {counted(game.tries, 'try', 'tries')}"
    shown = evidence if isinstance(last, Row) else None
    return Problem(Code.GAME_OVER, f"the game is over: {reason}", "word", evidence=shown)


def may_have_lied(game: Game) -> bool:
    """Whether a last row that is all green may be a lie.

    Where tiles lie and there is no host, all green wins only if no guess follows it.
    """
    return bool(game.setup.variant.lies) and not game.has_host and game.status == "won"


def _misdealt(game: Game, claim: Feedback) -> str | None:
    replies, wanted = claim.by_board, len(game.open_boards) or 1
    if len(replies) != wanted:
        boards = counted(wanted, "board is", "boards are")
        given = f"the feedback is for {counted(len(replies), 'board')}"
        if len(replies) > game.setup.boards:
            return f"{given}, but {boards} open"
        advice = "put / between theirs" if len(replies) < wanted else "leave out those that are won"
        return f"{given}, but {boards} open; {advice}"
    if sum(marks.wins for marks in replies) > 1:
        return "one guess cannot win two boards, since their targets differ"
    return None


def _wrong_claim(row: Row, claim: Feedback | None) -> Problem | None:
    if claim is None or claim == row.feedback:
        return None
    message = f"{upper(row.word)} scores {row.feedback}, not {claim}"
    hint = "a game with a target needs no feedback: correct it or leave it out"
    return Problem(Code.WRONG_FEEDBACK, message, "feedback", hint, replacements=(row.feedback,))


def _dead_end(game: Game) -> Problem:
    number, board = next(each for each in enumerate(game.boards, 1) if not each[1].candidate_bits)
    this = f"board {number}'s feedback" if game.setup.boards > 1 else "this feedback"
    if reason := Knowledge(board.plain_rows, game.words.length).contradiction():
        return Problem(Code.CONTRADICTION, f"{this} is impossible: {reason}", "feedback")
    hint = "a tile may be mistyped, or the game's word may be missing from the list"
    return Problem(Code.NO_CANDIDATES, f"no word in the list fits {this}", "feedback", hint)
