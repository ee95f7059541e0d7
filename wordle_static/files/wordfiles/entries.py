"""The words of a table: those under its header, those of rows with one shape, or loose words."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from wordle_static.core.alphabets import Alphabet
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters
from wordle_static.core.prose import counted, listed, printable, quoted
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.files.wordfiles import figures
from wordle_static.files.wordfiles.table import (
    Holds,
    Row,
    Table,
    cell,
    column_for,
    kind_of,
    named,
    plain_name,
)

ASK_FOR_A_HEADER = 'add a header that calls one column "word"'
_WAY_OUT = f"put # before a title, or {ASK_FOR_A_HEADER}"
_STRANGE_SIGN = r"""[][{}()<>=/\\:`"|\x00-\x1f]"""
_WIDEST = 100
_FIGURES = (Holds.DATE, Holds.FIGURE)


class Entries(NamedTuple):
    """The words of a file, each with its row of a table."""

    table: Table
    columns: Sequence[Holds | None] = (Holds.WORD,)
    """What each column is for. Just one is for words."""

    @property
    def words(self) -> list[str]:
        """In order and as written, so some may be blank, or no words at all."""
        return self.table.column(self.columns.index(Holds.WORD))

    def find(self, *wanted: Holds | None) -> list[int]:
        return [index for index, holds in enumerate(self.columns) if holds in wanted]

    def only(self, wanted: Holds, name: str) -> int | None:
        """The column for something. Of several, it is the one that has just this name."""
        return _only(self.table, self.find(wanted), name)

    def notes(self, name: str) -> list[str]:
        """A line on what was taken, unless that goes without saying."""
        table, origin = self.table, self.table.origin
        if self.columns[1:] or (table.header and len(table.header[0]) == len(self.words[0])):
            origin = table.title_of(self.columns.index(Holds.WORD))
        count = counted(sum(map(bool, self.words)), "word")
        return [printable(f"{name}: took {origin}, {count}")] if origin else []


def is_header(top: Table, index: int) -> bool:
    """Whether a row names a column of words, and could not as well be a row of words."""
    row, below = top.rows[index], top.rows[index + 1 :]
    at = next((i for i, name in enumerate(row) if column_for(name) is Holds.WORD), None)
    if at is None or _has_figure(row):
        return False
    names, is_spaced = list(filter(None, row)), top.separator == " "
    is_known, is_word = all(map(column_for, names)), "word" in map(plain_name, names)
    excess = _width(row) - _width(below[0] if below else ())
    if names[1:] and below and _has_figure(below[0]):
        return not is_spaced or excess == 0 or (is_known and excess < 0)
    if any(_width(each) == _width(row) and is_letters("".join(each)) for each in top.rows[:index]):
        return False  # the words have begun
    if not below:
        return is_known and (is_word or bool(names[1:]))
    if is_word and names[1:] and not is_spaced:
        return len({len(text) for each in (row, *below) for text in each if text}) > 1
    if excess < 0 or (is_spaced and excess):
        return False
    if not index and (top.is_csv and not is_spaced if names[1:] else is_word):
        return is_word or len(set(map(len, names))) > 1
    lengths = {len(word) for each in below if is_letters(word := cell(each, at))}
    return len(lengths) == 1 and len(row[at]) not in lengths


def _has_figure(row: Row) -> bool:
    return any(kind_of(text) in _FIGURES for text in row)


def _width(row: Row) -> int:
    return max((n for n, text in enumerate(row, 1) if text), default=0)


def in_table(table: Table, alphabet: Alphabet) -> Entries:
    refuse_too_many(table.rows)
    if table.origin:
        return Entries(table)
    if table.header:
        return _without_total(_under_header(table))
    if alphabet.symbols:
        return _of_symbols(table)
    if table.separator and table.rows and re.search(r"= ?[-+.]?\d", " ".join(table.rows[0])):
        table = table._replace(rows=[" ".join(row).replace("=", " ").split() for row in table.rows])
    if any(row[1:] and _has_figure(row) and sum(map(bool, row)) > 1 for row in table.rows):
        return _without_total(_of_one_shape(table))
    return _loose(table)


def _only(table: Table, found: Sequence[int], name: str) -> int | None:
    found = [i for i in found if plain_name(cell(table.header, i)) == name] or found
    if found[1:]:
        titles = listed(named(cell(table.header, i) or str(i + 1)) for i in found[:4])
        raise InputError(f'the columns {titles} are alike; head just one of them "{name}"')
    return found[0] if found else None


def _under_header(table: Table) -> Entries:
    columns, width = list(map(column_for, table.header)), len(table.header)
    at = _only(table, [i for i, holds in enumerate(columns) if holds is Holds.WORD], "word")
    if at is None:
        raise InputError('it has no column of words; call one "word"')
    if not table.rows:
        raise InputError("it has a header, but nothing under it")
    if table.separator == " " and None in columns and not _has_figure(table.rows[0]):
        raise InputError("spaces do not show its columns; part them with commas or tabs")
    for index, row in enumerate(table.rows):
        if any(row[width:]):
            raise table.error(index, "has more cells than the header; put quotes round a note")
        if table.separator == " " and len(row) < width:
            raise table.error(index, "has fewer cells than the header; write - for an empty one")
        if len(row) == 1 < width and re.search(r"[\t;,|]|\d \w|\w \d", row[0]):
            raise table.error(index, "is not separated as the header is")
    others = (None if holds is Holds.WORD else holds for holds in columns)
    return Entries(table, [Holds.WORD if i == at else holds for i, holds in enumerate(others)])


def _of_one_shape(table: Table) -> Entries:
    """Rows that each have one word, with dates and figures in the same places as in the first."""
    first = table.rows[0]  # where it says n/a, a later row tells what that stands for
    shape = [_kind_under(table, i) if text else None for i, text in enumerate(first[:_WIDEST])]
    if shape.count(Holds.WORD) != 1:
        has = "several words" if Holds.WORD in shape else "no word"
        raise table.error(0, f"has {has}, in rows with numbers or dates; {_WAY_OUT}")
    for index, row in enumerate(table.rows):
        kinds = list(map(kind_of, row))
        fits = kinds == shape or all(
            k in (None, wanted) or (wanted is Holds.FIGURE and text.isdecimal())
            for text, k, wanted in zip_longest(row, kinds, shape)
        )
        if not fits or kinds == [Holds.WORD] != shape:
            raise table.error(index, f"is not like {table.unit} {table.places[0]}; {_WAY_OUT}")
    entries = Entries(table, shape)
    _refuse_signs(table, entries.words)
    return entries


def _kind_under(table: Table, column: int) -> Holds | None:
    """That of the first cell, but 20110312 is a date only among dates."""
    cells = filter(kind_of, (cell(row, column) for row in table.rows))
    first = next(cells, "")
    is_count = first.isdecimal() and Holds.FIGURE in map(kind_of, cells)
    return Holds.FIGURE if is_count else kind_of(first)


def _loose(table: Table) -> Entries:
    """Every word, whichever line it is on."""
    rows = [row if len(row) == 1 else [c for c in row if c not in ("", "-")] for row in table.rows]
    wide = [index for index, row in enumerate(rows) if row[1:]]
    _refuse_signs(table, list(map(" ".join, rows)))
    for index in wide:
        has_note = not all(word[0].isalpha() and " " not in word for word in rows[index])
        if has_note or (rows[1:] and (table.is_csv or not table.separator)):
            raise table.error(index, f"has several words, and some may be notes; {_WAY_OUT}")
    if wide and wide[-1] == len(wide) - 1 < len(rows) - 2:
        raise table.error(0, "may be a title; put # before it, or give each word a line")
    for index, row in enumerate(rows):
        if " " in cell(row, 0):
            raise table.error(index, "may be a title; put # before it, or give each word a line")
    return _one_to_a_row(table, rows)


def _one_to_a_row(table: Table, rows: Sequence[Row]) -> Entries:
    words = [word for row in rows for word in row]
    refuse_too_many(words)
    places = [place for place, row in zip(table.places, rows, strict=True) for _ in row]
    return Entries(table._replace(rows=list(zip(words)), places=places))


def _refuse_signs(table: Table, texts: Sequence[str]) -> None:
    """Refuse what shows that the file is of another kind, whose words would be left out."""
    if not re.search(_STRANGE_SIGN, "".join(texts)):
        return
    for index, text in enumerate(texts):
        if kind_of(text) and (sign := re.search(_STRANGE_SIGN, text)):
            kinds = "if it is JSON, a script or Hunspell's, end its name in .json, .js or .dic"
            cure = f"put # before each line of a title, or {kinds}"
            raise table.error(index, f"has {quoted(sign[0])}, which is no part of a word; {cure}")


def _of_symbols(table: Table) -> Entries:
    """Any sign may be a tile, so only a date or a weight of another length can be told apart."""
    rows = table.rows
    if rows and all(len(row) == 2 and re.fullmatch(r"\d{4}-\d\d-\d\d", row[0]) for row in rows):
        return Entries(table, (Holds.DATE, Holds.WORD))
    way_out = "put each word on a line of its own, or write them as a JSON array of strings"
    for index, row in enumerate(rows):
        if sign := re.search('[,;"]', "".join(row)):
            raise table.error(
                index, f"has {quoted(sign[0])}, which may be a tile or not; {way_out}"
            )
    if uneven := [index for index, row in enumerate(rows) if len(set(map(len, row))) > 1]:
        if all(len(row) == 2 and kind_of(row[1]) is Holds.FIGURE for row in rows):
            return Entries(table, (Holds.WORD, Holds.FIGURE))
        raise table.error(uneven[0], f"has several words, and some may be notes; {way_out}")
    return _one_to_a_row(table, rows)


def _without_total(entries: Entries) -> Entries:
    """The entries without a spreadsheet's last row of sums, which is not the word TOTAL."""
    table, at = entries.table, entries.columns.index(Holds.WORD)
    if not table.rows[2:] or cell(table.rows[-1], at).lower() != "total":
        return entries
    sums = entries.find(Holds.WEIGHT) + [i for i in entries.find(Holds.FIGURE) if i > at]
    if not sums or any(table.column(i)[-1] for i in entries.find(Holds.DATE, Holds.DAY)):
        return entries
    if not any(figures.ends_with_sum(table, index) for index in sums):
        raise table.error(-1, "may be a sum; delete it, or move it up if TOTAL is a word")
    return entries._replace(table=table._replace(rows=table.rows[:-1], places=table.places[:-1]))
