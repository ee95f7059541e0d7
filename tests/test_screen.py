import asyncio
import sqlite3
from contextlib import closing
from datetime import date
from functools import partial

import pytest
from rich.cells import cell_len

from support import run, write
from wordle_static.analysis import elsewhere, warming
from wordle_static.core.feedback import Palette
from wordle_static.daily.sources import Source
from wordle_static.formats.options import read_setup
from wordle_static.play import drawing
from wordle_static.play.screen import WordleApp
from wordle_static.play.session import Session
from wordle_static.play.store import Store, database_path
from wordle_static.render.page import Column, Note, Table

GREEN, YELLOW, GREY, ORANGE = "#538d4e", "#b59f3b", "#3a3a3c", "#f5793a"


@pytest.fixture
def session():
    with closing(Store()) as store:

        def open_session(target="knoll", words="nyt-2023", mode="normal", tries=6):
            source = Source(str(write("days.txt", target)))
            setup, _ = read_setup({"words": words, "mode": mode, "tries": tries})
            return Session.daily(store, source, date(2021, 6, 19), setup)

        yield open_session


@pytest.fixture
def searches(monkeypatch):
    """The names of those that were started. None ends, and the warm-up says that it compiles."""
    started = []

    async def never_ending(search, game, on_notice=lambda _: None):
        started.append(search.__name__)
        on_notice("Compiling")
        await asyncio.Event().wait()

    monkeypatch.setattr(elsewhere, "run", never_ending)
    return started


def app_for(session, palette=Palette.CLASSIC):
    app = WordleApp(session, palette, partial(Session.at_random, session._store))
    app.animation_level = "none"
    return app


def text(app, name):
    return str(app.query_one(f"#{name}").content)


def colours(app, name):
    """Each letter on show, with the colour behind it."""
    content = app.query_one(f"#{name}").content
    faces = ((content.plain[span.start : span.end].strip(), span.style) for span in content.spans)
    return [(face, style.bgcolor.name) for face, style in faces if face.isalpha()]


async def test_tiles_and_keys_take_on_the_colours(session, searches):
    app = app_for(session())
    async with app.run_test() as pilot:
        await pilot.press(*"skilx", "backspace", "1", "L", "z", "enter")
        assert colours(app, "board") == list(
            zip("SKILL", [GREY, YELLOW, GREY, GREEN, GREEN], strict=True)
        )
        assert {("S", GREY), ("K", YELLOW), ("L", GREEN)} < set(colours(app, "keyboard"))
        await pilot.press("tab")
        assert ("L", ORANGE) in colours(app, "board")
        spare = app.query_one("#keyboard").size.width - len(text(app, "keyboard").split("\n")[0])
        await pilot.click("#keyboard", offset=(spare // 2 + 1, 1))
        assert colours(app, "board")[-1][0] == "Q"


async def test_refusals_cost_no_try(session, searches):
    app = app_for(session(mode="hard"))
    async with app.run_test() as pilot:
        await pilot.press(*"alley", "enter")
        for word, refusal in [
            ("cat", "Not enough letters"),
            ("xxxxx", "Not in word list"),
            ("slows", "Guess must contain L twice"),
        ]:
            await pilot.press(*word, "enter")
            assert text(app, "message") == refusal
            await pilot.press(*["backspace"] * 5)
        assert app.session.game.tries_left == 5


async def test_hints_then_a_loss_and_its_review(session):
    app = app_for(session(tries=2))
    async with app.run_test() as pilot:
        await pilot.press(*"alley", "enter", "question_mark")
        assert text(app, "notes").startswith("27 words left")
        await pilot.press("question_mark", "c")
        assert colours(app, "board")[-1][0] == "C"  # the search has not frozen the screen
        await app.workers.wait_for_complete()
        assert "Best guess: " in text(app, "notes")
        await pilot.press(*"rane", "enter")
        assert text(app, "message") == "You lost. The word was KNOLL."
        await app.workers.wait_for_complete()
        assert "skill  luck" in text(app, "notes")
        await pilot.press("ctrl+y")
        assert app.clipboard.startswith("Wordle 0 X/2")


async def test_a_guess_from_another_terminal_appears(session, searches):
    app = app_for(session(), Palette.ASCII)
    async with app.run_test() as pilot:
        session().guess("skill")
        app._poll()
        await pilot.pause()
        assert text(app, "board").split()[:5] == ["-S-", "(K)", "-I-", "[L]", "[L]"]


async def test_a_guess_that_could_not_be_saved_stays_for_another_try(session, searches):
    app = app_for(session())
    async with app.run_test() as pilot:
        with closing(sqlite3.connect(database_path())) as rival:
            rival.execute("BEGIN EXCLUSIVE")
            app._poll()
            await pilot.press(*"skill", "enter")
        assert text(app, "message").startswith("Not saved")
        assert ("locked" in text(app, "notes"), app.session.game.rows) == (True, ())
        await pilot.press("enter")
        assert [row.word for row in session().game.rows] == ["skill"]
        assert text(app, "message") == text(app, "notes") == ""


async def test_a_game_ends_with_the_histogram_and_a_key_for_another(session, searches):
    app = app_for(session(mode="hard"), Palette.ASCII)
    async with app.run_test() as pilot:
        await pilot.press(*"skill", "enter", *"knoll", "enter")
        assert len(app.sessions) == 1  # N was a letter, while the game went on
        assert text(app, "stats").startswith("Played 1, won 100%")
        assert text(app, "histogram").split("\n")[:3] == ["1 0", f"2 {'#' * 30} 1", "3 0"]
        await pilot.press("n")
        assert text(app, "title") == "Wordle (random, hard mode)"
        assert (set(text(app, "board").split()), text(app, "notes")) == ({"_"}, "")
        assert [app.query_one(w).display for w in ("#keyboard", "#histogram")] == [True, False]
        await pilot.press(*app.session.game.target, "enter")
        assert text(app, "histogram").startswith("1 #")
        assert "\n2 0\n" in text(app, "histogram")  # random games have statistics of their own


async def test_a_game_stays_on_show_if_another_cannot_be_saved(session, searches):
    app = app_for(session())
    async with app.run_test() as pilot:
        await pilot.press(*"knoll", "enter")
        with closing(sqlite3.connect(database_path())) as rival:
            rival.execute("BEGIN EXCLUSIVE")
            await pilot.press("n")
        assert text(app, "message") == "You won in 1/6."
        assert ["locked" in each.message for each in app._notifications] == [True]


async def test_the_kernel_compiles_once_while_the_game_goes_on(session, searches):
    app = app_for(session())
    async with app.run_test() as pilot:
        await pilot.pause()
        assert (searches, text(app, "notes")) == ([warming.warm_up.__name__], "")
        await pilot.press("question_mark", "question_mark")
        assert searches[1:] == ["best"]  # the book has it, so it does not wait
        await pilot.press(*"crane", "enter", "question_mark", "question_mark")
        assert (searches[2:], "takes a while to compile" in text(app, "notes")) == ([], True)
    assert not any(worker.is_running for worker in app.workers)


@pytest.mark.parametrize(
    ("target", "tries", "palette"),
    [
        ("knoll", 6, Palette.CLASSIC),
        ("käfig", 30, Palette.ASCII),
        ("λογοςλογοςα", 6, Palette.CLASSIC),
        ("information", 6, Palette.ASCII),
        ("一石二鸟", 6, Palette.ASCII),
    ],
)
async def test_it_fits_as_the_terminal_shrinks(session, searches, target, tries, palette):
    words = write("words.txt", f"{target} {target[::-1]}").absolute()
    app = app_for(session(target, str(words), tries=tries), palette)
    async with app.run_test(size=(132, 50)) as pilot:
        await pilot.press("question_mark")
        for size in [(132, 50), (80, 24), (60, 16), (40, 24), (34, 12), (50, 7)]:
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert app.query_one("#keyboard").display or size[1] < 16
            for name in ("board", "message", "keyboard", "notes"):
                if (widget := app.query_one(f"#{name}")).display:
                    assert app.query_one("#table").region.contains_region(widget.region), size
                    widest = max(map(cell_len, text(app, name).split("\n")))
                    assert widget.content_size.width >= widest or name == "notes", size


async def test_a_tiny_terminal_shows_the_latest_rows_and_scrolls_the_rest(session, searches):
    app = app_for(session())
    async with app.run_test(size=(20, 8)) as pilot:
        for word in ("crane", "moist"):
            session().guess(word)
        app._poll()
        await pilot.press("k")
        assert "".join(letter for letter, _ in colours(app, "board")) == "MOISTK"
        await pilot.press(*"noll", "enter", "down")
        assert app.query_one("#panel").scroll_y > 0
        await pilot.resize_terminal(1, 1)
        await pilot.press("n", "a")
        assert colours(app, "board")[0][0] == "A"


def test_a_narrow_review_wraps_its_notes_and_keeps_its_scores():
    assert drawing.notes([[Note("It ignores a clue.")]], 14) == "  It ignores a\n    clue."
    headings = ["", "left", "likely", "best", "skill", "luck"]
    table = Table([*map(Column, headings)], [["INFORMATION", "9", "9", "APPLICATION", "99", "5"]])
    assert drawing.notes([[table]], 80).split()[:5] == headings[1:]
    assert drawing.notes([[table]], 40).split()[:3] == ["best", "skill", "luck"]
    assert drawing.notes([[table]], 30).split() == ["skill", "luck", "INFORMATION", "99", "5"]


def test_the_command_reports_the_first_game_and_the_last(monkeypatch):
    def lose_then_win_twice(app):
        app.session.guess("crane")
        for _ in range(3):
            app.sessions.append(app._at_random(app.session.game.setup))
            if len(app.sessions) < 4:  # the last is dealt, but never begun
                app.session.guess(app.session.game.target)

    monkeypatch.setattr("wordle_static.cli.commands.play._has_a_screen", lambda: True)
    monkeypatch.setattr("wordle_static.play.signals.run", lose_then_win_twice)
    result = run("play", 0, "--source", write("days.txt", "knoll"), "--tries", 1)
    first, last = result.out.split("Wordle (random)\n")
    assert (result.code, "Wordle 0 X/1" in first) == (1, True)
    assert last.startswith("You won in 1/1.\nPlayed 2, won 100%")
