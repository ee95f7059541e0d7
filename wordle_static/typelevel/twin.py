"""What the stub's names are at run time: a thin way into the ordinary game."""

from wordle_static import puzzle
from wordle_static.core import wordlist
from wordle_static.core.letters import normalise, upper
from wordle_static.files.tokens import seal


class _Words:
    def __getattr__(self, name: str) -> str:
        """Any name will do. The rules refuse a non-word, with their usual message."""
        if name.startswith("_"):
            raise AttributeError(name)
        return name

    def __dir__(self) -> list[str]:
        return list(map(upper, wordlist.shipped().of_length(5).accepted))


class _Token(str):
    __slots__ = ()


W = _Words()


class Target:
    """Only type checkers have a use for its subclasses."""

    def __class_getitem__(cls, letters: tuple[str, ...]) -> type["Target"]:
        return cls


def hide(target: str, /, *, behind: type[Target] | None = None) -> str:
    return _Token(seal(normalise(target)))


def show(board: tuple[str, ...], /) -> tuple[str, ...]:
    """Only the type changes."""
    return board


def Wordle(target: str, /) -> puzzle.Wordle:  # noqa: N802 - it stands in for the class
    start = puzzle.Wordle.sealed if isinstance(target, _Token) else puzzle.Wordle
    return start(target)
