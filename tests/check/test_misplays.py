"""The four warnings about play, each against its definition."""

import asyncio
import pickle
import random
import sys
from functools import cache

import pytest

from support import PROGRAM, WORDS, fits, played, puzzle, run, run_json, source, spawn, write
from wordle_static import score
from wordle_static.check import check_text, findings
from wordle_static.check.lint import traps
from wordle_static.core.modes import Mode, breach
from wordle_static.files.tokens import seal

IGHT = '.guess("CRANE").guess("LIGHT")'
TRAP = f'game = Wordle("WIGHT", mode="hard"){IGHT}'
FAMILY = [*(w for w in WORDS.likely if w.endswith("ight")), "flown", "swarm", "fuzzy", "tiles"]


def warnings(body, select="play"):
    path = puzzle(f"from wordle_static import Absurdle, Boards, Fibble\n{body}")
    found = run_json("check", path, "--select", select)["diagnostics"]
    return {each["code"]: each["message"] for each in found}


@cache
def after(guess, target, mode):
    """The words of FAMILY that fit the row which this guess makes, and those that it allows."""
    rows = played(target, guess)
    return {w for w in FAMILY if fits(w, rows)}, {w for w in FAMILY if not breach(mode, rows, w)}


@cache
def sure_guesses(left, legal, mode, tries):
    """Every guess that is sure to win, by trying them all."""

    def can_win(guess, target):
        fit, allowed = after(guess, target, mode)
        return guess == target or sure_guesses(left & fit, legal & allowed, mode, tries - 1)

    return {guess for guess in legal if tries and all(can_win(guess, each) for each in left)}


def winners(rows, mode, tries):
    left = frozenset(word for word in FAMILY if fits(word, rows))
    return sure_guesses(
        left, frozenset(w for w in FAMILY if not breach(mode, rows, w)), mode, tries
    )


def by_definition(rows, guess, target, mode, tries):
    left = [word for word in FAMILY if fits(word, rows)]
    sure, codes = winners(rows, mode, tries), set()
    if sure and guess not in sure and guess != target:
        codes.add("can-lose")
    if guess in (row.word for row in rows):
        return codes | {"repeated-guess"}
    if guess not in left and len({score(guess=guess, target=each) for each in left}) == 1:
        codes.add("wasted-guess")
    if guess not in left and (len(left) <= 2 or tries == 1):
        codes.add("ignored-clue")
    return codes


def test_random_games_get_exactly_the_warnings_of_the_definitions():
    chance, lines, expected, positions = random.Random(1), [], set(), {}
    write("words.txt", " ".join(FAMILY))
    for _ in range(40):
        target, mode, tries = chance.choice(FAMILY), chance.choice(list(Mode)), chance.randint(2, 4)
        lines.append(f'g = Wordle("{target}", words="words.txt", mode="{mode}", tries={tries})')
        rows = ()
        while len(rows) < tries and target not in (row.word for row in rows):
            guess = chance.choice([word for word in FAMILY if not breach(mode, rows, word)])
            lines.append(f'g = g.guess("{guess}")')
            line, left = len(lines) + 1, tries - len(rows)
            expected |= {(line, code) for code in by_definition(rows, guess, target, mode, left)}
            positions[line] = rows, mode, left
            rows += tuple(played(target, guess))
    document = run_json("check", puzzle("\n".join(lines)), "--select", "play")
    found = {(d["location"]["line"], d["code"]): d["message"] for d in document["diagnostics"]}
    assert (found.keys(), document["unsettled"]) == (expected, 0)
    assert len({code for _, code in found}) == 4
    for line, code in (each for each in found if each[1] == "can-lose"):
        assert found[line, code].split()[4].lower() in winners(*positions[line])


def test_walking_into_ight_and_the_way_round_it():
    assert warnings(TRAP)["can-lose"] == (
        "LIGHT can lose, where SLOTH was sure to win: "
        "it leaves only 4 tries for FIGHT, MIGHT, SIGHT, TIGHT and WIGHT"
    )
    result = run("check", "--select", "play", "--fix", "--unsafe-fixes")
    assert ("SLOTH" in result.out, "no errors." in result.out) == (True, True)
    assert warnings(TRAP.replace(', mode="hard"', "")) == {}


@pytest.mark.parametrize(
    ("body", "code", "said"),
    [
        (
            'Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("EJECT")',
            "ignored-clue",
            "L is 2nd",
        ),
        (
            'Wordle(tries=2).guess("MOUND", "bbbbb").guess("AMBER", "bbbgb")',
            "ignored-clue",
            "M is not",
        ),
        ('Boards("ELECT", "PLATE").guess("MOUND").guess("MONDO")', "wasted-guess", "tells nothing"),
        ('Absurdle().guess("CRANE").guess("CRANE")', "repeated-guess", "in row 1"),
        ('Absurdle(tries=1).guess("AAHED")', "ignored-clue", "never an answer"),
        ('Fibble("ELECT", tries=2).guess("PLATE").guess("FUZZY")', "ignored-clue", "row 1 rules"),
    ],
)
def test_each_says_why(body, code, said):
    assert said in warnings(f"game = {body}", code)[code]
    assert warnings(f"game = {body}", "hole") == {}


def test_a_guess_that_helps_on_another_board_is_not_wasted():
    game = 'game = Boards("ELECT", "MOUND").guess("PLATE").guess("CLOVE").guess("SOUND")'
    assert warnings(game, "wasted-guess,ignored-clue") == {}


def test_what_cannot_be_proved_is_counted_and_not_reported():
    path = write(
        "game.py", 'from wordle_static import Boards\ng = Boards("WIGHT", "KNOLL").guess("FUZZY")'
    )
    result = run("check", path, "--select", "can-lose")
    assert "warning" not in result.out
    assert "can-lose could not settle 1 guess." in result.out


@pytest.mark.parametrize(
    "game",
    [
        f'Wordle.sealed("{seal("wight", b"salt")}", mode="hard"){IGHT}',
        f'Wordle.sealed("{seal("elect", b"salt")}", tries=4)'
        '.guess("PLATE").guess("CLOVE").guess("CLOVE")',
    ],
)
def test_nothing_gives_away_a_sealed_word(game):
    path = puzzle(f"game = {game}")
    said = [
        run("check", "--select", "play", "--unsafe-fixes", o, merged=True).out
        for o in ("--diff", "--fix")
    ]
    assert "warning[" in said[1]
    text = "".join([*said, path.read_text()]).lower()
    assert ("wight" in text, "elect" in text) == (False, False)


def test_an_editor_gets_can_lose_later_and_searches_each_guess_once():
    searched = []

    async def search(call, game):
        call, game = pickle.loads(pickle.dumps((call, game)))
        searched.append(call(game))
        return searched[-1]

    write("mypy.ini", "[wordle_static]\nselect = play")
    known = traps.Traps()
    for body, before in [(TRAP, []), (f'{TRAP}.guess("MIGHT")', ["can-lose"])]:
        report = check_text(source(body), "game.py")
        assert [each.code for each in findings.explain(report, known).diagnostics] == before
        asyncio.run(known.settle_by(search, report))
        assert [each.code for each in findings.explain(report, known).diagnostics] == ["can-lose"]
    assert list(map(len, searched)) == [2, 1]


@pytest.mark.parametrize("select", ["hole", "repeated-guess,wasted-guess,ignored-clue"])
def test_only_can_lose_loads_a_search(select):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], "check", puzzle(TRAP)]
    loaded = spawn(*command, "--select", select).err
    assert ("wordle_static.check" in loaded, "wordle_static.search" in loaded) == (True, False)
