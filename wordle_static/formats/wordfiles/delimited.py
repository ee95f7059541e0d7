"""Tables as text: from a spreadsheet, in Markdown, or lined up with spaces."""

import csv
import re
from collections.abc import Sequence

from wordle_static.core.errors import InputError
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import columns, dates
from wordle_static.formats.wordfiles.columns import SAMPLE, Holds, Rows
from wordle_static.formats.wordfiles.entries import Entries, Table, cell, is_playable
from wordle_static.formats.wordfiles.plain import MOST_TITLES, several_columns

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
    """None if it is no table, but words alone."""
    lines = [line for line in enumerate(text.split("\n"), 1) if not _PASSED_OVER.match(line[1])]
    refuse_too_many(lines[MOST_TITLES + 1 :])
    sample = [_COMMENT.sub("", text) for _, text in lines[:SAMPLE]]
    dated = sum(dates.find(text) is not None for text in sample)
    if dated and dated >= sum(map(columns.has_digit, sample)) / 2:  # not one `12 march 34`
        lines = [(number, dates.close_up(text)) for number, text in lines]
    separators = [each for each in _SEPARATORS if any(each in text.strip() for text in sample)]
    samples = {separator: _sample(lines, separator) for separator in separators}

    for separator, rows in samples.items():
        heading = columns.heading_of(rows, needs_figures=separator in ": ")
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
    table = Table(rows[heading], [rows[i] for i in kept])
    if (index := columns.word_column(table, f"line {places[heading]}")) is None:
        return None
    return _whole(columns.take(table, index, [places[i] for i in kept]))


def _whole(entries: Entries) -> Entries:
    """A row with another separator would lose its word."""
    assert entries.table
    for index, row in enumerate(entries.table.rows):
        if len(row) == 1 and not is_letters(normalise(cell(row, entries.column))):
            pieces = re.split(f"[{_SEPARATORS}]", row[0])
            if any(map(is_playable, pieces)) and (entries.column or " " not in row[0]):
                raise entries.error(index, "is not separated as the other lines are")
    return entries


def _unheaded(lines: Sequence[_Line], separator: str, sample: Rows) -> Entries | None:
    """A table only if one column has words, and what stands beside them is plainly not more."""
    titles = 0
    while titles < min(MOST_TITLES, len(sample) - 1) and _is_title(sample[titles], sample[-1]):
        titles += 1
    holds = columns.survey(sample[titles:])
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
    return _whole(columns.take(Table((), rows), index, places))


def _is_title(row: Sequence[str], usual: Sequence[str]) -> bool:
    """A phrase alone in its row, or words alone above rows that have figures."""
    filled = [text for text in row if text]
    if len(filled) == 1:
        return " " in filled[0] and not any(map(str.isdecimal, filled[0].split()[:1]))
    return len(filled) > len(usual) and not any(map(columns.has_digit, filled))


def _diary(lines: Sequence[_Line]) -> Entries:
    """Each line has a date and a word, in no fixed layout: `Jun 19 2021 Day 0 CIGAR`."""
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
    table = Table(("date", ""), rows)
    return columns.take(table, 1, places)._replace(origin="the word beside each date")


def _words_among(cells: list[str]) -> list[str]:
    words = [text for text in map(str.strip, cells) if is_letters(normalise(text))]
    return [word for word in words if not dates.is_weekday(word)] or [
        word for word in words if len(words) == 1 and is_playable(word)
    ]
