"""Lists of words alone, parted by white space, commas or semicolons."""

import re
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import MOST_WORDS, refuse_too_many
from wordle_static.formats.wordfiles.entries import (
    HEADINGS,
    Cells,
    Entries,
    is_playable,
    speaks_of_words,
)

MOST_TITLES = 5
"""Lines that may stand above the words, or above a table's headings."""
_LONGEST_TITLE = 8
_SAMPLE = 1_000


class _Line(NamedTuple):
    number: int
    text: str
    words: list[str]


def is_one_column(text: str) -> bool:
    """The usual file, told quickly: nothing in it could be a second column, or code."""
    return not any(sign in text for sign in ' \t,;|:/"[')


def read(text: str) -> Entries:
    """The words of a text, leaving out its comments and titles."""
    text = re.sub("(?m)#.*|^sep=.?$", "", text)
    if text.lstrip().startswith("[") and text.rstrip().endswith("]"):  # a list, printed unquoted
        text = text.replace("[", " ").replace("]", " ")
    if "'" in text:
        text = re.sub(r"(?<![^\s,;])'([^\s',;]+)'(?![^\s,;])", r"\1", text)
    bare = text
    for separator in ',;"':  # spreadsheets put quotes around their cells
        bare = bare.replace(separator, " ")

    words: list[str] = []
    places: list[int] = []
    top: list[_Line] = []
    start = 0
    for number, line in enumerate(bare.split("\n"), 1):
        if found := line.split(maxsplit=MOST_WORDS):
            words += found
            places += [number] * len(found)
            refuse_too_many(words)
            if len(top) < _SAMPLE:
                top.append(_Line(number, text[start : start + len(line)].strip(' \t,;"'), found))
        start += len(line) + 1

    if len(top) == 1 and _is_headings(top[0]):
        raise InputError("it has headings, but nothing under them")
    titles = _titles(top)
    _doubt_notes(top[len(titles) :])
    skipped = sum(len(line.words) for line in titles)
    origin = f"what stands under {quoted(titles[-1].text)}" if skipped > 1 else ""
    return Entries(words[skipped:], places[skipped:], origin, is_plain=True)


def _is_headings(line: _Line) -> bool:
    names = {word.lower() for word in line.words}
    return HEADINGS[0] in names and len(set(map(len, names))) > 1 and " " not in line.text


def _titles(lines: list[_Line]) -> list[_Line]:
    """The first lines, where they are about the words and not among them."""
    for count in range(min(MOST_TITLES, len(lines) - 1), 0, -1):
        above, below = lines[:count], [word for line in lines[count:] for word in line.words]
        lengths = {len(normalise(word)) for word in below}
        one_to_a_line = len(below) == len(lines) - count
        if not all(_reads_as_title(line, below, lengths, one_to_a_line) for line in above):
            continue
        for line in above:
            if any(is_playable(word) and len(normalise(word)) in lengths for word in line.words):
                if line.text.lower() in HEADINGS and _stands_out(line.text, below):
                    continue
                raise InputError(
                    f"line {line.number} has {quoted(line.text)}, which may be a heading; "
                    "if so, put # before it, and if not, move it down"
                )
        return above
    return []


def _reads_as_title(line: _Line, below: list[str], lengths: set[int], one_to_a_line: bool) -> bool:
    if len(line.words) == 1:
        return line.text.lower().rstrip(":") in HEADINGS
    if len(line.words) > _LONGEST_TITLE or len("".join(line.words)) in lengths:  # a stray space
        return False
    if speaks_of_words(line.text):
        return True
    unlike = len(lengths) == 1 and any(len(normalise(word)) not in lengths for word in line.words)
    is_phrase = not re.search("[,;\t]", line.text)
    return is_phrase and one_to_a_line and (unlike or _stands_out(line.words[0], below))


def _stands_out(word: str, others: list[str]) -> bool:
    return word.istitle() and not any(map(str.istitle, others))


def _doubt_notes(lines: list[_Line]) -> None:
    """Words of one length down the left, with others beside them, may be a word and a note each."""
    firsts = [normalise(line.words[0]) for line in lines]
    lengths = set(map(len, firsts))
    if len(lines) < 3 or len(lengths) > 1 or not all(map(is_playable, firsts)):
        return
    wide = [line for line in lines if len(line.words) > 1]
    others = [normalise(w) for line in wide for w in line.words[1:_SAMPLE] if is_playable(w)]
    alike = [word for word in others if len(word) in lengths]
    is_mixed = len(alike) < 0.75 * len(others)
    repeats = len(set(alike)) * len(firsts) < 0.7 * len(alike) * len(set(firsts))
    if alike and len(wide) > len(lines) / 2 and (is_mixed or repeats):
        raise several_columns(wide[0].number)


def several_columns(line: int) -> InputError:
    return InputError(
        f"line {line} has several words, and some may be notes; "
        'head one column "word", or put each word on a line of its own'
    )


_DATED = re.compile(r"(\d{4}-\d\d-\d\d)[,;\s]\s*(\S+)")
_WAY_OUT = "put each word on a line of its own, or write them as a JSON array of strings"


def read_symbols(text: str) -> Entries:
    """Words whose tiles may be any sign, so that no word or column can be told by its look.

    They are a JSON array, or have white space between them, or each has a date and a line.
    """
    if re.match(r'\s*\[\s*("|\d+\s*,)', text):
        return _array_of_symbols(text)
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = {n: line for n, line in numbered if line and not re.match(r"#(\s|$)", line)}
    refuse_too_many(lines)
    for number, line in list(lines.items())[:1]:
        is_heading = re.split(r"[,;\s]", line.lower())[-1] in HEADINGS
        if is_heading and sum(other[-1].isalpha() for other in lines.values()) == 1:
            del lines[number]

    dated = [match.groups() for line in lines.values() if (match := _DATED.fullmatch(line))]
    if dated and len(dated) == len(lines):
        return Entries([word for _, word in dated], list(lines), "column 2", Cells((), dated), 1)

    words: list[str] = []
    places: list[int] = []
    for number, line in lines.items():
        if sign := re.search('[,;"]', line):
            doubt = f"line {number} has {quoted(sign[0])}, which may or may not be a tile"
            raise InputError(f"{doubt}; {_WAY_OUT}")
        found = line.split()
        if len(set(map(len, found))) > 1:
            raise InputError(f"line {number} has several words, and some may be notes; {_WAY_OUT}")
        words += found
        places += [number] * len(found)
        refuse_too_many(words)
    return Entries(words, places, is_plain=True)


def _array_of_symbols(text: str) -> Entries:
    import json

    try:
        words = json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        words = [None]
    if not all(isinstance(word, str) for word in words):
        raise InputError("it is not a JSON array of strings or whole numbers")
    refuse_too_many(words)
    return Entries(words, range(1, len(words) + 1), unit="item")
