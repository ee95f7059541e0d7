"""Alphabets: what a tile is, and that only real text ever comes out."""

import json
import pickle
import runpy
import sys
import unicodedata
from pathlib import Path

import pytest

from support import PROGRAM, puzzle, run, run_json, spawn, write
from wordle_static import Absurdle, Boards, Fibble, PuzzleError, Wordle, analysis, score, seal
from wordle_static.check import check_text
from wordle_static.core.alphabets import ALPHABETS
from wordle_static.core.codes import as_text, has_codes
from wordle_static.files.options import read_setup, write_setup
from wordle_static.files.tokens import unseal

LISTS = {
    "es": ["arbol", "niñez", "cañon", "lapiz"],
    "fr": ["lecon", "eleve", "hotel", "foret"],
    "pt": ["acoes", "irmao", "aviao", "lapis"],
    "ru": ["ежика", "актер", "сойка", "полет"],
    "he": ["לבנים", "מוגדר", "מלכים", "שולחן"],
    "tr": ["sınır", "sinir", "kırık", "kitap"],
    "ko": ["하늘", "바람", "구름", "사람"],
    "clusters": ["அகங்காரம்", "அலங்காரம்", "அதிகாரிகள்", "அடையாளங்க"],
    "symbols": ["96/8-9=3", "12+35=47", "84/7-9=3", "10+20=30"],
}
every_alphabet = pytest.mark.parametrize("name", ALPHABETS)


def options(name):
    return {"words": LISTS[name], "alphabet": name}


def flags(name):
    return "--words", write("list.txt", "\n".join(LISTS[name])), "--alphabet", name


@pytest.mark.parametrize(
    ("name", "one", "other", "feedback"),
    [
        ("es", "ÁRBOL", "arbol", "ggggg"),
        ("es", "pingüino", "PINGUINO", "gggggggg"),
        ("es", "ninez", "nin\u0303ez", "ggbgg"),
        ("fr", "LEÇON", "lecon", "ggggg"),
        ("pt", "ações", "acoes", "ggggg"),
        ("ru", "АКТЁР", "актер", "ggggg"),
        ("ru", "сойка", "соика", "ggbgg"),
        ("he", "לבנים", "מוגדר", "bbbby"),
        ("tr", "SINIR", "sınır", "ggggg"),
        ("tr", "SINIR", "SİNİR", "gbgbg"),
        ("tr", "SİNİR".lower(), "sinir", "ggggg"),
        ("ko", "하늘", "ㅎㅏㄴㅡㄹ", "ggggg"),
        ("ko", "하늘", unicodedata.normalize("NFD", "라면"), "bgyby"),
        ("clusters", "அகங்காரம்", "அலங்காரம்", "gbgggg"),
        ("symbols", "12+35=47", "10+20=30", "gygybgbb"),
        (None, "árbol", "arbol", "bgggg"),
    ],
)
def test_what_a_tile_is(name, one, other, feedback):
    assert score(guess=one, target=other, alphabet=name) == feedback


def test_turkish_has_two_letters_i():
    game = Wordle(words=["SINIR", "SİNİR", "KIRIK", "KİTAP"], alphabet="tr")
    assert sorted(game.candidates()) == sorted(LISTS["tr"])
    assert game.guess("KİTAP", "bbbbb").candidates() == ("sınır",)
    shown = run("solve", "KİTAP=bbbbb", *flags("tr")).out
    assert "  SINIR\n" in shown
    assert "KİTAP ⬜" in shown


def test_only_spanish_keeps_the_tilde():
    game = Wordle("árbol", words=["árbol", "niñez"], alphabet="es")
    assert game.guess("ARBOL") == game.guess("Árbol")
    with pytest.raises(PuzzleError, match="NINEZ is not in the word list; did you mean NIÑEZ"):
        game.guess("NINEZ")


def test_a_board_shows_tiles():
    assert Wordle("하늘", **options("ko")).guess("하늘").board == ("ㅎㅏㄴㅡㄹ 🟩🟩🟩🟩🟩",)
    assert Wordle(**options("he")).guess("לבנים", "bbbby").board == ("לבנים ⬜⬜⬜⬜🟨",)


@every_alphabet
def test_a_game_gives_back_the_text_that_it_was_given(name):
    target, guess, *_ = LISTS[name]
    token = seal(target, alphabet=name)
    assert unseal(token, ALPHABETS[name]) == target
    start = Wordle.sealed(token, **options(name))
    assert start.candidates() == tuple(sorted(LISTS[name]))
    game = start.guess(guess).guess(target)
    assert (game.status, game.target) == ("won", target)
    assert [row.word for row in game.rows] == [guess, target]
    assert not has_codes(f"{game}{game!r}{game._repr_html_()}")
    assert write_setup(read_setup(options(name))[0])["alphabet"] == name


@every_alphabet
def test_typing_a_word_key_by_key_gives_that_word(name):
    for word in LISTS[name]:
        typed = ""
        for key in word:
            typed = ALPHABETS[name].read(typed + key)
        assert as_text(typed) == word


@every_alphabet
def test_variants(name):
    first, second, third, _ = LISTS[name]
    boards = Boards.sealed(seal(f"{first}/{second}", alphabet=name), **options(name))
    assert boards == Boards(first, second, **options(name))
    assert [each.target for each in boards.guess(first).guess(second).boards] == [first, second]
    assert first in Fibble(first, **options(name)).guess(third).candidates()
    assert set(Absurdle(**options(name)).guess(first).candidates()) < set(LISTS[name])


def test_fibble_hashes_the_text_of_its_target():
    def lies(**alphabet):
        games = (Fibble("sınır", seed=n, words=LISTS["tr"], **alphabet) for n in range(8))
        return [game.guess("kitap").rows for game in games]

    assert lies(alphabet="tr") == lies()


@pytest.mark.parametrize("name", ["tr", "ko", "clusters", "symbols"])
def test_results_hold_text(name):
    target, guess, other, _ = LISTS[name]
    game = Wordle(target, **options(name)).guess(guess)
    why, best = analysis.why(game, other), analysis.best(game, compare=[other])
    plan, review = analysis.strategy(Wordle(**options(name))), analysis.review(game.guess(target))
    filled = analysis.solve(game, holes=[("_", "g" * len(game.rows[0].feedback))])
    assert target in why.candidates
    assert best.compared[0].word == other
    assert plan.tree.guess == plan.opener in LISTS[name]
    assert review.rows[0].word == guess
    assert filled.fillings == ((guess, target),)
    assert analysis.solve(game, exclude=[target]).excluded == (target,)
    assert analysis.autoplay(Wordle(target, **options(name)), tree=plan.tree).status == "won"
    assert not has_codes(plan.sheet())
    for found in why, best, plan, review, filled:
        document = json.dumps(found.to_json(), ensure_ascii=False)
        assert not has_codes(f"{found}{found._repr_html_()}{document}")
        assert "\\U000" not in repr(found)
        assert not has_codes(pickle.dumps(found).decode(errors="ignore"))
        assert str(pickle.loads(pickle.dumps(found))) == str(found)


def test_pickles_and_seeds_mean_the_same_in_another_process():
    game = Wordle.random(3, **options("clusters")).guess(LISTS["clusters"][1])
    Path("game.pickle").write_bytes(pickle.dumps(game))
    program = f"""
import pickle
from wordle_static import Wordle, score
score(guess="ள்ரிதிம்கா", target="ள்ரிதிம்கா", alphabet="clusters")
made = Wordle.random(3, words={LISTS["clusters"][::-1]}, alphabet="clusters")
loaded = pickle.load(open("game.pickle", "rb"))
print(loaded == made.guess(loaded.rows[0].word), ascii(loaded.candidates()))
"""
    assert spawn(sys.executable, "-c", program).out == f"True {game.candidates()!a}\n"


@every_alphabet
def test_commands(name):
    target, guess, *_ = LISTS[name]
    move = f"{guess}={score(guess=guess, target=target, alphabet=name)}"
    assert target in run_json("solve", move, *flags(name))["candidates"]
    write("past.txt", target)
    assert run_json("solve", move, "--exclude", "past.txt", *flags(name))["excluded"] == [target]
    assert "\\U000" not in run("solve", move, "--smtlib", *flags(name)).out
    assert move in run("solve", "--interactive", *flags(name), stdin=f"{move}\n").err
    assert run_json("review", guess, target, *flags(name))["rows"][1]["word"] == target

    assert run("strategy", "--opener", guess, "--tree", "tree.json", *flags(name)).code == 0
    assert json.loads(Path("tree.json").read_text())["tree"]["guess"] == guess
    [played] = run_json("autoplay", "--from", "past.txt", "--tree", "tree.json", *flags(name))[
        "games"
    ]
    assert (played["guesses"][0], played["target"], played["won"]) == (guess, target, True)

    write("days.csv", f"2022-01-01,{guess}\n2022-01-02,{target}\n")
    run("new", "game.py", "--source", "days.csv", "--day", "2022-01-02", *flags(name))
    assert runpy.run_path("game.py")["game"].guess(target).status == "won"
    assert run_json("check", "game.py", "--reveal")["games"][0]["target"] == target


def test_signs_that_have_another_job_can_be_tiles():
    both = "--target", "96/8-9=3/84/7-9=3"
    found = run_json("solve", "96/8-9=3", *both, *flags("symbols"))
    assert [board["candidates"] for board in found["boards"]] == [["96/8-9=3"], ["84/7-9=3"]]
    assert Wordle("a_b_", words=["a_b_", "abab"], alphabet="symbols").guess("a_b_").status == "won"
    with pytest.raises(PuzzleError, match="2 words fit this hole: 84/7-9=3 and 96/8-9=3"):
        Wordle(**options("symbols")).guess("__/_____")


def test_primel():
    primes = [n for n in range(10_001, 100_000, 2) if all(n % d for d in range(3, 317, 2))]
    game = Wordle(
        "10007", words=write("primes.json", json.dumps(primes)).resolve(), alphabet="symbols"
    )
    assert len(game.candidates()) == 8363
    assert game.guess("10009").rows == (("10009", "ggggb"),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10007,10009", 'line 1 has ",", which may be a tile or not'),
        ("# primes\n10007 12 is\n", "line 2 has several words"),
    ],
)
def test_a_doubtful_list_of_symbols_is_refused(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        Wordle(words=write("list.txt", text).resolve(), alphabet="symbols")


def test_a_table_of_korean_words_is_read_by_its_jamo():
    table = write("list.csv", "1,하늘\n2,바람\n3,구름\n").resolve()
    assert Wordle(words=table, alphabet="ko").candidates() == ("구름", "바람", "하늘")


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: Wordle(alphabet="ES"), 'alphabet must be "es", "fr"'),
        (lambda: Wordle(alphabet=["es"]), "alphabet must be"),
        (lambda: Wordle(alphabet="tr"), "nyt-2023 is English"),
        (lambda: Wordle.sealed(seal("10007", alphabet="symbols")), "another alphabet"),
    ],
)
def test_bad_setups(start, cause):
    with pytest.raises(PuzzleError, match=cause) as raised:
        start()
    assert raised.value.diagnostic.code == "bad-setup"


def diagnostic(body):
    [found] = check_text(puzzle(body).read_text(encoding="utf-8"), "game.py").reported()
    return found.diagnostic


@pytest.mark.parametrize(
    ("words", "name", "typed", "fixed"),
    [
        (["SINIR"], "tr", "sınıt", '"sınır"'),
        (["SİNİR"], "tr", "SİNİT", '"SİNİR"'),
        (['1"\\2'], "symbols", "1+\\\\2", '"1\\"\\\\2"'),
    ],
)
def test_a_fix_is_written_as_the_word_was(words, name, typed, fixed):
    found = diagnostic(f'game = Wordle(words={words}, alphabet="{name}").guess("{typed}")')
    assert found.fixes[0].edits[0].text == fixed


@pytest.mark.parametrize(
    ("name", "words", "underlined"),
    [
        ("ko", ["구름", "바람", "하늘"], "람"),
        ("clusters", ["கிகாகுகே", "சிகாசுசே", "பிபாபுபே"], "கா"),
    ],
)
def test_evidence_is_underlined_tile_by_tile(name, words, underlined):
    start = f'Wordle("{words[0]}", words={words}, alphabet="{name}", mode="hard")'
    line = f'game = {start}.guess("{words[1]}").guess("{words[2]}")'
    spans = [label.span for label in diagnostic(line).labels]
    assert "".join(line[at.column - 1 : at.end_column - 1] for at in spans) == underlined


@pytest.mark.parametrize(
    ("alphabet", "words", "shown"),
    [
        ("tr", ["KİTAP", "SINIR"], "KİTAP"),
        ("ko", ["하늘", "바람"], "하늘"),
        ("he", ["לבנים", "מוגדר"], "לבנים"),
        ("symbols", ["12/4=3", "2+9=11"], "12/4=3"),
    ],
)
def test_a_saved_game_resumes_in_another_process(alphabet, words, shown):
    first, second = words
    files = "--words", write("w.txt", " ".join(words)), "--answers", write("a.txt", second)
    command = *PROGRAM, "play", "--random", "--plain", "--alphabet", alphabet, *files
    assert f"{shown}: " in spawn(*command, input=f"{first}\n").out
    resumed = spawn(*command, input=f"{second}\n").out
    assert (f"{shown}: " in resumed, "won in 2/6" in resumed) == (True, True)
    assert shown in run("stats", "--random", "--games").out
    [game] = run_json("stats", "--random", "--games")["games"]
    assert (
        Wordle(words=words, alphabet=alphabet)
        .guess(first, "g" * 6 if "=" in first else "ggggg")
        .rows[0]
        .word
        == game["guesses"][0]
    )


def test_fibble_judges_korean_tiles_one_by_one():
    shown = str(analysis.solve(Fibble("사람", **options("ko")).guess("하늘")))
    assert "(?):\n  ㅎㅏㄴㅡㄹ " in shown
