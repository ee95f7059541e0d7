"""`history`: the days on which a word was the answer, and the fetching of days that it lacks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from wordle_static.core import days
from wordle_static.core.alphabets import PLAIN
from wordle_static.core.diagnostics import InputError
from wordle_static.core.letters import upper
from wordle_static.core.prose import Progress, Tell
from wordle_static.core.validation import any_word
from wordle_static.daily.sources import Source
from wordle_static.odds.history import History, fetched_answers, shipped_answers, without_spoilers
from wordle_static.render.page import Line, Page
from wordle_static.render.result import Result


class PastAnswer(NamedTuple):
    word: str
    number: int
    date: str


@dataclass(frozen=True)
class PastAnswers(Result):
    answers: tuple[PastAnswer, ...]
    until: int
    """The last puzzle that the history has."""
    _unused: tuple[str, ...] = field(repr=False)
    _gaps: int = field(repr=False)

    def _page(self) -> Page:
        used = [Line(f"{upper(w)} was puzzle {n:,}, on {day}.") for w, n, day in self.answers]
        unused = [Line(f"{upper(word)} is not in the history.") for word in self._unused]
        end = f"The history ends at puzzle {self.until:,}, of {days.date_of(self.until)}."
        advice = f"It lacks {self._gaps:,} of the past days, which `history --update` fetches."
        return [[*used, *unused], [Line(end), *[Line(advice)] * bool(self._gaps)]]


def look_up(
    words: Sequence[str], on: str | None, source: Source, unfinished: Iterable[date]
) -> PastAnswers:
    """Each past day that had one of the words, or else the word of one day."""
    known, words = _known(source), [any_word(word, PLAIN, [5]) for word in words]
    history = without_spoilers(known, unfinished)
    numbers = [n for word in dict.fromkeys(words) for n in sorted(history) if history[n] == word]
    if on is not None:
        numbers = [number := days.number_of(day := days.read_day(on))]
        if number not in history:
            raise InputError(f"there is no word to show for {day}: {_why_not(number, known)}")
    answers = tuple(PastAnswer(history[n], n, str(days.date_of(n))) for n in numbers)
    unused = tuple(word for word in dict.fromkeys(words) if word not in history.values())
    return PastAnswers(answers, max(history, default=0), unused, len(_missing(known)))


def _why_not(number: int, known: History) -> str:
    if number < 0:
        return f"the first puzzle was on {days.FIRST_DAY}"
    if number == days.number_of(days.today()):
        return "it would spoil today's game"
    if number in known:
        return "you have not finished that day's game"
    return "the history lacks it; `wordle-static history --update` fetches it"


def update(source: Source, tell: Tell, on_progress: Progress) -> bool:
    """Whether every missing day could be fetched. Each is kept as soon as it has come."""
    check_is_like_real(source)
    missing = _missing(_known(source))
    for done, day in enumerate(missing):
        on_progress(done / len(missing), f"fetching {day}")
        try:
            source.fetch(day)
        except days.MissingDayError as error:
            tell(f"Left out {day}, since {error}.")
        except InputError as error:
            rest = "The days before it are kept, and another `history --update` goes on from there"
            raise InputError(f"cannot fetch {day} from {source.title}: {error}. {rest}") from None
    return not _missing(_known(source))


def check_is_like_real(source: Source) -> None:
    if not source.is_service or source.start != days.FIRST_DAY:
        raise InputError("the history comes only from a service that is like the real one")


def _known(source: Source) -> History:
    return {**fetched_answers(source.name), **fetched_answers(), **shipped_answers()}


def _missing(known: History) -> list[date]:
    return [days.date_of(n) for n in range(days.number_of(days.today())) if n not in known]
