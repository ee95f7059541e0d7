"""A user's own odds: a word and its weight on each line of a file, or in a mapping."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, SupportsFloat

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import quoted
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.files import wordfiles
from wordle_static.files.reading import read_bytes
from wordle_static.files.wordfiles import figures
from wordle_static.files.wordfiles.table import Holds


class Weights(NamedTuple):
    by_word: dict[str, float]
    """Those of the list's words that weigh anything."""
    left_out: int
    """How many other words there were."""


def read_weights(path: str, setup: Setup) -> Weights:
    entries = wordfiles.read(read_bytes(path), path, setup.alphabet)
    table = entries.table
    column = entries.only(Holds.WEIGHT if table.header else Holds.FIGURE, "weight")
    if column is None and table.header:
        raise InputError('it has no column of weights; call one "weight"')
    if column is None:
        raise table.error(0, "has no weight") if table.rows else InputError("it is empty")
    places = (f"{table.unit} {place}" for place in table.places)
    return _weights(
        zip(places, entries.words, figures.numbers_in(table, column), strict=True), setup
    )


def weights_in(given: Mapping[str, object], setup: Setup) -> Weights:
    refuse_too_many(given)
    return _weights(((f"item {n}", *item) for n, item in enumerate(given.items(), 1)), setup)


def _weights(entries: Iterable[tuple[str, object, object]], setup: Setup) -> Weights:
    """Each entry is a place, a word and its weight."""
    seen: dict[str, tuple[float, str]] = {}
    left_out = 0
    for place, text, given in entries:
        if (word := setup.alphabet.read(str(text))) not in setup.words:
            left_out += 1
            continue
        if not 0 <= (weight := _as_float(given)) < math.inf:
            shown = f"{given:g}" if isinstance(given, float) else quoted(str(given))
            raise InputError(
                f"{place} gives {upper(word)} the weight {shown}; "
                "a weight must be a finite number, and not negative"
            )
        earlier, where = seen.setdefault(word, (weight, place))
        if earlier != weight:
            raise InputError(f"{place} gives {upper(word)} another weight than {where} does")
    return Weights({word: weight for word, (weight, _) in seen.items() if weight}, left_out)


def _as_float(given: object) -> float:
    try:
        return float(given) if isinstance(given, SupportsFloat) else math.nan
    except (OverflowError, TypeError, ValueError):
        return math.nan
