import hashlib
import json
import os
import shutil
import sys
from importlib.metadata import version
from itertools import product
from pathlib import Path

import pytest

from support import PROGRAM, WORDS, copy_package, puzzle, run, run_json, spawn, write
from wordle_static import Wordle
from wordle_static.files.options import read_setup, write_setup
from wordle_static.files.tokens import seal
from wordle_static.search.driver.searcher import Searcher
from wordle_static.search.trees import optimal

RILLS = "drill frill grill krill prill"


def best(*arguments):
    return run_json("solve", "--best", *arguments)["best"]


def test_a_guess_that_cannot_win_may_be_best():
    found = best("trill=bgggg", "--answers", write("rills.txt", RILLS), "--words", "nyt-2023")
    assert (found["wins"], found["total"], found["exact"]) == (5, 11, True)
    assert found["word"] not in RILLS
    assert len(found["runners_up"]) == 3


def test_the_best_guess_minds_the_mode_and_the_tries_left():
    position = "trill=bgggg", "--answers", write("rills.txt", RILLS)
    hard = best(*position, "--mode", "hard", "--tries", 4)
    assert (hard["word"][1:], hard["wins"], hard["total"]) == ("rill", 3, None)
    assert best(*position, "--tries", 2)["word"] in RILLS
    assert best(*position, "--tries", 1) is None


def test_with_no_likely_word_the_others_count():
    assert best("canon=ggbgg")["wins"] == 4


def test_without_time_there_is_still_an_answer():
    found = best("fuzzy=bbbbb", "--budget", 0)
    assert (found["exact"], found["word"] in WORDS) == (False, True)


def test_the_first_move_needs_no_kernel():
    result = spawn(sys.executable, "-X", "importtime", *PROGRAM[1:], "solve", "--best")
    assert "Best guess: TASER" in result.out
    assert ("z3" in result.err, "numba" in result.err) == (True, False)


def test_a_tree_file():
    arguments = "strategy", "--words", write("w.txt", RILLS + " fudgy"), "--tree", "tree.json"
    found = run_json(*arguments, "--top", 2)
    assert (found["opener"], found["answers"], found["exact"]) == ("fudgy", 6, True)
    assert [entry["total"] for entry in found["ranking"]] == [found["total"], 15] == [12, 15]
    document = json.loads(Path("tree.json").read_text())
    assert (document["version"], document["tree"]["next"]["gbbbb"]) == (1, {"guess": "frill"})
    assert run(*arguments).code == 0
    write("tree.json", "my notes")
    assert (run(*arguments).code, Path("tree.json").read_text()) == (2, "my notes")


def test_no_strategy():
    result = run(
        "strategy", "--words", write("w.txt", RILLS), "--tries", 4, "--output-format", "json"
    )
    assert (result.code, result.json["total"]) == (1, None)


def test_a_table_over_2_gb_is_refused():
    words = map("".join, product("abcdefghi", repeat=5))
    result = run("strategy", "--words", write("w.txt", " ".join(words)))
    assert result.code == 2
    assert "59,049 answers by 59,049 guesses need a table of 3.5 GB" in result.err
    assert "(see --answers)" in result.err


@pytest.mark.parametrize("arguments", [(), ("--opener", "salet")])
def test_ctrl_c_prints_the_best_so_far(monkeypatch, arguments):
    real, calls = Searcher.rank, []

    def interrupted_once(self, node, ranking, question, order, **options):
        def interrupt(done, of):
            if done > 3 and not calls:
                calls.append(done)
                raise KeyboardInterrupt

        return real(self, node, ranking, question, order, **options | {"on_progress": interrupt})

    monkeypatch.setattr(optimal.Searcher, "rank", interrupted_once)
    result = run("strategy", "--words", "original", *arguments, "--output-format", "json")
    assert (result.code, result.json["exact"]) == (130, False)
    assert 7920 <= result.json["total"] < 8100


def test_a_read_only_install_compiles_once(monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    beside_the_kernel = copy_package("site") / "search/kernel/__pycache__"
    shutil.rmtree(beside_the_kernel, ignore_errors=True)
    write(beside_the_kernel, "a file, so that even root cannot write here")
    code = (  # one small function stands for the kernel
        "from wordle_static.files import lists\n"
        "from wordle_static.search.driver.spelling import fill_table, spelling_of\n"
        "spelling = spelling_of(lists.load(['bills']).of_length(5))\n"
        "spelling.table(*[spelling.ids_of(['bills'])] * 2)\n"
        "print(fill_table.stats.cache_misses.total())"
    )
    runs = (
        spawn(sys.executable, "-c", code, env=os.environ | {"PYTHONPATH": "site"}) for _ in "12"
    )
    assert [each.out for each in runs] == ["1\n", "0\n"]


def test_a_strategy_is_verified_and_can_be_cited():
    write("w.txt", "fight light might flame")
    found = run_json("strategy", "--words", "w.txt", "--mode", "hard", "--verify")
    checksum = hashlib.sha256(b"\n".join([b"fight\nflame\nlight\nmight\n"] * 2)).hexdigest()[:12]
    cited = [found[key] for key in ("verified", "words", "checksum", "mode", "tries", "version")]
    assert cited == [True, "w.txt", checksum, "hard", 6, version("wordle_static")]
    assert run_json("strategy", "--words", "w.txt")["verified"] is False
    assert f"w.txt (checksum {checksum}), normal mode" in run("strategy", "--words", "w.txt").out


def test_every_accepted_word_can_be_an_answer():
    write("all", "fight light")
    for answers, likely in ("all", 12_972), ("./all", 2):
        setup, _ = read_setup({"words": "original", "answers": answers})
        assert len(setup.lexicon.of_length(5).likely) == likely
        assert write_setup(setup, ".")["answers"] == answers
    assert len(read_setup({"words": "all"})[0].lexicon.of_length(5).accepted) == 2


def test_autoplay_wins_everything_in_the_published_optimal_total():
    found = run_json("autoplay", "--all", "--words", "original", "--mode", "hard")
    assert (found["won"], found["total"]) == (2315, 8122)


def test_autoplay_takes_as_many_guesses_as_the_best_strategy():
    words = [word for word in WORDS.likely if word.endswith(("ight", "ill", "atch"))]
    options = "--words", write("w.txt", " ".join(words))
    found, planned = run_json("autoplay", "--all", *options), run_json("strategy", *options)
    assert (found["won"], found["total"], planned["exact"]) == (len(words), planned["total"], True)


def test_autoplay_sees_only_feedback_and_falls_back_to_all_words():
    found = run_json("autoplay", "--from", "-", stdin="Cajon\ncapon\n")
    assert found["won"] == 2
    for game in found["games"]:
        replayed = Wordle(game["target"])
        for guess in game["guesses"]:
            replayed = replayed.guess(guess)
        assert replayed.status == "won"
    assert found["games"][0]["guesses"][:2] == found["games"][1]["guesses"][:2]


def test_autoplay_losses_and_slips():
    assert run("autoplay", "prill", "--words", write("w.txt", RILLS), "--tries", 1).code == 1
    result = run("autoplay", "elcet")
    assert (result.code, "did you mean ELECT" in result.err) == (2, True)


def test_equally_good_guesses_get_equal_skill():
    options = (
        "--target",
        "asset",
        "--words",
        write("w.txt", "sease asset essay crane"),
        "--budget",
        60,
    )
    rows = [run_json("review", "sease", guess, *options)["rows"][1] for guess in ("asset", "essay")]
    assert [(row["skill"], row["exact"]) for row in rows] == [(99, True)] * 2
    assert [row["luck"] for row in rows] == [74, 25]


def test_the_review_formulas():
    words = "--words", write("w.txt", RILLS + " fudgy")
    first, repeated, _ = run_json("review", "drill", "drill", "frill", *words)["rows"]
    assert (first["best"], first["remaining"], first["skill"]) == (
        "fudgy",
        4,
        99 * (6 - (16 - 12)) // 6,
    )
    assert first["luck"] == round(99 * (4 / 2) / 6)
    assert repeated["skill"] == 0


def test_a_review_of_a_sealed_game_waits_for_its_end():
    game = f'game = Wordle.sealed("{seal("zzxqj")}").guess("FUZZY")'
    assert run("review", puzzle(game)).code == 2
    assert (
        run_json("review", puzzle(game + '.guess("ZZXQJ")'), "--budget", 0)["rows"][1]["skill"]
        == 99
    )


def test_a_target_outside_the_list_keeps_the_opening_book():
    assert (
        run_json("review", "crane", "--target", "zzxqj", "--budget", 0)["rows"][0]["best"]
        == "tarse"
    )


def test_a_strategy_that_must_lose_names_its_losses_and_saves_them():
    options = "--words", write("w.txt", RILLS), "--tries", 3
    result = run("strategy", *options, "--tree", "t.json", "--sheet", "t.html")
    found = run("strategy", *options, "--output-format", "json").json
    assert (result.code, found["total"], found["wins"], len(found["lost"])) == (1, None, 3, 2)
    assert "No strategy always wins within 3 tries" in result.out
    assert all(word.upper() in result.out for word in found["lost"])
    assert "wins 3 of 5 answers" in Path("t.html").read_text(encoding="utf-8")
    played = run("autoplay", "--all", *options, "--tree", "t.json", "--output-format", "json").json
    assert [game["target"] for game in played["games"] if not game["won"]] == found["lost"]


def test_parse_then_clint_costs_what_alex_selby_found():
    options = "--words", "original", "--answers", "nyt-2022", "--opener", "parse,clint"
    found = run_json("strategy", *options)
    assert (found["total"], found["opener"], found["opening"]) == (
        8302,
        "parse",
        ["parse", "clint"],
    )
    assert run("strategy", *options, "--mode", "hard").code == 2


def test_an_opening_may_use_up_every_try():
    options = "--words", write("w.txt", RILLS), "--tries", 2, "--opener", "drill,frill"
    assert run("strategy", *options, "--output-format", "json").json["wins"] == 2


def test_a_spent_budget_still_gives_a_whole_strategy():
    found = run_json("strategy", "--words", "original", "--budget", 0)
    assert (found["exact"], found["wins"]) == (False, 2315)
    assert 7920 <= found["total"] < 8200


def test_a_tree_and_a_sheet_cannot_share_a_file():
    result = run("strategy", "--words", write("w.txt", RILLS), "--tree", "x", "--sheet", "./x")
    assert (result.code, Path("x").exists()) == (2, False)


def test_a_game_of_several_boards_is_reviewed_alike_however_it_is_given():
    words = "--words", write("w.txt", "drill frill elect mouse")
    guesses = "drill", "elect", "mouse"
    calls = "".join(f'.guess("{guess}")' for guess in guesses)
    game = f'Boards("elect", "mouse", words="w.txt"){calls}'
    write("game.py", f"from wordle_static import Boards\ngame = {game}\n")
    filed = run("review", "game.py")
    assert (filed.code, "~ marks an estimate" in filed.out) == (0, True)
    assert run("review", *guesses, "--target", "elect/mouse", *words) == filed
    assert run("review", *guesses, "--target", "elect/mouse", "--boards", 2, *words) == filed
    assert run("review", "drill=bbbyb/bbbbb", "elect=ggggg/ybbbb", "mouse=ggggg", *words) == filed


def test_the_last_word_is_no_target_for_several_boards():
    result = run("review", "elect", "mouse", "--boards", 2)
    assert (result.code, "a target for each board (see --target)" in result.err) == (2, True)
