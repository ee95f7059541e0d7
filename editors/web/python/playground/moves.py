"""Writing a player's move into the file. The checker tries it first, so a bad one costs nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle_static.check import Step
from wordle_static.check.edits import spliced
from wordle_static.check.findings import doubted_boards
from wordle_static.check.placing import is_editable, replacement
from wordle_static.core.diagnostics import Code, Edit, InputError, Span
from wordle_static.core.feedback import GREEN, MARKS, Feedback, Palette, Replies
from wordle_static.core.letters import LENGTHS, upper
from wordle_static.core.riddles import is_riddle
from wordle_static.core.validation import validate
from wordle_static.lsp.document import Document
from wordle_static.lsp.guesses import Turn

_MOST_REPAIRS = 8


class Move(NamedTuple):
    word: str
    marks: Sequence[str]
    """For each board, in a game that is copied from elsewhere."""
    row: int | None
    """The row that it corrects, from 0. Otherwise it is the next guess."""


class Repair(NamedTuple):
    title: str
    text: str
    """The whole file, once it is repaired."""


class Refused(NamedTuple):
    reason: str
    words: Sequence[str] = ()
    """What the player may have meant."""
    repairs: Sequence[Repair] = ()


def play(turn: Turn, move: Move) -> Turn | Refused:
    """The turn after a move, in the file as it would then be."""
    if not turn.typed.report.parsed:
        raise InputError("the code is not Python yet; press Edit code to mend it")
    old = _step_to_rewrite(turn, move.row)
    game = old.previous.game if old and old.previous else turn.game
    if game.has_host:
        feedback = None
    elif move.row is None and is_riddle(game):
        feedback = GREEN * game.words.length
    else:
        marks = zip(move.marks, game.boards, strict=False)
        feedback = str(Replies.of(Feedback(each) for each, board in marks if board.status != "won"))
    for problem in validate(game, move.word, feedback):
        return Refused(problem.message, list(map(upper, problem.replacements)))

    chain = turn.end.chain()
    at, word = chain.index(old) if old else len(chain), game.alphabet.read(move.word)
    additions = ([edit] for edit in turn.additions(word, feedback or ""))
    for edits in [list(_rewriting(turn, old, word, feedback))] if old else additions:
        if after := _with_word_at(turn, edits, at, word):
            return _judged(after, at)
    raise InputError("a guess cannot be written into this game; edit the code to add it")


def repairs(turn: Turn) -> list[Repair]:
    """The smallest changes of tiles that would let a likely word fit."""
    doubted = doubted_boards(turn.end, turn.document.source)
    fixes = [fix for board in doubted for fix in board.fixes()]
    return [Repair(fix.title, _edited(turn.document, fix.edits)) for fix in fixes[:_MOST_REPAIRS]]


def _step_to_rewrite(turn: Turn, row: int | None) -> Step | None:
    """The row that is corrected, the first hole, or a last guess that has made no row."""
    if row is None:
        return next((step for step in turn.end.chain() if step.is_hole), turn.unplayed)
    if not (steps := turn.end.row_steps()[row:]):
        raise InputError("that row is no longer in the game")
    return steps[0]


def _rewriting(turn: Turn, step: Step, word: str, feedback: str | None) -> Iterator[Edit]:
    """A hole keeps its feedback, which the word must earn."""
    source, wanted = turn.document.source, {"word": word}
    if feedback and "feedback" not in step.arguments:
        end = source.span(step.arguments["word"].passed)[2:]
        yield Edit(Span(*end, *end), f', "{feedback}"')
    elif feedback and not step.is_hole:
        wanted["feedback"] = feedback
    for name, text in wanted.items():
        if not (is_editable(argument := step.arguments[name]) and argument.is_in_place):
            raise InputError("this guess is not written in its call; edit the code to change it")
        yield from replacement(source, argument, text, name).edits


def _with_word_at(turn: Turn, edits: Iterable[Edit], at: int, word: str) -> Turn | None:
    """The same game after some edits, if they do make this word that step of it."""
    document = turn.document.with_text(_edited(turn.document, edits))
    for end in document.report.games:
        chain = end.chain()
        is_same = end.line == turn.end.line and len(chain) == max(len(turn.end.chain()), at + 1)
        if is_same and end.game.alphabet.read(str(chain[at].move[0])) == word:
            return Turn(document, document, turn.line, end)
    return None


def _judged(after: Turn, at: int) -> Turn | Refused:
    """A move may also spoil the rows below it. A fault above it is none of its doing."""
    own = set(after.end.chain()[at:])
    for found in after.document.report.findings:
        if found.step in own and found.diagnostic.is_error and found.diagnostic.code != Code.HOLE:
            return Refused(_in_squares(found.diagnostic.message), repairs=repairs(after))
    return after


def _in_squares(message: str) -> str:
    """A player of the page has not been told of the marks g, y and b."""
    marks = rf"\b[{''.join(MARKS)}]{{{LENGTHS[0]},}}\b"
    return re.sub(marks, lambda found: Palette.CLASSIC.draw(Feedback(found[0])), message)


def _edited(document: Document, edits: Iterable[Edit]) -> str:
    [text] = spliced([document.source.text], edits)
    return text
