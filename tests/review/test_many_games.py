"""`review` and `stats` of many games: folders, several files and logs."""

import pickle
from datetime import date

import pytest

from support import ROOT, puzzle, run, run_json, write
from wordle_static import Wordle, analysis, seal
from wordle_static.odds.history import shipped_answers
from wordle_static.search import limits

FEW = ["drill", "frill", "grill", "krill", "trill", "fudge", "gawky", "mound"]
WORDS = "--words", "few.txt"
LINES = ["mound drill frill", "fudge grill", "drill frill grill krill", "mound fudge trill"]


@pytest.fixture(autouse=True)
def _few_words(_private_folders):
    write("few.txt", " ".join(FEW))


def game_of(line):
    game = Wordle(line.split()[-1], words=FEW)
    for word in line.split():
        game = game.guess(word)
    return game


def test_a_log_has_the_scores_of_its_single_reviews():
    found = run_json("review", write("log.txt", "\n".join(LINES)), *WORDS)
    singles = [run_json("review", *line.split(), *WORDS) for line in LINES]
    for key in "rows", "skill", "luck":
        assert [game[key] for game in found["games"]] == [single[key] for single in singles]
    assert [game["name"] for game in found["games"]] == [f"log.txt:{n}" for n in (1, 2, 3, 4)]
    assert found["skill"] == sum(single["skill"] for single in singles) // 4
    assert found["luck"] == round(sum(single["luck"] for single in singles) / 4)
    assert found["distribution"] == {"1": 0, "2": 1, "3": 2, "4": 1, "5": 0, "6": 0}


def test_a_star_after_the_score_is_hard_mode():
    log = write("log.txt", "drill fudge grill 3/6*\ndrill fudge grill 3/6")
    games = run_json("review", log, *WORDS)["games"]
    assert [bool(game["rows"][1]["breach"]) for game in games] == [True, False]


@pytest.mark.parametrize("others", [[], ["puzzles/riddle_hard.py"]])
def test_a_review_gives_no_riddle_away(others):
    paths = [ROOT / path for path in ["puzzles/riddle.py", *others]]
    said = run("review", *paths, merged=True).out
    assert ("a riddle" in said or "this riddle" in said, "CLASP" in said) == (True, False)


def test_the_worst_guesses_and_their_habits():
    found = analysis.review_all(map(game_of, LINES))
    assert [guess.cost for guess in found.worst] == sorted(g.cost for g in found.worst)[::-1]
    for guess in found.worst:
        row = found.games[guess.game - 1].rows[guess.row - 1]
        assert (guess.word, guess.cost) == (row.word, row.expected - row.best_expected)
    habits = {habit.text: habit.times for habit in found.habits}
    assert habits["opening with MOUND"] == 2
    assert habits["going for the win where another word tells more"] >= 1
    assert sum(h.cost for h in found.habits) == pytest.approx(sum(g.cost for g in found.worst))


def test_a_second_word_played_by_rote_is_a_habit():
    lines = [f"fudge mound {target}" for target in ("krill", "trill", "gawky", "frill")]
    habits = [habit.text for habit in analysis.review_all(map(game_of, lines)).habits]
    assert "following FUDGE with MOUND, whatever it shows" in habits


def test_it_is_the_same_on_any_cores_and_with_ample_time(monkeypatch):
    games = list(map(game_of, LINES))
    found = analysis.review_all(games)
    assert analysis.review_all(games, budget=60) == found == pickle.loads(pickle.dumps(found))
    monkeypatch.setattr(limits, "usable_cores", lambda: 1)
    assert analysis.review_all(games) == found


def test_the_summary_in_a_terminal_and_in_a_notebook():
    done = []
    days = {date(2024, 1, 4 - n): game_of(line) for n, line in enumerate(LINES)}
    found = analysis.review_all(days, on_progress=lambda share, _: done.append(share))
    assert (done == sorted(done), done[-1]) == (True, 1)
    assert str(found).startswith("4 games: 4 won, in 3.00 guesses on average.\n")
    assert "from 2024-01-01 to 2024-01-04:\n  skill " in str(found)
    assert "Opening with MOUND" in found._repr_html_()
    assert "skill  luck" in str(found.games[0])
    log = write("log.txt", "\n".join(LINES))
    assert run("review", log, *WORDS, encoding="ascii").out.count("\\") == 0


def test_a_bad_line_is_named_and_the_rest_go_on():
    log = write("log.txt", "mound drill\nmound xxxxx drill\ndrill frill drill\nfudge grill\n")
    for command in "review", "stats":
        result = run(command, log, *WORDS, "--output-format", "json")
        assert (result.code, result.json["distribution"]["2"]) == (1, 2)
        assert "error: log.txt:2: word 2: XXXXX is not in the word list" in result.err
        assert "error: log.txt:3: word 2: the game is over" in result.err


def test_a_folder_passes_over_what_cannot_be_reviewed():
    for name, target in ("game_10", "FRILL"), ("game_2", "GRILL"):
        puzzle(f'g = Wordle("{target}", words={FEW}).guess("{target}")', f"games/{name}.py")
    puzzle(f'g = Wordle.sealed("{seal("knoll")}").guess("CRANE")', "games/today.py")
    write("games/tools.py", "print(1)")
    result = run("review", "games", "--output-format", "json")
    assert [game["rows"][0]["word"] for game in result.json["games"]] == ["grill", "frill"]
    assert (result.code, "knoll" in (result.out + result.err).lower()) == (0, False)
    assert result.err == "note: games/today.py: this sealed game is not over\n"
    assert analysis.review_all("games").to_json() == result.json

    write("games/broken.py", "from wordle_static import Wordle\nWordle(")
    files = "games/game_2.py", "games/broken.py", "games/lost.py", "games/game_2.py"
    result = run("review", *files, "--output-format", "json")
    assert (result.code, len(result.json["games"])) == (1, 1)
    assert [each["name"] for each in result.json["skipped"]] == list(files[1:3])


def test_every_game_of_a_file_in_a_folder_counts():
    loop = f'for t in ["DRILL", "FRILL"]:\n    g = Wordle(t, words={FEW}).guess("MOUND").guess(t)'
    puzzle(loop, "bot/games.py")
    assert run_json("stats", "bot")["played"] == 2


def test_a_refused_log_is_named_even_if_its_name_is_a_word_of_the_reason():
    assert "cannot use games: it has no games" in run("stats", write("games", "")).err


def test_the_shipped_puzzles():
    result = run("review", ROOT / "puzzles", "--budget", 0)
    assert (result.code, "play_now.py: this sealed game is not over" in result.err) == (0, True)
    assert run_json("stats", ROOT / "puzzles")["won"] == 1


def test_a_pipe_may_hold_a_log_or_a_puzzle():
    assert len(run_json("review", "-", *WORDS, stdin="\n".join(LINES))["games"]) == 4
    source = puzzle(f'g = Wordle("DRILL", words={FEW}).guess("DRILL")').read_text()
    assert run_json("review", "-", stdin=source)["rows"][0]["word"] == "drill"


def test_stats_of_a_log_has_losses_and_streaks_by_day(set_today):
    set_today("2024-01-06")
    days = {3: "crane", 1: "crane", 2: "crane " * 6 + "knoll", 5: "crane knoll", 6: "moist knoll"}
    log = write("log.txt", "".join(f"2024-01-0{n} {words}\n" for n, words in days.items()))
    found = run_json("stats", log, "--games")
    assert [found[key] for key in ("played", "won", "current_streak", "max_streak")] == [5, 4, 2, 2]
    assert found["games"][1] == {
        "day": "2024-01-02",
        "number": 927,
        "guesses": ["crane"] * 6,
        "result": "lost",
        "name": "log.txt:3",
    }


def test_six_wrong_words_on_a_real_day_are_no_win():
    six = "crane moist fudgy alley skill droll"
    real = "".join(f"{n} crane {shipped_answers()[n]}\n" for n in (900, 901))
    result = run("stats", write("log.txt", f"{real}902 {six}\n"))
    assert (result.out[:8], "log.txt:3: it does not end" in result.err) == ("Played 2", True)
    assert run_json("stats", write("club.txt", f"900 crane knoll\n902 {six}\n"))["won"] == 2


def test_each_game_has_the_odds_of_its_own_day():
    log = write("log.txt", "600 crane moist horde\n690 crane moist horde\n")
    before, after = run_json("review", log, "--odds", "real", "--budget", 0)["games"]
    assert (before["day"], before["rows"][2]["expected"] < 1.2) == (600, True)
    assert after["rows"][2]["expected"] > 1.8  # it was the answer of puzzle 683


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["review", "log.txt", "--target", "drill"], "leave out --target"),
        (["review", ".", "--mode", "hard"], "leave out --mode"),
        (["review", "empty.txt"], "cannot use empty.txt"),
        (["stats", "missing.txt"], "cannot read missing.txt"),
        (["stats", "log.txt", "--random"], "leave out --random"),
        (["stats", "--mode", "hard"], "leave out --mode"),
    ],
)
def test_refusals(arguments, message):
    write("log.txt", "crane knoll")
    write("empty.txt", "")
    result = run(*arguments)
    assert (result.code, message in result.err) == (2, True)
