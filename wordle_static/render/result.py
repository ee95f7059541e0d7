"""What every result can do."""

from abc import ABC, abstractmethod
from typing import Any, TypeVar

from wordle_static.core.codes import decoded
from wordle_static.files.pickles import portable
from wordle_static.render import json, text
from wordle_static.render.page import Page


class Result(ABC):
    """A frozen dataclass, whose public fields are its JSON.

    It is made from words as the engines have them, and its public fields then have their text.
    """

    def __post_init__(self) -> None:
        public = {name: value for name, value in vars(self).items() if not name.startswith("_")}
        if (written := decoded(public)) != public:
            twin = object.__new__(type(self))
            vars(twin).update(vars(self))
            vars(self).update(written, _as_made=twin)

    def __getstate__(self) -> dict[str, Any]:
        return portable(vars(self))

    @abstractmethod
    def _page(self) -> Page: ...

    def to_json(self) -> dict[str, Any]:
        """What the command prints with `--output-format json`."""
        return dict(json.plain(self))

    def __str__(self) -> str:
        return "\n".join(text.draw(page_of(self), text.Look()))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """The text for IPython in a terminal, where the `repr` might list thousands of words."""
        return {"text/plain": str(self)}

    def _repr_html_(self) -> str:
        from wordle_static.render import html

        return html.draw(page_of(self))


R = TypeVar("R", bound=Result)


def as_made(result: R) -> R:
    """A result with its words as the engines have them, which `upper` and the rules need."""
    return getattr(result, "_as_made", result)


def page_of(result: Result) -> Page:
    return as_made(result)._page()
