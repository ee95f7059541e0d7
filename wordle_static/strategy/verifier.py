"""A verifier of decision trees that shares nothing with the kernel."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from wordle_static.core.feedback import Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.modes import breach
from wordle_static.formats.tree import Tree


class BadTreeError(RuntimeError):
    """The search made a tree that does not do what it claims. That is a bug of ours."""


def replay(tree: Tree, game: Game) -> Counter[int]:
    """Play on to every answer by the rules, and count the games by the guesses that takes."""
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
                lengths[len(rows) + 1 - len(game.rows)] += 1
            elif feedback in tree.next:
                play(tree.next[feedback], (*rows, Row(tree.guess, feedback)), part)
            else:
                raise BadTreeError(f"the tree never reaches {part[0]}")

    play(tree, game.rows, game.answers())
    return lengths


def total_of(lengths: Counter[int]) -> int:
    return sum(length * games for length, games in lengths.items())
