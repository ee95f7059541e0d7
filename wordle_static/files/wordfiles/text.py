"""Text as rows. A header's separator holds for all its rows, and without one, any will do."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import MOST_WORDS, refuse_too_many
from wordle_static.files.wordfiles import dates
from wordle_static.files.wordfiles.table import Row, Table

HeaderTest = Callable[[Table, int], bool]
"""Whether the row at this index, among the top rows of a file, is its header."""

_TOP, _SAMPLE, _LONGEST_HEADER = 10, 40, 2_000
_COMMENT = r"\#(?!\d|[ ]*[,;|]|\t.*\t|N/A|[A-Z/0]+[!?]).*"
"""No cell such as `#`, `#12` or `#REF!` is one."""
_PASSED_OVER = rf"""(?x) [\s,;|"]*$ | [\s"]*{_COMMENT}
    | sep=.?$ | (?=.*\|)[-:|\s]*$  # a hint for Excel, and the rule under Markdown's header"""
_BESIDE_A_FIGURE = r"(?<=[\d*]):(?!\d)|(?<!\d):(?=\s*[-+.#]?\d)|(?<=\d) (?=%)"
_COUNTED = re.compile(r"([^\W\d_]+)[\t ,;](\d+)")
"""A line of a corpus, which may have a million."""

_Lines = dict[int, str]


def read(text: str, is_header: HeaderTest, *, is_csv: bool, symbols: bool) -> Table:
    is_passed_over = re.compile(r"\s*(?:#\s|#?$)" if symbols else _PASSED_OVER).match
    numbered = enumerate(text.split("\n"), 1)
    lines = {n: line for n, line in numbered if line.isalpha() or not is_passed_over(line)}
    refuse_too_many(range(len(lines) - _TOP))
    longest = max(lines.values(), key=len, default="")
    refuse_too_many(re.split(r"[\s,;|]+", longest, maxsplit=MOST_WORDS + 1))
    if not symbols and re.search(r"\d", text):
        lines = {number: dates.close_up(line) for number, line in lines.items()}

    loose = _symbols if symbols else cells_of
    top = [line[:_LONGEST_HEADER] for line in islice(lines.values(), _SAMPLE)]
    for separator in "\t;,|: ":
        rows = [loose(line) if separator == " " else _split(line, separator) for line in top]
        sample = Table(rows, (), separator=separator, is_csv=is_csv)
        for index, row in enumerate(rows[:_TOP]):
            if (row[1:] or separator == " ") and is_header(sample, index):
                return _headed(dict(islice(lines.items(), index, None)), sample, loose)
    return Table(list(map(loose, lines.values())), list(lines), (), " ", is_csv)


def _headed(lines: _Lines, sample: Table, loose: Callable[[str], Row]) -> Table:
    is_spaced = sample.separator == " "
    parsed = ((n, loose(line)) for n, line in lines.items())
    (_, header), *rows = parsed if is_spaced else _delimited(lines, sample.separator)
    is_alone = sum(map(bool, header)) == 1  # and so a word, if it comes again
    kept = {n: row for n, row in rows if is_alone or row != header}  # joined files repeat it
    return sample._replace(rows=list(kept.values()), places=list(kept), header=header)


def _delimited(lines: _Lines, separator: str) -> Iterator[tuple[int, Row]]:
    numbers, texts = list(lines), [line.strip(" ") + "\n" for line in lines.values()]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for row in reader:
            if reader.line_num > start + 1:  # a cell of several lines, or rows that a quote ate
                eaten = texts[start : reader.line_num]
                [_] = csv.reader(eaten, delimiter=separator, skipinitialspace=True, strict=True)
            yield (
                numbers[start],
                [c if c.isalnum() else _bare(re.sub(r"\s#(?!\d).*", "", c)) for c in row],
            )
            start = reader.line_num
    except csv.Error:
        is_quoted = '"' in texts[start]
        cause = "opens a quote that it does not close" if is_quoted else "has too long a cell"
        raise InputError(f"line {numbers[start]} {cause}") from None


def _split(line: str, separator: str) -> list[str]:
    """One line's cells. Most have no quotes, and a reader for each would be slow."""
    if '"' in line and len(line) < csv.field_size_limit():
        [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True)
        return list(map(_bare, cells))
    return list(map(_bare, line.split(separator)))


def _bare(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1] if cell[:1] == cell[-1:] and cell[:1] in ("'", '"') else cell


def cells_of(line: str) -> list[str]:
    """The cells of a line that has no header to go by. An empty one between separators stays.

    A comma between digits is part of a number, unless commas part the rest of the line too.
    Spaces part cells like any separator, but several words of mixed lengths beside one are a note.
    """
    if line.isalpha():
        return [line]
    if counted := _COUNTED.fullmatch(line):
        return list(counted.groups())
    line = re.sub(_COMMENT, "", line) if "#" in line else line
    line = line.lstrip(" ").removeprefix("* ").removeprefix("•")
    line = re.sub(_BESIDE_A_FIGURE, lambda sign: " " * (sign[0] == ":"), line)
    if any(map(str.isalpha, closed := dates.close_up_numbers(line))):  # or the label is the word
        line = closed
    separator = next((sign for sign in "\t;|" if sign in line), ",")
    if separator == "," and not re.search(r"(?<!\d),|,(?!\d)|[-/.]\d+[-/.]\d+,", line):
        return list(map(_bare, line.split()))
    return [piece for cell in _split(line, separator) for piece in _pieces(cell)]


def _pieces(cell: str) -> list[str]:
    if cell.isalpha():
        return [cell]
    pieces = [_bare(p) for p in re.split(r"(?:[\s;|]|(?<!\d),|,(?!\d))+", cell) if p]
    is_note = len({len(piece) for piece in pieces if piece.isalpha()}) > 1
    return [cell] if is_note or not pieces else pieces


def _symbols(line: str) -> list[str]:
    """Any sign may be a tile, so only white space parts cells, and a comma after a date."""
    return re.sub(r"^(\s*\d{4}-\d\d-\d\d)[,;]", r"\1 ", line).split()
