"""Arrays of strings in source code, none of which is run."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import listed
from wordle_static.core.wordlist import MOST_WORDS, refuse_too_many
from wordle_static.files.wordfiles.table import Table, is_playable, named

_COMMENT = r"(?://|\#).*+|/\*(?s:.*?)(?:\*/|\Z)"
_OPENING = re.compile(rf"(?m)^[ \t]*+(?:{_COMMENT})|[ \t](?://|\# ).*+|(?P<bracket>[\[({{])")
_PIECE = re.compile(
    rf"""\s*+(?:{_COMMENT}
    | (?P<quote>["'`])(?P<string>(?:(?!(?P=quote))[^\\\n]|\\.){{0,200}}+)(?P=quote)
    | (?P<comma>,) | (?P<end>[\])}}]))""",
    re.VERBOSE,
)
_NAME = re.compile(r"""([\w$]+)["']?\s*(?::[^=\n]*=|:?=|:)[^=:\n,;]*$""")
_CALL = re.compile(r"\b(?!(?:c|array|of|Se[qt]|\w*(?:List|Array|(?i:list|set|array)Of))\()\w+\($")
"""A call whose arguments are no array, as they are in `listOf("cigar", "rebut")`."""
_NO_INDEX = re.compile(r"(?<![\w\]).])\[$")
"""What opens an array of one string, unlike the bracket in `row["cigar"]`."""
_MEMBER = re.compile(r"""["']?(\w++)["']?\s*+:\s*+([Tt]rue|!0|[\d.]++)""")
_OBJECT = re.compile(rf"\{{(?:\s*+{_MEMBER.pattern}\s*+,?){{2,}}+\s*+\}}")
_WORDS_IN_A_ROW = r"""(?:["'`]\w++["'`],\s*+)++"""
_ESCAPE = re.compile(r"\\(?:u\{?([0-9a-fA-F]{4})\}?|x([0-9a-fA-F]{2}))")


class Array(NamedTuple):
    """A literal of strings, with the offset at which each ends."""

    name: str
    strings: list[str]
    offsets: list[int]
    is_whole: bool
    """False if it goes on with something other than strings, or is cut short."""


def arrays(text: str) -> Iterator[Array]:
    """Each array of strings, found in one pass. Minified code would lead a full lexer astray."""
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if not opening["bracket"]:
            continue
        strings: list[str] = []
        offsets: list[int] = []
        is_whole, wants_string = False, True
        while len(strings) <= MOST_WORDS and (piece := _PIECE.match(text, position)):
            if piece["quote"] and not wants_string:
                break
            position = piece.end()
            if piece["quote"]:
                strings.append(_ESCAPE.sub(_unescaped, piece["string"]))
                offsets.append(position)
                wants_string = False
            elif piece["comma"]:
                wants_string = True
            elif piece["end"]:
                is_whole = True
                break
        if strings and (is_whole or opening["bracket"] == "[" or len(strings) > 2):
            before = text[max(opening.start() - 80, 0) : opening.start()]
            start = before + opening["bracket"]
            if not _CALL.search(start) and (strings[1:] or _NO_INDEX.search(start)):
                name = _NAME.search(before)
                yield Array(name[1] if name else "", strings, offsets, is_whole)


def _unescaped(match: re.Match[str]) -> str:
    return chr(int(match[1] or match[2], 16))


def read(text: str) -> Table:
    if text.count(",") > MOST_WORDS:  # told at once, and not after a walk through them all
        refuse_too_many(max(re.findall(_WORDS_IN_A_ROW, text), key=len, default="").split(","))
    found = [a for a in arrays(text) if a.name != "__all__" and any(map(is_playable, a.strings))]
    if not found:
        return _members(text)
    if len(found) > 1:
        starts = _lines(text, [array.offsets[0] for array in found[:4]])
        raise several_arrays(
            [
                f"{named(a.name)} on line {n}" if a.name else f"line {n}"
                for a, n in zip(found, starts, strict=False)
            ]
        )
    [array] = found
    refuse_too_many(array.strings)
    places = _lines(text, array.offsets)
    if not array.is_whole:
        raise InputError(
            f"its array breaks off after line {places[-1]}; it must be all strings and commas"
        )
    return Table.of_words(
        array.strings, places, f"the array {named(array.name)}" if array.name else "the array"
    )


def _members(text: str) -> Table:
    """The rows of a script's one object whose keys are words: `{cigar: true, rebut: true}`."""
    text = re.sub(_COMMENT, lambda comment: "\n" * comment[0].count("\n"), text)
    objects = [list(_MEMBER.finditer(text, *each.span())) for each in _OBJECT.finditer(text)]
    objects = [each for each in objects if all(is_playable(member[1]) for member in each)]
    if len(objects) == 1:
        rows = [member.groups() for member in objects[0]]
        if len({len(key) for key, _ in rows}) == 1 or len({value for _, value in rows}) == 1:
            return Table(
                rows, _lines(text, [each.start() for each in objects[0]]), ["word", "weight"]
            )
    raise InputError("found no array of quoted words in it; put the words in a file of their own")


def _lines(text: str, offsets: Sequence[int]) -> list[int]:
    lines, line, previous = [], 1, 0
    for offset in offsets:
        line += text.count("\n", previous, offset)
        lines.append(line)
        previous = offset
    return lines


def several_arrays(names: Sequence[str]) -> InputError:
    return InputError(f"it has several arrays of words ({listed(names[:4])}); keep just one")
