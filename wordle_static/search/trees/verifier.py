"""A verifier of decision trees that shares nothing with the kernel."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from wordle_static.core.codes import as_text
from wordle_static.core.feedback import Row, partition
from wordle_static.core.game import Game
from wordle_static.core.modes import breach
from wordle_static.core.prose import quoted
from wordle_static.search.trees.tree import Tree


class BadTreeError(RuntimeError):
    """A tree does not do what it claims. If the search has just made it, that is a bug of ours."""

    def __str__(self) -> str:
        return as_text(super().__str__())


def replay(tree: Tree, game: Game, lost: Iterable[str] = ()) -> Counter[int]:
    """The games that are won, by their guesses. The answers that are not must be just `lost`."""
    lengths, left = play_out(tree, game)
    listed = set(lost)
    if unlisted := left - listed:
        raise BadTreeError(f"the tree runs out of tries on {min(unlisted)}")
    if spared := listed - left:
        raise BadTreeError(f"the tree does not lose {quoted(min(spared))}, as it claims to")
    return lengths


def play_out(tree: Tree, game: Game) -> tuple[Counter[int], set[str]]:
    """Play on to every answer by the rules. An answer may be lost only by using every try."""
    lengths: Counter[int] = Counter()
    lost: set[str] = set()

    def play(tree: Tree, rows: tuple[Row, ...], targets: Sequence[str]) -> None:
        if len(rows) >= game.tries:
            raise BadTreeError(f"the tree runs out of tries on {targets[0]}")
        if tree.guess not in game.words or breach(game.mode, rows, tree.guess):
            raise BadTreeError(f"the tree makes the illegal guess {tree.guess} for {targets[0]}")
        for feedback, group in partition(tree.guess, targets).items():
            if feedback.wins:
                lengths[len(rows) + 1 - len(game.rows)] += 1
            elif feedback in tree.next:
                play(tree.next[feedback], (*rows, Row(tree.guess, feedback)), group)
            elif len(rows) + 1 == game.tries:
                lost.update(group)
            else:
                raise BadTreeError(f"the tree never reaches {group[0]}")

    play(tree, game.rows, game.answers())
    return lengths, lost


def total_of(lengths: Mapping[int, int]) -> int:
    return sum(length * games for length, games in lengths.items())


def weighed_total(tree: Tree, cases: Mapping[str, int]) -> int:
    """The guesses for some answers, each of which counts as often as it weighs."""
    groups = partition(tree.guess, list(cases))
    return sum(cases.values()) + sum(
        weighed_total(tree.next[feedback], {answer: cases[answer] for answer in group})
        for feedback, group in groups.items()
        if feedback in tree.next
    )
