"""The titles and the header that stand above a file's rows. Nothing else recognises them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from wordle_static.core.letters import is_letters, normalise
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
_DATELINE = r"(?i)^\D+ (?:on|of|at|since|from) \S+$|^(?:last )?(?:updated|exported|created):? \S+$"

_Test = Callable[[Row], bool]


def _never(row: Row) -> bool:
    return False


def split(
    table: Table, is_header: _Test = _never, is_title: _Test = _never, is_entry: _Test = _never
) -> Table:
    """The table with its titles and its header set apart, and any repeat of the header left out.

    The tests know what only one kind of file has. Nothing from a plain entry on is set apart, and a
    title that could still be an entry is for the caller to doubt.
    """
    if table.headings is not None:
        return table
    top = [row[:WIDEST] for row in table.rows[:SAMPLE]]
    above = next((i for i, row in enumerate(top) if is_entry(row)), len(top) - 1)
    candidates = range(min(_MOST_TITLES + 1, above))
    header = next((i for i in candidates if is_header(top[i]) or _is_header(table, top, i)), None)
    count = _count_titles(table, top, is_title, above) if header is None else header + 1
    titles = list(zip(table.places[:count], table.rows, strict=False))
    rows, places = table.rows[count:], table.places[count:]
    headings = () if header is None else table.rows[header]
    if table.separator == " " and not is_header(headings) and _is_askew(headings, top[count:]):
        headings = ()
    if headings and headings in rows:  # files that were joined
        kept = [i for i, row in enumerate(rows) if row != headings]
        rows, places = [rows[i] for i in kept], [places[i] for i in kept]
    return table._replace(rows=rows, places=places, headings=headings, titles=titles)


def _is_header(table: Table, rows: Sequence[Row], index: int) -> bool:
    row, below = rows[index], rows[index + 1 :]
    if _filled(row) < 2 and cell(row, 0):
        return False
    holds = survey(below)
    if table.is_spaced and (Holds.FIGURES not in holds or any(map(str.isdecimal, row))):
        return False
    is_narrow = table.is_spaced and len(row) < len(below[-1])
    has_better = Holds.FIGURES in holds and any(map(_names_words, below[:_MOST_TITLES]))
    if (is_narrow or has_better) and not _names_words(row):
        return False
    if _heads_figures(row, holds) and not is_narrow:
        return True
    return any(
        _heads_words(rows[:index], row, i, [cell(each, i) for each in below])
        for i, kind in enumerate(holds)
        if kind in (Holds.WORDS, Holds.LABEL)
    )


def _is_askew(headings: Row, below: Sequence[Row]) -> bool:
    """Whether a heading of two words, such as `Daily word`, may point at the wrong column."""
    holds = survey(below)
    return len(headings) > len(holds) > holds.count(Holds.FIGURES) + 1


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


def _count_titles(table: Table, rows: Sequence[Row], is_title: _Test, most: int) -> int:
    """How many of the first rows are about the others, and not among them."""
    for count in range(min(_MOST_TITLES, most) if table.separator else 0, 0, -1):
        if all(is_title(row) or _is_title(table, row, rows[count:]) for row in rows[:count]):
            return count
    return 0


def _is_title(table: Table, row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is plainly unlike the rows below it."""
    text, words = table.text(row), table.words(row)
    if text.lower().rstrip(":") in HEADINGS:
        return True
    if not words or (not words[1:] and all(len(other) == 1 for other in below[:_MOST_TITLES])):
        return False
    is_phrase = _filled(row) == 1 or table.separator == " "
    if dates.in_most(below):
        is_dateline = is_phrase and bool(re.search(_DATELINE, text))
        return is_dateline if dates.find(text) else is_phrase or not has_digit(text)
    lines = [table.words(other)[:WIDEST] for other in below]
    joined = "".join(words)
    if has_digit(words[0]) or (is_letters(joined) and len(joined) in _lengths(lines)):
        return False  # an entry, perhaps with a stray space

    def opens_alike(look: Callable[[str], object]) -> bool:
        opening = list(map(look, words[:2]))
        return any(list(map(look, line[: len(opening)])) == opening for line in lines)

    has_figures = sum(has_digit("".join(line)) for line in lines) > len(lines) / 2
    is_alone = _filled(row) == 1 and sum(_filled(other) > 1 for other in below) > len(below) / 2
    if is_phrase and has_figures and not opens_alike(_kind):
        return True
    if not 1 < len(words) <= _LONGEST_TITLE:
        return False
    if is_alone and not opens_alike(lambda word: has_digit(word) or len(word)):
        return True
    if is_alone or has_figures:
        return is_phrase and speaks_of_words(" ".join(words[1:]))
    return speaks_of_words(text) or (is_phrase and _is_unlike(words, lines))


def _kind(word: str) -> tuple[bool, bool]:
    """Whether it is a figure, or stands for one; and if not, whether it is a word."""
    is_figure = has_digit(word) or word.lower() in MISSING
    return is_figure, not is_figure and word[0].isalpha()


def _is_unlike(words: Row, lines: Sequence[Row]) -> bool:
    """Whether a phrase differs from the loose words below it, in its lengths or its capitals."""
    if len(lines) < 2:  # one line sets no pattern
        return False
    others = [word for line in lines for word in line]
    sizes = [len(normalise(word)) for word in words]
    [(usual, count)] = _lengths(lines).most_common(1) or [(0, 0)]
    if len(others) == len(lines):  # one to a line
        return (count == len(others) and {*sizes} != {usual}) or stands_out(words[0], others)
    return count > 0.8 * len(others) and len({*sizes}) > 1 and sizes.count(usual) < len(sizes) / 2


def _lengths(lines: Sequence[Row]) -> Counter[int]:
    return Counter(len(normalise(word)) for line in lines for word in line)
