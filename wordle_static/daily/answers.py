"""The real game's past answers, by puzzle number: shipped, fetched, or in a user's schedule."""

import os
from collections.abc import Mapping
from datetime import date
from functools import cache

from wordle_static.core.alphabets import PLAIN
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import printable, quoted
from wordle_static.core.validation import any_word
from wordle_static.core.wordlist import shipped
from wordle_static.daily.days import number_of
from wordle_static.daily.sources import Source
from wordle_static.formats.files import read_bytes

History = Mapping[int, str]
DATA = os.path.join(os.path.dirname(os.path.dirname(__file__)), "core", "data")


@cache
def shipped_answers() -> History:
    with open(os.path.join(DATA, "past-answers.txt"), encoding="utf-8") as file:
        return dict(enumerate(file.read().split()))


def fetched_answers() -> History:
    """The answers that the user's own games have had from the real service, today's included."""
    return {number_of(day): word for day, word in Source().fetched().items()}


def read_history(given: object) -> tuple[History, list[str]]:
    """The answers in a schedule's file, or in a mapping from days to words, and what to say."""
    if isinstance(given, Mapping):
        return _numbered(given), []
    if not isinstance(given, str | os.PathLike):
        raise InputError("the history must be a schedule's path, or a mapping from days to words")
    from wordle_static.formats import schedule, wordfiles

    path = os.fsdecode(given)
    try:
        entries = wordfiles.read(read_bytes(path), path)
        history = _numbered(schedule.schedule_of(entries))
    except InputError as error:
        raise InputError(f"cannot use the history {printable(path)}: {error}") from None
    notes = entries.notes(path)
    if schedule.stated_days(entries) is None and history[0] != shipped_answers()[0]:
        first = f"{quoted(history[0])} is taken for puzzle 0"
        notes.append(f"warning: {printable(path)} has no dates or numbers, so {first}")
    accepted = shipped().of_length(5)
    if unknown := [word for word in entries.words if word and PLAIN.read(word) not in accepted]:
        notes.append(f"warning: {printable(path)} has {quoted(unknown[0])}, which is not accepted")
    return history, notes


def _numbered(schedule: Mapping[date, str] | Mapping[int, str]) -> History:
    return {number_of(day): any_word(word, PLAIN, [5]) for day, word in schedule.items()}
