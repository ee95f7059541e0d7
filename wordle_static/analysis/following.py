"""Playing by a decision tree. It needs no search, so no kernel is loaded."""

import os

from wordle_static.analysis.opening import require_legal
from wordle_static.core.alphabets import Alphabet
from wordle_static.core.arguments import accepted_word
from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.modes import Mode
from wordle_static.core.prose import counted, printable
from wordle_static.formats.tree import SavedTree, Tree, read, read_in
from wordle_static.strategy.verifier import BadTreeError, play_out, replay, total_of


def follow(tree: Tree, game: Game) -> Game:
    """A game with a target, until it is over or the tree has no branch for its feedback."""
    branch: Tree | None = tree
    while branch and game.status == "ongoing":
        game = game.replay([branch.guess])
        branch = branch.next.get(game.rows[-1].feedback)
    return game


def play_on(game: Game, given: object) -> Game:
    """By a tree or its file. Any rows since the tree's start must be those that it would play."""
    if isinstance(given, Tree):  # it starts where its game stood, which may be after some rows
        tree = read_in(given, game.alphabet)
        start = game.before([*(row.word for row in game.rows), tree.guess].index(tree.guess))
        _require_tree_fits(tree, start.without_target())
    elif isinstance(given, str | os.PathLike):
        saved, start = read(os.fsdecode(given)), game.before(0)
        tree = fitting_tree(saved, start.without_target())
    else:
        kind = type(given).__name__
        raise InputError(f"the tree must be a path or the .tree of a strategy, not {kind}")
    end = follow(tree, start)
    for number, (ours, its) in enumerate(zip(game.rows, end.rows, strict=False), 1):
        if ours != its:
            raise InputError(
                f"the game has left the tree, whose guess {number} is {upper(its.word)} "
                f"and not {upper(ours.word)}"
            )
    return end if len(end.rows) > len(game.rows) else game


def fitting_tree(saved: SavedTree, start: Game) -> Tree:
    """Its tree, once a replay in this game has borne out all that the file claims."""
    tree = read_in(saved.tree, start.alphabet)
    try:
        _require_legal_guesses(tree, start)
        total = total_of(replay(tree, start, map(start.alphabet.read, saved.lost)))
        if saved.total not in (None, total):
            raise InputError(f"it claims {saved.total:,} guesses in all, but takes {total:,}")
    except (InputError, BadTreeError) as error:
        own = _described(saved.words, saved.alphabet, saved.mode, saved.tries)
        made_for = "" if own == _game_described(start) else f"; it was made for {own}"
        raise _misfit(f"the tree {printable(saved.path)}", start, f"{error}{made_for}") from None
    return tree


def _require_tree_fits(tree: Tree, start: Game) -> None:
    """A bare tree claims nothing, not even which answers it loses."""
    try:
        _require_legal_guesses(tree, start)
        play_out(tree, start)
    except (InputError, BadTreeError) as error:
        raise _misfit("the tree", start, str(error)) from None


def _require_legal_guesses(tree: Tree, start: Game) -> None:
    """In every branch, since an unlikely target can take one that no replay does."""

    def check(tree: Tree, rows: tuple[Row, ...]) -> None:
        require_legal(start.mode, rows, accepted_word(start, tree.guess))
        for marks, branch in tree.next.items():
            check(branch, (*rows, Row(tree.guess, Feedback(marks))))

    check(tree, start.rows)


def _misfit(tree: str, game: Game, reason: str) -> InputError:
    return InputError(f"{tree} does not fit {_game_described(game)}: {reason}")


def _game_described(game: Game) -> str:
    return _described(game.setup.lexicon.name, game.alphabet, game.mode, game.tries)


def _described(words: str, alphabet: Alphabet, mode: Mode, tries: int) -> str:
    tiles = f" in the alphabet {alphabet.name}" if alphabet.name else ""
    return f"{printable(words)}{tiles}, {mode} mode, {counted(tries, 'try', 'tries')}"
