"""Tables of words: their headings, the column that has the words, and their text.

The text may come from a spreadsheet, be Markdown, or be lined up with spaces.
"""

import csv
import re
from collections.abc import Sequence
from enum import Enum, auto

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.entries import (
    HEADINGS,
    Cells,
    Entries,
    cell,
    is_playable,
    named,
    parts_of,
    speaks_of_words,
)
from wordle_static.formats.wordfiles.plain import MOST_TITLES, several_columns

SAMPLE = 200
"""Rows that are enough to tell what a column holds."""
WIDEST = 100
_MISSING = {"", "na", "n/a", "nan", "null", "none", "unknown", "tba", "tbc", "tbd"}
Rows = Sequence[Sequence[str]]


class Holds(Enum):
    """What most of a column's cells are."""

    WORDS = auto()
    FIGURES = auto()
    """Numbers, dates, and whatever else has a digit."""
    PROSE = auto()
    LABEL = auto()
    """Weekdays, or the same all the way down, like the "Wordle" of `Wordle 12 CIGAR`."""
    OTHER = auto()


def survey(rows: Rows) -> list[Holds]:
    rows = rows[:SAMPLE]
    width = min(max(map(len, rows), default=0), WIDEST)
    return [_holds([cell(row, i) for row in rows]) for i in range(width)]


def _holds(column: list[str]) -> Holds:
    cells = [text for text in map(normalise, column) if text not in _MISSING]
    half = len(cells) / 2
    if sum(map(is_letters, cells)) > half and any(map(is_playable, cells)):
        is_constant = len(cells) > 1 and len(set(cells)) == 1
        return Holds.LABEL if is_constant or all(map(dates.is_weekday, cells)) else Holds.WORDS
    if sum(map(has_digit, cells)) > half:
        return Holds.FIGURES
    return Holds.PROSE if any(" " in text for text in cells) else Holds.OTHER


def has_digit(text: str) -> bool:
    return bool(re.search(r"\d", text))


def heading_of(rows: Rows, *, needs_figures: bool = False) -> int | None:
    """The index of the row of headings. Only titles may stand above it."""
    for index, row in enumerate(rows[: min(MOST_TITLES + 1, len(rows) - 1)]):
        below = rows[index + 1 : index + SAMPLE]
        holds = survey(below)
        if _filled(row) < 2 and cell(row, 0):
            continue
        if needs_figures and Holds.FIGURES not in holds:
            continue
        if _heads_figures(row, holds) and not (needs_figures and len(row) < len(below[-1])):
            if _names_words(row) or not any(map(_names_words, below[:MOST_TITLES])):
                return index
        elif any(
            _heads_words(rows[:index], row, i, [cell(each, i) for each in below])
            for i, kind in enumerate(holds)
            if kind in (Holds.WORDS, Holds.LABEL)
        ):
            return index
    return None


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _heads_figures(row: Sequence[str], holds: Sequence[Holds]) -> bool:
    """Whether it has a name, in any language, above numbers or dates."""
    above = [normalise(cell(row, i)) for i, kind in enumerate(holds) if kind is Holds.FIGURES]
    names = [text for text in above if text not in _MISSING and not has_digit(text)]
    return any(text == "#" or text[0].isalpha() for text in names)


def _names_words(row: Sequence[str]) -> bool:
    return any(normalise(text) in HEADINGS for text in row) and not any(map(str.isdecimal, row))


def _heads_words(above: Rows, row: Sequence[str], index: int, words: list[str]) -> bool:
    """Whether this cell calls its column "word", and is not just that word in a list of words."""
    name = normalise(cell(row, index))
    if len(parts_of(name)) > 3 or not speaks_of_words(cell(row, index)):
        return False
    if any(_filled(title) > 1 and is_playable(cell(title, index)) for title in above):
        return False
    if len(name) not in {len(normalise(word)) for word in words}:
        return True
    is_entry = any(map(has_digit, row)) or {len(text) for text in row if text} == {len(name)}
    return not is_entry


def word_column(table: Cells, place: str) -> int | None:
    """The column that has the words, if any has. A refusal says the headings are at `place`."""
    names = list(map(normalise, table.headings))
    holds = survey(table.rows)
    columns = [i for i, kind in enumerate(holds) if kind is Holds.WORDS]
    columns = columns or [i for i, kind in enumerate(holds) if kind is Holds.LABEL]
    exact = [i for i, name in enumerate(names) if name in HEADINGS]
    exact = [i for i in exact if holds[i : i + 1] != [Holds.FIGURES]]
    first = [i for i in exact if names[i] == HEADINGS[0]]
    columns = first or exact or [i for i in columns if speaks_of_words(table.heading(i))] or columns
    if len(columns) > 1:
        titles = listed(named(table.heading(i) or str(i + 1)) for i in columns[:4])
        raise InputError(f'{place} has words under {titles}; call just one of those "word"')
    return columns[0] if columns else None


def take(table: Cells, index: int, places: Sequence[int], unit: str = "line") -> Entries:
    refuse_too_many(table.rows)
    first, last = (cell(table.rows[i], index) if table.rows else "" for i in (0, -1))
    same_case = (first.islower(), first.isupper()) == (last.islower(), last.isupper())
    if last.lower() == "total" and not same_case:
        table, places = table._replace(rows=table.rows[:-1]), places[:-1]  # a spreadsheet's sums
    heading = table.heading(index)
    origin = f"the column {named(heading)}" if heading else f"column {index + 1}"
    return Entries(table.column(index), places, origin, table, index, unit)


_SEPARATORS = "\t;|,: "
_PASSED_OVER = re.compile(
    r"""[\s,;|"]*$                  # an empty row
    | \s*\#                         # a comment, but no cell like #, #12 or #REF!
      (?!(?:\d*|N/A|[A-Z/0]+[!?])(?:[,;|]|\t.*\t))
    | sep=.?$                       # a hint for Excel
    | (?=.*\|)[-:|\s]*$             # the rule under Markdown's headings
    """,
    re.VERBOSE,
)
_COMMENT = re.compile(r"(?<=\s)#(?!\d).*|(?<=[^\W\d])#(?=[^\W\d]|\s).*")  # but #12 is a number
_NUMBERED = re.compile(r"\b(?:day|wordle|puzzle|game|no\.?) #?(?=\d)", re.IGNORECASE)

_Line = tuple[int, str]


def read(text: str) -> Entries | None:
    """The words of a table, or None if the text is no table, but words alone."""
    lines = [line for line in enumerate(text.split("\n"), 1) if not _PASSED_OVER.match(line[1])]
    refuse_too_many(lines[MOST_TITLES + 1 :])
    sample = [_COMMENT.sub("", text) for _, text in lines[:SAMPLE]]
    dated = sum(dates.find(text) is not None for text in sample)
    if dated and dated >= sum(map(has_digit, sample)) / 2:  # not one `12 march 34`
        lines = [(number, dates.close_up(text)) for number, text in lines]
    separators = [each for each in _SEPARATORS if any(each in text.strip() for text in sample)]
    samples = {separator: _sample(lines, separator) for separator in separators}

    for separator, rows in samples.items():
        heading = heading_of(rows, needs_figures=separator in ": ")
        if heading is not None and (entries := _headed(lines, separator, heading)):
            return entries
    if dated and dated >= len(sample) / 2:
        return _diary(lines)
    for separator, rows in samples.items():
        is_wide = sum(sum(map(bool, row)) > 1 for row in rows) >= len(rows) / 2
        if is_wide and (entries := _unheaded(lines, separator, rows)):
            return entries
    return None


def _sample(lines: Sequence[_Line], separator: str) -> Rows:
    texts = [text.strip(" ") for _, text in lines[:SAMPLE]]
    try:
        return list(map(_cleaned, csv.reader(texts, delimiter=separator, skipinitialspace=True)))
    except csv.Error:  # a cell too long for any table
        return []


def _cleaned(row: list[str]) -> list[str]:
    for index, text in enumerate(row):
        if "#" in text and ((text == "#" and index > 0) or text.startswith("# ")):
            return _cleaned(row[:index])
    return [(_COMMENT.sub("", text) if "#" in text else text).strip() for text in row]


def _rows(lines: Sequence[_Line], separator: str) -> tuple[list[int], list[list[str]]]:
    texts = [text.strip(" ") + "\n" for _, text in lines]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    places, rows, start = [], [], 0
    try:
        for row in reader:
            if reader.line_num > start + 1:  # a cell of several lines, or rows that a quote ate
                [_] = csv.reader(
                    texts[start : reader.line_num],
                    delimiter=separator,
                    skipinitialspace=True,
                    strict=True,
                )
            places.append(lines[start][0])
            rows.append(_cleaned(row))
            start = reader.line_num
    except csv.Error:
        raise InputError(f"line {lines[start][0]} opens a quote that it does not close") from None
    return places, rows


def _headed(lines: Sequence[_Line], separator: str, heading: int) -> Entries | None:
    places, rows = _rows(lines, separator)
    kept = [i for i in range(heading + 1, len(rows)) if rows[i] != rows[heading]]  # joined files
    table = Cells(rows[heading], [rows[i] for i in kept])
    if (index := word_column(table, f"line {places[heading]}")) is None:
        return None
    return _whole(take(table, index, [places[i] for i in kept]))


def _whole(entries: Entries) -> Entries:
    """The same entries, unless a row has another separator, and so would lose its word."""
    assert entries.table
    for index, row in enumerate(entries.table.rows):
        if len(row) == 1 and not is_letters(normalise(cell(row, entries.column))):
            pieces = re.split(f"[{_SEPARATORS}]", row[0])
            if any(map(is_playable, pieces)) and (entries.column or " " not in row[0]):
                raise entries.error(index, "is not separated as the other lines are")
    return entries


def _unheaded(lines: Sequence[_Line], separator: str, sample: Rows) -> Entries | None:
    """The words of a table without headings, if one column has them and the rest plainly not."""
    titles = 0
    while titles < min(MOST_TITLES, len(sample) - 1) and _is_title(sample[titles], sample[-1]):
        titles += 1
    holds = survey(sample[titles:])
    if holds.count(Holds.WORDS) != 1 or not {Holds.FIGURES, Holds.PROSE} & set(holds):
        return None
    index = holds.index(Holds.WORDS)
    places, rows = _rows(lines, separator)
    del places[:titles], rows[:titles]
    beside = (
        text
        for row in rows
        for i, text in enumerate(row)
        if i != index and holds[i : i + 1] != [Holds.LABEL]
    )
    if Holds.PROSE not in holds:
        if any(map(is_playable, beside)):
            return None
    elif len({len(word) for text in beside for word in re.split("[,; ]+", text) if word}) == 1:
        return None  # more words of a list, with other separators
    elif holds.index(Holds.PROSE) < index:
        raise several_columns(places[0])
    return _whole(take(Cells((), rows), index, places))


def _is_title(row: Sequence[str], usual: Sequence[str]) -> bool:
    """A phrase alone in its row, or words alone above rows that have figures."""
    filled = [text for text in row if text]
    if len(filled) == 1:
        return " " in filled[0] and not any(map(str.isdecimal, filled[0].split()[:1]))
    return len(filled) > len(usual) and not any(map(has_digit, filled))


def _diary(lines: Sequence[_Line]) -> Entries:
    """The words of lines that each have a date, in no fixed layout: `Jun 19 2021 Day 0 CIGAR`."""
    places = []
    rows: list[list[str]] = []
    for index, (number, text) in enumerate(lines):
        text = _COMMENT.sub("", text)
        day = dates.find(text)
        rest = _NUMBERED.sub("", text.replace(day, " ", 1) if day else text)
        if day is None and not rows and index < MOST_TITLES and not re.search(r"\d.*[,;\t|]", rest):
            continue  # a title
        words = _words_among(re.split('[\t;|,"]', rest)) or _words_among(
            re.split(r'[\s;|,:"]', rest)
        )
        if len(words) > 1:
            raise InputError(f'line {number} has several words; head one column "word"')
        places.append(number)
        rows.append([day or "", cell(words, 0)])
    table = Cells(("date", ""), rows)
    return take(table, 1, places)._replace(origin="the word beside each date")


def _words_among(cells: list[str]) -> list[str]:
    words = [text for text in map(str.strip, cells) if is_letters(normalise(text))]
    return [word for word in words if not dates.is_weekday(word)] or [
        word for word in words if len(words) == 1 and is_playable(word)
    ]
