"""JSON or JSON Lines as rows: an array, or an object's members, perhaps inside a wrapper."""

import json
import re
from collections.abc import Sequence
from typing import Any

from wordle_static.core.diagnostics import InputError
from wordle_static.core.wordlist import refuse_too_many
from wordle_static.files.wordfiles import dates
from wordle_static.files.wordfiles.entries import is_header
from wordle_static.files.wordfiles.script import several_arrays
from wordle_static.files.wordfiles.table import (
    Holds,
    Row,
    Table,
    column_for,
    is_playable,
    kind_of,
    named,
)

_WRAPPERS = ("data", "schedule", "puzzles", "weights", "odds")
_VISIBLE = re.compile(r"\S")
_MOST_KEYS, _SAMPLE = 100, 40


class _Object(tuple[tuple[str, Any], ...]):
    """An object with every member, where the usual reading keeps only a key's last value."""


def read(text: str) -> Table:
    decoder = json.JSONDecoder(object_pairs_hook=_Object, parse_int=str, parse_float=str)
    values, end = [], 0
    try:
        while start := _VISIBLE.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
        is_one = len(values) == 1 and isinstance(values[0], list | _Object)
        return _table(values[0] if is_one else values, "")
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno} is not JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None


def _table(value: list[Any] | _Object, name: str) -> Table:
    refuse_too_many(value)
    if not value:
        raise InputError("it is empty")
    if isinstance(value, _Object):
        return _from_object(value)
    for number, item in enumerate(value, 1):
        if type(item) is not type(value[0]) and {type(item), type(value[0])} & {list, _Object}:
            raise InputError(f"item {number} is not of the same kind as the first")
    if isinstance(value[0], _Object):
        return _from_records(value)
    if isinstance(value[0], list):
        top = _items(value[:_SAMPLE], ())._replace(separator=",")
        return _items(value[1:], top.rows[0], first=2) if is_header(top, 0) else _items(value, ())
    origin = f"the array {named(name)}" if name else "the array"
    words = [item.strip() if isinstance(item, str) else "" for item in value]
    return Table.of_words(words, range(1, len(value) + 1), origin, "item")


def _from_object(members: _Object) -> Table:
    keys, values = zip(*members, strict=True)
    known = [(key, value) for key, value in members if column_for(key) and type(value) is list]
    if len({column_for(key) for key, _ in known}) > 1 and len({len(v) for _, v in known}) == 1:
        return _items(list(zip(*(v for _, v in known), strict=True)), [key for key, _ in known])
    if parts := [(key, value) for key, value in members if _may_hold_words(key, value)]:
        parts = list(members) if len(set(map(type, values))) == 1 else parts  # no wrapper, then
        if parts[1:]:
            raise several_arrays([named(key) for key, _ in parts])
        return _table(parts[0][1], parts[0][0])
    if any(column_for(key) is Holds.WORD and is_playable(_text(value)) for key, value in members):
        if members[1:] and not any(column_for(k) and _is_figure(v) for k, v in members):
            raise InputError("it may be one record, or words with notes; make it an array")
        return _from_records([members])
    is_by_day = kind_of(keys[0]) is not Holds.WORD or dates.number(keys[0]) is not None
    if all(isinstance(value, _Object) for value in values):
        table = _from_records(values, are_words=not is_by_day)
        is_dated = kind_of(keys[0]) is Holds.DATE and "day" in map(str.lower, table.header)
        header = ["date" if is_dated else "day" if is_by_day else "word", *table.header]
        return _items([(key, *row) for key, row in zip(keys, table.rows, strict=True)], header)
    if is_by_day or all(map(_is_figure, values)):
        return _items(members, ["day", "word"] if is_by_day else ())
    if all(isinstance(value, str) and is_playable(value) for value in values):
        raise InputError("both its keys and its values are words; make it an array of the words")
    return _items(members, ["word", ""])


def _is_figure(value: object) -> bool:
    return kind_of(_text(value)) in (Holds.DATE, Holds.FIGURE)


def _may_hold_words(key: str, value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, list | _Object) or is_playable(_text(item)) for item in value)
    return isinstance(value, _Object) and (key.lower() in _WRAPPERS or key.lower() == "words")


def _from_records(records: Sequence[_Object], *, are_words: bool = False) -> Table:
    """`are_words` says that each is the value of a word, which would hide any nested in it."""
    keys = list(dict.fromkeys(key for record in records for key, _ in record))
    if keys[_MOST_KEYS:]:
        raise InputError(f"its records have over {_MOST_KEYS} keys")
    fields = list(map(dict, records))
    for number, (record, own) in enumerate(zip(records, fields, strict=True), 1):
        if len(own) < len(record):
            raise InputError(f"item {number} has a key twice")
        for key, value in record:
            has_records = isinstance(value, list) and _Object in map(type, value)
            is_named = column_for(key) is Holds.WORD and isinstance(value, list | _Object)
            if is_named or (are_words and has_records):
                raise InputError(f"it has words nested under {named(key)}; make one array")
    return _items([[own.get(key) for key in keys] for own in fields], keys)


def _items(rows: Sequence[Sequence[object]], header: Row, first: int = 1) -> Table:
    texts = [list(map(_text, row)) for row in rows]
    return Table(texts, range(first, len(rows) + first), header, unit="item")


def _text(value: object) -> str:
    return str(value).strip() if isinstance(value, str | bool | float) else ""
