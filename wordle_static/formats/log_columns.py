"""What the header of a log says: which cells of a row are its day, guesses, score and answer."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordle_static.core.diagnostics import InputError
from wordle_static.formats.wordfiles import dates
from wordle_static.formats.wordfiles.table import (
    WIDEST,
    Holds,
    Row,
    Table,
    cell,
    named,
    speaks_of_numbers,
    survey,
)

SCORE = re.compile(r"(?i)\(?(?P<rows>\d\d?|x)(?:/(?P<tries>\d\d?))?(?P<star>\*)?\)?")
_LOST = re.compile(r"(?i)0|no?|false|l|los[est]|fail(?:ed)?|dnf")
_WON = re.compile(r"(?i)|\d+|y(?:es)?|true|w(?:[io]n)?|solved|[✓✔✅]\ufe0f?")
_SCORES = {"score", "guesses", "tries", "attempts", "turns", "result"}
_VERDICTS = {"result", "outcome", "won", "win", "solved"}

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_TURNS = {"guess", "word", "try", "attempt"}
_A_TURN = rf"[ _-]?(?:{'|'.join(sorted(_TURNS))})"
_GUESS = re.compile(
    rf"""(?ix) (?: (?P<label>[^\W\d_]{{1,12}}) [ _\#-]{{0,2}} )? \d\d?  # Guess 1, Versuch 2, or 3
    | (?: \d\d?(?:st|nd|rd|th) | {"|".join(_ORDINALS)} ) (?:{_A_TURN})?
    | (?P<opener> (?:open|start)(?:er|ing) (?:{_A_TURN})? | start {_A_TURN} | guess )
    | guesses | words | moves"""
)
_NO_TURN = re.compile(rf"(?i)(?:start|last|final|winning)(?:{_A_TURN})?")
_TARGET = re.compile(
    r"""(?ix) (?: (?:the|daily|today['’]?s|secret|hidden|correct) [ _] )?
    (?:answer|solution|target|word) (?: [ _]word | [ _]of[ _]the[ _]day )?"""
)
_ALL = 100
"""The rank of a column that has all the guesses, which is above any number in a heading."""


class LogRow(NamedTuple):
    """A line of a log, with what the header says of it."""

    slots: list[str]
    """Its days, its guesses and any score, in order. An empty cell or a dash is an empty slot."""
    target: str = ""
    outcomes: tuple[str, ...] = ()
    """The scores in columns of their own. A loss is X."""
    missing: int = 0
    """The number of a guess that its columns lack, though a later one is there."""
    verdict: str = ""
    """What a column such as `won` says, if that is not plainly a win or a loss."""

    @property
    def pieces(self) -> list[str]:
        return list(filter(None, self.slots))


def slots_of(cells: Row) -> list[str]:
    """The days, words and scores in some cells, whatever parts them."""
    texts = re.sub(r"(?<!\s)\s*=\s*", "=", "\t".join(cells)).split("\t")
    found = (re.findall(r'[^\s,;|:"]+', text) or [""] for text in texts)
    return [piece if piece.strip("-–—*•") else "" for pieces in found for piece in pieces]


def pieces_of(cells: Row) -> list[str]:
    """The slots of some cells, without the empty ones."""
    return list(filter(None, slots_of(cells)))


def is_header(row: Row) -> bool:
    """Whether its cells name guesses, and are not just words such as FIRST and THIRD."""
    names = [text for text in row if _GUESS.fullmatch(text) or _TARGET.fullmatch(text)]
    if all(map(str.isdecimal, names)):
        return names[:3] in (["1", "2", "3"], ["0", "1", "2"])
    if any(text.lower() == "guesses" or _part(text, "label") in _TURNS for text in names):
        return True
    is_game = all(map(str.isalpha, names)) and len(set(map(len, names))) == 1
    return len(names) > 1 and not is_game


def log_rows(table: Table) -> Iterator[LogRow]:
    """Each row in the order of play. Under a header, columns of notes are left out."""
    names = table.headings or ()
    guesses = [i for i, name in enumerate(names) if _GUESS.fullmatch(name)]
    targets = [i for i, name in enumerate(names) if _TARGET.fullmatch(name)]
    if guesses and targets and table.is_spaced:
        name = named(names[targets[0]])
        raise InputError(f"spaces do not show which words are under {name}; use commas or tabs")
    if not guesses and len(targets) == 1 and names[targets[0]].lower() != "word":
        raise InputError('it has answers, but no column is headed "guesses" or "guess 1"')
    if not guesses or table.is_spaced:
        yield from (LogRow(slots_of(row)) for row in table.rows)
        return
    if len(guesses) > WIDEST:
        raise InputError(f"it has over {WIDEST} columns of guesses")
    for name, holds in zip(names, survey(table.rows), strict=False):
        if _NO_TURN.fullmatch(name) and holds in (Holds.WORDS, Holds.LABEL):
            raise InputError(f"the words under {named(name)} have no turn; number or rename it")
    turns = _turns(table, guesses)
    for row in table.rows:
        beyond = row[len(names) :]
        if any(beyond) and max(guesses) < len(names) - 1:
            raise InputError("a row has more cells than its header; give each guess a column")
        others = [pair for i, pair in enumerate(zip(names, row, strict=False)) if i not in turns]
        days = filter(None, (_day(name, text) for name, text in others))
        played = {turn for i, turn in turns.items() if pieces_of([cell(row, i)])}
        yield LogRow(
            slots_of([*days, *(cell(row, i) for i in turns), *beyond]),
            cell(row, targets[0]) if targets else "",
            tuple(filter(None, (_outcome(name, text) for name, text in others))),
            min({*range(1, max(played, default=0))} - played, default=0),
            next((text for name, text in others if _is_unclear(name, text)), ""),
        )


def unread_columns(table: Table) -> list[int]:
    """The columns that are taken for notes, since their headings mean nothing in a log."""
    names = list(map(_name, table.headings or ()))
    if table.is_spaced or not any(map(_GUESS.fullmatch, names)):
        return []
    others = (i for i, name in enumerate(names[:WIDEST]) if name not in _SCORES | _VERDICTS)
    return [i for i in others if not (_GUESS.fullmatch(names[i]) or _TARGET.fullmatch(names[i]))]


def _turns(table: Table, columns: list[int]) -> dict[int, int]:
    """The columns that have guesses, in order, each with the turn at which it starts."""
    ranks = {i: _rank(table.heading(i)) for i in columns}
    labels = {i: _part(table.heading(i), "label") for i in columns}
    taken = {ranks[i] for i in columns if labels[i] in _TURNS}  # `result 1` beside `guess 1`
    columns = [i for i in columns if labels[i] in _TURNS or ranks[i] not in taken]
    columns = [i for i in columns if ranks[i] < _ALL or not _are_counts(table.column(i))]
    columns.sort(key=ranks.__getitem__)
    if columns[1:] and ranks[columns[-1]] == _ALL and _repeats(table, columns[0], columns[-1]):
        del columns[:-1]
    if columns[1:] and ranks[columns[0]] < 0 and _repeats(table, *columns[:2]):
        del columns[0]
    turns, turn, shift = {}, 0, 0
    for i in columns:
        if is_numbered := 0 <= ranks[i] < _ALL:
            shift = max(shift, turn + 1 - ranks[i])  # after an opener, or when they count from 0
        turns[i] = turn = ranks[i] + shift if is_numbered else turn + 1
    return turns


def _part(heading: str, group: str) -> str:
    found = _GUESS.fullmatch(heading)
    return (found[group] or "").lower() if found else ""


def _rank(heading: str) -> int:
    """The number in a heading. The opener comes before any, and a column of all the rest after."""
    if figure := re.search(r"\d+", heading):
        return int(figure[0])
    ordinals = (n for n, name in enumerate(_ORDINALS, 1) if heading.lower().startswith(name))
    return next(ordinals, -1 if _part(heading, "opener") else _ALL)


def _are_counts(cells: list[str]) -> bool:
    """Whether a column called `guesses` has how many there were, and not the words."""
    filled = [text for text in cells if pieces_of([text])]
    return sum(bool(_outcome("guesses", text)) for text in filled) > len(filled) / 2


def _repeats(table: Table, opener: int, following: int) -> bool:
    """Whether a later column mostly starts with the opener again."""
    pairs = zip(table.column(opener), table.column(following), strict=True)
    repeats = [rest.lower().startswith(word.lower()) for word, rest in pairs if word]
    return sum(repeats) > len(repeats) / 2


def _name(heading: str) -> str:
    return heading.lower().rstrip("?")


def _day(heading: str, text: str) -> str:
    is_day = speaks_of_numbers(heading) or "date" in heading.lower()
    return dates.find(text) or (text if is_day else "")


def _outcome(heading: str, text: str) -> str:
    """The score in a cell, if any. A number of two digits is points, and a `result` of 1 a win."""
    name, text = _name(heading), text.removesuffix(".0")  # as pandas writes it
    if name in _SCORES | _VERDICTS and _LOST.fullmatch(text):
        return "X"
    is_other = (text.isdecimal() and len(text) > 1) or (text == "1" and name in _VERDICTS)
    return text if name in _SCORES and SCORE.fullmatch(text) and not is_other else ""


def _is_unclear(heading: str, text: str) -> bool:
    """Whether a verdict may mean either, as X does: it is a tick to some, and a cross to others."""
    is_verdict = _name(heading) in _VERDICTS
    return is_verdict and not (_outcome(heading, text) or _WON.fullmatch(text.removesuffix(".0")))
