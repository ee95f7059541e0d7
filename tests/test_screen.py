import sqlite3
from contextlib import closing
from datetime import date

import pytest

from support import write
from wordle_static.core.feedback import Palette
from wordle_static.daily.sources import Source
from wordle_static.formats.options import read_setup
from wordle_static.play.screen import WordleApp
from wordle_static.play.session import Session
from wordle_static.play.store import Store, database_path

GREEN, YELLOW, GREY, ORANGE = "#538d4e", "#b59f3b", "#3a3a3c", "#f5793a"


@pytest.fixture
def session():
    with closing(Store()) as store:

        def open_session(target="knoll", words="nyt-2023", mode="normal", tries=6):
            source = Source(str(write("days.txt", target)))
            setup, _ = read_setup({"words": words, "mode": mode, "tries": tries})
            return Session.daily(store, source, date(2021, 6, 19), setup)

        yield open_session


def app_for(session, palette=Palette.CLASSIC):
    app = WordleApp(session, palette)
    app.animation_level = "none"
    return app


def text(app, name):
    return str(app.query_one(f"#{name}").content)


def colours(app, name):
    """Each letter on show, with the colour behind it."""
    content = app.query_one(f"#{name}").content
    faces = ((content.plain[span.start : span.end].strip(), span.style) for span in content.spans)
    return [(face, style.bgcolor.name) for face, style in faces if face.isalpha()]


async def test_tiles_and_keys_take_on_the_colours(session):
    app = app_for(session())
    async with app.run_test() as pilot:
        await pilot.press(*"skilx", "backspace", "1", "L", "z", "enter")
        assert colours(app, "board") == list(
            zip("SKILL", [GREY, YELLOW, GREY, GREEN, GREEN], strict=True)
        )
        assert {("S", GREY), ("K", YELLOW), ("L", GREEN)} < set(colours(app, "keyboard"))
        await pilot.press("tab")
        assert ("L", ORANGE) in colours(app, "board")
        await pilot.click("#keyboard", offset=(1, 1))
        assert colours(app, "board")[-1][0] == "Q"


async def test_refusals_cost_no_try(session):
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


async def test_a_guess_from_another_terminal_appears(session):
    app = app_for(session(), Palette.ASCII)
    async with app.run_test() as pilot:
        session().guess("skill")
        app._poll()
        await pilot.pause()
        assert text(app, "board").split()[:5] == ["-S-", "(K)", "-I-", "[L]", "[L]"]


async def test_a_guess_that_could_not_be_saved_stays_for_another_try(session):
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


@pytest.mark.parametrize(
    ("target", "tries"), [("knoll", 6), ("käfig", 30), ("λογοςλογοςα", 6), ("straße", 6)]
)
async def test_it_fits_80_by_24(session, target, tries):
    app = app_for(
        session(target, str(write("words.txt", f"{target} {target[::-1]}").absolute()), tries=tries)
    )
    async with app.run_test(size=(80, 24)):
        for name in ("title", "board", "message", "keyboard"):
            widget = app.query_one(f"#{name}")
            assert app.screen.region.contains_region(widget.region)
            assert widget.content_size.width >= max(map(len, text(app, name).split("\n")))
