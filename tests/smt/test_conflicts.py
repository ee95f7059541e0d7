import re
from itertools import product

import pytest
import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from support import WORDS, played, puzzle, rows_of, run, run_json, write
from wordle_static import score
from wordle_static.core import knowledge
from wordle_static.core.feedback import Feedback, Row
from wordle_static.core.knowledge import Knowledge
from wordle_static.smt.solve import conflict

LIKELY = st.sampled_from(WORDS.likely)


def mistyped(rows, r, c, mark):
    feedback = rows[r].feedback
    return [
        *rows[:r],
        Row(rows[r].word, Feedback(feedback[:c] + mark + feedback[c + 1 :])),
        *rows[r + 1 :],
    ]


@st.composite
def nearly_true_rows(draw, length, letters):
    word = st.text(letters, min_size=length, max_size=length)
    rows = played(draw(word), *draw(st.lists(word, min_size=1, max_size=3)))
    for _ in range(draw(st.integers(1, 2))):
        tile = draw(st.integers(0, len(rows) - 1)), draw(st.integers(0, length - 1))
        rows = mistyped(rows, *tile, draw(st.sampled_from("gyb")))
    return rows


@settings(max_examples=200)
@given(nearly_true_rows(5, "abcde"))
def test_the_verdict_without_z3_equals_z3s(rows):
    assert (Knowledge(rows, 5).contradiction() is None) == (conflict(rows) == [])


@settings(max_examples=60)
@given(nearly_true_rows(4, "abc"))
def test_a_conflict_is_real_and_minimal(rows):
    strings = map("".join, product("abcz", repeat=4))
    truths = [[score(guess=row.word, target=target) for row in rows] for target in strings]

    def possible(tiles):
        return any(all(truth[r][c] == rows[r].feedback[c] for r, c in tiles) for truth in truths)

    clash = conflict(rows)
    assert possible(clash or list(product(range(len(rows)), range(4)))) == (not clash)
    assert all(possible(set(clash) - {tile}) for tile in clash)


@settings(max_examples=15)
@given(
    LIKELY,
    st.lists(LIKELY, min_size=2, max_size=4),
    st.integers(0, 1),
    st.integers(0, 4),
    st.integers(1, 2),
)
def test_the_true_fix_is_among_the_repairs(target, guesses, r, c, shift):
    rows = played(target, *guesses)
    true_mark = rows[r].feedback[c]
    slipped = mistyped(rows, r, c, "gybgy"["gyb".index(true_mark) + shift])
    found = run_json("solve", "--mode", "hard", *map("=".join, slipped))
    assert (
        found["likely"]
        or [{"row": r + 1, "column": c + 1, "feedback": true_mark}] in found["repairs"]
    )


@pytest.mark.parametrize("moves", [["fuzzy=ggggb"], ["crane=ggggb", "moist=ggggb"]])
def test_repairs_are_all_of_the_smallest(moves):
    rows = rows_of(*moves)
    needed = {knowledge.misfits(rows, word) for word in WORDS.likely}
    smallest = {changes for changes in needed if len(changes) == min(map(len, needed))}
    assert {repair.changes for repair in knowledge.repairs(WORDS, rows)} == smallest


def test_a_slip_that_looks_like_a_win_is_repaired():
    found = run_json("solve", "crane=ggggg", "crate=ggggg")
    assert [{"row": 1, "column": 4, "feedback": "b"}] in found["repairs"]


def test_the_two_ts_are_named():
    found = run_json("solve", "title=byyyg")
    assert found["conflict"] == [{"row": 1, "column": 1}, {"row": 1, "column": 3}]
    assert "  TITLE ⬜🟨🟨🟨🟩\n  ^ ^\n" in run("solve", "title=byyyg").out


def test_check_underlines_the_clash_and_offers_repairs():
    puzzle('game = Wordle().guess("CRANE", "bbbbb")\ngame = game.guess("LEMON", "b g b b b")')
    out = run("check").out
    assert f'"bbbbb")\n  | {" " * 36}- these tiles clash' in out
    assert "= row 1 says there is no E, but row 2 shows E in 2nd place" in out
    assert "= if row 1's E was yellow: BEEFY" in out


def test_a_word_that_may_be_missing_from_the_list():
    result = run("solve", "canon=ggbgg")
    assert (result.code, "missing from the list" in result.out) == (0, True)
    assert run_json("solve", "canon=ggbgg")["conflict"] == []
    result = run("check", puzzle('game = Wordle().guess("CANON", "ggbgg")'))
    assert (result.code, "if row 1's C was yellow: BACON" in result.out) == (0, True)


@pytest.mark.parametrize(
    ("moves", "offered"),
    [
        ("crane=bybbg", False),
        ("canon=ggbgg", True),
        ("canon=ggbgg cajon=ggggg", False),
        ("fuzzy=ggggb", True),
        ("crane=bbbbb lemon=bgbbb moist=bbbbb", True),
        ("crane=ggggg crate=ggggg", True),
    ],
)
def test_check_and_solve_offer_the_same_repairs(moves, offered):
    puzzle("game = Wordle()" + "".join(f".guess{(*row,)}" for row in rows_of(*moves.split())))
    [checked] = run_json("check")["games"]
    documents = checked, run_json("solve", "game.py"), run_json("solve", *moves.split())
    first, *others = ((each.get("conflict", []), each.get("repairs", [])) for each in documents)
    assert (others, bool(first[1])) == ([first, first], offered)
    said = (re.findall("if row .*", run(command, "game.py").out) for command in ("check", "solve"))
    assert next(said) == next(said)


def test_why():
    assert run_json("solve", "crane=bggbg", "--why", "brace")["ruled_out_by"] == [
        {"row": 1, "column": 1}
    ]
    assert "BRAVE fits." in run("solve", "crane=bggbg", "--why", "brave").out
    assert "fits, but is not in the word list" in run("solve", "crane=bggbg", "--why", "xraxe").out


def models(script):
    solver = z3.Solver()
    solver.from_string(script)
    while solver.check() == z3.sat:
        model = solver.model()
        places = sorted((d for d in model.decls() if d.name()[0] == "p"), key=str)
        yield " ".join(str(model[place]) for place in places)
        solver.add(z3.Or([place() != model[place] for place in places]))


def test_the_smtlib_script_has_the_candidates_as_its_models():
    found = sorted(models(run("solve", "canon=ggbgg", "--smtlib").out))
    assert found == ["C A J O N", "C A P O N", "C A R O N", "C A X O N"]
    assert list(models(run("solve", "title=byyyg", "--smtlib").out)) == []
    path = write("a)\n(exit).txt", "käfig kafig")
    assert list(models(run("solve", "kafig=gbggg", "--words", path, "--smtlib").out)) == [
        "K U00E4 F I G"
    ]
