"""The real game's past answers, by puzzle number: shipped, fetched, or in a user's schedule."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache

from wordle_static.core import days
from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.days import number_of
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import printable, quoted
from wordle_static.core.validation import any_word
from wordle_static.core.wordlist import shipped
from wordle_static.files import fetched, schedule, wordfiles
from wordle_static.files.lists import accepts
from wordle_static.files.reading import read_bytes
from wordle_static.files.wordfiles.entries import Entries

History = Mapping[int, str]
DATA = os.path.join(os.path.dirname(os.path.dirname(__file__)), "core", "data")


@cache
def shipped_answers() -> History:
    with open(os.path.join(DATA, "past-answers.txt"), encoding="utf-8") as file:
        return dict(enumerate(file.read().split()))


def fetched_answers(source: str | None = None) -> History:
    """The answers that have come from a service, by default the real one. Today's may be one."""
    return {
        number_of(day): word for day, word in fetched.all_of(source or days.REAL_SERVICE).items()
    }


def without_spoilers(history: History, unfinished: Iterable[int | date]) -> dict[int, str]:
    """The answers that may be shown: none of today or later, nor of a game in play."""
    today, in_play = number_of(days.today()), set(map(number_of, unfinished))
    return {n: word for n, word in history.items() if n < today and n not in in_play}


def read_history(given: object) -> tuple[History, list[str]]:
    """The answers in a schedule's file, or in a mapping from days to words, and what to say."""
    if isinstance(given, Mapping):
        return {number_of(day): any_word(word, PLAIN, [5]) for day, word in given.items()}, []
    if not isinstance(given, str | os.PathLike):
        raise InputError("the history must be a schedule's path, or a mapping from days to words")
    path = os.fsdecode(given)
    try:
        entries = wordfiles.read(read_bytes(path), path)
        accepted = shipped()
        found = schedule.schedule_of(entries, accepted)
        if schedule.days_of(entries) is None and found.words[0] != shipped_answers()[0]:
            raise InputError("it does not begin with puzzle 0; give each word its date or number")
    except InputError as error:
        raise InputError(f"cannot use the history {printable(path)}: {error}") from None
    doubts = found.doubts | {
        day: f"{quoted(word)} is not in the word list"
        for day, word in found.words.items()
        if not accepts(accepted, word)
    }
    history = {number_of(day): word for day, word in found.words.items() if day not in doubts}
    left_out = (f"{printable(path)}: left out a day, since {why}" for why in doubts.values())
    return history, [*entries.notes(path), *left_out]


def past_answers(entries: Entries, alphabet: Alphabet) -> tuple[list[str], int]:
    """The entries of a list or a schedule that are past, and how many others are to come."""
    schedule.refuse_flags(entries)
    words, last = entries.words, number_of(days.today()) - 1
    stated = schedule.days_of(entries) or [last] * len(words)
    dated = [(number_of(d), w) for d, w in zip(stated, words, strict=True) if w and d is not None]
    past = dict.fromkeys(alphabet.read(word) for day, word in dated if day <= last)
    return list(past), len({alphabet.read(word) for _, word in dated} - past.keys())
