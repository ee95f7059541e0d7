"""A user's own weights: the files that give them, and what they change."""

import pickle
from pathlib import Path

import pytest

from support import run, run_json, write
from wordle_static import Wordle, analysis

ROWS = ["crane=bybbg", "moist=bgbbb"]
GAME = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
OWN = {"horde": 6, "roque": 3, "forge": 1}


@pytest.mark.parametrize(
    "text",
    [
        "horde 6\nroque 3\nforge 1\n",
        "\ufeffMy odds\r\n\r\nWord;Weight\r\nHORDE;0,6\r\n;\r\nROQUE;0,3\r\nFORGE;0,1\r\n",
        'horde,"6,000.0"\nroque,3000\nforge,1e3\ngorge,0\nhorde,6000\nTotal,16000\n',
        "horde\t6.000\nroque\t3.000,0\nforge\t1000,0\n",
        "# mine\nhorde: 60%\nroque: 30%  # rare\nforge: 10%\n",
        "   6 horde\n   3 roque\n   1 forge\n",
        "rank,word,frequency\n1,horde,6\n2,roque,3\n3,forge,1\n",
        "about\t0\nhorde\t6\npaula\t55\nroque\t3\nforge\t1\n",
        "# Odds for 2026\n\nhorde = 6\nroque = 3\nforge = 1\n",
        "horde=6\nroque=3\nforge=1\n",
        "horde 60 %\nroque 30 %\nforge 10 %\n",
    ],
)
def test_a_file_of_weights_as_people_save_it(text):
    Path("odds.txt").write_bytes(text.encode())
    found = run_json("solve", *ROWS, "--odds", "odds.txt")
    assert [found["odds"][word] for word in OWN] == pytest.approx([0.6, 0.3, 0.1], abs=1e-5)
    assert 0 < found["odds"]["gorge"] < 1e-5
    assert (found["past"], "roque" in found["likely"]) == ({}, False)


@pytest.mark.parametrize(
    ("options", "said"),
    [([], "6 likely answers:"), (["--hint", 1], "6 likely."), (["--best"], "the 6 likely answers")],
)
def test_a_weighed_word_is_likely_beside_those_of_the_list(options, said):
    assert said in run("solve", *ROWS, "--odds", write("odds.txt", "roque 3"), *options).out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("horde 1\nforge -2\n", "line 2 gives FORGE the weight -2"),
        ("horde nan\nforge 2\n", "line 1 gives HORDE the weight nan"),
        ("word,weight\nhorde,1e999\n", "line 2 gives HORDE the weight inf"),
        ("horde 1\nHORDE 2\n", "line 2 gives HORDE another weight than line 1 does"),
        ("horde 0\nforge 0\n", "weighs more than 0"),
        ("horde high\nforge 1\n", "line 1 has several words"),
        ("horde\nforge\n", "line 1 has no weight"),
        ("horde,12,3\n", 'head just one of them "weight"'),
        ("horde 1,500\nforge 2\n", 'line 1 has "1,500", whose comma may mark thousands'),
        ("rank,word\n1,horde\n2,forge\n", "no column of weights"),
        ("word,frequency rank\nhorde,1\nforge,500\n", "no column of weights"),
        ("word,weight\nhorde,\nforge,1\n", "line 2 has no weight"),
        ("", "it is empty"),
    ],
)
def test_a_bad_file_of_weights_is_refused(text, message):
    write("odds.txt", text)
    result = run("solve", *ROWS, "--odds", "odds.txt")
    assert (result.code, message in result.err) == (2, True), result.err


def test_weights_in_another_alphabet_survive_a_pickle():
    game = Wordle(words=["가을", "하늘"], alphabet="ko")
    found = pickle.loads(pickle.dumps(analysis.solve(game, odds={"하늘": 1, "가을": 3})))
    assert found.to_json()["odds"] == {"가을": 0.75, "하늘": 0.25}


def test_the_best_guess_goes_by_the_weights_and_an_unlikely_word_may_be_an_answer():
    best = analysis.best(GAME, odds={"roque": 9, "horde": 1}, compare=["horde"])
    assert (best.word, best.wins, best.total, best.chance) == ("roque", 6, None, 1)
    assert best.expected == pytest.approx(1.1, abs=0.02)
    assert "it wins at once 10% of the time" in " ".join(str(best).split())
    assert analysis.best(GAME).chance == 1


def test_the_chance_of_winning_is_by_weight_and_the_wins_are_by_count():
    last_try = Wordle(tries=3).guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
    best = analysis.best(last_try, odds=OWN)
    assert (best.word, best.wins, best.expected) == ("horde", 1, None)
    assert best.chance == pytest.approx(0.6, abs=0.02)


def test_the_weights_of_words_that_the_list_lacks_are_counted():
    result = run("solve", *ROWS, "--odds", write("corpus.tsv", "horde\t60\npaula\t55\nthe\t99"))
    assert (result.code, result.err) == (0, "corpus.tsv: left out 2 words that the list lacks\n")


def test_a_word_with_a_weight_casts_no_doubt_on_a_tile():
    found = analysis.solve(Wordle().guess("xylem", "gggbb"), odds={"xylyl": 5, "crane": 1})
    assert found.repairs == ()
