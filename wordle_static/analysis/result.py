"""What every result can do."""

from abc import ABC, abstractmethod
from typing import Any

from wordle_static.render import json, text
from wordle_static.render.page import Page


class Result(ABC):
    """A frozen dataclass, whose public fields are its JSON."""

    @abstractmethod
    def _page(self) -> Page: ...

    def to_json(self) -> dict[str, Any]:
        """What the command prints with `--output-format json`."""
        return dict(json.plain(self))

    def __str__(self) -> str:
        return "\n".join(text.draw(self._page(), text.Look()))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """For IPython in a terminal, where the `repr` might list thousands of words."""
        return {"text/plain": str(self)}

    def _repr_html_(self) -> str:
        from wordle_static.render import html

        return html.draw(self._page())


def page_of(result: Result) -> Page:
    return result._page()
