"""The titles and the header that stand above a file's rows. Nothing else recognises them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from wordle_static.core.letters import normalise
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.table import (
    HEADINGS,
    MISSING,
    SAMPLE,
    WIDEST,
    Holds,
    Row,
    Table,
    cell,
    has_digit,
    is_playable,
    parts_of,
    speaks_of_words,
    stands_out,
    survey,
)

_MOST_TITLES = 5
_LONGEST_TITLE = 8


def split(table: Table, is_header: Callable[[Row], bool] = lambda row: False) -> Table:
    """The table with its titles and its header set apart, and any repeat of the header left out.

    `is_header` knows the headings that only one kind of file has. A title that could be an entry
    is for the caller to doubt, since only it knows what an entry is.
    """
    if table.headings is not None:
        return table
    top = [row[:WIDEST] for row in table.rows[:SAMPLE]]
    candidates = range(min(_MOST_TITLES + 1, len(top) - 1))
    header = next((i for i in candidates if is_header(top[i]) or _is_header(table, top, i)), None)
    count = _count_titles(table, top) if header is None else header + 1
    titles = list(zip(table.places[:count], table.rows, strict=False))
    rows, places = table.rows[count:], table.places[count:]
    headings = () if header is None else table.rows[header]
    if headings and headings in rows:  # files that were joined
        kept = [i for i, row in enumerate(rows) if row != headings]
        rows, places = [rows[i] for i in kept], [places[i] for i in kept]
    return table._replace(rows=rows, places=places, headings=headings, titles=titles)


def _is_header(table: Table, rows: Sequence[Row], index: int) -> bool:
    row, below = rows[index], rows[index + 1 :]
    if _filled(row) < 2 and cell(row, 0):
        return False
    holds = survey(below)
    if table.is_spaced and Holds.FIGURES not in holds:
        return False
    if _heads_figures(row, holds) and not (table.is_spaced and len(row) != len(below[0])):
        return _names_words(row) or not any(map(_names_words, below[:_MOST_TITLES]))
    return any(
        _heads_words(rows[:index], row, i, [cell(each, i) for each in below])
        for i, kind in enumerate(holds)
        if kind in (Holds.WORDS, Holds.LABEL)
    )


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _heads_figures(row: Row, holds: Sequence[Holds]) -> bool:
    """Whether it has a name, in any language, above numbers or dates."""
    above = [normalise(cell(row, i)) for i, kind in enumerate(holds) if kind is Holds.FIGURES]
    names = [text for text in above if text not in MISSING and not has_digit(text)]
    return any(text == "#" or text[0].isalpha() for text in names)


def _names_words(row: Row) -> bool:
    return any(normalise(text) in HEADINGS for text in row) and not any(map(str.isdecimal, row))


def _heads_words(above: Sequence[Row], row: Row, index: int, words: list[str]) -> bool:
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


def _count_titles(table: Table, rows: Sequence[Row]) -> int:
    """How many of the first rows are about the others, and not among them."""
    lines = [table.words(row)[:WIDEST] or [""] for row in rows] if table.separator else []
    for count in range(min(_MOST_TITLES, len(lines) - 1), 0, -1):
        if all(_is_title(table, rows[i], lines[i], lines[count:]) for i in range(count)):
            return count
    return 0


def _is_title(table: Table, row: Row, words: Row, below: Sequence[Row]) -> bool:
    """Whether a row, which has these words, is plainly unlike the rows below."""
    text = table.text(row)
    is_phrase = (table.is_spaced and not re.search("[,;]", text)) or _filled(row) == 1
    if text.lower().rstrip(":") in HEADINGS:
        return True
    if dates.in_most(below):
        return not dates.find(text) and (is_phrase or not has_digit(text))
    others = [word for line in below for word in line]
    lengths = Counter(len(normalise(word)) for word in others)
    if sum(0 in _opening(line) for line in below) > len(below) / 2:
        if len(words) == 1:
            return _opening(below[0])[0] == 0 and _opening(words)[0] not in (0, *lengths)
        is_like = _opening(words)[0] == 0 or _opening(words) in map(_opening, below)
        is_as_wide = table.is_spaced and len(words) == len(below[0])
        return is_phrase and not is_like and not is_as_wide
    if not 1 < len(words) <= _LONGEST_TITLE or len("".join(words)) in lengths:  # a stray space
        return False
    if speaks_of_words(text):
        return True
    sizes = [len(normalise(word)) for word in words]
    [(usual, count)] = lengths.most_common(1)
    if len(others) == len(below):  # one to a line
        is_unlike = (count == len(others) and {*sizes} != {usual}) or stands_out(words[0], others)
    else:
        is_odd = len({*sizes}) > 1 and sizes.count(usual) < len(sizes) / 2
        is_unlike = is_odd and count > 0.8 * len(others)
    return is_phrase and is_unlike


def _opening(words: Row) -> list[int]:
    """The lengths of a row's first two words, where a figure counts as 0."""
    return [0 if has_digit(word[:2]) else len(normalise(word)) for word in words[:2]]
