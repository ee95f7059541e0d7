"""What an editor may set, for a whole workspace or for one of its folders."""

from collections.abc import Mapping
from typing import NamedTuple

from wordle_static.core.feedback import Palette
from wordle_static.core.game import Game

SECTION = "wordle_static"


class EditorSettings(NamedTuple):
    hints: bool = False
    """Show how many words are left even in a sealed game."""
    palette: Palette = Palette.CLASSIC
    source: str = ""
    """Of the daily word, as for `--source`."""
    clipboard: bool = False
    """The client takes `wordle_static/copy`."""

    def updated(self, given: object) -> "EditorSettings":
        """These with an editor's, which come bare or under our name. Bad values are ignored."""
        given = given.get(SECTION, given) if isinstance(given, Mapping) else None
        if not isinstance(given, Mapping):
            return self
        alike = {
            k: given[k] for k, old in self._asdict().items() if type(given.get(k)) is type(old)
        }
        if given.get("palette") in tuple(Palette):
            alike["palette"] = Palette(given["palette"])
        return self._replace(**alike)

    def words_left(self, game: Game) -> list[str]:
        shown = game.status == "ongoing" and (self.hints or not game.sealed)
        return [game.words_left()] if shown else []
