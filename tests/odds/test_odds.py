"""Real odds and the setting: what they give, and what they keep secret."""

import math
from datetime import date
from pathlib import Path

import pytest

import fake_service
from support import puzzle, run, run_json, write
from wordle_static import Absurdle, Wordle, analysis
from wordle_static.core import days
from wordle_static.daily import fit
from wordle_static.daily.play.store import database_path
from wordle_static.odds import model
from wordle_static.odds.history import shipped_answers

ROWS = ["crane=bybbg", "moist=bgbbb"]
GAME = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")
PAST = {"forge": 97, "rogue": 145, "rouge": 156, "gorge": 204, "horde": 683}
OWN = {"horde": 6, "roque": 3, "forge": 1}


@pytest.fixture(autouse=True)
def _two_weeks_past_the_shipped_answers(set_today):
    set_today("2026-12-10")  # puzzle 2000


@pytest.fixture
def real_service(service, monkeypatch):
    """The service on loopback stands in for the real one, and HORDE is its every word."""
    monkeypatch.setattr(days, "REAL_SERVICE", service.url)
    monkeypatch.setattr(fake_service, "USUAL", "horde")


def real(*arguments, **options):
    return run_json("solve", *ROWS, "--odds", "real", *arguments, **options)


def test_the_shipped_factors_are_those_that_the_answers_give():
    assert model.fits()[1805] == fit.fit(shipped_answers(), 1805)
    later = {**shipped_answers(), 1806: "fixed"}
    assert fit.fit(later, 1805) == model.factors_for(1806) == model.factors_for(1988)
    assert model.factors_for(1805) == model.fits()[1622]


def test_candidates_are_weighed_by_their_traits_and_come_likeliest_first():
    found, factors = real("--on", "600"), model.factors_for(600)
    odds = found["odds"]
    assert found["past"] == {word: day for word, day in PAST.items() if word != "horde"}
    assert (next(iter(odds)), sum(odds.values())) == ("horde", pytest.approx(1))
    assert odds["forge"] / odds["horde"] == pytest.approx(factors["past"])
    assert odds["borde"] / odds["horde"] == pytest.approx(factors["unlisted"])
    assert sorted(odds) == sorted(found["candidates"])
    assert found["likely"] == run_json("solve", *ROWS)["likely"]


def test_all_marks_past_answers_and_gives_each_chance():
    lines = run("solve", *ROWS, "--odds", "real", "--on", "600", "--all").out.splitlines()
    assert lines[5:8] == [
        "17 words, with the chance of each:",
        "    89%  HORDE",
        "   2.6%  FORGE #97   GORGE #204  ROGUE #145  ROUGE #156",
    ]
    assert lines[8].startswith("  <0.1%  BORDE BOREE")


@pytest.mark.parametrize("day", [683, "683", "2023-05-03", date(2023, 5, 3)])
def test_a_days_own_answer_does_not_count(day):
    assert "horde" not in analysis.solve(GAME, odds="real", on=day).past
    assert analysis.solve(GAME, odds="real", on=684).past == PAST


def test_a_history_extends_and_overrides_but_never_reaches_today():
    write("h.csv", "day,word\n97,cigar\n1995,gorge\n2000,rogue\n2001,rouge\n")
    wanted = {"gorge": 1995, "rogue": 145, "rouge": 156, "horde": 683}
    assert real("--history", "h.csv")["past"] == wanted
    assert analysis.solve(GAME, odds="real", history={"2026-12-05": "GORGE"}).past["gorge"] == 1995
    tomorrows = "Wordle 2,001 1/6\n⬜🟨⬜⬜🟩\n"
    shared = ["solve", "--share", "-", "crane", "--odds", "real", "--history", "h.csv"]
    assert run_json(*shared, stdin=tomorrows)["past"]["rogue"] == 145


def test_a_day_of_a_history_that_has_no_word_is_named():
    write("h.csv", "date,word\n2026-12-03,<b>horde</b>\n2026-12-04,forge\n2026-12-05,cigar\n")
    result = run("solve", *ROWS, "--odds", "real", "--history", "h.csv")
    assert 'left out a day, since "<b>horde</b>" is not in the word list' in result.err


def test_a_history_without_days_must_start_at_puzzle_0():
    write("h.txt", "horde\ngorge\n")
    result = run("solve", *ROWS, "--odds", "real", "--history", "h.txt")
    assert "does not begin with puzzle 0" in result.err


def test_a_fetched_day_counts_once_its_game_is_over(real_service):
    run("play", "1999", stdin="crane\n")
    assert real()["past"]["horde"] == 683
    run("play", "1999", stdin="horde\n")
    assert real()["past"]["horde"] == 1999
    run("play", stdin="horde\n")
    assert real()["past"]["horde"] == 1999


def test_an_unfinished_archive_game_is_not_given_away(real_service):
    run("play", "683", stdin="crane\n")
    assert "horde" not in real()["past"]


@pytest.mark.parametrize("day", ["1,999", "2,000"])
def test_a_review_confirms_a_days_answer_only_once_its_game_is_over(real_service, day):
    run("play", day, stdin="crane\n")
    assert "puzzle 683 " in run("review", "crane", "horde", "--budget", 0).err
    run("play", day, stdin="horde\n")
    assert f"puzzle {day} " in run("review", "crane", "horde", "--budget", 0).err


def test_fetched_days_do_not_count_while_the_saved_games_cannot_be_read(real_service):
    run("play", "1999", stdin="crane\n")
    database_path().write_bytes(b"damaged" * 100)
    assert real()["past"] == PAST


@pytest.mark.parametrize("command", [["review", 0], ["autoplay", "--day", 0]])
def test_a_clubs_game_has_even_odds(command):
    club = "--source", write("club.txt", "cigar")
    run("play", 0, *club, stdin="cigar\n")
    arguments = *command, *club, "--budget", 0
    assert run(*arguments).out == run(*arguments, "--odds", "even").out


def test_a_clubs_grid_is_not_rated_against_the_real_answer(monkeypatch):
    monkeypatch.setenv(days.SOURCE_VARIABLE, str(write("club.txt", "plate crane")))
    result = run("review", "--share", write("grid.txt", "Wordle 1 2/6\n⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩"))
    assert (result.code, "or a --target" in result.err) == (2, True)


def test_a_log_has_real_odds_beside_a_folder_too():
    Path("empty").mkdir()
    log = write("log.txt", "# copied from my import\ncrane moist horde")
    assert "Real odds for puzzle 683 " in run("review", log, "empty", "--budget", 0).err


@pytest.mark.parametrize("path", ["game.py", "."])
def test_a_finished_game_without_a_target_is_reviewed_on_its_own_day(path):
    puzzle('Wordle().guess("CRANE", "bybbg").guess("HORDE", "ggggg")')
    assert "Real odds for puzzle 683 " in run("review", path, "--budget", 0).err


@pytest.mark.parametrize("words", [[], ["crane", "horde"]])
def test_share_text_with_a_target_is_reviewed_on_that_answers_day(words):
    shared = "--share", write("grid.txt", "⬜🟨⬜⬜🟩\n🟩🟩🟩🟩🟩"), "--target", "horde"
    budget = ["--budget", 0] if words else []
    assert "Real odds for puzzle 683 " in run("review", *shared, *words, *budget).err


def test_a_day_on_the_command_line_outranks_the_setting():
    write("mypy.ini", "[wordle_static]\nodds = even\n")
    assert "Real odds for puzzle 600 " in run("solve", *ROWS, "--on", 600).err


def test_no_worse_word_is_named_as_better_than_an_unfamiliar_opener():
    found = analysis.review(Wordle("KNOLL").guess("TARSE"), on=219).rows[0]
    assert found.best_expected <= found.expected


def test_the_setting_counts_for_hints_in_play(real_service):
    write("mypy.ini", "[wordle_static]\nodds = even\n")
    said = run("play", "683", stdin="crane\nmoist\n?\n?\n").out
    assert "One of the likeliest words has" in said


def test_a_sealed_daily_file_has_its_own_day(real_service):
    run("new", "old.py", "--day", "683")
    assert "horde" not in run_json("solve", "old.py", "--odds", "real")["past"]


def test_another_sources_days_are_no_history(service, monkeypatch):
    monkeypatch.setattr(fake_service, "USUAL", "horde")
    assert run("play", "1999", stdin="horde\n").code == 0
    assert real()["past"] == PAST


def test_numbered_share_text_has_its_own_day():
    shared = ["solve", "--share", "-", "crane", "moist", "horde", "--odds", "real"]
    text = "Wordle 683 3/6\n⬜🟨⬜⬜🟩\n⬜🟩⬜⬜⬜\n🟩🟩🟩🟩🟩\n"
    assert run_json(*shared, stdin=text)["past"] == {}
    assert "has Wordle 683, and not 700" in run(*shared, "--on", "700", stdin=text).err


def test_one_line_names_the_day_and_the_end_of_the_history(set_today):
    set_today("2027-01-10")
    line = "Real odds for puzzle {}; the history ends at puzzle 1,988.\n".format
    assert run("solve", *ROWS).err == line("2,031 (2027-01-10)")
    assert run("solve", *ROWS, "--on", "yesterday").err == line("2,030 (2027-01-09)")
    assert run("solve", *ROWS, "--interactive", stdin="undo\n").err.count("Real odds") == 1
    assert run("review", "slate", "woozy", "--budget", 0).err.endswith(line("1,988 (2026-11-28)"))
    days = write("days.csv", "day,word\n1900,knoll\n1901,horde")
    told = run("autoplay", "--from", days, "--budget", 0).err
    assert (told.count("Real odds"), "for each game's own day" in told) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "is_real"),
    [
        ("solve crane bybbg", True),
        ("solve open.py", True),
        ("solve own.py", False),
        ("solve crane --target knoll", False),
        ("solve crane=bybbg --words original", False),
        ("solve crane=bybbg --answers all", False),
        ("solve crane=bybbg --exclude past.txt", False),
        ("solve crane=bybbg --variant fibble", False),
        ("solve crane=bybbg --odds even", False),
        ("review own.py --budget 0", False),
        ("autoplay knoll", False),
        ("strategy --opener tarse --tries 1", False),
    ],
)
def test_the_odds_follow_the_game(arguments, is_real):
    write("open.py", 'from wordle_static import Wordle\nWordle().guess("CRANE", "bybbg")')
    write("own.py", 'from wordle_static import Wordle\nWordle("KNOLL").guess("CRANE")')
    write("past.txt", "forge")
    result = run(*arguments.split())
    assert (result.code < 2, "Real odds" in result.err) == (True, is_real)


def test_a_past_answer_is_shown_and_played_for_though_it_is_not_likely():
    arguments = "solve", "slate=bbbby", "pried=bgbyy", "--best", "--on", 1989
    best = run_json(*arguments)["best"]
    assert (best["wins"], best["counted"], best["uncounted"]) == (2, 2, 1)
    assert "DRECK*" in run(*arguments).out


def test_of_equal_guesses_one_that_may_win_is_first():
    best = run_json("solve", "slate=bbggg", "crate=bgggg", "--best", "--odds", "even")["best"]
    assert [each["word"] for each in (best, *best["runners_up"])][:3] == ["grate", "irate", "orate"]


def test_the_books_openers_are_what_a_strategy_finds():
    found = run_json("strategy", "--odds", "real", "--on", 1989, "--opener", "taser")
    advised = run_json("solve", "--best", "--on", 1989)["best"]
    assert advised["word"] == "taser"
    assert advised["expected"] == pytest.approx(found["expected"], abs=0.01)


def test_a_strategy_under_odds_goes_for_the_likeliest_word_and_its_tree_can_be_played():
    words = "--words", write("w.txt", "fight light might flame")
    odds = "--odds", write("odds.txt", "fight 1\nlight 8\nmight 1")
    found = run_json("strategy", *words, *odds, "--top", 1, "--verify", "--tree", "tree.json")
    assert (found["opener"], found["verified"]) == ("light", True)
    assert found["ranking"] == [{"opener": "light", "expected": pytest.approx(1.3, abs=0.001)}]
    assert run_json("autoplay", *words, "--all", "--tree", "tree.json")["won"] == 4


def test_share_text_of_a_past_day_needs_no_target():
    write("chat.txt", "Wordle 1,988 2/6\n\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩")
    arguments = "review", "--share", "chat.txt"
    assert run_json(*arguments) == run_json(*arguments, "--target", "woozy")


@pytest.mark.parametrize(
    ("game", "keywords", "message"),
    [
        (GAME, {"odds": {"horde": math.nan}}, "item 1 gives HORDE the weight nan"),
        (GAME, {"odds": {"horde": "1"}}, "must be a finite number"),
        (GAME, {"odds": 3}, "the odds must be"),
        (GAME, {"odds": "rael"}, "the named odds are even and real"),
        (GAME, {"odds": "even", "on": 5}, "a day needs real odds"),
        (GAME, {"odds": "real", "on": 2001}, "in the future"),
        (GAME, {"odds": "real", "on": "2021-06-18"}, "before the first puzzle"),
        (GAME, {"odds": "real", "history": {5: "no"}}, "not a word of 5 letters"),
        (GAME, {"suggest": "few"}, "suggest must be"),
        (Absurdle(), {"odds": "real"}, "only for classic Wordle"),
        (Wordle(words=["cats", "dogs"]), {"odds": "real"}, "only for the real game's lists"),
    ],
)
def test_the_library_refuses_what_it_cannot_use(game, keywords, message):
    with pytest.raises(ValueError, match=message):
        analysis.solve(game, **keywords)


def test_an_excluded_word_is_faint():
    found = analysis.solve(GAME, odds=OWN, exclude=["horde"])
    assert found.odds["roque"] == pytest.approx(0.75, abs=1e-5)
    assert analysis.best(GAME, odds=OWN, exclude=["horde", "forge"]).word == "roque"


def test_an_obscure_word_that_beats_the_familiar_best_has_full_skill():
    game = Wordle().guess("CRANE", "bbbby").guess("SOLID", "bbbyg")
    best = analysis.best(game, suggest="familiar", compare=["bumph"])
    assert (best.word, best.total) == ("bumpy", 53)
    assert "The obscure BUMPH would save 0.100 guesses on average." in str(best)
    assert "BUMPH takes 0.100 fewer guesses on average" in str(best)
    row = analysis.review(game.guess("BUMPH", "bbbbb"), suggest="familiar", budget=1).rows[-1]
    assert (row.best, row.skill, row.best_expected) == ("bumph", 99, 2.55)


def test_a_review_goes_by_the_odds_and_says_why():
    words = ["cats", "hats", "mats", "rats"]
    game, odds = (
        Wordle("hats", words=words).guess("hats"),
        {"cats": 7, "hats": 1, "mats": 1, "rats": 1},
    )
    even, weighed = (analysis.review(game, odds=each) for each in ("even", odds))
    assert [(r.rows[0].best, r.skill, r.luck) for r in (even, weighed)] == [
        ("hats", 99, 87),
        ("cats", pytest.approx(39, abs=1), 94),
    ]
    assert "HATS is weaker: it wins at once 10% of the time, against 70%." in str(weighed)


def test_autoplay_gives_each_day_of_a_schedule_its_own_odds():
    write("days.csv", "day,word\n97,forge\n683,horde\n")
    played = run_json("autoplay", "--from", "days.csv", "--odds", "real", "--opener", "crane,moist")
    assert played["games"][1]["guesses"] == ["crane", "moist", "horde"]


def test_autoplay_gives_back_a_game_with_its_own_list():
    start = Wordle("ROQUE").guess("CRANE").guess("MOIST")
    assert analysis.autoplay(start, odds={"roque": 1}) == start.guess("ROQUE")


def test_the_real_daily_games_hint_goes_by_its_day(real_service):
    assert "Best guess: HORDE" in run("play", "683", stdin="crane\nmoist\n?\n?\n?\n?\n").out


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pyproject.toml", '[tool.wordle_static]\nodds = "lists/odds.txt"\n'),
        ("mypy.ini", "[wordle_static]\nodds = lists/odds.txt\n"),
    ],
)
def test_the_setting_is_the_default_from_any_folder_below(name, text, monkeypatch):
    write(name, text)
    write("lists/odds.txt", "horde 3\nforge 1\n")
    monkeypatch.chdir("lists")
    assert next(iter(run_json("solve", *ROWS)["odds"])) == "horde"
    assert "odds" not in run_json("solve", *ROWS, "--odds", "even")


@pytest.mark.parametrize("setting", ["real", "odds.txt"])
def test_the_setting_makes_no_other_game_fail(setting):
    write("mypy.ini", f"[wordle_static]\nodds = {setting}\n")
    write("odds.txt", "horde 3\n")
    write("pets.txt", "cats\ndogs\n")
    puzzle('game = Wordle(words="pets.txt").guess("CATS", "bbbg")')
    for arguments in ["game.py"], ["crane=bybbg", "--variant", "fibble"], ["crane=bybbg/bbbbb"]:
        result = run("solve", *arguments, "--output-format", "json")
        assert (result.code, "odds" in result.json) == (0, False)


@pytest.mark.parametrize("game", [ROWS, ["cats=bbbg", "--words", "pets.txt"]])
def test_a_setting_that_names_a_bad_file_is_an_error(game):
    write("mypy.ini", "[wordle_static]\nodds = missing.txt\n")
    write("pets.txt", "cats\ndogs\n")
    result = run("solve", *game)
    assert (result.code, "cannot use the odds" in result.err) == (2, True)


def test_in_the_library_a_day_alone_asks_for_real_odds():
    game = Wordle().guess("CRANE", "bybbg")
    assert analysis.solve(game, on=600) == analysis.solve(game, odds="real", on=600)


def test_a_past_answer_that_no_list_has_hides_no_likelier_word():
    game = Wordle("trape").guess("spasm").guess("dirge")
    assert "prate" in game.candidates()
    assert analysis.autoplay(game, on=1995).rows[2].word != "prate"
    rows = analysis.review(game.guess("crape").guess("trape"), on=1995, budget=0).rows
    assert (rows[1].luck, rows[2].best) == (0, analysis.best(game, on=1995).word)


def test_autoplay_under_odds_says_when_more_time_may_help():
    assert "--budget" in run("autoplay", "knoll", "--budget", 0, "--odds", "real").err
