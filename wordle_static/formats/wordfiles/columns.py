"""The choice of a table's words: one column, the word beside each date, or else every word.

Where two choices are plausible, the file is refused with a way out.
"""

import re
from collections.abc import Sequence

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import listed, quoted
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.table import (
    HEADINGS,
    SAMPLE,
    WIDEST,
    Entries,
    Holds,
    Row,
    Table,
    cell,
    has_digit,
    is_playable,
    named,
    speaks_of_numbers,
    speaks_of_words,
    stands_out,
    survey,
)
from wordle_static.formats.wordfiles.text_file import SEPARATORS

_LABEL = r"(?i)\b(?:day|wordle|puzzle|game|no\.?)\s#?(?=\d)"
_MOST_COLUMNS = 8
"""Rows that are wider, and have words all along, are a list that was wrapped."""
_MANY_LINES = 8
_ALONE = "put each word on a line of its own"


def words_in(table: Table) -> Entries:
    """The words of a table whose titles have been set apart."""
    if table.origin:
        return Entries(table.column(0), table.places, table.origin, table)
    if table.headings or not table.separator:
        return _take(table, word_column(table))
    if dates.in_most(table.rows[:SAMPLE]):
        return _take(_diary(table), 2)._replace(origin="the word beside each date")
    if (index := _only_column(table)) is not None:
        return _take(table, index)
    lines = [table.words(row[:WIDEST]) for row in table.rows[:SAMPLE]]
    if len(lines) == 1 and _is_header_alone(table, lines[0]):
        raise InputError("it has headings, but nothing under them")
    _doubt_notes(lines, table.places)
    text = "\0".join(map((table.separator if table.is_spaced else " ").join, table.rows))
    return _loose(table, re.sub('#[^\0]*|[,;"\n]', " ", text).replace("\0", "\n"))


def symbols_in(table: Table) -> Entries:
    """The words of a table in which any sign may be a tile, so that looks tell nothing."""
    if not table.separator:
        if not table.origin or not all(table.column(0)):
            raise InputError("it is not a JSON array of strings or whole numbers")
        return words_in(table)._replace(origin="")
    days = (len(row) == 2 and re.fullmatch(r"\d{4}-\d\d-\d\d", row[0]) for row in table.rows)
    if table.rows and all(days):
        return Entries(table.column(1), table.places, "column 2", table, 1)
    way_out = f"{_ALONE}, or write them as a JSON array of strings"
    for place, row in zip(table.places, table.rows, strict=True):
        if sign := re.search('[,;"]', "".join(row)):
            doubt = f"line {place} has {quoted(sign[0])}, which may or may not be a tile"
            raise InputError(f"{doubt}; {way_out}")
        if len(set(map(len, row))) > 1:
            raise InputError(f"line {place} has several words, and some may be notes; {way_out}")
    return _loose(table, "\n".join(map(" ".join, table.rows)))


def word_column(table: Table) -> int:
    """The column that is headed "word" or the like, or else the only one that has words."""
    names = list(map(normalise, table.headings or ()))
    holds = survey(table.rows)
    columns = [i for i, kind in enumerate(holds) if kind is Holds.WORDS]
    if not columns and Holds.PROSE not in holds:
        columns = [i for i, kind in enumerate(holds) if kind is Holds.LABEL]
    exact = [i for i, name in enumerate(names) if name in HEADINGS]
    exact = [i for i in exact if holds[i : i + 1] != [Holds.FIGURES]]
    first = [i for i in exact if names[i] == HEADINGS[0]]
    columns = first or exact or [i for i in columns if speaks_of_words(table.heading(i))] or columns
    if not columns:
        raise InputError("found no words in it that have a column to themselves")
    if columns[1:] and names == ["key", "value"] and not table.separator:
        raise InputError("both its keys and its values are words; make it an array of the words")
    if columns[1:]:
        place = f"{table.unit} {table.titles[-1][0] if table.titles else 1}"
        titles = listed(named(table.heading(i) or str(i + 1)) for i in columns[:4])
        raise InputError(f'{place} has words under {titles}; call just one of those "word"')
    if table.separator == " " and _is_pushed_aside(table, columns[0], holds):
        raise InputError("its columns run into each other; part them with commas or tabs")
    return columns[0]


def _is_pushed_aside(table: Table, index: int, holds: Sequence[Holds]) -> bool:
    """Whether notes with spaces in them, to the left of a column, may have taken its place."""
    width = len(table.headings or ())
    is_uneven = len(set(map(len, filter(None, table.column(index, SAMPLE))))) > 1
    has_notes = not {Holds.FIGURES, Holds.LABEL}.issuperset(holds[:index])
    return has_notes and len(holds) > width and (is_uneven or index == width - 1)


def several_columns(line: int) -> InputError:
    doubt = f"line {line} has several words, and some may be notes"
    return InputError(f'{doubt}; head one column "word", or {_ALONE}')


def _take(table: Table, index: int) -> Entries:
    refuse_too_many(table.rows)
    if _ends_with_sums(table, index):
        table = table._replace(rows=table.rows[:-1], places=table.places[:-1])
    heading = table.heading(index)
    origin = f"{'the column' if table.separator else 'each'} {named(heading)}"
    origin = origin if heading else f"column {index + 1}"
    entries = Entries(table.column(index), table.places, origin, table, index)
    for number, row in enumerate(table.rows):  # with another separator, a row would lose its word
        if len(row) == 1 and table.separator and not is_letters(normalise(cell(row, index))):
            pieces = re.split(f"[{SEPARATORS}]", row[0])
            if any(map(is_playable, pieces)) and (index or " " not in row[0]):
                raise entries.error(number, "is not separated as the other lines are")
    return entries


def _ends_with_sums(table: Table, index: int) -> bool:
    """Whether the last row is a spreadsheet's Total, and not that word with a day beside it."""
    if len(table.rows) < 2 or (word := cell(table.rows[-1], index)).lower() != "total":
        return False
    first = cell(table.rows[0], index)
    for i, text in enumerate(table.rows[-1]):
        number, before = dates.number(text), dates.number(cell(table.rows[-2], i))
        counts_on = number is not None and before in (number - 1, number + 1)
        is_day = counts_on and (i < index or not table.headings)
        if is_day or dates.find(text) or (has_digit(text) and speaks_of_numbers(table.heading(i))):
            return False
    return (first.islower(), first.isupper()) != (word.islower(), word.isupper())


def _only_column(table: Table) -> int | None:
    """The column of words in a table without headings, if the other columns are plainly not."""
    sample = table.rows[:SAMPLE]
    if sum(sum(map(bool, row)) > 1 for row in sample) < len(sample) / 2:
        return None
    holds = survey(sample)
    labels = [i for i, kind in enumerate(holds) if kind is Holds.LABEL]
    has_weekdays = any(dates.is_weekday(cell(sample[0], i)) for i in labels if sample[1:])
    if not (has_weekdays or Holds.FIGURES in holds or Holds.PROSE in holds):
        return None
    index = holds.index(Holds.WORDS) if holds.count(Holds.WORDS) == 1 else None
    cells = (each for row in table.rows for each in enumerate(row))
    beside = [text for i, text in cells if i != index and i not in labels]
    words = [word for text in beside for word in table.words([text])]
    is_wrapped = len(sample) == 1 or holds.count(Holds.WORDS) > _MOST_COLUMNS
    if index is not None and Holds.PROSE in holds and len(set(map(len, words))) > 1:
        if holds.index(Holds.PROSE) > index:
            return index
    elif index is not None and Holds.PROSE not in holds and not any(map(is_playable, beside)):
        return index
    elif is_wrapped or len({len(word) for word in words if word.isalpha()}) < 2:
        return None  # a list, with numbers or other separators among its words
    raise several_columns(table.places[0])


def _diary(table: Table) -> Table:
    """Rows that have dates in no fixed layout, as `Jun 19 2021 Day 0 CIGAR`, put in columns."""
    rows = []
    for place, row in zip(table.places, table.rows, strict=True):
        day = dates.find(text := "\t".join(row)) or ""
        text = re.sub(_LABEL, "", text.replace(day, ""))
        cells, pieces = re.split('[\t;|,"]', text), re.split(r'[\s;|,:"]', text)
        if len(words := _words_among(cells) or _words_among(pieces)) > 1:
            raise InputError(f'line {place} has several words; head one column "word"')
        rows.append([day, next(filter(has_digit, pieces), ""), cell(words, 0)])
    return table._replace(rows=rows, headings=("date",))


def _words_among(cells: list[str]) -> list[str]:
    words = [text for text in map(str.strip, cells) if is_letters(normalise(text))]
    return [word for word in words if not dates.is_weekday(word)] or [
        word for word in words if len(words) == 1 and is_playable(word)
    ]


def _loose(table: Table, text: str) -> Entries:
    """Every word of the rows' text, unless a title above them could be words too."""
    words, lines, places = text.split(), text.split("\n"), table.places
    refuse_too_many(words)
    if words != lines:
        places = [place for place, line in zip(places, lines, strict=False) for _ in line.split()]
    lengths = {len(normalise(word)) for word in words[:SAMPLE]}
    for place, row in table.titles:
        title = table.text(row)
        is_heading = title.lower() in HEADINGS and stands_out(title, words[:SAMPLE])
        alike = (word for word in table.words(row) if len(normalise(word)) in lengths)
        if not is_heading and any(map(is_playable, alike)):
            raise InputError(
                f"line {place} has {quoted(title)}, which may be a heading; "
                "if so, put # before it, and if not, move it down"
            )
    above = [word for _, row in table.titles for word in table.words(row)]
    origin = f"what stands under {quoted(table.text(table.titles[-1][1]))}" if above[1:] else ""
    return Entries(words, places, origin, table)


def _is_header_alone(table: Table, words: Row) -> bool:
    is_phrase = table.is_spaced or " " in "".join(table.rows[0])
    return HEADINGS[0] in map(str.lower, words) and len(set(map(len, words))) > 1 and not is_phrase


def _doubt_notes(lines: list[list[str]], places: Sequence[int]) -> None:
    """Refuse lines that may each be a word and a note.

    Many lines are evidence enough to look under an unknown header too, and for notes on the left.
    """
    below = lines[2:] if len(lines) >= _MANY_LINES else []  # under a title and a header
    if any(map(_opens_with_words, (lines, below, [line[::-1] for line in below]))):
        raise several_columns(next(n for n, line in zip(places, lines, strict=False) if line[1:]))


def _opens_with_words(lines: list[list[str]]) -> bool:
    """Whether the first words of the lines are alike, and the rest are mixed or often repeat."""
    firsts = [normalise(cell(line, 0)) for line in lines]
    lengths = set(map(len, firsts))
    if len(lines) < 3 or len(lengths) > 1 or not all(map(is_playable, firsts)):
        return False
    others = [word for line in lines for word in map(normalise, line[1:]) if is_playable(word)]
    alike = [word for word in others if len(word) in lengths]
    is_mixed = len(alike) < 0.75 * len(others)
    repeats = len(set(alike)) * len(firsts) < 0.7 * len(alike) * len(set(firsts))
    is_wide = sum(len(line) > 1 for line in lines) > len(lines) / 2
    return bool(alike) and is_wide and (is_mixed or repeats)
