"""A chat as it is pasted or exported: what each line says, and who said it."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from wordle_static.core.diagnostics import InputError

_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_DATE = r"(?:\d{1,4}[-/.]\s?\d\d?(?:[-/.]\s?\d{1,4})?\.?|\w{3,9}\.? \d\d?, \d{4})"
_STAMP = rf"(?:{_DATE},?\s+(?:\w+\s)?{_TIME}|{_TIME}(?:,\s{_DATE})?)"
_NAME = r"(?P<name>[^\s:][^:]{0,60}?)"
_TIMED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in [
        rf"(?:\[{_STAMP}\]|{_STAMP} [-–]) {_NAME}(?::\s|:?$)",  # WhatsApp, Signal, Discord's export
        rf"{_NAME} — (?:[^\d\n]{{0,20}}{_STAMP}|{_DATE})$",  # copied from Discord
        rf"{_NAME}(?:,?\s+\[{_STAMP}\]|\s\s+(?:\w+ at )?{_TIME})$",  # from Slack or Telegram
        rf"From: {_NAME}(?: \(.*\))?$",  # Signal, as mail
    ]
]
_TIME_UNDER_NAME = re.compile(rf"\s+(?:\w+ at )?{_TIME}\s*", re.IGNORECASE)  # Slack
_TIME_ABOVE_NAME = re.compile(rf"{_DATE}\s+{_TIME}(?: \(.*\))?", re.IGNORECASE)  # iMessage
_UNTIMED = re.compile(r"(?P<name>[^\W\d_][\w .'-]{0,30}):(?:\s|$)")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_LONGEST_NAME_LINE = 200
_JSON = r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*["[]'


class Line(NamedTuple):
    """A line of a chat, without the time and the name that stood before it."""

    number: int
    text: str
    name: str | None = None
    """Who wrote it, if the chat shows that."""
    opens: bool = False
    """Whether it is the first line of a message."""


def lines_of(text: str) -> list[Line]:
    if re.match(_JSON, text):
        messages = _exported(text)
        said = [(name, each) for name, body in messages for each in enumerate(body.splitlines())]
        return [Line(n, line, name, not i) for n, (name, (i, line)) in enumerate(said, 1)]
    lines = _INVISIBLE.sub("", text).splitlines()
    timed = list(_with_timed_names(lines))
    return timed if any(line.opens for line in timed) else list(_with_untimed_names(lines))


def _with_timed_names(lines: list[str]) -> Iterator[Line]:
    """A name that comes with a time holds until the next such name."""
    name = None
    neighbours = zip(["", *lines], lines, [*lines[1:], ""], strict=False)
    for number, (above, line, below) in enumerate(neighbours, 1):
        line = line.strip()
        start = line[:_LONGEST_NAME_LINE]
        if found := next(filter(None, (pattern.match(start) for pattern in _TIMED)), None):
            name = found["name"]
            yield Line(number, line[found.end() :], name, opens=True)
        elif line and (_TIME_ABOVE_NAME.fullmatch(above) or _TIME_UNDER_NAME.fullmatch(below)):
            is_name = not re.search(r"\d/\d|[⬛⬜🟥-🟫]|_square:", line)
            name = start if is_name else None
            yield Line(number, "" if is_name else line, name, opens=True)
        else:
            yield Line(number, line, name)


def _with_untimed_names(lines: list[str]) -> Iterator[Line]:
    """A name that someone has typed, as `Ann:`, holds only for the next line that says anything."""
    name = None
    for number, line in enumerate(map(str.strip, lines), 1):
        if found := _UNTIMED.match(line):
            name = found["name"]
        # It stays in the text, since it may as well be a heading, such as `Wordle 12: 3/6`.
        yield Line(number, line, name)
        if line[found.end() if found else 0 :]:
            name = None


def _exported(text: str) -> list[tuple[str | None, str]]:
    """The writer and the text of each message in the JSON of Slack, or of Discord's exporters."""
    try:
        export = json.loads(text)
    except (ValueError, RecursionError):
        export = None
    messages = export.get("messages") if isinstance(export, dict) else export
    said = [
        (_field(message, "real_name", "nickname", "name", "user_name", "user"), body)
        for message in (messages if isinstance(messages, list) else [])
        if isinstance(message, dict) and (body := _field(message, "text", "content", "body"))
    ]
    if not said:
        raise InputError("it is JSON, but no export of a chat; paste the share text itself")
    return said


def _field(message: dict[str, Any], *keys: str) -> str | None:
    parts = [message, message.get("user_profile"), message.get("author")]
    values = (part.get(key) for key in keys for part in parts if isinstance(part, dict))
    return next((value for value in values if value and isinstance(value, str)), None)
