"""Completing the word of a guess."""

import re
from itertools import islice

from lsprotocol import types

from wordle_static.checker import Report, check_text
from wordle_static.core.codes import as_text, in_order
from wordle_static.core.diagnostics import Span
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode, breach
from wordle_static.core.prose import escaped
from wordle_static.lsp.document import Document, Point, covers

_MOST_ITEMS = 2000  # more than any one initial has in the shipped lists
_OPENING = re.compile(r"""(?:[(=,[]|^)\s*(?P<opener>["']|W\.)(?P<typed>[^"'\s]*)$""")


def complete(document: Document, point: Point) -> types.CompletionList | None:
    line, column = point
    text = document.source.lines[line - 1]
    opening = _OPENING.search(text[: column - 1])
    game = opening and _game_before(document, point, opening["opener"])
    if not opening or not game or game.status != "ongoing":
        return None

    typed = opening["typed"]
    prefix, quote = game.alphabet.read(typed), opening["opener"].removeprefix("W.")
    spell = as_text if typed.islower() and quote else upper
    tail = text[column - 1 :]
    is_closed = game.alphabet.name and quote and quote in tail  # its tiles may be no letters
    rest = re.split(quote if is_closed else r"\W", tail, maxsplit=1)[0]
    whole_word = document.range(Span(line, column - len(typed), line, column + len(rest)))
    # Ultra's legal words are exactly the candidates, which a game with a target keeps to itself.
    mode = Mode.HARD if game.mode is Mode.ULTRA and game.has_host else game.mode
    matching = (word for word in _in_order(game) if word.startswith(prefix))
    legal = (word for word in matching if not breach(mode, game.rows, word, game.witnesses))
    items = [
        types.CompletionItem(
            label=spell(word),
            kind=types.CompletionItemKind.Constant,
            sort_text=f"{rank:05}",
            text_edit=types.TextEdit(whole_word, escaped(spell(word), quote)),
        )
        for rank, word in enumerate(islice(legal, _MOST_ITEMS))
    ]
    return types.CompletionList(is_incomplete=len(items) == _MOST_ITEMS, items=items)


def _in_order(game: Game) -> list[str]:
    first = () if game.has_host else game.candidates()
    return list(dict.fromkeys([*first, *in_order(game.words.accepted)]))


def _game_before(document: Document, point: Point, opener: str) -> Game | None:
    """The game that the guess under the cursor is made in. It is usually half-typed."""
    if document.report.parsed:
        return _game_in(document.report, point)
    line, column = point
    lines = document.source.lines
    head, tail = lines[line - 1][: column - 1], lines[line - 1][column - 1 :]
    closer = "X" if opener == "W." else opener
    for ending in (f"{closer}{tail}", f"{closer}){tail}", f"{closer})", f"{closer}))"):
        mended = "\n".join([*lines[: line - 1], head + ending, *lines[line:]])
        if (report := check_text(mended, document.source.filename, document.project)).parsed:
            return _game_in(report, point)
    return None


def _game_in(report: Report, point: Point) -> Game | None:
    for step in report.steps:
        if step.previous and covers(report.source.span(step.arguments["word"].node), point):
            return step.previous.game
    return None
