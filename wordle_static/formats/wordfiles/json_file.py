"""JSON as rows: an array, records or an object's members, perhaps inside a wrapper."""

import json
import re
from collections.abc import Sequence
from typing import Any

from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import normalise
from wordle_static.core.prose import quoted
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.formats.wordfiles import script
from wordle_static.formats.wordfiles.table import (
    HEADINGS,
    SAMPLE,
    WIDEST,
    Row,
    Table,
    has_digit,
    is_playable,
    named,
    speaks_of_words,
)

_WRAPPERS = (*HEADINGS, "data", "schedule", "puzzles", "weights", "odds")
_VISIBLE = re.compile(r"\S")
_MOST_FIELDS = 20
"""An object with more keys is a collection, and not a record or a wrapper."""


class _Object(dict[str, Any]):
    """An object that remembers every member, where the usual reading keeps a key's last value."""

    def __init__(self, members: list[tuple[str, Any]]) -> None:
        super().__init__(members)
        self.members = members
        for key, value in members if len(self) < len(members) else ():
            if self[key] != value and (
                has_digit(key) or key.lower() in (*_WRAPPERS, "date", "weight")
            ):
                raise InputError(f"it has the key {quoted(key)} twice")


def read(text: str) -> Table:
    try:
        return _table(_values(text), "")
    except json.JSONDecodeError as error:
        if not text.lstrip("[ \t\n").startswith("{"):
            return script.read(text)  # which allows comments and a last comma
        raise InputError(f"line {error.lineno} is not JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None


def _values(text: str) -> Any:
    """The value of a text, or an array of its values if it is JSON Lines."""
    decoder = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str)
    values, end = [], 0
    while start := _VISIBLE.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        values.append(value)
    if values[1:] and not text.lstrip("[ \t\n").startswith("{"):
        raise json.JSONDecodeError("Extra data", text, end)
    return values if values[1:] else values[0]


def _table(value: Any, name: str) -> Table:
    refuse_too_many(value)
    if not value:
        raise InputError("it is empty")
    if isinstance(value, _Object):
        return _from_object(value)
    if all(isinstance(item, dict) for item in value):
        return _from_records(value)
    if all(isinstance(item, list) for item in value):
        return _items(value, None)
    for number, item in enumerate(value, 1):
        if isinstance(item, dict | list):
            raise InputError(f"item {number} is not of the same kind as the others")
    origin = f"the array {named(name)}" if name else "the array"
    words = [item.strip() if isinstance(item, str) else "" for item in value]
    return Table.of_words(words, range(1, len(value) + 1), origin, "item")


def _from_object(members: _Object) -> Table:
    if len(members) <= _MOST_FIELDS and not any(key[:1].isdigit() for key in members):
        arrays = {key: value for key, value in members.items() if isinstance(value, list)}
        is_even = len(arrays) > 1 and len(set(map(len, arrays.values()))) == 1
        if is_even and any(has_digit(_text(a[0])) for a in arrays.values() if a):  # its columns
            return _items(list(zip(*arrays.values(), strict=True)), list(arrays))
        parts = [key for key, value in members.items() if _holds_words(key, value)]
        if len(parts) > 1:
            raise script.several_arrays(list(map(named, parts)))
        if parts:
            return _table(members[parts[0]], parts[0])
        if any(normalise(k) in HEADINGS and is_playable(_text(v)) for k, v in members.items()):
            return _from_records([members])
    if all(isinstance(value, dict) for value in members.values()):
        return _from_records([{"key": key} | value for key, value in members.members])
    for key, value in members.items():
        if isinstance(value, list) and not is_playable(key):
            raise InputError(f"it has several arrays, such as {named(key)}; keep just one")
    return _items(members.members, ["key", "value"])


def _holds_words(key: str, value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, dict | list) or is_playable(_text(item)) for item in value)
    return isinstance(value, dict) and normalise(key) in _WRAPPERS


def _from_records(records: list[dict[str, Any]]) -> Table:
    keys = list(dict.fromkeys(key for record in records[:SAMPLE] for key in record))[:WIDEST]
    for record in records[:SAMPLE]:
        if not any(speaks_of_words(key) and _text(value) for key, value in record.items()):
            is_word = is_playable(_text(record.get("key")))  # whose arrays may be its synonyms
            for key, value in record.items():
                is_array = isinstance(value, list) and _holds_words(key, list(map(_text, value)))
                if _names_a_word(value) or (is_array and not is_word):
                    raise InputError(f"it has words nested under {named(key)}; make one array")
    return _items([[each.get(key) for key in keys] for each in records], keys)


def _names_a_word(value: object) -> bool:
    if isinstance(value, dict):
        return any(k.lower() in HEADINGS or _names_a_word(v) for k, v in value.items())
    return isinstance(value, list) and any(map(_names_a_word, value))


def _items(rows: Sequence[Sequence[object]], headings: Row | None) -> Table:
    texts = [list(map(_text, row)) for row in rows]
    return Table(texts, range(1, len(rows) + 1), headings, unit="item")


def _text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | float) else ""
