"""The guess that is being typed: which game it is in, what could finish it, and writing it."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lsprotocol import types

from wordle_static.check import Report, Step
from wordle_static.check.placing import is_editable, replacement
from wordle_static.core import holes
from wordle_static.core.codes import as_text, in_order
from wordle_static.core.diagnostics import Edit, InputError, Span
from wordle_static.core.feedback import Hole
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import escaped
from wordle_static.files.lists import accepts
from wordle_static.files.reading import LARGEST_FILE, MEGABYTE
from wordle_static.lsp.document import Document, Point, covers
from wordle_static.lsp.features import OddsOf

_NO_WORD_YET = re.compile(r"\.guess\(\)|(?<!\bW)\.(?:g|gu|gue|gues|guess|guess\()?\s*$")
_ENDINGS = [end + more for end in ("", '")', "')", "X)", '"")') for more in ("", ")", "))")]


class Turn(NamedTuple):
    """The next guess of a game in a file."""

    typed: Document
    document: Document
    """The same, but with any half-typed guess on `line` closed, so that it can be checked."""
    line: int
    end: Step

    @property
    def unplayed(self) -> Step | None:
        """A guess that stands ready for this turn: an empty one on the line, or a faulty last."""
        steps = [s for s in self.end.chain()[1:] if not (s.row or s.is_hole)]
        empty = (s for s in steps if not s.move[0] and s.call.end_lineno == self.line)
        return next(empty, self.end if self.end in steps else None)

    @property
    def game(self) -> Game:
        return (self.unplayed or self.end).game

    @property
    def awaited(self) -> str | None:
        """A word that has been written for this turn, and lacks only its feedback."""
        word = self.game.alphabet.read(str(self.unplayed.move[0])) if self.unplayed else ""
        return word if accepts(self.game.setup.lexicon, word) else None

    def again_in(self, typed: Document) -> "Turn | None":
        """The same turn after the player has typed on, if it is still to be played."""
        document = _closed(typed, self.line)
        turns = (Turn(typed, document, self.line, end) for end in document.report.games)
        same = (turn for turn in turns if turn.game == self.game)
        return min(same, key=lambda t: abs(t.end.call.lineno - self.end.call.lineno), default=None)

    @property
    def has_error(self) -> bool:
        """Whether the game has one, silenced or not. It then has no result to share."""
        own = set(self.end.chain())
        return any(f.diagnostic.is_error and f.step in own for f in self.document.report.findings)

    def edit(self, word: str) -> Edit | None:
        """The edit that plays a word. The checker tries each place, and there may be none."""
        chain = self.end.chain()
        at = chain.index(self.unplayed) - 1 if self.unplayed else len(chain)
        wanted = _words(self.end)
        wanted[at : at + 1] = [word]
        for edit in self._filling(self.unplayed, word) if self.unplayed else self.additions(word):
            line, column, _, end_column = edit.span
            text = self.document.source.lines[line - 1]
            text = text[: column - 1] + edit.text + text[end_column - 1 :]
            if wanted in map(_words, self.typed.with_line(line, text).report.games):
                whole_line = Span(line, 1, line, len(self.typed.source.lines[line - 1]) + 1)
                return edit if self.document is self.typed else Edit(whole_line, text)
        return None

    def _filling(self, step: Step, word: str) -> Iterator[Edit]:
        """A word that is legal, or has its feedback, may have been played elsewhere, and stays."""
        argument, (_, feedback) = step.arguments["word"], step.move
        if is_editable(argument) and not (self.awaited or feedback):
            [edit] = replacement(self.document.source, argument, word, "word").edits
            needs_feedback = feedback is None and not step.game.has_host
            yield edit._replace(text=edit.text + ', ""' * needs_feedback)

    def additions(self, word: str, feedback: str = "") -> Iterator[Edit]:
        """The places to try for one more guess: on a line of its own, and after the last call."""
        source = self.document.source
        argument = f"W.{upper(word)}" if _in_types(self.typed) else f'"{escaped(upper(word))}"'
        call = f".guess({argument})" if self.game.has_host else f'.guess({argument}, "{feedback}")'
        _, _, line, column = source.span(self.end.calls[0])
        text = source.lines[line - 1]
        if text[column - 1 :].strip()[:1] in ("", "#"):
            indent = text[: len(text) - len(text.lstrip())]
            yield Edit(Span(line, len(text) + 1, line, len(text) + 1), f"\n{indent}{call}")
        yield Edit(Span(line, column, line, column), call)


def turn_on(typed: Document, line: int | None) -> Turn:
    """The turn of the game on a line, or else of the last game. If there is none, it says why."""
    if typed.is_too_long:
        raise InputError(f"this file is over {LARGEST_FILE // MEGABYTE} MB, so it is not checked")
    line = line or len(typed.source.lines)
    document = _closed(typed, line)
    report, describe = document.report, document.source.cells.describe
    if not report.parsed:
        found = report.diagnostics[0]
        raise InputError(f"{describe(found.span.line)} is not Python yet: {found.message}")
    if end := document.game_on(line):
        return Turn(typed, document, line, end)
    followed = [end.chain()[0].calls[0] for end in report.games]
    starts = sorted([*followed, *report.unfollowed], key=lambda call: call.lineno)
    for call in [*[call for call in starts if call.lineno <= line][-1:], *starts[-1:]]:
        if call in report.unfollowed:
            why = _why_unfollowed(report, call)
            raise InputError(f"the game on {describe(call.lineno)} cannot be followed: {why}")
    if not report.games:
        raise InputError("there is no game in this file")
    return Turn(typed, document, line, report.games[-1])


def _why_unfollowed(report: Report, call: ast.expr) -> str:
    match [found for found in report.findings if found.calls[:1] == (call,)], call:
        case [found, *_], _:
            return found.diagnostic.message
        case _, ast.Call(ast.Attribute(attr="random")):
            return "it draws another word on each run, so give it a seed, as in random(7)"
    return "it is set up only at run time"


def _closed(document: Document, line: int) -> Document:
    """The document with the half-typed guess on a line closed, if it has one."""
    if line > len(document.source.lines):
        return document
    typed = document.source.lines[line - 1]
    text = _NO_WORD_YET.sub(".guess(W.X)" if _in_types(document) else '.guess("")', typed, 1)
    if not document.report.parsed:
        return _first_to_parse(document, line, (text + ending for ending in _ENDINGS))
    closed = document if text == typed else document.with_line(line, text)
    return closed if len(closed.report.steps) > len(document.report.steps) else document


def _first_to_parse(document: Document, line: int, texts: Iterable[str]) -> Document:
    trials = (document.with_line(line, text) for text in texts)
    return next((each for each in trials if each.report.parsed), document)


def _in_types(document: Document) -> bool:
    return "wordle_static.typelevel" in document.source.text


def _words(end: Step) -> list[str]:
    return [end.game.alphabet.read(str(step.move[0])) for step in end.chain()[1:]]


_MOST_ITEMS = 2000  # more than any one initial has in the shipped lists
_OPENING = re.compile(r"""(?:[(=,[]|^)\s*(?P<opener>["']|W\.)(?P<typed>[^"'\s]*)$""")


def complete(document: Document, point: Point, odds_of: OddsOf) -> types.CompletionList | None:
    """The words that could finish the guess under the cursor."""
    line, column = point
    text = document.source.lines[line - 1]
    if not (opening := _OPENING.search(text[: column - 1])):
        return None
    report = _closed_at(document, point, opening["opener"]).report
    guesses = (step for step in report.steps if step.previous)
    span = report.source.span
    step = next((s for s in guesses if covers(span(s.arguments["word"].node), point)), None)
    if not step or not step.previous or step.previous.game.status != "ongoing":
        return None

    game, typed = step.previous.game, opening["typed"]
    prefix, quote = game.alphabet.read(typed), opening["opener"].removeprefix("W.")
    spell = as_text if typed.islower() and quote else upper
    tail = text[column - 1 :]
    is_closed = game.alphabet.name and quote and quote in tail  # its tiles may be no letters
    rest = re.split(quote if is_closed else r"\W", tail, maxsplit=1)[0]
    whole_word = document.location(Span(line, column - len(typed), line, column + len(rest))).range
    # In a riddle, any choice or order of words that went by the rows would solve it.
    known, feedback = (game.before(0), None) if report.is_in_riddle(step) else (game, step.move[1])
    words = _legal_words(known, prefix, feedback, odds_of)
    items = [
        types.CompletionItem(
            label=spell(word),
            kind=types.CompletionItemKind.Constant,
            sort_text=f"{rank:05}",
            text_edit=types.TextEdit(whole_word, escaped(spell(word), quote)),
        )
        for rank, word in enumerate(islice(words, _MOST_ITEMS))
    ]
    return types.CompletionList(is_incomplete=len(items) == _MOST_ITEMS, items=items)


def _legal_words(game: Game, prefix: str, feedback: object, odds_of: OddsOf) -> Iterator[str]:
    """The words to offer, in order. If the feedback is written already, those that can earn it."""
    hole = holes.read_hole(game, ..., feedback) if feedback and not game.secret else None
    words: Iterable[str]
    if isinstance(hole, Hole):
        after = game.with_hole(hole)
        words = after.words.columns.words_in(holes.choices(after, hole))
    else:
        first = [] if game.has_host else odds_of(game).likeliest_first(game.candidates())
        words = dict.fromkeys([*first, *in_order(game.words.accepted)])
    # Ultra's legal words are exactly the candidates, which a game with a target keeps to itself.
    mode = Mode.HARD if game.mode is Mode.ULTRA and game.has_host else game.mode
    matching = (word for word in words if word.startswith(prefix))
    return (word for word in matching if not breach(mode, game.rows, word, game.witnesses))


def _closed_at(document: Document, point: Point, opener: str) -> Document:
    """The document with the word under the cursor closed, if it does not parse as it is."""
    if document.report.parsed:
        return document
    line, column = point
    text, closer = document.source.lines[line - 1], "X" if opener == "W." else opener
    head, tail = text[: column - 1] + closer, text[column - 1 :]
    return _first_to_parse(document, line, (head + end for end in (tail, f"){tail}", ")", "))")))
