"""A strategy's crib sheet: from the feedback of its opening to the first free guess."""

from collections.abc import Iterator, Sequence

from wordle_static.core.feedback import Row, partition
from wordle_static.core.game import Game
from wordle_static.formats.tree import Tree
from wordle_static.render.sheet import Entry, draw, is_sheet_file

__all__ = ["is_sheet_file", "sheet"]


def sheet(tree: Tree, game: Game, opening: Sequence[str], summary: str) -> str:
    """A printable HTML page. The tree starts where the game stands, with the opening if any."""
    opening = opening or [tree.guess]

    def entries(tree: Tree, rows: tuple[Row, ...], answers: Sequence[str]) -> Iterator[Entry]:
        if len(rows) == len(opening):
            yield Entry(rows, tree.guess, len(answers), tree.guess in answers)
            return
        for feedback, part in partition(tree.guess, answers).items():
            if feedback in tree.next:
                yield from entries(tree.next[feedback], (*rows, Row(tree.guess, feedback)), part)

    game = Game(game.setup.of_length(len(tree.guess)), rows=game.rows)
    return draw(game, opening, summary, list(entries(tree, (), game.answers())))
