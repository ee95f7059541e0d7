"""Decision trees, and their file format."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from wordle_static.core.alphabets import Alphabet, alphabet_named
from wordle_static.core.codes import decoded, in_order
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import MARKS, Feedback
from wordle_static.core.frozen import FrozenMap
from wordle_static.core.game import Game
from wordle_static.core.modes import Mode
from wordle_static.core.prose import printable, quoted
from wordle_static.core.setup import MOST_TRIES
from wordle_static.files.reading import MEGABYTE, decode, read_bytes

FORMAT, VERSION = "wordle_static.tree", 1
_LARGEST_TREE = 64 * MEGABYTE
_DEEPEST = 100
_TOO_DEEP = f"it is over {_DEEPEST} guesses deep"


class Tree(NamedTuple):
    guess: str
    next: Mapping[str, "Tree"]
    """What to do after each feedback that can occur, but the winning one."""


class SavedTree(NamedTuple):
    """What a file claims. Only a replay can tell whether that is true."""

    path: str
    tree: Tree
    words: str
    """The name of the list, or of both lists."""
    alphabet: Alphabet
    mode: Mode
    tries: int
    total: int | None
    exact: bool
    lost: frozenset[str]


def to_json(
    tree: Tree, game: Game, total: int | None, *, exact: bool, lost: Collection[str] = ()
) -> str:
    """A tree that leaves some answers `lost` has no total."""

    def node(tree: Tree) -> dict[str, Any]:
        following = {feedback: node(child) for feedback, child in tree.next.items()}
        return {"guess": tree.guess} | ({"next": following} if following else {})

    setup = {"words": game.setup.lexicon.name, "mode": game.mode, "tries": game.tries}
    setup |= {"alphabet": game.alphabet.name} if game.alphabet.name else {}
    claims = {"total": total, "exact": exact, **({"lost": in_order(lost)} if lost else {})}
    document = {"format": FORMAT, "version": VERSION, **setup, **claims, "tree": node(tree)}
    return json.dumps(decoded(document), indent=1) + "\n"


def read_in(tree: Tree, alphabet: Alphabet) -> Tree:
    """A tree with its guesses as a game in this alphabet takes them."""
    branches = ((marks, read_in(child, alphabet)) for marks, child in tree.next.items())
    return Tree(alphabet.read(tree.guess), FrozenMap(branches))


def is_tree_file(data: bytes) -> bool:
    return f'"format": "{FORMAT}"'.encode() in data[:100]


def read(path: str) -> SavedTree:
    try:
        return _saved(path, _document(decode(read_bytes(path, _LARGEST_TREE))))
    except InputError as error:
        raise InputError(f"cannot use the tree {printable(path)}: {error}") from None


def _document(text: str) -> dict[str, Any]:
    if not text.strip():
        raise InputError("it is empty")
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"it is not JSON, or is damaged at line {error.lineno}") from None
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError:
        raise InputError("it is damaged: a number is too long") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f'it is not a saved tree, whose "format" is "{FORMAT}"')
    return document


def _saved(path: str, document: Mapping[str, Any]) -> SavedTree:
    keys = "version", "words", "mode", "tries", "total", "exact", "tree"
    version, words, mode, tries, total, exact, root = (document.get(key, "") for key in keys)
    lost = document.get("lost", [])
    _require("version", type(version) is int and version >= 1)
    if version > VERSION:
        raise InputError(f"it has the newer format {version}; upgrade wordle_static")
    _require("words", isinstance(words, str) and words != "")
    _require("mode", mode in tuple(Mode))
    _require("tries", type(tries) is int and 1 <= tries <= MOST_TRIES)
    _require("lost", isinstance(lost, list) and all(isinstance(word, str) for word in lost))
    _require("total", total is None if lost else type(total) is int)
    _require("exact", isinstance(exact, bool))
    _require("tree", isinstance(root, dict))
    alphabet = alphabet_named(document.get("alphabet"))
    lost = frozenset(map(alphabet.read, lost))
    tree = _node(root, 1, alphabet)
    return SavedTree(path, tree, words, alphabet, Mode(mode), tries, total, exact, lost)


def _node(node: Any, depth: int, alphabet: Alphabet) -> Tree:
    if depth > _DEEPEST:
        raise InputError(_TOO_DEEP)
    _require("guess", isinstance(node, dict) and isinstance(node.get("guess"), str))
    guess, following = alphabet.read(node["guess"]), node.get("next", {})
    _require("next", isinstance(following, dict))
    for marks in following:
        if len(marks) != len(guess) or marks.strip(MARKS):
            raise InputError(f"it is damaged: {quoted(marks)} is no feedback for {quoted(guess)}")
    branches = [
        (Feedback(marks), _node(child, depth + 1, alphabet)) for marks, child in following.items()
    ]
    return Tree(guess, FrozenMap(branches))


def _require(key: str, is_sound: bool) -> None:
    if not is_sound:
        raise InputError(f'it is damaged: "{key}" is missing or wrong')
