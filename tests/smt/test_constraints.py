"""`constraints`, against brute force over the ordinary rules."""

import copy
import os
import random
import signal
import sys
import threading
from itertools import product

import pytest
import z3
from solvers import cvc5_says, z3_says

from support import WORDS, fits, rows_of, spawn
from wordle_static import Absurdle, Boards, Fibble, PuzzleError, Wordle, constraints, score, seal
from wordle_static.constraints import Problem, Undecided, earns, letter, marks
from wordle_static.smt.solve import DisagreementError

RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]
KINDS = ["normal", "hard", "ultra", "absurdle", "fibble"]


def small_game(chance, kind, letters="abcd"):
    """A game of up to two rows, on a list so small and so repetitive that every case comes up."""
    words = sorted({"".join(chance.choices(letters, k=4)) for _ in range(14)} | {letters})
    target, options = chance.choice(words), {"words": words}
    if kind == "absurdle":
        game = Absurdle(**options)
    elif kind == "fibble":
        game = Fibble(target, seed=1, **options)
    else:
        game = Wordle(target, mode=kind, **options)
    for word in chance.sample(words, chance.randrange(3)):
        try:
            game = game.guess(word)
        except PuzzleError:
            break
    return game, words


def is_legal(game, word):
    try:
        game.guess(word)
    except PuzzleError as error:
        return "[hard-mode]" not in str(error)
    return True


def some_claim(chance, problem, game, words, unknowns, depth=1):
    """A Z3 term about these unknowns, and the same claim as a Python function of their values."""
    if depth and chance.random() < 0.4:
        (p, f), (q, g) = (some_claim(chance, problem, game, words, unknowns, 0) for _ in "pq")
        return chance.choice(
            [
                (z3.Or(p, q), lambda v: f(v) or g(v)),
                (z3.And(p, z3.Not(q)), lambda v: f(v) and not g(v)),
                (z3.AtMost(p, q, 1), lambda v: f(v) + g(v) <= 1),
            ]
        )
    a, b = chance.choice(unknowns), chance.choice(unknowns)
    known, other = chance.choices(words, k=2)
    c, i, j, n = chance.choice(known), chance.randrange(4), chance.randrange(4), chance.randrange(3)
    feedback, mark = score(guess=known, target=other), chance.choice("gyb")

    def scored(guess, target):
        return score(guess=guess, target=target)

    claims = [
        lambda: (a.has(c), lambda v: c in v[a]),
        lambda: (a.count(c) == n, lambda v: v[a].count(c) == n),
        lambda: (a[i] != letter(c), lambda v: v[a][i] != c),
        lambda: (a[i] < b[j], lambda v: v[a][i] < v[b][j]),
        lambda: (z3.Distinct(*a[1:]), lambda v: len(set(v[a][1:])) == 3),
        lambda: (a != known, lambda v: v[a] != known),
        lambda: (a[1:3] == known[1:3], lambda v: v[a][1:3] == known[1:3]),
        lambda: (a[:2] != b[2:], lambda v: v[a][:2] != v[b][2:]),
        lambda: (a.count(b[j]) == n, lambda v: v[a].count(v[b][j]) == n),
        lambda: (
            marks(known, a) == marks(other, a),
            lambda v: scored(known, v[a]) == scored(other, v[a]),
        ),
        lambda: (a == b, lambda v: v[a] == v[b]),
        lambda: (earns(known, a, feedback), lambda v: scored(known, v[a]) == feedback),
        lambda: (earns(a, other, feedback), lambda v: scored(v[a], other) == feedback),
        lambda: (earns(a, b, feedback), lambda v: scored(v[a], v[b]) == feedback),
        lambda: (marks(a, b)[i] == mark, lambda v: scored(v[a], v[b])[i] == mark),
    ]
    if game.status == "ongoing":
        claims.append(lambda: (problem.allows(a), lambda v: is_legal(game, v[a])))
    return chance.choice(claims)()


def some_problem(seed, kind, letters="abcd"):
    """A problem of two unknowns, its claims, and every choice of the two that the rows allow."""
    chance = random.Random(f"{seed} {kind}")
    game, words = small_game(chance, kind, letters)
    problem = Problem(game)
    unknowns = [problem.target, problem.word()]
    claims = [some_claim(chance, problem, game, words, unknowns) for _ in range(3)]
    choices = [dict(zip(unknowns, pair, strict=True)) for pair in product(game.candidates(), words)]
    return problem, unknowns, claims, choices


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(6))
def test_solutions_and_proofs_equal_brute_force(seed, kind):
    letters = "abcd" if seed % 3 else "äßжé"
    problem, (target, mine), [*added, (claim, holds)], choices = some_problem(seed, kind, letters)
    problem.add(term for term, _ in added)
    left = [v for v in choices if all(holds(v) for _, holds in added)]

    assert problem.solutions(mine, target) == sorted((v[mine], v[target]) for v in left)
    assert problem.words(mine) == sorted({v[mine] for v in left})
    some = problem.solutions(target, mine, limit=2)
    assert len(set(some) & {(v[target], v[mine]) for v in left}) == min(2, len(left))

    proof = problem.prove(claim)
    assert proof.proved == bool(proof) == all(map(holds, left))
    assert proof.counterexample in ([None] if proof else [v for v in left if not holds(v)])
    assert (problem.conflict() is None) == bool(left)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(3))
def test_other_solvers_agree_on_the_script(seed, kind):
    problem, _, claims, choices = some_problem(seed, kind, "abcd" if seed % 2 else "äßжé")
    problem.add([term for term, _ in claims])
    verdict = "sat" if any(all(holds(v) for _, holds in claims) for v in choices) else "unsat"
    script = problem.smtlib()
    assert (cvc5_says(script).strip(), z3_says(script).strip()) == (verdict, verdict)
    solver = z3.Solver()
    solver.add(problem.assertions())
    assert str(solver.check()) == verdict


@pytest.mark.parametrize("seed", range(15))
def test_a_conflict_is_minimal(seed):
    chance = random.Random(seed)
    game, words = small_game(chance, "normal")
    problem = Problem(game)
    target, meanings = problem.target, {}
    for row in game.rows:
        meanings[row] = lambda v, row=row: fits(v[target], [row])
    while problem.words(target):
        term, holds = some_claim(chance, problem, game, words, [target])
        problem.add(term)
        meanings[term.get_id()] = holds

    def can_hold(items):
        tests = [meanings[each.get_id() if z3.is_expr(each) else each] for each in items]
        return any(all(holds({target: word}) for holds in tests) for word in words)

    blamed = list(problem.conflict())
    assert not can_hold(blamed)
    assert all(can_hold(blamed[:i] + blamed[i + 1 :]) for i in range(len(blamed)))


def test_a_conflict_reads_as_it_was_written():
    problem = Problem(Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb"))
    target = problem.target
    needless, clashing = target[0] != "f", target.has("s")
    problem.add(needless, clashing)
    conflict = problem.conflict()
    assert (clashing in conflict, needless in conflict, len(conflict)) == (True, False, 2)
    assert rows_of("moist=bgbbb")[0] in conflict
    assert str(conflict) == "These cannot all hold:\n  row 2: MOIST bgbbb\n  target.has(S)"


def test_marks_of_two_unknowns_equal_the_scorer_for_every_pair_of_strings():
    problem = Problem(Wordle(words=["abca", "bcab"]))
    guess, target = problem.word(listed=False), problem.word(listed=False)
    problem.add(earns(guess, target, "ybgy"))
    strings = list(map("".join, product("abc", repeat=4)))
    pairs = [p for p in product(strings, strings) if score(guess=p[0], target=p[1]) == "ybgy"]
    assert problem.solutions(guess, target) == pairs != []


@pytest.mark.parametrize("target", ["aaaa", "abab", "abba", "aabc", "abcd"])
def test_marks_of_an_unknown_guess_equal_the_scorer_for_every_string(target):
    strings = list(map("".join, product("abcde", repeat=4)))
    problem = Problem(Wordle(words=strings))
    guess = problem.word()
    problem.add(marks(guess, target)[3] != "y")
    assert problem.words(guess) == [s for s in strings if score(guess=s, target=target)[3] != "y"]


def test_marks_of_two_strings_are_terms_too():
    assert [z3.simplify(mark).as_long() for mark in marks("ALLEY", "knoll")] == [0, 1, 1, 0, 0]
    assert z3.is_true(z3.simplify(earns("alley", "KNOLL", "⬜🟨🟨⬜⬜")))


def test_the_default_list():
    problem = Problem(Wordle().guess("CRANE", "bybbg"))
    target = problem.target
    problem.add(z3.Distinct(*target), target.has("o"), target[0] != letter("f"))
    rows = rows_of("crane=bybbg")
    left = [w for w in WORDS.accepted if len(set(w)) == 5 and "o" in w and w[0] != "f"]
    assert problem.words(target) == sorted(word for word in left if fits(word, rows))

    mine = problem.word(likely=True)
    problem.add(earns(mine, target, "bgbyy"))
    found = problem.solutions(mine, target, limit=5)
    assert [(WORDS.is_likely(g), score(guess=g, target=t)) for g, t in found] == [
        (True, "bgbyy")
    ] * 5
    assert problem.prove(target[4] == "e")
    assert problem.prove(target[1] == "o").counterexample[target][1] != "o"
    assert cvc5_says(problem.smtlib(word_list=False)) == "sat\n"


def test_a_script_names_its_rows_and_defines_the_list_once():
    problem = Problem(Wordle().guess("CRANE", "bybbg"))
    one = problem.smtlib()
    problem.add(problem.word("first") != problem.word("second"))
    three, bare = problem.smtlib(), problem.smtlib(word_list=False)
    assert len(three) < len(one) + 2000
    assert len(bare) < 5000
    for part in (":named row-1", "; Row 1: CRANE bybbg", "; Constraint 1: Not((first == second))"):
        assert part in bare


@pytest.mark.parametrize(
    "name", ["n", "letter", "a|b", "x)\n(assert false", "é", "assert", "A", "abs"]
)
def test_an_unknown_of_your_own_may_have_any_name(name):
    problem = Problem(Wordle(words=RILLS))
    number, weight = z3.Int(name), z3.Function(f"{name}_of", z3.IntSort(), z3.IntSort())
    problem.add(number == problem.target.count("l"), number < 2, weight(number) == 7)
    assert problem.words(problem.target) == ["fudgy"]
    assert cvc5_says(problem.smtlib()) == "sat\n"


def test_a_target_is_never_asserted():
    scripts = set()
    for game in (Wordle("moist"), Wordle.sealed(seal("fudgy"))):
        problem = Problem(game.guess("CRANE"))
        scripts.add(problem.smtlib(word_list=False))
        assert {"moist", "fudgy"} < set(problem.words(problem.target))
    assert len(scripts) == 1


def test_several_boards_have_a_target_each():
    game = Boards("drill", "fudgy", words=RILLS).guess("grill")
    problem = Problem(game)
    assert problem.solutions(*problem.targets) == [
        (w, "fudgy") for w in game.boards[0].candidates()
    ]
    assert cvc5_says(problem.smtlib()) == "sat\n"
    with pytest.raises(ValueError, match="use `targets`"):
        problem.words(problem.target)
    fresh = Problem(Boards(count=2, words=RILLS))
    assert len(fresh.solutions(*fresh.targets)) == 6 * 5


@pytest.mark.parametrize(
    ("alphabet", "words", "tile"),
    [
        ("clusters", ["கிளிகள்", "மலர்கள்", "கடல்கள்"], "ர்"),
        ("ko", ["바람", "하늘", "가을"], "ㄴ"),
        ("es", ["niñez", "árbol", "señor"], "Á"),
        ("symbols", ['1|2"', "1;2)", "1+2("], ";"),
    ],
)
def test_other_alphabets(alphabet, words, tile):
    game = Wordle(words[1], words=words, alphabet=alphabet)
    problem = Problem(game)
    problem.add(z3.Or([place == letter(tile, alphabet=alphabet) for place in problem.target]))
    assert problem.words(problem.target) == [game.target]
    assert problem.prove(problem.target.has(tile))
    assert cvc5_says(problem.smtlib()) == "sat\n"


def test_a_script_has_none_of_z3s_own_liberties():
    problem = Problem(Wordle(words=RILLS))
    first = problem.target[0]
    problem.add(z3.And([]), z3.Not(z3.Or([])), z3.Distinct(first), z3.Or([z3.Sum([first]) > 0]))
    problem.add(z3.PbEq([(first == "d", 2), (first == "f", 3)], 3))
    assert cvc5_says(problem.smtlib()) == "sat\n"


def test_a_copy_of_a_problem_goes_its_own_way():
    problem = Problem(Wordle(words=RILLS))
    problem.add(earns("drill", problem.target, "bgggg"))
    copied = copy.deepcopy(problem)
    copied.add(copied.target[0] == "f")
    assert (copied.words(copied.target), len(problem.words(problem.target))) == (["frill"], 4)


def test_a_quantifier():
    problem = Problem(Wordle(words=RILLS))
    x = z3.Int("x")
    problem.add(z3.Exists(x, z3.And(x == problem.target[3], x == problem.target[4])))
    assert problem.words(problem.target) == sorted(RILLS[:5])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda p: earns("cranes", p.target, "bbbbb"), "not a word of 5 letters"),
        (lambda p: earns(p.target, "drill", "bbbb"), "has 4 tiles, and not 5"),
        (lambda p: earns(p.target, "drill", "bbbbq"), "q"),
        (lambda p: earns("drizz", p.target, "bbbbb"), '"Z" is outside the alphabet'),
        (lambda p: p.target.has("é"), "outside the alphabet"),
        (lambda p: p.target.has("ll"), "is not one letter"),
        (lambda p: p.target.count(3), "must be a string"),
        (lambda p: p.add(p.target[0] != letter("z")), '"Z" is outside the alphabet'),
        (lambda p: p.add(p.target[0]), "must be a Boolean Z3 term"),
        (lambda p: p.add("d" in p.target), r"write target.has\('d'\)"),
        (lambda p: p.add(Problem(Wordle()).word("other").has("a")), "another problem"),
        (lambda p: p.words(Problem(Wordle()).target), "another problem"),
        (lambda p: p.prove(p.target[1] == "r" and p.target[0] == "f"), "use z3.And"),
        (lambda p: p.add(p.target[0] in ["f", "g"]), "use z3.And"),
        (lambda p: p.add(p.target.count("l") == 1 or p.target.has("f")), "use z3.And"),
        (lambda p: p.add(list(p.target) == list(p.word())), "use z3.And"),
        (lambda p: p.add(p.target[:2] == "fri"), "has 3 tiles, and not 2"),
        (lambda p: p.add(p.target[:2] == p.target[2:]), "cannot compare 2 tiles with 3"),
        (lambda p: p.add(p.target.count("l") == "2"), "a count cannot be compared"),
        (lambda p: p.add(marks("drill", p.target)[0] == letter("g")), "a mark is 0, 1 or 2"),
        (lambda p: p.words("drill"), "expected a Word"),
        (lambda p: p.solutions(), "name the words"),
        (lambda p: p.solutions(p.target, limit=0), "limit must be a whole number"),
        (lambda p: p.word("target"), "already has a word named target"),
        (lambda p: p.word("a|b"), "ASCII letters"),
        (lambda p: p.word(likely=True, listed=False), "likely without being listed"),
        (lambda p: Problem(Wordle(), effort=0), "effort must be"),
        (lambda p: Problem("drill"), "game"),
    ],
)
def test_a_mistake_is_a_clear_error(mistake, message):
    problem = Problem(Wordle(words=RILLS))
    with pytest.raises(ValueError, match=message):
        mistake(problem)
    assert problem.words(problem.target) == sorted(RILLS)


def pigeonholes(effort):
    """Fifteen different letters among fourteen: plainly impossible, and very hard for Z3."""
    problem = Problem(Wordle(words=["abcde", "fghij", "klmna"]), effort=effort)
    problem.add(z3.Distinct(*(x for _ in range(3) for x in problem.word(listed=False))))
    return problem


@pytest.mark.parametrize(
    "ask", [lambda p: p.words(p.target), lambda p: p.prove(z3.BoolVal(False)), Problem.conflict]
)
def test_undecided_is_never_no(ask):
    with pytest.raises(Undecided, match="with an effort of 50,000"):
        ask(pigeonholes(50_000))


def test_ctrl_c_ends_a_search_and_leaves_the_problem_usable():
    problem = pigeonholes(2**32 - 1)
    threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        problem.words(problem.target)
    problem.add(z3.BoolVal(False))
    assert problem.words(problem.target) == []


@pytest.mark.parametrize(
    "ask",
    [
        lambda p, t: p.prove(len(set(t)) == 5),
        lambda p, t: p.add(z3.Or(t[0] in {"r", "f"}, t.has("e"))),
        lambda p, t: p.add(t[:2] in {"fo", "ro"}),
        lambda p, t: p.add(t in {"forge"}),
        lambda p, t: p.prove(True),
    ],
)
def test_what_python_would_decide_by_itself_is_refused(ask):
    problem = Problem(Wordle())
    with pytest.raises(ValueError, match=r"use z3\.Distinct|only a Z3 term"):
        ask(problem, problem.target)


def test_threads_get_right_results_or_a_refusal():
    script = """if True:
        from concurrent.futures import ThreadPoolExecutor
        from wordle_static import Wordle, constraints
        def ask(_):
            try:
                problem = constraints.Problem(Wordle().guess("FORGE", "bgggg"))
                problem.add(problem.target.count("g") == 2)
                return problem.words(problem.target)[0]
            except ValueError as error:
                return str(error)[:31]
        with ThreadPoolExecutor(4) as pool:
            print(*sorted(set(pool.map(ask, range(8)))), sep="|")
        print(ask(0))
    """
    out = spawn(sys.executable, "-c", script).out
    assert out == "Z3's terms belong to one thread|gorge\ngorge\n"


def test_a_wrong_formula_is_caught_before_anything_is_returned(monkeypatch):
    honest = constraints.tile_formula
    monkeypatch.setattr(constraints, "tile_formula", lambda *given: ~honest(*given))
    problem = Problem(Wordle(words=RILLS))
    problem.add(marks("drill", problem.target)[0] == "g")
    with pytest.raises(DisagreementError):
        problem.words(problem.target)


def test_z3_is_loaded_only_with_constraints():
    script = (
        "import sys, wordle_static as w\nfor _ in 1, 2: print('z3' in sys.modules); w.constraints"
    )
    assert spawn(sys.executable, "-c", script).out.split() == ["False", "True"]
