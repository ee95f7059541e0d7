"""Absurdle, by qntm: the host has no target, and dodges for as long as it can."""

from wordle_static.core.feedback import GREEN, GREY, YELLOW, Feedback, partition
from wordle_static.core.variant import HostView, Variant
from wordle_static.core.wordlist import WordList

_LEAST_FIRST = GREY + YELLOW + GREEN


def generosity(feedback: str) -> tuple[int, int, list[int]]:
    """Of equally large groups, the host keeps the one for which this is least."""
    return feedback.count(GREEN), feedback.count(YELLOW), list(map(_LEAST_FIRST.index, feedback))


class _Absurdle(Variant):
    name, title, adviser = "absurdle", "Absurdle", "absurdle"
    words, tries, has_target = "original", None, False

    def reply(self, table: HostView, guess: str) -> Feedback:
        groups = partition(guess, table.candidates())
        return min(groups, key=lambda feedback: (-len(groups[feedback]), generosity(feedback)))

    def possible(self, words: WordList) -> int:
        return words.likely_bits


ABSURDLE = _Absurdle()
