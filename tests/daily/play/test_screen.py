import asyncio
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from rich.cells import cell_len
from textual import events

from support import write
from wordle_static import analysis
from wordle_static.core import rules
from wordle_static.core.feedback import Palette
from wordle_static.daily.play import drawing
from wordle_static.daily.play.screen import WordleApp
from wordle_static.daily.play.session import Session
from wordle_static.daily.play.store import Store, database_path
from wordle_static.daily.sources import Source
from wordle_static.files.options import read_setup
from wordle_static.render.page import Column, Note, Table
from wordle_static.search import worker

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
    """The names of those that were started. None ends."""
    started = []

    async def never_ending(search, game, on_notice=lambda _: None):
        started.append(getattr(search, "func", search).__name__)
        await asyncio.Event().wait()

    monkeypatch.setattr(worker, "run", never_ending)
    return started


async def until(pilot, condition):
    async with asyncio.timeout(60):
        while not condition():
            await pilot.pause(0.05)


def app_for(session, palette=Palette.CLASSIC):
    app = WordleApp(session, palette)
    app.animation_level = "none"
    return app


async def press(pilot, *keys):
    """Press keys at one go. The pilot would wait for the screen to fall idle after each."""
    for key in keys:
        pilot.app.post_message(events.Key(key, key if len(key) == 1 else None))
    await pilot.pause()


async def enter(pilot, word):
    await press(pilot, *word, "enter")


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
        await press(pilot, *"skilx", "backspace", "1", "L", "z", "enter")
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
        await enter(pilot, "alley")
        for word, refusal in [
            ("cat", "Not enough letters"),
            ("xxxxx", "Not in word list"),
            ("slows", "Guess must contain L twice"),
        ]:
            await enter(pilot, word)
            assert text(app, "message") == refusal
            await press(pilot, *["backspace"] * len(word))
        assert app.session.game.tries_left == 5


async def test_hints_then_a_loss_and_its_review(session):
    app = app_for(session(words=str(write("w.txt", "alley crane knoll skill").absolute()), tries=2))
    async with app.run_test() as pilot:
        await enter(pilot, "alley")
        await pilot.press("question_mark")
        assert text(app, "notes").startswith("2 words left")
        await pilot.press("question_mark", "question_mark")
        assert "letter K in 1st place" in text(app, "notes")
        await pilot.press("question_mark", "c")
        assert colours(app, "board")[-1][0] == "C"  # the search has not frozen the screen
        await app.workers.wait_for_complete()
        assert "Best guess: " in text(app, "notes")
        await enter(pilot, "rane")
        assert text(app, "message") == "You lost. The word was KNOLL."
        await app.workers.wait_for_complete()
        assert "skill  luck" in text(app, "notes")
        await pilot.press("ctrl+y")
        assert app.clipboard.startswith("Wordle 0 X/2")


async def test_a_guess_from_another_terminal_appears(session, searches):
    app = app_for(session(), Palette.ASCII)
    async with app.run_test() as pilot:
        session().guess("skill")
        await until(pilot, lambda: "S" in text(app, "board"))
        assert text(app, "board").split()[:5] == ["-S-", "(K)", "-I-", "[L]", "[L]"]


async def test_a_guess_that_could_not_be_saved_stays_for_another_try(session, searches):
    app = app_for(session())
    async with app.run_test() as pilot:
        with closing(sqlite3.connect(database_path())) as rival:
            rival.execute("BEGIN EXCLUSIVE")
            await pilot.pause(1.1)  # the screen looks for new guesses each second
            await enter(pilot, "skill")
        assert text(app, "message").startswith("Not saved")
        assert ("locked" in text(app, "notes"), app.session.game.rows) == (True, ())
        await pilot.press("enter")
        assert [row.word for row in session().game.rows] == ["skill"]
        assert text(app, "message") == text(app, "notes") == ""


async def test_a_game_ends_with_the_histogram_and_a_key_for_another(session, searches):
    app = app_for(session(mode="hard"), Palette.ASCII)
    async with app.run_test() as pilot:
        await enter(pilot, "skill")
        await enter(pilot, "knoll")
        assert len(app.sessions) == 1  # N was a letter, while the game went on
        assert text(app, "stats").startswith("Played 1, won 100%")
        assert text(app, "histogram").split("\n")[:3] == ["1 0", f"2 {'#' * 30} 1", "3 0"]
        await pilot.press("n")
        assert text(app, "title") == "Wordle (random, hard mode)"
        assert (set(text(app, "board").split()), text(app, "notes")) == ({"_"}, "")
        assert [app.query_one(w).display for w in ("#keyboard", "#histogram")] == [True, False]
        await enter(pilot, app.session.game.target)
        assert text(app, "histogram").startswith("1 #")
        assert "\n2 0\n" in text(app, "histogram")  # random games have statistics of their own


async def test_a_game_stays_on_show_if_another_cannot_be_saved(session, searches):
    app = app_for(session())
    async with app.run_test(notifications=True) as pilot:
        await enter(pilot, "knoll")
        with closing(sqlite3.connect(database_path())) as rival:
            rival.execute("BEGIN EXCLUSIVE")
            await pilot.press("n")
        assert text(app, "message") == "You won in 1/6."
        await until(pilot, lambda: app.query("Toast"))
        assert "locked" in str(app.query_one("Toast").render())


async def test_the_game_goes_on_while_a_hint_is_searched_for(session, searches):
    app = app_for(game := session())
    async with app.run_test() as pilot:
        await press(pilot, *["question_mark"] * 4)
        await enter(pilot, "crane")
        assert (searches, len(game.game.rows)) == (["hint"], 1)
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


@pytest.mark.parametrize("room", range(6))
def test_a_note_is_whole_in_a_panel_narrower_than_its_indent(room):
    assert drawing.notes([[Note("It is a tie")]], room).split() == ["It", "is", "a", "tie"]


async def test_a_tiny_terminal_shows_the_latest_rows_and_scrolls_the_rest(session, searches):
    app = app_for(session())
    async with app.run_test(size=(20, 8)) as pilot:
        for word in ("crane", "moist"):
            session().guess(word)
        await until(pilot, lambda: len(app.session.game.rows) == 2)
        await pilot.press("k")
        assert "".join(letter for letter, _ in colours(app, "board")) == "MOISTK"
        await enter(pilot, "noll")
        await pilot.press("down")
        assert app.query_one("#panel").scroll_y > 0
        await pilot.resize_terminal(1, 1)
        await press(pilot, "n", "a")
        assert colours(app, "board")[0][0] == "A"


@pytest.fixture
def deal(monkeypatch):
    """Starts a random game, of these targets if there are any."""
    with closing(Store()) as store:

        def at_random(targets=None, **options):
            with monkeypatch.context() as patch:
                if targets:
                    patch.setattr(rules, "draw", lambda *_: targets)
                return Session.at_random(store, read_setup(options)[0].settled())

        yield at_random


def assert_in_view(app):
    for name in ("board", "keyboard"):
        widget, lines = app.query_one(f"#{name}"), text(app, name).split("\n")
        assert app.query_one("#table").region.contains_region(widget.region)
        assert widget.content_size.width >= max(map(cell_len, lines))
        assert widget.content_size.height >= len(lines)


async def test_four_boards_fit_and_keys_follow_those_that_are_open(deal, searches):
    app = app_for(deal("elect/mouse/knoll/fudgy", boards=4), Palette.ASCII)
    async with app.run_test(size=(80, 24)) as pilot:
        assert text(app, "board").count("_") == 4 * 9 * 5
        assert_in_view(app)
        await enter(pilot, "elect")
        await pilot.press("z")
        assert ("1 solved" in text(app, "board"), text(app, "board").count("Z")) == (True, 3)
        assert all(key in text(app, "keyboard") for key in ("(E)", "(L)", "-C-", "-T-", " Z "))
        await pilot.press("backspace")
        for word in ("mouse", "knoll", "fudgy"):
            await enter(pilot, word)
        assert (text(app, "message"), text(app, "notes").strip()) == ("You won in 4/9.", "")
        assert (text(app, "histogram")[:3], "review" in searches) == ("4 #", False)
        await pilot.press("n")
        assert text(app, "title") == "Quordle (random)"
        assert text(app, "notes") == "Each guess goes to all 4 boards."


async def test_many_boards_scroll_above_the_row_to_type_in(deal, searches):
    app = app_for(session := deal(boards=32))
    for _ in range(20):
        session.guess("aahed")
    async with app.run_test(size=(80, 24)) as pilot:

        def numbers():
            return text(app, "board").split("\n")[0].split()

        await pilot.press("z", "up")
        assert numbers() == ["1", "2", "3", "4"]
        await press(pilot, *["down"] * 6)
        assert numbers() == ["5", "6", "7", "8"]
        await press(pilot, *["down"] * 60)
        assert numbers() == ["29", "30", "31", "32"]
        for _ in range(10):
            app.post_message(events.MouseScrollUp(None, 0, 0, 0, -1, 0, False, False, False))
        await until(pilot, lambda: numbers() == ["25", "26", "27", "28"])
        *_, left, typed = text(app, "board").split("\n")
        assert (left.strip(), typed.strip()) == ("32 open, 17 tries left", "Z")
        assert_in_view(app)
        for size in [(200, 60), (40, 24), (20, 8), (1, 1)]:
            await pilot.resize_terminal(*size)
            assert colours(app, "board")[-1][0] == "Z"


async def test_the_key_for_a_hint_types_no_symbol(deal, searches):
    app = app_for(deal(words=str(write("sums.txt", "1+2=3 2+2=4")), alphabet="symbols"))
    async with app.run_test() as pilot:
        await pilot.press("1", "question_mark")
        assert text(app, "notes").startswith("2 words left")
        assert ("1" in text(app, "board"), "?" in text(app, "board")) == (True, False)


async def test_no_key_believes_a_row_that_lies(deal, searches):
    app = app_for(deal("elect", variant="fibble"), Palette.ASCII)
    async with app.run_test() as pilot:
        opener = app.session.game.rows[0].word.upper()
        assert f"{opener} was played for you" in text(app, "notes")
        await enter(pilot, "plate")
        keys = text(app, "keyboard")
        assert all(f"?{letter}?" in keys for letter in opener + "PLATE")
        assert not set(keys) & set("[(-")


async def test_a_board_without_a_limit_grows_and_has_hints(deal, monkeypatch):
    async def stand_in(search, game, on_notice=None):
        return analysis.Hint(4, "Best guess: HUMID")

    monkeypatch.setattr(worker, "run", stand_in)
    app = app_for(deal(variant="absurdle"), Palette.ASCII)
    async with app.run_test() as pilot:
        assert text(app, "board").count("_") == 6 * 5
        for _ in range(9):
            app.session.guess("abler")
        await enter(pilot, "piony")
        await press(pilot, *["question_mark"] * 4)
        await app.workers.wait_for_complete()
        assert (text(app, "board").count("-B-"), text(app, "board").count("_")) == (9, 5)
        assert text(app, "notes").endswith("Best guess: HUMID")
        assert_in_view(app)


def test_a_narrow_review_wraps_its_notes_and_keeps_its_scores():
    assert drawing.notes([[Note("It ignores a clue.")]], 14) == "  It ignores a\n    clue."
    headings = ["", "left", "likely", "best", "skill", "luck"]
    table = Table([*map(Column, headings)], [["INFORMATION", "9", "9", "APPLICATION", "99", "5"]])
    assert drawing.notes([[table]], 80).split()[:5] == headings[1:]
    assert drawing.notes([[table]], 40).split()[:3] == ["best", "skill", "luck"]
    assert drawing.notes([[table]], 30).split() == ["skill", "luck", "INFORMATION", "99", "5"]
