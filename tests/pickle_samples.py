"""Pickles of games and their errors, each stored with what a program could read from it.

To store those of a release, run `python tests/pickle_samples.py tests/released/pickles_X_Y.xz` with
that release installed. The file is compressed JSON, which `xzcat` shows.
"""

import base64
import json
import lzma
import pickle
import sys
from collections.abc import Mapping
from pathlib import Path

from wordle_static import Absurdle, Boards, Fibble, PuzzleError, Wordle, score, seal
from wordle_static.typelevel import W, hide

GAMES = Wordle, Absurdle, Fibble, Boards
METHODS = "_repr_html_", "share", "candidates", "draw"
INTERNAL = "args", "fixes", "is_error", "labels", "span"  # of an error and its diagnostic
LISTS = {
    "en": {"words": ["fight", "light", "might", "night", "flame", "sight", "minor"]},
    "tr": {"words": ["SINIR", "SİNİR", "SIĞIR", "KİTAP", "KILIÇ"], "alphabet": "tr"},
    "ko": {"words": ["하늘", "바늘", "마늘", "바람", "사람"], "alphabet": "ko"},
    "ta": {"words": ["கிளிகள்", "புலிகள்", "எலிகள்", "நரிகள்", "மலைகள்"], "alphabet": "clusters"},
}


def read(path):
    """Each sample's pickle, and what `seen` gave for it in the release that wrote it."""
    stored = json.loads(lzma.decompress(path.read_bytes()))
    return {name: (base64.b64decode(data), facts) for name, (data, facts) in stored.items()}


def seen(value):
    """All that is public of a value, as JSON: its attributes, its drawings and how it plays on."""
    facts = _attributes(value)
    if not type(value).__name__.startswith("_"):
        facts["class"] = type(value).__name__
    if not isinstance(value, tuple):  # the text of a named tuple only repeats its attributes
        facts["str()"] = str(value)
    members = {name: getattr(value, name, None) for name in METHODS}
    facts |= {f"{name}()": member() for name, member in members.items() if callable(member)}
    if isinstance(value, GAMES):
        facts["repr()"] = repr(value)
        facts["played on"] = {word: _after(value, word) for word in value.candidates()[:3]}
    return json.loads(json.dumps(_plain(facts)))


def _attributes(value):
    names = (name for name in dir(value) if not name.startswith("_") and name not in INTERNAL)
    return {name: each for name in names if not callable(each := getattr(value, name))}


def _plain(value):
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if type(value) in (tuple, list):
        return [_plain(each) for each in value]
    return _plain(_attributes(value))


def _after(game, word):
    try:
        return str(game.guess(word))
    except PuzzleError as error:
        return error.diagnostic.code


def _refusal(call, *arguments):
    try:
        eval(compile("call(*arguments)", "game.py", "eval"))  # the error names its caller's file
    except PuzzleError as error:
        return error
    raise AssertionError("this was to be refused")


def _samples_in(options):
    """Every kind of game, on one word list."""
    first, second, *_, last = options["words"]
    alphabet = {"alphabet": options.get("alphabet")}
    marks = score(guess=first, target=second, **alphabet)
    fresh = Wordle(**options)
    wordle = Wordle(second, mode="hard", tries=5, **options).guess(first)
    helper = fresh.guess(first, marks)
    absurdle = Absurdle(**options).guess(first)
    fibble = Fibble(second, seed=3, **options).guess(first)
    boards = Boards(second, last, **options).guess(first)
    return {
        "Wordle": wordle,
        "Wordle, fresh": fresh,
        "Wordle, without a target": helper,
        "Wordle, sealed": Wordle.sealed(seal(second, **alphabet), **options).guess(first),
        "Absurdle": absurdle,
        "Fibble": fibble,
        "Boards": boards,
        "Boards, one won": boards.guess(last),
        "Boards, sealed": Boards.random(1, count=3, **options).guess(first),
        "Row": wordle.rows[0],
        "Row, of boards": boards.rows[0],
        "PuzzleError": _refusal(wordle.guess, "xx"),
    }


def _special_samples():
    """The states that no alphabet changes."""
    english = LISTS["en"]
    fresh, elect = Wordle(**english), Wordle("light", **english)
    helper = fresh.guess("fight", "bgggg")
    contradiction = _refusal(helper.guess, "light", "bbggg")
    hole = _refusal(elect.guess("flame").guess, "_ight", "bgggg")
    boards = Boards(count=2, **english)
    return {
        "Feedback": score(guess="geese", target="those"),
        "Feedback, of boards": Boards("fight", "flame", **english).guess("light").rows[0].feedback,
        "Wordle, on a shipped list": Wordle("elect", words="original", mode="ultra").guess("cleat"),
        "Wordle, with answers": Wordle.random(1, answers=["light", "might"], **english),
        "Wordle, won": elect.guess("light"),
        "Wordle, lost": Wordle("light", tries=1, **english).guess("fight"),
        "Wordle, with a hole": hole.game,
        "Fibble, sealed": Fibble.sealed(seal("light"), seed="x", **english).guess("flame"),
        "Fibble, without a target": Fibble(**english).guess("fight", "ggggg"),
        "Boards, without targets": boards.guess("fight", "ggggg/bgggg").guess("flame", "bybbb"),
        "Boards, one board": boards.guess("fight", "ggggg/bgggg").boards[1],
        "PuzzleError, without a game": _refusal(Wordle, "cat"),
        "PuzzleError, of a contradiction": contradiction,
        "PuzzleError, of a hole": hole,
        "PuzzleError, of boards": _refusal(boards.guess, "fight", "ggggg"),
        "a hidden target": hide(W.KNOLL),
    }


def write(path):
    # Tiles get their codes in the order met. These shift them, so that a leaked code would show.
    score(guess="ஸ்ரீ", target="ஷீஷா", alphabet="clusters")
    samples = _special_samples()
    for language, options in LISTS.items():
        samples |= {f"{name} ({language})": each for name, each in _samples_in(options).items()}
    stored = {
        name: (base64.b64encode(pickle.dumps(value)).decode(), seen(value))
        for name, value in samples.items()
    }
    path.write_bytes(lzma.compress(json.dumps(stored, ensure_ascii=False, indent=1).encode()))


if __name__ == "__main__":
    write(Path(sys.argv[1]))
