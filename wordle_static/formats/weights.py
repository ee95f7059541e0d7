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
from wordle_static.formats.files import read_bytes
from wordle_static.formats.lists import accepts
from wordle_static.formats.wordfiles import columns, headings
from wordle_static.formats.wordfiles.table import Row, Table, cell, parts_of, speaks_of_words

_HEADINGS = re.compile(r"(weight|odd|prior|chance|count|value|score)s?|prob\w*|freq\w*|p")
_NOT_WEIGHTS = re.compile(r"rank\w*|index|id|day|puzzle|#")
_NUMBER = re.compile(r"(?i)[-+−]?(?:[\d.][\d.,'’\s]*(?:e[-+]?\d+)?|nan|inf|infinity)\s?%?")


class _Entry(NamedTuple):
    place: str
    word: object
    weight: object


def read_weights(path: str, setup: Setup) -> dict[str, float]:
    """The weights in a file, of those words that weigh anything."""
    table = headings.split(wordfiles.rows_of(read_bytes(path), path, setup.alphabet))
    for place, row in table.titles:
        words = table.words(row)
        is_about = any(_speaks_of_weights(word) or speaks_of_words(word) for word in words)
        if accepts(setup.lexicon, setup.alphabet.read(cell(words, 0))) and not (
            is_about or words[2:]
        ):
            raise _no_entry(table, place, row)
    entries = list(_entries(table))
    return _weights(_without_total(list(_as_numbers(entries))), setup)


def weights_in(given: Mapping[str, object], setup: Setup) -> dict[str, float]:
    """The weights in a program's mapping, of those words that weigh anything."""
    refuse_too_many(given)
    return _weights([_Entry(f"item {n}", *item) for n, item in enumerate(given.items(), 1)], setup)


def _entries(table: Table) -> Iterator[_Entry]:
    """Each row's word and weight. Where there is more to the rows, headings must tell which."""
    names = table.headings or ()
    found = [i for i, name in enumerate(names) if _speaks_of_weights(name)]
    found = [i for i in found if names[i].lower() == "weight"] or found
    if found[1:]:
        raise InputError('it has several columns of weights; call just one of them "weight"')
    if not found and any(_NOT_WEIGHTS.fullmatch(name.lower()) for name in names):
        raise InputError('it has no column of weights; call one "weight"')
    wanted = [columns.word_column(table), *found] if found and names[2:] else []
    for place, row in zip(table.places, table.rows, strict=True):
        cells = [cell(row, i) for i in wanted] or _pair(table, row)
        if len(cells) != 2 or (wanted and any(row[len(names) :])):
            raise _no_entry(table, place, row)
        yield _Entry(f"{table.unit} {place}", *cells)


def _pair(table: Table, row: Row) -> list[str]:
    """A row's word and then its number, however they are parted, or nothing if it has more."""
    cells = [text for text in row if text not in ("", "=")]
    if len(cells) == 1 or (table.is_spaced and cells[-1:] == ["%"]):
        cells = re.split(r"\s*[\s,;|:=]\s*(?=[-+.\d])", " ".join(cells), maxsplit=1)
    pairs = (cells, cells[::-1]) if len(cells) == 2 else ()
    return next((pair for pair in pairs if _NUMBER.fullmatch(pair[1])), [])


def _no_entry(table: Table, place: int, row: Row) -> InputError:
    text = quoted(table.text(row))
    return InputError(f"{table.unit} {place} has {text}, and not a word and its weight")


def _speaks_of_weights(text: str) -> bool:
    return any(map(_HEADINGS.fullmatch, parts_of(text)))


def _as_numbers(entries: Sequence[_Entry]) -> Iterator[_Entry]:
    """The entries with their weights read. 1,500 is read only if others show what a comma is."""
    texts = [re.sub(r"[\s%'’]", "", str(entry.weight)).replace("−", "-") for entry in entries]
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
    """The entries without a spreadsheet's last row of sums, which is not the word TOTAL."""
    if entries[2:] and str(entries[-1].word).lower() == "total":
        *others, last = (_as_float(entry.weight) for entry in entries)
        return entries[:-1] if math.isclose(sum(others), last, rel_tol=0.001) else entries
    return entries


def _weights(entries: Iterable[_Entry], setup: Setup) -> dict[str, float]:
    seen: dict[str, tuple[float, str]] = {}
    for place, text, given in entries:
        word = setup.alphabet.read(text) if isinstance(text, str) else ""
        if not accepts(setup.lexicon, word):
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
