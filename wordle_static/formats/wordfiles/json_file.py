"""JSON: an array of words, or records with a word in each, perhaps inside a wrapper."""

import json
from typing import Any

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import script, tables
from wordle_static.formats.wordfiles.entries import HEADINGS, Cells, Entries, is_playable, named

_WRAPPERS = (*HEADINGS, "data", "schedule", "puzzles")
_MOST_FIELDS = 20
"""An object with more keys is a collection, and not a record or a wrapper."""


def read(text: str) -> Entries:
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=str, parse_float=str)
    try:
        try:
            return _entries(decoder.decode(text), "")
        except json.JSONDecodeError as error:
            if not text.lstrip("[ \t\n").startswith("{"):
                return script.read(text)  # which allows comments and a last comma
            if error.msg != "Extra data":
                raise
            lines = text.split("\n")
        records = []
        for number, line in enumerate(lines):  # JSON Lines
            if line.strip():
                try:
                    records.append(decoder.decode(line))
                except json.JSONDecodeError as error:
                    error.lineno += number
                    raise
        return _entries(records, "")
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The usual reading keeps the last of two words for one day."""
    members = dict(pairs)
    if len(members) < len(pairs):
        for key, value in pairs:
            if members[key] != value and tables.has_digit(key):
                raise InputError(f"it has the key {quoted(key)} twice")
    return members


def _entries(value: Any, name: str) -> Entries:
    refuse_too_many(value)
    if not value:
        raise InputError("it is empty")
    if isinstance(value, dict):
        return _from_object(value)
    if all(isinstance(item, dict) for item in value):
        return _from_records(value)
    if all(isinstance(item, list) for item in value):
        rows = [list(map(_text, item)) for item in value]
        heading = tables.heading_of(rows)
        return _from_table(Cells(rows[0], rows[1:]) if heading == 0 else Cells((), rows))
    for number, item in enumerate(value, 1):
        if isinstance(item, dict | list):
            raise InputError(f"item {number} is not of the same kind as the others")
    origin = f"the array {named(name)}" if name else "the array"
    return Entries(list(map(_text, value)), range(1, len(value) + 1), origin, unit="item")


def _from_object(members: dict[str, Any]) -> Entries:
    if len(members) <= _MOST_FIELDS and not any(key[:1].isdigit() for key in members):
        arrays = {key: value for key, value in members.items() if isinstance(value, list)}
        if _are_columns(arrays):
            rows = [list(map(_text, row)) for row in zip(*arrays.values(), strict=True)]
            return _from_table(Cells(list(arrays), rows))
        parts = [key for key, value in members.items() if _holds_words(key, value)]
        if len(parts) > 1:
            raise script.several_arrays(list(map(named, parts)))
        if parts:
            return _entries(members[parts[0]], parts[0])
        if any(normalise(k) in HEADINGS and is_playable(_text(v)) for k, v in members.items()):
            return _from_records([members])
    if all(isinstance(value, dict) for value in members.values()):
        return _from_records([{"key": key} | value for key, value in members.items()])
    for key, value in members.items():
        if isinstance(value, list) and not is_playable(key):
            raise InputError(f"it has several arrays, such as {named(key)}; keep just one")
    rows = [[key, _text(value)] for key, value in members.items()]
    return _from_table(Cells(["key", "value"], rows), "make it an array of the words alone")


def _are_columns(arrays: dict[str, list[Any]]) -> bool:
    """As in `{"date": [...], "word": [...]}`."""
    is_even = len(arrays) > 1 and len(set(map(len, arrays.values()))) == 1
    return is_even and any(tables.has_digit(_text(a[0])) for a in arrays.values() if a)


def _holds_words(key: str, value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) or is_playable(_text(item)) for item in value)
    return isinstance(value, dict) and normalise(key) in _WRAPPERS


def _from_records(records: list[dict[str, Any]]) -> Entries:
    keys = list(dict.fromkeys(key for record in records[: tables.SAMPLE] for key in record))
    keys = keys[: tables.WIDEST]
    return _from_table(Cells(keys, [[_text(each.get(key)) for key in keys] for each in records]))


def _from_table(table: Cells, way_out: str = "") -> Entries:
    try:
        index = tables.word_column(table, "item 1")
    except InputError:
        if way_out:
            raise InputError(f"both its keys and its values are words; {way_out}") from None
        raise
    if index is None:
        raise InputError("found no words in it")
    entries = tables.take(table, index, range(1, len(table.rows) + 1), "item")
    heading = table.heading(index)
    return entries._replace(origin=f"each {named(heading)}") if heading else entries


def _text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""
