"""A user's own odds: a word and its weight on each line of a file, or in a mapping."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, SupportsFloat

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import quoted
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats import wordfiles
from wordle_static.formats.files import decode, read_bytes
from wordle_static.formats.wordfiles.entries import parts_of
from wordle_static.formats.wordfiles.plain import MOST_TITLES

_HEADINGS = re.compile(r"(weight|odd|prior|chance|count|value|score)s?|prob\w*|freq\w*|p")
_EDGES = " \t,;|"
_NUMBER = r"[-+−]?(?:[\d.][\d.,]*(?:e[-+]?\d+)?|nan|inf|infinity) ?%?"
_LINE = re.compile(
    rf"""(?ix) "?(?P<word>[^\s",;]+?)"?
    (?: \s*,\s* (?![^"]*,) | \s*[;|:=]\s* | \s+ )  # after a comma, another would be a third column
    "?(?P<weight>(?-x:{_NUMBER}))"?"""
)
_WEIGHT_FIRST = re.compile(rf'(?i)"?(?P<weight>{_NUMBER})"?[\s,;|]+"?(?P<word>[^\W\d_]+)"?')
_LONGEST_LINE = 200


class _Entry(NamedTuple):
    place: str
    word: object
    weight: object


def read_weights(path: str, setup: Setup) -> dict[str, float]:
    """The weights in a file, of those words that weigh anything."""
    data = read_bytes(path)
    entries = _from_table(data, path, setup) or list(_from_lines(decode(data), setup))
    return _weights(_without_total(list(_as_numbers(entries))), setup)


def weights_in(given: Mapping[str, object], setup: Setup) -> dict[str, float]:
    """The same from a program's mapping."""
    refuse_too_many(given)
    return _weights([_Entry(f"item {n}", *item) for n, item in enumerate(given.items(), 1)], setup)


def _from_table(data: bytes, path: str, setup: Setup) -> list[_Entry]:
    """The entries of JSON or of a table, if a heading says which column has the weights."""
    try:
        entries = wordfiles.read(data, path, setup.alphabet)
    except InputError:
        if decode(data).lstrip().startswith(("{", "[")):
            raise
        return []
    if (table := entries.table) is None:
        return []
    columns = [i for i, name in enumerate(table.headings) if _speaks_of_weights(name)]
    columns = [i for i in columns if table.heading(i).lower() == "weight"] or columns
    if columns[1:]:
        raise InputError('it has several columns of weights; call just one of them "weight"')
    if not columns or any(len(row) > len(table.headings) and row[-1] for row in table.rows):
        return []
    rows = zip(entries.places, entries.words, table.column(columns[0]), strict=True)
    return [_Entry(f"{entries.unit} {place}", word, weight) for place, word, weight in rows]


def _speaks_of_weights(text: str) -> bool:
    return any(map(_HEADINGS.fullmatch, parts_of(text)))


def _from_lines(text: str, setup: Setup) -> Iterator[_Entry]:
    refuse_too_many(lines := text.split("\n"))
    titles_left = MOST_TITLES
    for number, whole in enumerate(lines, 1):
        line = whole.partition("#")[0].strip(_EDGES)
        if not line.strip(_EDGES + '"-:`'):
            continue
        short = line if len(line) <= _LONGEST_LINE else ""
        if found := _LINE.fullmatch(short) or _WEIGHT_FIRST.fullmatch(short):
            titles_left = 0
            yield _Entry(f"line {number}", found["word"], found["weight"])
        elif titles_left and _is_title(line, setup):
            titles_left -= 1
        else:
            raise InputError(f"line {number} has {quoted(line)}, and not a word and its weight")


def _is_title(line: str, setup: Setup) -> bool:
    """Whether a line at the top is about the words, and is no entry with a slip in it."""
    if re.search(rf'[,;|\t][\s"]*{_NUMBER}"?$', line):
        return False
    first, *rest = re.split(r'[\s,;|:="]+', line.strip('"'))
    if not _is_accepted(setup.alphabet.read(first), setup):
        return not re.match(r"[-+.]?\d", "".join(rest))
    return _speaks_of_weights(" ".join(rest)) or (len(rest) > 1 and "".join(rest).isalpha())


def _as_numbers(entries: Sequence[_Entry]) -> Iterator[_Entry]:
    """The entries with their weights read. 1,500 is read only if others show what a comma is."""
    texts = [re.sub(r"[\s%]", "", str(entry.weight)).replace("−", "-") for entry in entries]
    grouped = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
    is_decimal = any("," in text and not grouped.fullmatch(text) for text in texts)
    is_grouping = not is_decimal and any("." in text or text.count(",") > 1 for text in texts)
    for entry, text in zip(entries, texts, strict=True):
        written = quoted(str(entry.weight))
        if "," in text and not (is_decimal or is_grouping):
            raise InputError(
                f"{entry.place} has {written}, whose comma may mark thousands or decimals; "
                "leave it out, or write a point"
            )
        try:
            weight = float(_with_point(text) if is_decimal else text.replace(",", ""))
        except ValueError:
            cause = f"has the weight {written}, which is not a number" if text else "has no weight"
            raise InputError(f"{entry.place} {cause}") from None
        yield entry._replace(weight=weight / 100 if "%" in str(entry.weight) else weight)


def _with_point(text: str) -> str:
    """A number from a file that has decimal commas, in which points may mark thousands."""
    is_grouped = re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d*)?", text)
    return (text.replace(".", "") if is_grouped else text).replace(",", ".")


def _without_total(entries: list[_Entry]) -> list[_Entry]:
    """A spreadsheet's last row may be the sum of the others, and not the word TOTAL."""
    if entries[2:] and str(entries[-1].word).lower() == "total":
        *others, last = (_as_float(entry.weight) for entry in entries)
        return entries[:-1] if math.isclose(sum(others), last, rel_tol=0.001) else entries
    return entries


def _weights(entries: Iterable[_Entry], setup: Setup) -> dict[str, float]:
    seen: dict[str, tuple[float, str]] = {}
    for place, text, given in entries:
        word = setup.alphabet.read(text) if isinstance(text, str) else ""
        if not _is_accepted(word, setup):
            raise InputError(f"{place} has {quoted(str(text))}, which is not in the word list")
        if not 0 <= (weight := _as_float(given)) < math.inf:
            shown = f"{given:g}" if isinstance(given, float) else quoted(str(given))
            raise InputError(
                f"{place} gives {upper(word)} the weight {shown}; "
                "a weight must be a finite number, and not negative"
            )
        earlier, where = seen.setdefault(word, (weight, place))
        if earlier != weight:
            raise InputError(f"{place} gives {upper(word)} another weight than {where} does")
    if not seen:
        raise InputError("it is empty, or has no word with a weight")
    weights = {word: weight for word, (weight, _) in seen.items() if weight and word in setup.words}
    if not weights:
        raise InputError(f"no word of {setup.words.length} letters in it weighs more than 0")
    return weights


def _as_float(given: object) -> float:
    try:
        return float(given) if isinstance(given, SupportsFloat) else math.nan
    except (OverflowError, TypeError, ValueError):
        return math.nan


def _is_accepted(word: str, setup: Setup) -> bool:
    return len(word) in setup.lexicon.lengths and word in setup.lexicon.of_length(len(word))
