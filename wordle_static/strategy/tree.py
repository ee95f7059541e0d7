"""Decision trees: their file format, and a verifier that shares nothing with the kernel."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordle_static.core.feedback import Feedback, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import breach

FORMAT, VERSION = "wordle_static.tree", 1


class Tree(NamedTuple):
    guess: str
    next: dict[Feedback, "Tree"]
    """What to do after each feedback that can occur, but the winning one."""


class BadTreeError(RuntimeError):
    """The search made a tree that does not do what it claims. That is a bug of ours."""


def replay(tree: Tree, game: Game) -> Counter[int]:
    """Play every likely answer by the rules, and count the games by their number of guesses."""
    lengths: Counter[int] = Counter()

    def play(tree: Tree, rows: tuple[Row, ...], targets: Sequence[str]) -> None:
        if len(rows) >= game.tries:
            raise BadTreeError(f"the tree runs out of tries on {targets[0]}")
        if tree.guess not in game.words or breach(game.mode, rows, tree.guess):
            raise BadTreeError(f"the tree makes the illegal guess {tree.guess} for {targets[0]}")
        parts = defaultdict(list)
        for target in targets:
            parts[score_letters(tree.guess, target)].append(target)
        for feedback, part in parts.items():
            if feedback.wins:
                lengths[len(rows) + 1] += 1
            elif feedback in tree.next:
                play(tree.next[feedback], (*rows, Row(tree.guess, feedback)), part)
            else:
                raise BadTreeError(f"the tree never reaches {part[0]}")

    play(tree, (), game.words.likely)
    return lengths


def total_of(lengths: Counter[int]) -> int:
    return sum(length * games for length, games in lengths.items())


def to_json(tree: Tree, game: Game, total: int, *, exact: bool) -> str:
    def node(tree: Tree) -> dict[str, Any]:
        following = {feedback: node(child) for feedback, child in tree.next.items()}
        return {"guess": tree.guess} | ({"next": following} if following else {})

    setup = {"words": game.lexicon.name, "mode": game.mode, "tries": game.tries}
    document = {"format": FORMAT, "version": VERSION, **setup, "total": total, "exact": exact}
    return json.dumps(document | {"tree": node(tree)}, indent=1) + "\n"


def is_tree_file(data: bytes) -> bool:
    return f'"format": "{FORMAT}"'.encode() in data[:100]
