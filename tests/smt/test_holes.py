"""Holes, against backtracking over the ordinary rules."""

import json
import pickle
import subprocess
import sys
from functools import partial
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from solvers import cvc5_says, z3_says

from support import WORDS, puzzle, run, run_json, write
from wordle_static import PuzzleError, Wordle, analysis, seal
from wordle_static.core import holes, rules
from wordle_static.core.feedback import Feedback, Hole, Row, score_letters
from wordle_static.core.game import Game
from wordle_static.core.letters import shapes
from wordle_static.core.modes import Mode, breach
from wordle_static.core.setup import Setup
from wordle_static.core.variant import Variant
from wordle_static.core.wordlist import Columns, Lexicon
from wordle_static.smt import script
from wordle_static.smt.holes import fill
from wordle_static.smt.solve import DisagreementError

JSON = "--output-format", "json"
SQUARES = str.maketrans("gyb", "🟩🟨⬜")


def backtrack(game, kept=None):
    """Every filling of the rows that are `kept`."""
    lines = list(enumerate(game.lines()))
    last, lines = len(lines) - 1, [(r, line) for r, line in lines if kept is None or r in kept]

    def extend(target, done):
        if len(done) == len(lines):
            yield tuple(row.word for row, _ in done)
            return
        r, line = lines[len(done)]
        is_hole = isinstance(line, Hole)
        for word in game.words.accepted:
            row = Row(word, score_letters(word, target))
            mode = game.mode if line.feedback else Mode.ULTRA
            if (
                all(wanted in ("_", letter) for wanted, letter in zip(line[0], word, strict=True))
                and row.feedback == (line.feedback or row.feedback)
                and (line.feedback or r == last or word != target)
                and not breach(mode, [each for each, _ in done], word)
                and not any(word == each.word and (is_hole or hole) for each, hole in done)
            ):
                yield from extend(target, [*done, (row, is_hole)])

    targets = [game.target] if game.target else game.words.accepted
    return {words for target in targets for words in extend(target, [])}


@st.composite
def games_with_holes(draw):
    words = draw(
        st.lists(st.text("abcé", min_size=4, max_size=4), min_size=4, max_size=9, unique=True)
    )
    word = st.sampled_from(words)
    setup = Setup(Lexicon(["random"], words, words[::2]), draw(st.sampled_from(Mode)))
    target = draw(word)
    game = Game(setup, draw(st.sampled_from([target, None])))
    for _ in range(draw(st.integers(1, 4))):
        guess = draw(word)
        feedback = score_letters(guess, target if draw(st.integers(0, 9)) else draw(word))
        kind = draw(st.sampled_from(["known", "open", "open", "pattern", "bare"]))
        typed = {"known": guess, "pattern": guess[0] + "___"}.get(kind, ...)
        game, _ = rules.move(game, typed, None if kind == "bare" else feedback)
    return game if game.holes else rules.move(game.before(0), ..., "bbbb")[0]


@settings(max_examples=60)
@given(games_with_holes())
def test_fillings_equal_backtracking(game):
    truth = backtrack(game)
    found, conflict, minimal, exhaustive = fill(game, 12)
    assert exhaustive == (len(truth) <= 12)
    assert len(found) == len(set(found) & truth) == min(len(truth), 12)
    if any(all(map(game.words.is_likely, words)) for words in truth) and game.target:
        assert all(map(game.words.is_likely, found[0]))
    if not truth:
        assert minimal
        assert not backtrack(game, conflict)
        assert all(backtrack(game, fewer) for fewer in combinations(conflict, len(conflict) - 1))


@settings(max_examples=25)
@given(games_with_holes())
def test_another_solver_agrees_on_the_script(game):
    some = bool(backtrack(game))
    said = cvc5_says(script.of_game(game, has_model=some))
    assert (said.split()[0], "error" in said) == ("sat" if some else "unsat", False)


@pytest.mark.parametrize("says", [cvc5_says, z3_says])
@pytest.mark.parametrize(
    ("moves", "code", "answer"),
    [
        ("käfig=gbggg", 0, "sat ((p1 K) (p2 A) (p3 F) (p4 I) (p5 G))"),
        ("käfig=ggggy", 1, "unsat"),
        ("_=gbggg --target käfig", 0, "sat ((g1_1 K) (g1_2 A) (g1_3 F)"),
        ("_=gbggg _=gbggg --target käfig", 1, "unsat"),
    ],
)
def test_the_command_prints_standard_smtlib(says, moves, code, answer):
    result = run(
        "solve", *moves.split(), "--words", write("w.txt", "käfig kafig crane"), "--smtlib"
    )
    assert result.code == code
    assert " ".join(says(result.out).split()).startswith(answer)


def test_the_scorer_run_backwards_on_every_equality_pattern():
    guesses = {}
    for letters in shapes(10):
        text = "".join("abcdefghij"[n] for n in letters)
        guesses.setdefault(text[:5], []).append(text[5:])
    for target, words in guesses.items():
        columns, parts = Columns(words), {}
        for word in words:
            parts.setdefault(score_letters(word, target), []).append(word)
        for feedback in [*parts, "ggggy"]:
            found = columns.words_in(holes.earning(columns, target, feedback))
            assert list(found) == parts.get(feedback, [])


def test_import_names_the_first_eight_words_and_loads_no_z3():
    words = [w for w in WORDS.accepted if score_letters(w, "elect") == "bgbyy"]
    source = 'import sys\ntry:\n    Wordle("ELECT").guess(..., "bgbyy")\nexcept ValueError as e:\n'
    path = puzzle(source + '    print(e.diagnostic.message, "z3" in sys.modules)\n')
    said = subprocess.run([sys.executable, path], capture_output=True, text=True, check=True).stdout
    first = ", ".join(words[:8]).upper()
    assert said == f"{len(words)} words fit this hole: {first} and {len(words) - 8} more False\n"


def test_a_lone_hole_keeps_the_mode_and_may_be_for_any_candidate():
    game = Wordle(mode="hard").guess("CRANE", "bybbg").guess("ROUTE", "ygbbg")
    fits = [
        word
        for word in WORDS.accepted
        if not breach(Mode.HARD, game.rows, word)
        and any(score_letters(word, target) == "bggbg" for target in game.candidates())
    ]
    with pytest.raises(PuzzleError, match=f": {len(fits)} words fit this hole: {fits[0].upper()}"):
        game.guess(..., "bggbg")


def test_holes_before_between_and_after_known_guesses():
    moves = "_=bbbbb", "plate", "_l___=ygyyb", "_"
    found = run_json(
        "solve", "--target", "elect", "_=bbbbb", "plate", "c___e=ygbby", "_", "--limit", 3
    )
    assert (len(found["fillings"]), found["candidates"]) == (3, ["elect"])
    for first, second, third, last in found["fillings"]:
        game = Wordle("ELECT").guess(first, "bbbbb").guess(second).guess(third, "ygbby")
        assert (second, third[0], last in game.candidates()) == ("plate", "c", True)
        assert all(map(WORDS.is_likely, (first, third, last)))
    assert run("solve", *moves).code == 2  # PLATE has no feedback, and there is no target


def test_when_nothing_fits_the_rows_are_named():
    moves = "--target", "elect", "--mode", "hard", "_=bbbbb", "_=bgbyy", "_=bgbyy", "_=bbbby"
    result = run("solve", *moves, *JSON)
    assert (result.code, result.json["fillings"]) == (1, [])
    assert result.json["conflict"] in ([{"row": 2}, {"row": 4}], [{"row": 3}, {"row": 4}])
    assert "and 4 cannot both hold in hard mode if the target is ELECT." in run("solve", *moves).out
    assert "no word can be row 1 for any target" in run("solve", "_=ggggy").out


def test_unknown_is_never_none(monkeypatch):
    monkeypatch.setattr("wordle_static.smt.holes.fill", partial(fill, effort=1))
    moves = "solve", "--target", "elect", "--mode", "hard", "_=bbbby", "_=bgbyy"
    result = run(*moves, *JSON)
    assert (result.code, result.json["fillings"], "conflict" in result.json) == (1, None, False)
    assert "could not tell" in run(*moves).out


def test_holes_use_the_formula_of_the_variant_and_a_wrong_one_is_caught():
    class Careless(Variant):
        def formula(self, target, row):
            return target(0, "l")

    words = ["crane", "crate", "light"]
    setup, hole = Setup(Lexicon(["three"], words, words)), Hole("cran_", Feedback("gggbg"), 0)
    assert fill(Game(setup, holes=(hole,)), 5).fillings == [("crane",)]
    with pytest.raises(DisagreementError):
        fill(Game(setup._replace(variant=Careless()), holes=(hole,)), 5)


def test_the_library():
    found = analysis.solve(Wordle("ELECT").guess("PLATE"), holes=[(..., "ggggg")], limit=2)
    assert found.fillings == (("plate", "elect"),)
    assert "PLATE ELECT" in str(found)
    assert analysis.solve(Wordle().guess("PLATE", "bgbyy")).fillings is None
    none = analysis.solve(Wordle("ELECT"), holes=[("_", "ggggy"), ("_", None)])
    assert (none.fillings, none.conflict) == ((), (analysis.Place(1, 0),))
    assert "_" in none._repr_html_()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("_=bgbyy", "list of pairs"),
        (["_"], "list of pairs"),
        ([("c__e", "bbbb")], "row 1: this hole has 4 letters"),
        ([("_", "bgbyq")], "is not a mark"),
        ([("_", "ggggg"), ("_", "ggggg")], "row 2: the game is over: it is already won"),
        ([("_", "bbbbb")] * 31, "row 31: the game is over: it had 30 tries"),
        ([("_", "bbbbb")] * 21, "20 rows at most"),
    ],
)
def test_bad_holes(rows, message):
    with pytest.raises(ValueError, match=message):
        analysis.solve(Wordle("ELECT", tries=30), holes=rows)


def test_a_sealed_game_is_not_given_away():
    start = f'game = Wordle.sealed("{seal("elect")}")'
    for chain in (
        '.guess(..., "ggggg")',
        '.guess(..., "bgbyy")' * 6,
        '.guess("CRANE")' * 5 + ".guess(...)",
    ):
        path = puzzle(start + chain)
        results = run("check", path), run("check", path, *JSON), run("solve", path)
        said = "".join(result.out + result.err for result in results)
        assert "elect" not in said.lower()
        assert ("give this sealed game away" in said) == ("CRANE" not in chain)
    assert run("solve", puzzle(start + '.guess(..., "ggggg")'), "--smtlib").code == 2
    over = run_json("solve", puzzle(start + '.guess(..., "bgbyy").guess("ELECT")'))
    assert ["plate", "elect"] in over["fillings"]


def test_other_analyses_refuse_holes_but_for_a_last_question():
    with pytest.raises(PuzzleError) as caught:
        Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb").guess(...)
    asking = caught.value.game
    assert pickle.loads(pickle.dumps(asking)) == asking
    assert analysis.why(asking, "HORDE").ruled_out_by == ()
    with pytest.raises(PuzzleError) as caught:
        Wordle("ELECT").guess(..., "bgbyy")
    for ask in analysis.best, analysis.review, analysis.strategy, analysis.autoplay:
        with pytest.raises(ValueError, match="has holes"):
            ask(caught.value.game)


def test_check_fills_them_together():
    path = puzzle(
        'game = Wordle("ELECT", mode="ultra").guess(..., "bgbyy").guess("_l___", "ggggg")'
    )
    [game] = json.loads(run("check", path, *JSON).out)["games"]
    assert [hole["row"] for hole in game["holes"]] == [1, 2]
    assert ["plate", "elect"] in game["fillings"]
    assert "the whole game could be PLATE ELECT" in run("check", path).out


def shared(*grids, number="1,000"):
    return "\n".join(
        f"Ann: nice\nWordle {number} {len(rows)}/6\n\n" + "\n".join(rows).translate(SQUARES)
        for rows in map(str.split, grids)
    )


@pytest.mark.parametrize(("limit", "exhaustive"), [(1, False), (2, True), (3, True)])
def test_a_list_of_fillings_says_whether_it_is_whole(limit, exhaustive):
    command = "solve", "--target", "elect", "pl___=bgbyy", "--limit", limit
    assert run_json(*command)["exhaustive"] is exhaustive
    assert ("and no other:" in run(*command).out) is exhaustive


def test_one_grid_and_its_target():
    text = shared("bgbyy bbbbb ggggg")
    found = run_json("solve", "--share", "-", "--target", "elect", stdin=text)
    assert {len(words) for words in found["fillings"]} == {3}
    starred = run(
        "solve", "--share", "-", "--target", "elect", *JSON, stdin=text.replace("/6", "/6*")
    )
    assert (starred.code, starred.json["conflict"]) == (1, [{"row": 1}, {"row": 2}])


def test_many_grids_give_the_targets():
    words = [word for word in WORDS.likely if word[1:] in ("ight", "ater", "east", "aste")]
    rows = sorted({score_letters(word, "feast") for word in words} - {"ggggg"})
    text = shared(*(f"{row} ggggg" for row in rows))
    found = run_json(
        "solve", "--share", "-", "--words", write("w.txt", " ".join(words)), stdin=text
    )
    truth = [t for t in words if set(rows) <= {score_letters(word, t) for word in words}]
    assert found["candidates"] == truth
    assert "feast" in truth != words


@pytest.mark.parametrize(
    ("grids", "conflict"),
    [
        (["bgggg ggggg", "bbbbb ggggy ggggg"], [(2, 2)]),
        (["bgggg ggggg", "gggbb ggggg"], [(1, 1), (2, 1)]),
    ],
)
def test_the_rows_that_no_target_allows(grids, conflict):
    options = "solve", "--share", "-", "--words", write("w.txt", "fight light crane crash")
    result = run(*options, *JSON, stdin=shared(*grids))
    assert (result.code, [tuple(row.values()) for row in result.json["conflict"]]) == (1, conflict)
    assert "No target allows row" in run(*options, stdin=shared(*grids)).out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (shared("ggggg") + "\n" + shared("ggggg", number="1 001"), "different puzzles"),
        (shared("ggggg", "gggg"), "grid 2 has 4 squares"),
        (shared("gggggg"), "6 squares to a row, but the words 5"),
        (shared("ggggg", "bbbbb ggggg").replace("2/6", "3/6"), "grid 2 says 3/6"),
    ],
)
def test_grids_that_do_not_belong_together(text, message):
    result = run("solve", "--share", "-", stdin=text)
    assert (result.code, message in result.err) == (2, True)


def test_a_target_is_asked_for_only_where_it_would_help():
    paste = write("paste.txt", "⬜🟩⬜🟨🟨\n🟩🟩🟩🟩🟩\n")
    assert "needs its words, for --best" in run("solve", "--share", paste, "--best").err
    assert "or a --target, for --smtlib" in run("solve", "--share", paste, "--smtlib").err
