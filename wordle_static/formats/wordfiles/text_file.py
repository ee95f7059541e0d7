"""Plain text as rows: loose words, a spreadsheet's cells, Markdown, or columns that line up."""

import csv
import re
from collections.abc import Iterator

from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import MOST_WORDS, refuse_too_many
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.table import SAMPLE, Table, has_digit

SEPARATORS = "\t;|,: "
_LONGEST_ROW = 1_000
"""Characters of a line that are enough to tell how it is written."""
_PASSED_OVER = r"""(?x)[\s,;|"]*$   # an empty row
    | \s*\#                         # a comment, but no cell like #, #12 or #REF!
      (?!(?:\d*|N/A|[A-Z/0]+[!?])(?:[,;|]|\t.*\t))
    | sep=.?$                       # a hint for Excel
    | (?=.*\|)[-:|\s]*$             # the rule under Markdown's headings
    """
_NUMBERED = r"(?m)^#(?=\d+[ \t:.])"
"""A puzzle's number if most lines have one, and otherwise a comment."""
_COMMENT = r"(?<=\s)#(?!\d).*|(?<=[^\W\d])#(?=[^\W\d]|\s|$).*"  # but #12 is a number

_Lines = dict[int, str]


def read(text: str) -> Table:
    """The rows of a text without its comments, parted by the separator that most lines have."""
    if not re.search(r"""[\t;|,: "#[]|\n'""", text):  # the usual file, read quickly
        words = text.split("\n")
        places = [number for number, word in enumerate(words, 1) if word]
        return Table(list(zip(filter(None, words))), places, separator=" ")
    if text.lstrip().startswith("[") and text.rstrip().endswith("]"):  # a list, printed unquoted
        text = text.replace("[", " ").replace("]", " ")
    if len(re.findall(_NUMBERED, top := text[:_LONGEST_ROW])) > top.count("\n") / 2:
        text = re.sub(_NUMBERED, "", text)
    lines = _lines(text, _PASSED_OVER)
    if "'" in text:
        in_quotes = re.compile(r"(?<![^\s,;])'([^\s',;]+)'(?![^\s,;])")
        lines = {number: in_quotes.sub(r"\1", line) for number, line in lines.items()}
    sample = _sample(lines)
    dated = sum(dates.find(line) is not None for line in sample)
    if dated and dated >= sum(map(has_digit, sample)) / 2:  # not one `12 march 34`
        lines = {number: dates.close_up(line) for number, line in lines.items()}
    separator = _separator(_sample(lines))
    if separator == " ":
        return Table(list(map(_spaced, lines.values())), list(lines), separator=" ")
    rows = dict(_delimited(lines, separator[0]))
    return Table(list(rows.values()), list(rows), separator=separator)


def read_symbols(text: str) -> Table:
    """The rows of a text in which any sign may be a tile. Only a date has a comma after it."""
    lines = _lines(text, r"\s*(?:#\s|#?$)")
    is_dated = any(re.match(r"\s*\d{4}-\d\d-\d\d[,;]", line) for line in _sample(lines))
    rows = [re.sub("[,;]", " ", line, count=1) if is_dated else line for line in lines.values()]
    return Table(list(map(str.split, rows)), list(lines), separator=" ")


def _lines(text: str, passed_over: str) -> _Lines:
    is_passed_over = re.compile(passed_over).match
    numbered = enumerate(text.split("\n"), 1)
    lines = {n: line for n, line in numbered if line.isalpha() or not is_passed_over(line)}
    refuse_too_many(range(len(lines) - SAMPLE))  # some are titles
    if len(longest := max(lines.values(), key=len, default="")) > MOST_WORDS:
        refuse_too_many(longest.replace(",", " ").replace(";", " ").split(maxsplit=MOST_WORDS))
    return lines


def _sample(lines: _Lines) -> list[str]:
    top = zip(lines.values(), range(SAMPLE), strict=False)
    return [_without_comment(line[:_LONGEST_ROW]) for line, _ in top]


def _separator(sample: list[str]) -> str:
    """The separator of the most lines. Spaces count only where the others are few."""
    inner = [re.sub(r'(?<=\d)[,:](?=\d)|(?<=")[^"]*(?="(?:\W|$))', "0", line) for line in sample]
    inner = [line.strip(" ,;") for line in inner]  # such as prose may end with

    def lines_with(sign: str) -> int:
        return sum(sign in line for line in inner)

    def rank(sign: str) -> tuple[int, ...]:
        """How like a separator a sign is. A note's has a space after it, or comes later."""
        in_prose = 0 if sign in "\t|" else lines_with(sign + " ") + 1
        return lines_with(sign), -in_prose, -sum(line.find(sign) for line in inner)

    best = max(SEPARATORS.strip(" "), key=rank)
    if not lines_with(best) or lines_with(best) < len(inner) / 2 <= lines_with(" "):
        return " "
    return ": " if best == ":" and lines_with(": ") else best


def _spaced(line: str) -> list[str]:
    if not re.search('[",;#]', line):
        return line.split()
    cells = re.findall(r'"[^"]*"|[^\s"]+', line) if '"' in line else line.split()
    return _cleaned([text.strip('",;') for text in cells])


def _delimited(lines: _Lines, separator: str) -> Iterator[tuple[int, list[str]]]:
    numbers, texts = list(lines), [line.strip(" ") + "\n" for line in lines.values()]
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for row in reader:
            if reader.line_num > start + 1:  # a cell of several lines, or rows that a quote ate
                eaten = texts[start : reader.line_num]
                [_] = csv.reader(eaten, delimiter=separator, skipinitialspace=True, strict=True)
            yield numbers[start], _cleaned(row)
            start = reader.line_num
    except csv.Error:
        is_quoted = '"' in texts[start]
        cause = "opens a quote that it does not close" if is_quoted else "has too long a cell"
        raise InputError(f"line {numbers[start]} {cause}") from None


def _cleaned(row: list[str]) -> list[str]:
    for index, text in enumerate(row):
        if "#" in text and (text.startswith("# ") or (index and re.match(r"#($|[a-z])", text))):
            return _cleaned(row[:index])
    return [_without_comment(text).strip() for text in row]


def _without_comment(text: str) -> str:
    return re.sub(_COMMENT, "", text) if "#" in text else text
