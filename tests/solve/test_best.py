"""`solve` as an adviser: comparing ideas, past answers, and the dialogue."""

import json
from collections import Counter
from unittest import mock

import pytest

from support import run, run_json, write
from wordle_static import Wordle, analysis, score
from wordle_static.cli import dialogue
from wordle_static.search.adviser import Advice, Adviser, Cost

MOVES = "crane=bybbg", "moist=bgbbb"
HELPER = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]
KEYS = {"word", "wins", "total", "expected", "exact", "groups", "largest", "candidate"}


def said(text):
    return " ".join(text.split())


def test_ideas_are_priced_in_their_order_beside_the_best():
    best = run_json(
        "solve", *MOVES, "--compare", "PIZZA, horde", "--compare", "porge", "--odds", "even"
    )["best"]
    assert best == analysis.best(HELPER, compare=["pizza", "HORDE", "porge", "horde"]).to_json()
    assert [(each["word"], each["candidate"]) for each in best["compared"]] == [
        ("pizza", False),
        ("horde", True),
        ("porge", True),
    ]
    assert (best["total"], best["compared"][0]["total"]) == (9, 9 + 5)
    for guess in best, *best["runners_up"], *best["compared"]:
        sizes = Counter(score(guess=guess["word"], target=t) for t in HELPER.candidates(True))
        assert guess.keys() >= KEYS
        assert (guess["groups"], guess["largest"]) == (len(sizes), max(sizes.values()))
        assert guess["expected"] == guess["total"] / 5


def test_the_comparison_says_why():
    text = said(run("solve", *MOVES, "--compare", "pizza").out)
    assert "wins expected groups largest could be the answer" in text
    assert "PIZZA 5 2.800 1 5 no" in text
    assert "takes 1.000 more guesses on average: it tells none of them apart and it cannot" in text


def test_an_idea_that_can_lose():
    found = analysis.best(Wordle(words=RILLS, tries=3), compare=["drill"])
    assert (found.wins, found.compared[0].wins, found.compared[0].total) == (6, 5, None)
    assert "DRILL wins 1 answer fewer" in str(found)


def test_an_idea_is_priced_where_one_answer_is_left():
    game = Wordle(words=RILLS).guess("DRILL", "ybbbb")
    assert [each.total for each in analysis.best(game, compare=["fudgy", "grill"]).compared] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--compare hrode", "HRODE is not in the word list; did you mean"),
        ("--compare hordes", "HORDES has 6 letters"),
        ("--compare \x1b[2J", r'"\x1b[2J" is not a word'),
        (
            "--compare fuzzy --mode hard",
            "FUZZY cannot be played in hard mode: 5th letter must be E",
        ),
        ("--compare ,", "needs a word"),
        ("--compare horde --smtlib", "cannot be used together"),
        ("--exclude missing.txt", "cannot read missing.txt"),
        ("--exclude - --interactive", "only one thing"),
    ],
)
def test_refusals(arguments, cause):
    result = run("solve", "crane=bybbg", *arguments.split())
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize("keyword", ["compare", "exclude"])
@pytest.mark.parametrize("words", ["horde", [1], ["past.txt"], None])
def test_the_library_takes_only_lists_of_words(keyword, words):
    with pytest.raises(ValueError, match=r"^(?!.*--).*word"):
        analysis.best(HELPER, **{keyword: words})


def test_an_estimate_says_how_to_get_better(monkeypatch):
    assert "budget" not in "".join(run("solve", *MOVES, "--best")[1:])
    estimate = Advice(5, [Cost("horde", 5, 11, False)], False)
    monkeypatch.setattr(Adviser, "advise", lambda *_: estimate)
    result = run("solve", *MOVES, "--best")
    assert ("A larger budget" in result.out, "--" in result.out) == (True, False)
    assert "--budget 30" in result.err


def test_all_lists_every_word():
    game, piped = Wordle().guess("CRANE", "bybbg"), run("solve", "crane=bybbg", "--all").out
    assert [word for word in game.candidates() if word.upper() not in piped] == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("past.txt", "FORGE\nrogue\ncigar\nplanet\nforge\n"),
        ("past.csv", "date,word\n2022-01-01,forge\n2022-01-02,rogue\n"),
        ("past.csv", "date,word\n01/02/2022,forge\n13/02/2022,rogue\n"),
        ("past.json", '["forge", "rogue"]'),
    ],
)
def test_past_answers_stop_being_likely_and_are_still_shown(name, text):
    command = "solve", *MOVES, "--exclude", write(name, text), "--best"
    found = run_json(*command)
    assert (found["likely"], found["best"]["wins"]) == (["gorge", "horde", "rouge"], 3)
    assert sorted(found["candidates"]) == sorted(HELPER.candidates())
    assert found.pop("best") == analysis.best(HELPER, exclude=["forge", "ROGUE"]).to_json()
    assert found == analysis.solve(HELPER, exclude=["forge", "ROGUE"]).to_json()
    assert "2 past answers:\n  FORGE ROGUE\n" in run(*command[:-1]).out


def test_a_word_that_is_dated_today_or_later_is_not_past(set_today):
    set_today("2022-01-02")
    days = "2022-01-01,forge\n2022-01-02,rogue\n2022-01-03,horde\n2022-01-04,forge\n"
    result = run("solve", *MOVES, "--exclude", write("club.csv", days), "--output-format", "json")
    assert result.json["excluded"] == ["forge"]
    assert "1 past answer; left out 2 dated today or later" in result.err


def test_entries_that_are_no_words_are_never_passed_over_in_silence():
    assert '"r0gue"' in run("solve", *MOVES, "--exclude", write("a.txt", "forge\nr0gue\n")).err
    assert run("solve", *MOVES, "--exclude", write("b.txt", "1\n2\n")).code == 2


@pytest.mark.parametrize("game", [HELPER, Wordle(words=RILLS).guess("DRILL", "bgggg")])
def test_excluding_every_likely_word_casts_no_doubt_on_a_tile(game):
    past = [*game.candidates(likely=True), *RILLS]
    found = analysis.solve(game, exclude=past)
    assert (found.likely, found.repairs) == ((), ())
    assert analysis.best(game, exclude=past).wins == len(game.candidates())


def test_the_opening_book_is_not_used_for_a_changed_list():
    past = [word for word in Wordle().candidates(likely=True) if word not in ("cigar", "rebut")]
    found = analysis.best(Wordle(), exclude=past)
    assert (found.wins, found.total) == (2, 3)


def talk(lines, *options):
    """The likely words at each piece of advice, and the result."""
    words = write("w.txt", " ".join(RILLS))
    json_format = "--output-format", "json"
    result = run("solve", "--interactive", "--words", words, *json_format, *options, stdin=lines)
    return [len(json.loads(line)["likely"]) for line in result.out.splitlines()], result


def test_the_dialogue_advises_row_by_row_and_takes_rows_back():
    left, result = talk("undo\ndrill bgggg\nGRILL=⬜🟩🟩🟩🟩\nundo\nfrill\nggggg\nnever read\n")
    assert (left, result.code) == ([6, 4, 3, 4, 1], 0)
    assert "no row to take back" in result.err
    assert "Took back GRILL" in result.err
    assert "error" not in result.err


def test_feedback_alone_is_for_the_advised_guess_or_the_word_just_typed():
    assert talk("gbbbb\n")[1].err.endswith("fudgy=gbbbb\n")
    assert talk("drill\n?grill\nbgggg\n")[1].err.endswith("drill=bgggg\n")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("drlil bgggg\n", "did you mean DRILL"),
        ("drlil\nbgggg\n", "Which word"),
        ("drill bggg\n", "4 marks for 5 letters"),
        ("drill bgggq\n", "is not a mark"),
        ("drill yyyyy\n", "not kept"),
        ("?xxxxx\n", "not in the word list"),
        (b"\xff\x1b[2J\n", r"\x1b"),
    ],
)
def test_a_slip_in_the_dialogue_plays_no_row(lines, cause):
    left, result = talk(lines)
    assert (left, result.code) == ([6], 0)
    assert cause in result.err
    assert "\x1b" not in result.err


def test_ctrl_c_in_the_dialogue_gives_the_rows_back(monkeypatch):
    monkeypatch.setattr(dialogue, "read_typed_line", mock.Mock(side_effect=KeyboardInterrupt))
    _, result = talk("", "drill=bgggg")
    assert (result.code, result.err.endswith("drill=bgggg\n")) == (130, True)


def test_an_estimate_claims_no_loss_that_it_has_not_proved():
    found = analysis.best(Wordle(tries=5), compare=["adieu"], budget=0)
    assert (found.compared[0].exact, found.compared[0].total) == (False, None)
    assert "ADIEU wins at least 3," in said(str(found))
    assert "fewer" not in str(found)
