"""Decision trees, and their file format."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from wordle_static.core.game import Game

FORMAT, VERSION = "wordle_static.tree", 1


class Tree(NamedTuple):
    guess: str
    next: Mapping[str, "Tree"]
    """What to do after each feedback that can occur, but the winning one."""


def to_json(tree: Tree, game: Game, total: int, *, exact: bool) -> str:
    def node(tree: Tree) -> dict[str, Any]:
        following = {feedback: node(child) for feedback, child in tree.next.items()}
        return {"guess": tree.guess} | ({"next": following} if following else {})

    setup = {"words": game.setup.lexicon.name, "mode": game.mode, "tries": game.tries}
    document = {"format": FORMAT, "version": VERSION, **setup, "total": total, "exact": exact}
    return json.dumps(document | {"tree": node(tree)}, indent=1) + "\n"


def is_tree_file(data: bytes) -> bool:
    return f'"format": "{FORMAT}"'.encode() in data[:100]
