import dataclasses
import pickle
import sys

import pytest

from support import puzzle, run, run_json, spawn, write
from wordle_static import PuzzleError, Wordle, analysis, seal
from wordle_static.core.prose import unheard
from wordle_static.puzzle import wrap
from wordle_static.solve.typed import new_game

RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]
HELPER = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
SMALL = Wordle("FRILL", words=RILLS)


def after_error(game, *move):
    with pytest.raises(PuzzleError) as caught:
        game.guess(*move)
    return caught.value.game


def from_file(**options):
    return wrap(new_game({"words": "w.txt", **options}, unheard))


CALLS = {
    "solve crane=bybbg moist=bgbbb": lambda: analysis.solve(HELPER),
    "solve canon=ggbgg": lambda: analysis.solve(Wordle().guess("CANON", "ggbgg")),
    "solve title=byyyg": lambda: analysis.solve(after_error(Wordle(), "TITLE", "byyyg")),
    "solve crane=bybbg moist=bgbbb --why serve": lambda: analysis.why(HELPER, "SERVE"),
    "review drill frill --words w.txt": lambda: analysis.review(
        SMALL.guess("DRILL").guess("FRILL")
    ),
    "strategy --words w.txt --opener drill": lambda: analysis.strategy(
        from_file(), opening=["DRILL"]
    ),
    "strategy --words w.txt --top 2": lambda: analysis.strategy(from_file(), top=2),
    "strategy --words w.txt --tries 2": lambda: analysis.strategy(from_file(tries=2)),
}


@pytest.mark.parametrize("command", CALLS)
def test_a_result_is_what_its_command_prints(command, capfd):
    write("w.txt", " ".join(RILLS))
    result = CALLS[command]()
    assert capfd.readouterr() == ("", "")
    command += " --odds even --all" * command.startswith("solve")
    document = run_json(*command.split())
    assert result.to_json() == document
    assert all(hasattr(result, key) for key in document)
    assert f"{result}\n" == run(*command.split()).out
    assert {pickle.loads(pickle.dumps(result))} == {result}
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, next(iter(document)), None)


def test_best_is_the_best_object_of_solve():
    found, command = (
        analysis.best(HELPER),
        ["solve", "crane=bybbg", "moist=bgbbb", "--best", "--odds", "even"],
    )
    assert (found.word, found.wins, found.total, found.exact) == ("forge", 5, 9, True)
    assert (found.runners_up[0].word, found.runners_up[0].expected) == ("gorge", 1.8)
    assert found.to_json() == run_json(*command)["best"]
    assert run(*command).out.startswith(f"{found}\n\n")


def test_tiles_count_from_one():
    assert analysis.why(HELPER, "FORGE").ruled_out_by == ()
    [tile] = analysis.why(Wordle().guess("CRANE", "bggbg"), "brace").ruled_out_by
    assert (tile.row, tile.column) == (1, 1)
    assert analysis.solve(after_error(Wordle(), "TITLE", "byyyg")).conflict == ((1, 1), (1, 3))


def test_only_the_feedback_counts():
    sealed = Wordle.sealed(seal("forge")).guess("CRANE").guess("MOIST")
    for call in (analysis.solve, analysis.best):
        assert pickle.dumps(call(sealed)).count(b"forge") == pickle.dumps(call(HELPER)).count(
            b"forge"
        )
        assert call(sealed) == call(HELPER)


def test_autoplay_goes_on_from_where_the_game_stands():
    class Mine(Wordle):
        pass

    game = Mine.random(seed=1, mode="hard").guess("CRANE")
    done = analysis.autoplay(game)
    assert (type(done), done.rows[:1], done.status, done.target) == (
        Mine,
        game.rows,
        "won",
        "clasp",
    )
    assert analysis.autoplay(done) == done
    assert [row.skill for row in analysis.review(done, budget=0.5).rows[2:]] == [99] * (
        len(done.rows) - 2
    )


def test_a_strategy_is_frozen_all_through_and_its_opener_picks_the_length():
    # Longer words would have a second kernel compiled.
    found = analysis.strategy(Wordle(words=[*RILLS, "plan", "plea"]), opening=["PLAN"])
    assert (found.distribution, list(found.tree.next)) == ({1: 1, 2: 1}, ["ggyb"])
    for mapping in (found.distribution, found.tree.next):
        with pytest.raises(TypeError):
            mapping[1] = None


def test_a_strategy_from_the_middle_of_a_game():
    seen = []
    found = analysis.strategy(HELPER, on_progress=lambda done, text: seen.append(done))
    assert (found.total, found.answers) == (analysis.best(HELPER).total, 5)
    assert seen
    assert all(0 <= done <= 1 for done in seen)
    guesses = 0
    for target in HELPER.candidates(likely=True):
        game, tree = Wordle(target).guess("CRANE").guess("MOIST"), found.tree
        while (game := game.guess(tree.guess)).status == "ongoing":
            tree = tree.next[game.rows[-1].feedback]
        guesses += len(game.rows) - 2
    assert guesses == found.total


@pytest.mark.parametrize("opening", [[], ["SALET"]])
def test_ctrl_c_goes_through(opening):
    calls = []

    def interrupt(done, text):
        calls.append(done)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        analysis.strategy(Wordle(words="original"), opening=opening, on_progress=interrupt)
    assert len(calls) == 1


def test_ctrl_c_is_neither_lost_nor_kept_by_z3():
    program = """
        import os, signal, threading
        from wordle_static import PuzzleError, analysis
        try:
            Wordle().guess("TITLE", "byyyg")
        except PuzzleError as error:
            analysis.solve(game := error.game)
        for milliseconds in range(60):
            try:
                threading.Timer(milliseconds / 1000, os.kill, [os.getpid(), signal.SIGINT]).start()
                while True:
                    analysis.solve(game)
            except KeyboardInterrupt:
                print(end=".")
    """
    assert spawn(sys.executable, puzzle(program)) == (0, "." * 60, "")


HARD = Wordle("KNOLL", mode="hard").guess("ALLEY")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: analysis.solve("crane"), "must be a Wordle, not str"),
        (lambda: analysis.why(HELPER, "cat"), "not a word of 5 letters"),
        (lambda: analysis.why(HELPER, None), "must be a string"),
        (lambda: analysis.best(SMALL.guess("FRILL")), "the game is won"),
        (lambda: analysis.best(after_error(Wordle(), "FUZZY", "ggggb")), "no word in the list"),
        (lambda: analysis.best(HELPER, budget=-1), "number of seconds"),
        (lambda: analysis.best(HELPER, budget=float("nan")), "number of seconds"),
        (lambda: analysis.review(HELPER, budget="3"), "number of seconds"),
        (lambda: analysis.review(Wordle.random().guess("AAHED")), "give this sealed game away"),
        (lambda: analysis.review(after_error(Wordle(), "FUZZY", "ggggb")), "with errors"),
        (lambda: analysis.autoplay(HELPER), "without a target"),
        (lambda: analysis.strategy(SMALL, opening=["DRLIL"]), "did you mean DRILL"),
        (lambda: analysis.strategy(SMALL, opening=["DRILL"] * 2), "repeats DRILL"),
        (lambda: analysis.strategy(HARD, opening=["SLOWS"]), "must contain L twice"),
        (lambda: analysis.strategy(SMALL, opening=["DRILL"], top=2), "with an opening"),
        (lambda: analysis.strategy(SMALL, top=0), "top must be"),
        (lambda: analysis.strategy(SMALL, threads=9999), "threads must be"),
        (lambda: analysis.strategy(SMALL, on_progress=True), "must be a function"),
    ],
)
def test_bad_input_is_a_value_error_that_names_no_flag(call, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        call()
    assert "--" not in str(caught.value)


def test_the_library_is_typed():
    write(
        "user.py",
        "from wordle_static import Wordle, analysis\n"
        "game = Wordle.random(answers=['crane', 'moist'])\n"
        "best: str = analysis.best(game).runners_up[0].word\n"
        "skill: int = analysis.review(analysis.autoplay(game)).rows[0].skill\n"
        "tree = analysis.strategy(game).tree; tree and tree.next['bbbbb'].guess\n"
        "wrong: int = analysis.solve(game).likely[0]\n",
    )
    flags = "--strict", "--disallow-any-expr"
    [error, _] = spawn(sys.executable, "-m", "mypy", *flags, "user.py").out.splitlines()
    assert error.startswith("user.py:6: error: Incompatible types")
