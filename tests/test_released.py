"""What scripts and stored files rely on. The manual's examples test the rest of our promises.

The files in `released/` were written by the release that introduced their format.
"""

import base64
import importlib
import json
import pickle
import runpy
import shutil
import sqlite3
import sys
import tomllib
import zlib
from contextlib import closing
from pathlib import Path

import pytest

import pickle_samples
from support import ROOT, puzzle, run, run_json, spawn, write
from wordle_static import PuzzleError, Wordle, analysis, typelevel
from wordle_static.daily.play.store import database_path

SAMPLES = ROOT / "tests" / "released"
PICKLES = pickle_samples.read(SAMPLES / "pickles_1_1.xz")
PICKLES_1_2 = pickle_samples.read(SAMPLES / "pickles_1_2.xz")
OPTION = "word wins total expected exact"
SPLIT = "groups largest candidate"


@pytest.fixture(autouse=True)
def _samples(_private_folders):
    shutil.copy(SAMPLES / "words.txt", ".")
    write("log.txt", "2025-03-01 fight fight light\n2025-03-02 zzzzz light\n")
    puzzle('game = Wordle("ELECT").guess("PLATE").guess("ELCET")', "bad.py")
    puzzle('game = Wordle("ELECT").guess("PLATE")\ngame.guess("CLOVE")', "warned.py")


def test_the_package_and_the_editors_have_one_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    editors = [json.loads(path.read_bytes()) for path in ROOT.glob("editors/*/package.json")]
    assert [each["version"] for each in editors] == [project["version"]] * 2


def test_the_paths_that_mypy_and_pickles_know():
    assert importlib.import_module("wordle_static.puzzle").Wordle is Wordle
    assert (Wordle.__module__, PuzzleError.__module__) == ("wordle_static.puzzle", "wordle_static")
    assert callable(importlib.import_module("wordle_static.mypy_plugin").plugin)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("check warned.py", 0),
        ("check bad.py", 1),
        ("check missing.py", 2),
        ("solve canon=ggbgg", 0),
        ("solve crane=ggggg --best", 0),
        ("solve bad.py", 1),
        ("solve fuzzy=ggggb --best", 1),
        ("solve crane=bybbg --why cat", 2),
        ("review bad.py", 1),
        ("review", 2),
        ("strategy --words words.txt --tries 1", 1),
        ("strategy --opener xxxxx", 2),
        ("autoplay might --words words.txt --tries 1", 1),
        ("new bad.py", 2),
        ("play 0", 2),
        ("stats", 0),
        ("rule hard-mode", 0),
        ("rule no-such-code", 2),
        ("check bad.py --ignore unknown-word", 0),
        ("check warned.py --select play", 0),
        ("solve --odds real --words words.txt", 2),
        ("new riddle.py --riddle 9 --words words.txt", 2),
    ],
)
def test_exit_codes(command, code):
    assert run(*command.split()).code == code


@pytest.mark.parametrize(
    ("command", "shape"),
    [
        (
            "check bad.py --hints",
            {
                "": "games diagnostics verified_rows",
                "games.0": "filename line name status rows complete target",
                "games.0.rows.0": "word feedback remaining",
                "diagnostics.0": "code severity message notes filename location end_location",
                "diagnostics.0.location": "line column",
                "diagnostics.0.end_location": "line column",
            },
        ),
        (
            "solve warned.py --game game --why crane",
            {"": "candidates likely game ruled_out_by accepted", "ruled_out_by.0": "row column"},
        ),
        (
            "solve title=byyyg --best",
            {
                "": "candidates likely conflict repairs best",
                "conflict.0": "row column",
                "repairs.0.0": "row column feedback",
            },
        ),
        ("solve canon=ggbgg cajon=ggggg", {"": "candidates likely conflict repairs"}),
        ("solve --best", {"best": f"{OPTION} runners_up", "best.runners_up.0": OPTION}),
        ("solve crnae=bbbbb", {"diagnostics.0": "code severity message"}),
        ("review bad.py", {"": "rows"}),
        (
            "review flame light --words words.txt",
            {"rows.0": "word feedback remaining likely best skill luck exact"},
        ),
        (
            "strategy --words words.txt --top 2",
            {
                "": "opener total answers worst exact distribution ranking",
                "distribution": "2",
                "ranking.0": "opener total",
            },
        ),
        (
            "autoplay light --words words.txt",
            {"": "won total worst exact games", "games.0": "target guesses won"},
        ),
        ("stats", {"": "played won current_streak max_streak distribution", "distribution": "1 6"}),
        (
            "solve crane=bybbg --odds real --on 600 --compare horde",
            {"": "odds past", "best": "chance compared", "best.compared.0": f"{OPTION} {SPLIT}"},
        ),
        ("solve crane=bybbg --hint 2", {"hint": "level text"}),
        ("solve _=bgbyy --target elect", {"": "fillings exhaustive"}),
        ("solve crane=bybbg --exclude words.txt", {"": "excluded"}),
        ("solve plate=bgbyg --variant fibble", {"": "true_tiles false_tiles"}),
        ("solve crane=ybbby/bbbbg --best", {"boards.0": "candidates likely", "best": "word exact"}),
        (
            "review log.txt --words words.txt",
            {
                "": "games skill luck distribution habits worst skipped",
                "games.0": "rows skill luck solver name day status",
                "games.0.rows.0": "left expected best_expected ignored breach",
                "habits.0": "text times cost",
                "worst.0": "game row word best skill cost exact habit",
                "skipped.0": "name reason error",
            },
        ),
        ("strategy --words words.txt --opener flame,_", {"": "opening ranking wins lost"}),
        ("prove --length 4", {"theorems.0": "name statement result counterexample"}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_json_keys(command, shape):
    document = run_json(*command.split())
    for path, keys in shape.items():
        part = document
        for step in filter(None, path.split(".")):
            part = part[int(step) if isinstance(part, list) else step]
        assert set(keys.split()) <= part.keys()


def test_a_version_1_token_and_its_puzzle_file_open():
    path = SAMPLES / "puzzle_v1.py"
    assert runpy.run_path(str(path))["game"].guess("straße").status == "won"
    [game] = run_json("check", path, "--reveal")["games"]
    assert (game["target"], game["rows"]) == ("straße", [{"word": "größer", "feedback": "bybyyb"}])


def test_a_seed_gives_the_puzzle_that_it_always_gave():
    run("new", "seeded.py", "--seed", 1)
    assert "v1.Sli3kW6YZTd0xS_OJg" in Path("seeded.py").read_text(encoding="utf-8")


def test_a_version_1_tree_is_still_what_is_written_and_may_be_replaced():
    sample = (SAMPLES / "tree_v1.json").read_text(encoding="utf-8")
    path = write("tree.json", sample.replace('"flame"', '"stale"'))
    run("strategy", "--words", "words.txt", "--opener", "flame", "--mode", "hard", "--tree", path)
    assert json.loads(sample).items() <= json.loads(path.read_text(encoding="utf-8")).items()


@pytest.mark.parametrize("name", ["sealed", "riddle"])
def test_the_puzzle_in_a_version_1_link_can_be_won(name):
    """The playground's own tests open the same links in a browser."""
    link = json.loads((SAMPLES / "links_v1.json").read_bytes())[name]
    packed = base64.urlsafe_b64decode(link.removeprefix("v1.") + "==")
    source = json.loads(zlib.decompress(packed))["files"]["game.py"]
    write("game.py", source.replace('.guess(""', '.guess("KNOLL"'))
    assert [game["status"] for game in run_json("check", "game.py")["games"]] == ["won"]


def restore(name):
    database_path().parent.mkdir()
    with closing(sqlite3.connect(database_path())) as db:
        db.executescript((SAMPLES / name).read_text())


def test_a_version_1_database_opens():
    restore("games_v1.sql")
    assert "You won in 2/6" in run("play", "--random", stdin="knoll\n").out


def test_a_version_2_database_opens_and_fibble_tells_the_same_lies():
    def play(*options, guesses):
        return run("play", "--random", *options, stdin="\n".join(guesses.split())).out

    restore("games_v2.sql")
    assert run_json("stats", "--variant", "absurdle")["distribution"]["4"] == 1
    assert "You won in 3/7" in play("--boards", 2, guesses="ethos entry")
    assert "You won in 2/6" in play("--mode", "hard", guesses="plead")
    fibble = play("--variant", "fibble", guesses="nimby")
    assert "MOIST: M yellow, O grey, I grey, S grey, T grey" in fibble
    assert "You won in 3/9" in fibble


def test_games_that_release_1_0_pickled_play_on():
    hard, helper, sealed, fresh = pickle.loads((SAMPLES / "games_1_0.pickle").read_bytes())
    words = Path("words.txt").absolute()
    assert hard.guess("light").status == "won"
    assert str(hard) == "FIGHT ⬜🟩🟩🟩🟩\nongoing, 3 tries left"
    with pytest.raises(PuzzleError, match="hard-mode"):
        hard.guess("flame")
    assert (helper.rows, helper.candidates()) == (
        Wordle("light", words=words).guess("flame").rows,
        ("light",),
    )
    assert ("might" in repr(sealed), sealed.guess("might").status) == (False, "won")
    assert fresh.guess("straße", "gggggg").status == "won"


def test_an_error_and_a_row_that_release_1_0_pickled_load():
    error, row = pickle.loads((SAMPLES / "error_1_0.pickle").read_bytes())
    assert str(error) == (
        "game.py:1: ELCET is not in the word list; did you mean ELECT? [unknown-word]"
    )
    assert (error.diagnostic.code, error.game) == ("unknown-word", None)
    assert (row,) == Wordle("elect").guess("plate").rows


def as_far_as(released, found):
    """What was found, without the keys that have been added since the release."""
    if isinstance(released, dict) and isinstance(found, dict):
        return {key: as_far_as(released[key], found[key]) for key in found if key in released}
    if isinstance(released, list) and isinstance(found, list) and len(released) == len(found):
        return list(map(as_far_as, released, found))
    return found


@pytest.mark.parametrize("name", PICKLES)
@pytest.mark.parametrize("stored", [PICKLES, PICKLES_1_2], ids=["1.1", "1.2"])
def test_what_later_releases_pickled_loads_whole(stored, name):
    data, released = stored[name]
    loaded = pickle.loads(data)
    again = pickle.loads(pickle.dumps(loaded))
    for value in loaded, again:
        assert as_far_as(released, pickle_samples.seen(value)) == released
    assert repr(loaded) == repr(again)
    if not isinstance(loaded, PuzzleError):
        assert (loaded, hash(loaded)) == (again, hash(again))


@pytest.mark.parametrize("language", pickle_samples.LISTS)
def test_pickled_games_still_serve_the_library(language):
    game = pickle.loads(PICKLES[f"Wordle ({language})"][0])
    assert game.target in analysis.solve(game).candidates


def test_a_pickled_hidden_target_still_starts_its_game():
    game = typelevel.Wordle(pickle.loads(PICKLES["a hidden target"][0]))
    assert (game.target, game.guess("knoll").status) == (None, "won")


def test_an_earlier_pickle_loads_before_the_package_is_imported():
    Path("game.pickle").write_bytes(PICKLES_1_2["Wordle, won"][0])
    code = "import pickle; print(pickle.load(open('game.pickle', 'rb')).status)"
    assert spawn(sys.executable, "-c", code).out == "won\n"
