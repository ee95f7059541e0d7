"""Saved trees, openings, and the sheet."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from support import PROGRAM, ROOT, run, run_json, spawn, write
from wordle_static import Wordle, analysis
from wordle_static.analysis import Tree
from wordle_static.puzzle import unwrap
from wordle_static.render.sheet import is_sheet_file
from wordle_static.search.opening import opening_of
from wordle_static.search.trees import tree
from wordle_static.search.trees.strategies import sheet
from wordle_static.search.trees.verifier import BadTreeError, replay

WORDS = ["fight", "light", "might", "flame"]
AS_MADE = "--tree", "tree.json", "--words", "words.txt", "--mode", "hard"
FLAME = Tree(
    "flame", {"bbbyb": Tree("might", {}), "bybbb": Tree("light", {}), "gbbbb": Tree("fight", {})}
)
LOSING = Tree("fight", {"bgggg": Tree("light", {}), "gbbbb": Tree("flame", {})})
"""With two tries, it loses MIGHT."""


@pytest.fixture
def released():
    """The tree `FLAME` as release 1.0 wrote it, and its list."""
    shutil.copy(ROOT / "tests" / "released" / "words.txt", ".")
    return Path(shutil.copy(ROOT / "tests" / "released" / "tree_v1.json", "tree.json"))


def small(target=None, **options):
    return Wordle(target, words=WORDS, **options)


def words_of(game):
    return [row.word for row in game.rows]


def refusal(*arguments):
    result = run("autoplay", *arguments)
    assert (result.code, result.out) == (2, "")
    return result.err.splitlines()[-1]


# An open place


def test_the_best_second_word_is_the_one_that_alex_selby_published():
    found = run_json("strategy", "--words", "nyt-2022", "--opener", "CRANE, _", "--top", 2)
    assert (found["opening"], found["total"], found["exact"]) == (["crane", "spilt"], 8312, True)
    assert found["ranking"] == [
        {"opener": "spilt", "total": 8312},
        {"opener": "slipt", "total": 8322},
    ]


def test_the_library_takes_an_open_place_and_alone_it_is_any_opener():
    assert analysis.strategy(small(), opening=["_", "flame"]).opening == ("fight", "flame")
    assert analysis.strategy(small(mode="hard"), opening=["_"]) == analysis.strategy(
        small(mode="hard")
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("strategy --opener fight,_,_", "only one place open"),
        ("strategy --opener fight,_ --mode hard", "needs normal mode"),
        ("strategy --opener fight,_ --tries 1", "has 2 words, but the game has 1 try"),
        ("strategy --opener fight,light,might,flame,_", "every answer already"),
        ("strategy --opener fight --top 2", "unless that has _"),
        ("autoplay fight --opener flame,_", "strategy finds"),
    ],
)
def test_an_open_place_is_refused_with_its_cause(released, arguments, cause):
    result = run(*arguments.split(), "--words", "words.txt")
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


# Playing by a tree


def test_a_released_tree_is_played_without_numba(released):
    command = "autoplay", "--all", *AS_MADE, "--output-format", "json"
    result = spawn(sys.executable, "-X", "importtime", *PROGRAM[1:], *command)
    assert (result.code, "numba" in result.err) == (0, False)
    assert (result.json["won"], result.json["total"], result.json["exact"]) == (4, 7, True)
    assert result.json["games"][0] == {"target": "fight", "guesses": WORDS[::-3], "won": True}


def test_a_tree_is_played_wherever_it_is_legal_but_is_exact_only_where_it_was_made(released):
    found = run_json("autoplay", "--all", *AS_MADE[:4])
    assert (found["total"], found["exact"]) == (7, False)


def test_what_strategy_writes_autoplay_plays():
    options = "--words", write("w.txt", "grüß größ maße muße fight"), "--tree", "t.json"
    planned = run_json("strategy", "--opener", "maße", *options)
    assert run_json("autoplay", "--all", *options)["total"] == planned["total"]


def test_an_unlikely_target_may_have_no_branch(released):
    write("likely.txt", " ".join(WORDS))
    result = run("autoplay", "crane", "--tree", released, "--answers", "likely.txt")
    assert (result.code, "lost, since the tree has no branch" in result.out) == (1, True)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--words original", "never reaches"),
        ("--words other.txt", "FLAME is not in the word list"),
        ("--answers fewer.txt", "claims 7 guesses in all, but takes 4"),
        ("--tries 1", "runs out of tries"),
    ],
)
def test_a_tree_that_does_not_fit(released, options, reason):
    write("other.txt", "fight light might")
    write("fewer.txt", "fight light")
    message = refusal("light", *AS_MADE, *options.split())
    assert reason in message
    assert message.endswith("it was made for words.txt, hard mode, 6 tries")


def test_a_misfit_names_the_alphabet_that_the_tree_was_made_for():
    words = "--words", write("es.txt", "árbol móvil")
    run("strategy", *words, "--alphabet", "es", "--tree", "es.json")
    result = run("autoplay", "--all", *words, "--tree", "es.json")
    assert "made for es.txt in the alphabet es" in result.err


def test_a_total_that_leaves_losses_out_says_so():
    options = "--words", write("w.txt", "drill frill grill"), "--tries", 2
    for command in ["strategy"], ["autoplay", "--all"]:
        assert "3 guesses in the wins" in run(*command, *options).out


def test_a_tree_that_breaks_the_mode():
    breaking = Tree("fight", {"bgggg": FLAME, "gbbbb": Tree("flame", {})})
    write("t.json", tree.to_json(breaking, unwrap(small()), 9, exact=False))
    assert analysis.autoplay(small("might"), tree="t.json").status == "won"
    with pytest.raises(ValueError, match="FLAME cannot be played: 2nd letter must be I"):
        analysis.autoplay(small("fight", mode="hard"), tree="t.json")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"version": 1', '"version": 2', "upgrade"),
        ('"version": 1', '"version": true', '"version" is missing or wrong'),
        ("wordle_static.tree", "other", "not a saved tree"),
        ('"hard"', "[]", '"mode" is missing or wrong'),
        ('"tries": 6', '"tries": 0', '"tries" is missing or wrong'),
        ('"total": 7', '"total": null', '"total" is missing or wrong'),
        ('"total": 7', '"total": 6', "claims 6 guesses"),
        ('"total": 7', '"total": ' + "7" * 5000, "number is too long"),
        ('"total": 7', '"total": null, "lost": ["light"]', 'does not lose "light"'),
        ('"total": 7', '"total": null, "lost": [1]', '"lost" is missing or wrong'),
        ('"might"', "5", '"guess" is missing or wrong'),
        ('"fight"', '"flame"', "never reaches fight"),
        ('"might"', '"\\u001b[2Jx"', r'"\x1b[2jx" is not in the word list'),
        ("bbbyb", "bbbyx", '"bbbyx" is no feedback for "flame"'),
        ("bbbyb", "bybbb", "never reaches might"),
        ('"next": {', '"next": [', "damaged at line"),
        ('"next": {', '"next": ' + "[" * 100_000, "deep"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_tree(released, old, new, reason):
    write(released, released.read_text().replace(old, new))
    assert reason in refusal("--all", *AS_MADE)


def test_every_tree_that_is_cut_short_is_refused(released):
    whole = released.read_text().rstrip()
    for end in range(len(whole)):
        write(released, whole[:end])
        with pytest.raises(ValueError, match=r"cannot use the tree tree\.json: it is"):
            tree.read("tree.json")


def test_a_tree_that_an_editor_has_saved(released):
    text = released.read_text().replace("flame", "FLAME").replace("\n", "\r\n")
    released.write_bytes(text.encode("utf-16"))
    assert run_json("autoplay", "--all", *AS_MADE)["total"] == 7


def test_a_missing_tree_and_a_tree_with_an_opening():
    assert "no such file" in refusal("knoll", "--tree", "gone.json")
    assert "--opener and --tree cannot" in refusal("knoll", "--tree", "t", "--opener", "salet")


def test_the_library_goes_on_by_a_tree_or_its_file(released):
    for given in (FLAME, released, "tree.json"):
        for game in (small("might"), small("might").guess("flame")):
            assert words_of(analysis.autoplay(game, tree=given)) == ["flame", "might"]
    later = small("might").guess("fight")
    assert analysis.autoplay(later, tree=analysis.strategy(later).tree).status == "won"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"tree": "tree.json"}, "left the tree, whose guess 1 is FLAME and not LIGHT"),
        ({"tree": Tree("fight", {})}, "never reaches might"),
        ({"tree": {"guess": "flame"}}, "must be a path or the .tree of a strategy, not dict"),
        ({"tree": FLAME, "opening": ["flame"]}, "has its own opening"),
    ],
)
def test_the_library_refuses_a_tree(released, options, reason):
    with pytest.raises(ValueError, match=reason):
        analysis.autoplay(small("might").guess("light"), **options)


# Trees that lose


def test_a_losing_tree_is_saved_with_its_losses_and_played():
    text = tree.to_json(LOSING, unwrap(small(tries=2)), None, exact=True, lost=["might"])
    assert (json.loads(text)["total"], json.loads(text)["lost"]) == (None, ["might"])
    options = "--tree", write("t.json", text), "--words", write("w.txt", " ".join(WORDS))
    result = run("autoplay", "--all", *options, "--tries", 2, "--output-format", "json")
    assert result.code == 1
    assert [game["target"] for game in result.json["games"] if not game["won"]] == ["might"]
    assert "never reaches might" in refusal("--all", *options)
    assert analysis.autoplay(small("might", tries=2), tree=LOSING).status == "lost"


def test_the_verifier_holds_a_tree_to_exactly_its_losses():
    game = unwrap(small(tries=2))
    assert replay(LOSING, game, ["might"]) == {1: 1, 2: 2}
    for lost, fault in [
        ([], "runs out of tries on might"),
        (["might", "light"], 'does not lose "light"'),
        (["might", "zzzzz"], 'does not lose "zzzzz"'),
    ]:
        with pytest.raises(BadTreeError, match=fault):
            replay(LOSING, game, lost=lost)
    with pytest.raises(BadTreeError, match="never reaches might"):  # it gives up with a try left
        replay(LOSING, unwrap(small(tries=3)), ["might"])


# Openings


def test_an_opening_is_played_until_it_wins():
    words = "--words", write("w.txt", " ".join(WORDS))
    found = run_json("autoplay", "--all", "--opener", "Fight, LIGHT", *words)
    assert found["opening"] == ["fight", "light"]
    assert {game["target"]: game["guesses"] for game in found["games"]} == {
        "fight": ["fight"],
        "light": ["fight", "light"],
        "might": ["fight", "light", "might"],
        "flame": ["fight", "light", "flame"],
    }
    assert run_json("autoplay", "light", *words)["opening"] == []


def test_an_opening_picks_the_length_and_starts_where_the_game_stands():
    words = write("w.txt", "fight light straße größer")
    assert run_json("autoplay", "--all", "--opener", "straße", "--words", words)["total"] == 3
    game = analysis.autoplay(small("might").guess("flame"), opening=["LIGHT"])
    assert words_of(game) == ["flame", "light", "might"]


@pytest.mark.parametrize(
    ("opening", "options", "reason"),
    [
        ("fight,", {}, "has 0 letters"),
        (["fight", "lihgt"], {}, "did you mean LIGHT"),
        (["fight", "FIGHT"], {}, "repeats FIGHT"),
        ({"fight"}, {}, "must be a list of words"),
        ([5], {}, "must be a string"),
        (WORDS, {"tries": 3}, "has 4 words, but the game has 3 tries left"),
        (["fight", "light"], {"mode": "hard"}, "1st letter must be F, in hard mode after FIGHT g"),
    ],
)
def test_a_bad_opening(opening, options, reason):
    with pytest.raises(ValueError, match=reason):
        analysis.autoplay(small("light", **options), opening=opening)


def test_a_mode_allows_the_openings_that_no_target_forbids():
    options = {"words": WORDS, "answers": WORDS[:3], "mode": "hard"}
    opening = "fight", "light"
    assert opening_of(unwrap(Wordle(**options)), opening) == opening
    with pytest.raises(ValueError, match="LIGHT cannot be played"):
        analysis.autoplay(Wordle("flame", **options), opening=opening)


# The sheet


def lines_of(page):
    """Each line of a sheet, as its feedback and its text. A bold word has a star."""
    return [
        (
            "".join(re.findall(r'<i class="(.)"', item)),
            " ".join(re.sub("<.*?>", "", item.replace("</b>", "*")).split()),
        )
        for item in re.findall("<li.*</li>", page)
    ]


def test_a_sheet_leads_from_each_feedback_to_the_second_guess():
    probing = Tree("fight", {"gbbbb": Tree("flame", {}), "bgggg": FLAME})
    page = sheet(probing, unwrap(small()), [probing.guess], "It wins.")
    assert lines_of(page) == [("bgggg", "FIGHT FLAME 2"), ("gbbbb", "FIGHT FLAME* 1")]
    assert ("<h1>Play FIGHT</h1>" in page, "It wins." in page) == (True, True)
    assert not re.search(r"<script|<link|src=|url\(", page)


def test_a_sheet_of_two_words_has_a_heading_for_each_feedback_of_the_first():
    after = {"bgggg": Tree("might", {})}, {"ybbbb": Tree("flame", {})}
    two = Tree("fight", {"bgggg": Tree("light", after[0]), "gbbbb": Tree("light", after[1])})
    assert lines_of(sheet(two, unwrap(small()), ["fight", "light"], "")) == [
        ("bgggg", "FIGHT"),
        ("bgggg", "LIGHT MIGHT* 1"),
        ("gbbbb", "FIGHT"),
        ("ybbbb", "LIGHT FLAME* 1"),
    ]


def test_a_sheet_with_nothing_to_look_up():
    assert "No guess follows" in sheet(Tree("fight", {}), unwrap(small(tries=1)), ["fight"], "")


def test_a_sheet_keeps_text_as_text_and_knows_its_own_files():
    game = unwrap(Wordle(words=write("&lt;.txt", " ".join(WORDS)).absolute()))
    page = sheet(FLAME, game, ["flame"], "<script>\x1b")
    assert "&amp;lt;.txt" in page
    assert r"&lt;script&gt;\x1b" in page
    assert is_sheet_file(page.encode())
    assert is_sheet_file(page.replace("\n", "\r\n").encode())
    assert not is_sheet_file(b"<!DOCTYPE html>\n<p>My notes")
