"""A page as HTML for a notebook.

Styles are inline, because notebooks drop style sheets, and text takes the theme's own colour. A
mark has a shape as well as a colour, and its letter stands beside the row, for viewers that drop
inline styles too.
"""

from collections.abc import Collection, Iterable
from html import escape
from typing import assert_never

from wordle_static.core.feedback import COLOUR_NAMES, GREEN, GREY, YELLOW, Palette, Row
from wordle_static.core.letters import faces, upper
from wordle_static.core.prose import counted
from wordle_static.render.page import (
    Block,
    Board,
    Branch,
    Chart,
    Histogram,
    Line,
    Note,
    Page,
    Table,
    Words,
)

_MOST_WORDS_UNFOLDED = 200
_LONGEST_BAR, _TALLEST_BAR = 20, 3  # ems
_MOST_BARS = 60
_GREEN, _NEUTRAL = "#3f7a3a", "#888888"
_TILE = (
    "display:inline-block;box-sizing:border-box;width:2em;height:2em;margin:0.1em;line-height:1.8em;"
    "text-align:center;vertical-align:middle;font-weight:bold;"
)
_MARKS = {
    GREEN: f"background-color:{_GREEN};color:#ffffff;border:0.1em solid {_GREEN}",
    YELLOW: "background-color:#e3c347;color:#000000;border:0.1em solid #a88a10;border-radius:1em",
    GREY: f"border:0.1em solid {_NEUTRAL}",
}
_EMPTY = f"border:0.1em dotted {_NEUTRAL}"
_MONOSPACE = "font-family:monospace"


def draw(page: Page) -> str:
    paragraphs = (_tag("div", map(_block, each), "margin:0.6em 0") for each in page if each)
    # The classes keep MathJax from reading users' dollar signs.
    return _tag("div", paragraphs, **{"class": "wordle-static tex2jax_ignore mathjax_ignore"})


def _tag(name: str, inside: Iterable[str], style: str = "", **attributes: str) -> str:
    """An element around `inside`, which is HTML already."""
    given = {"style": style, **attributes}
    opening = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    return f"<{name}{opening}>{inside if isinstance(inside, str) else ''.join(inside)}</{name}>"


def _block(block: Block) -> str:
    match block:
        case Line(text, lead):
            bold = _tag("b", escape(lead)) if lead else ""
            return _tag("div", bold + escape(text), "white-space:pre-wrap")
        case Note(text):
            return _tag("div", escape(text), "margin-left:1.5em;max-width:50em")
        case Board():
            return _board(block)
        case Words(words):
            listing = _tag("div", escape(upper(" ".join(words))), f"{_MONOSPACE};max-width:50em")
            folded = len(words) > _MOST_WORDS_UNFOLDED
            return _tag("details", [_tag("summary", "Show them"), listing]) if folded else listing
        case Table():
            return _table(block)
        case Histogram():
            return _tag("div", (_bar(*bar) for bar in block.bars()))
        case Chart():
            return _chart(block)
        case Branch():
            return _branch(block)
        case _:
            assert_never(block)


def _row(row: Row, underlined: Collection[int] = ()) -> str:
    if not row.feedback:  # a hole
        return "".join(_tag("span", escape(face), _TILE + _EMPTY) for face in faces(row.word))
    if len(boards := row.feedback.by_board) > 1:
        return " ".join(_row(Row(row.word, marks)) for marks in boards)
    tiles = (
        _tag(
            "span",
            _tag("u", escape(face)) if c in underlined else escape(face),
            _TILE + _MARKS[mark] + (";outline:0.2em solid #e5484d" if c in underlined else ""),
            title=COLOUR_NAMES[mark],
        )
        for c, (face, mark) in enumerate(zip(faces(row.word), row.feedback, strict=True))
    )
    marks = _tag("span", f" {escape(row.feedback)}", f"{_MONOSPACE};opacity:0.7")
    return _tag("span", [*tiles, marks], "white-space:nowrap")


def _board(board: Board) -> str:
    lines = [
        _row(row, [tile.column for tile in board.underlined if tile.row == r])
        + (f" {escape(board.remarks[r])}" if board.remarks[r:] else "")
        for r, row in enumerate(board.rows)
    ]
    lines += [_tag("span", "", _TILE + _EMPTY) * length for length in board.empty]
    return _tag("div", (_tag("div", line) for line in lines), "margin-bottom:0.3em")


def _table(table: Table) -> str:
    def line(kind: str, cells: Iterable[str | Row]) -> str:
        drawn = (
            _tag(
                kind,
                _row(cell) if isinstance(cell, Row) else escape(cell),
                f"text-align:{'right' if column.digits else 'left'};padding:0.1em 0.6em",
            )
            for cell, column in zip(cells, table.columns, strict=True)
        )
        return _tag("tr", drawn)

    head = _tag("thead", line("th", (column.heading for column in table.columns)))
    body = _tag("tbody", (line("td", row) for row in table.rows))
    return _tag("table", [head, body], "width:auto;margin-left:0;font-size:inherit")


def _bar(guesses: int, count: int, share: float) -> str:
    """A histogram's bar. It is a border, since printers leave backgrounds out."""
    box = "display:inline-block;vertical-align:middle"
    length = max(share * _LONGEST_BAR, 0.1) if count else 0
    label = _tag("span", f"{guesses}:", f"{box};width:2em")
    bar = _tag("span", "", f"{box};width:{length:.2f}em;border-top:1em solid {_GREEN}")
    return _tag("div", [label, bar, f" {count:,}"])


def _chart(chart: Chart) -> str:
    box = "display:inline-block;vertical-align:bottom"
    bar = f"{box};width:0.5em;margin-right:0.1em;border-top:{{:.2f}}em solid {_GREEN}"
    bars = (_tag("span", "", bar.format(0.1 + h * _TALLEST_BAR)) for h in chart.bars(_MOST_BARS))
    title = _tag("span", escape(chart.title), f"{box};width:3em")
    return _tag("div", [title, *bars, f" {chart.scale}"], "margin:0.4em 0;white-space:nowrap")


def _branch(branch: Branch) -> str:
    """A branch that folds. There are thousands, so they have the font's squares and no tiles."""
    feedback = branch.feedback
    after = f"{Palette.CLASSIC.draw(feedback)} <tt>{escape(feedback)}</tt> " if feedback else ""
    label = after + _tag("b", escape(upper(branch.guess)))
    if not (inside := list(map(_branch, branch.branches))):
        return _tag("div", label, "margin-left:1.1em")
    summary = _tag("summary", f"{label} ({counted(branch.answers, 'answer')})")
    return _tag("details", [summary, _tag("div", inside, "margin-left:1.5em")])
