"""Fibble, by 6zs: in every row but a winning one, exactly one tile shows the wrong colour."""

from functools import lru_cache

from wordle_static.core.codes import as_text
from wordle_static.core.feedback import GREEN, GREY, YELLOW, Feedback, Row, score_letters
from wordle_static.core.tiles import T, Target, tile_formula
from wordle_static.core.variant import HostView, Variant
from wordle_static.core.wordlist import WordList

_CYCLE = GREY + YELLOW + GREEN


def _chance(*facts: object) -> int:
    """People share seeds and save games, so this is a stored format: see the manual."""
    import hashlib

    text = ":".join(as_text(str(fact)) for fact in facts).encode(errors="surrogatepass")
    return int.from_bytes(hashlib.sha256(text).digest())


@lru_cache(maxsize=4096)
def lies_about(marks: str) -> tuple[str, ...]:
    """Each feedback that may be shown in place of this true one."""
    others = ((place, mark) for place, true in enumerate(marks) for mark in _CYCLE if mark != true)
    return tuple(marks[:place] + mark + marks[place + 1 :] for place, mark in others)


class _Fibble(Variant):
    name, title, adviser = "fibble", "Fibble", "fibble"
    options, tries, lies = ("seed",), 9, 1

    def reply(self, table: HostView, guess: str) -> Feedback | None:
        if table.target is None:
            return None
        marks = list(score_letters(guess, table.target))
        if guess != table.target:
            # The target has a say, or everyone would know where the default seed lies.
            further, tile = divmod(
                _chance(table.seed, table.target, len(table.rows) + 1), len(marks)
            )
            marks[tile] = _CYCLE[(_CYCLE.index(marks[tile]) + 1 + further % 2) % 3]
        return Feedback("".join(marks))

    def formula(self, target: Target[T], row: Row) -> T:
        """Exactly one tile formula is false, and the guess itself is not the target."""
        first, *others = (tile_formula(target, row.word, i, m) for i, m in enumerate(row.feedback))
        none_false, one_false, is_guess = first, ~first, target(0, row.word[0])
        for i, tile in enumerate(others, 1):
            none_false, one_false = none_false & tile, (one_false & tile) | (none_false & ~tile)
            is_guess = is_guess & target(i, row.word[i])
        return one_false & ~is_guess

    def opening(self, words: WordList, target: str | None) -> tuple[str, ...]:
        others = [word for word in words.likely if word != target]
        return (others[_chance("opener", target) % len(others)],) if others else ()


FIBBLE = _Fibble()
