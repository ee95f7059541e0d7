"""The game screen."""

from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Palette
from wordle_static.core.letters import is_letters
from wordle_static.core.prose import printable, sentence
from wordle_static.daily.play import drawing
from wordle_static.daily.play.hints import ends_with_review, hint, searched
from wordle_static.daily.play.session import Session
from wordle_static.daily.play.stats import Stats
from wordle_static.daily.play.store import ObstacleError
from wordle_static.render.page import Line, Page
from wordle_static.solve.hints import BEST, Ladder

_FLIP_SECONDS = 0.09
_POLL_SECONDS = 1
_SHORT = 20
"""A terminal with fewer lines has none to spare for a rule under the title."""


class _Screen(Screen[None], inherit_bindings=False):
    """A screen without Textual's binding of Tab, which would push better keys off the footer."""


class WordleApp(App[InputError]):
    """The game on a full screen. If its saved game is of no more use, it exits with that error."""

    TITLE = "wordle-static play"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    CSS = f"""
    Screen {{ background: #121213; color: #f8f8f8; overflow: hidden; }}
    #title {{ height: 2; text-align: center; text-style: bold; border-bottom: solid #3a3a3c; }}
    .short #title {{ height: 1; border: none; }}
    #title, #board, #keyboard, #histogram {{ text-wrap: nowrap; text-overflow: clip; }}
    #table {{ layout: horizontal; align: center middle; }}
    #board {{ width: auto; margin-right: {drawing.GUTTER}; }}
    #panel {{ height: 1fr; max-height: 24; scrollbar-size-vertical: 1; }}
    .stacked #table {{ layout: vertical; }}
    .stacked #board {{ margin: 0; }}
    #message {{ margin: 1 0; text-align: center; text-style: bold; }}
    .short #message, .stacked #message {{ margin: 0; }}
    .ongoing #notes {{ text-align: center; }}
    .stacked #board, #keyboard {{ content-align-horizontal: center; }}
    #stats, #notes {{ color: #d7dadc; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Guess"),
        Binding("backspace", "erase", show=False),
        Binding("question_mark", "hint", "Hint", key_display="?"),
        Binding("n,N,ctrl+n", "another", "Random game"),
        Binding("ctrl+y", "copy", "Copy"),
        Binding("escape,ctrl+c", "quit", "Quit", key_display="esc", priority=True),
        Binding("tab", "contrast", "Contrast", priority=True),
        Binding("down", "scroll_boards(1)", "Boards", key_display="up/down"),
        Binding("up", "scroll_boards(-1)", show=False),
        Binding("up,pageup", "scroll(-1)", show=False),
        Binding("down,pagedown", "scroll(1)", show=False),
    ]

    def __init__(self, session: Session, palette: Palette) -> None:
        super().__init__()
        self.sessions, self.palette = [session], palette
        self._typed = ""
        self._face_down = 0
        self._top = self._hidden = 0
        """Of several boards: the rows that are above the view, and all that are out of it."""
        self._ladder = Ladder()
        self._stats: Stats | None = None
        self._notes: Page = []

    @property
    def session(self) -> Session:
        return self.sessions[-1]

    def get_default_screen(self) -> Screen[None]:
        return _Screen()

    def compose(self) -> ComposeResult:
        yield Static(id="title", markup=False)
        with Container(id="table"):
            yield Static(id="board")
            with VerticalScroll(id="panel", can_focus=False):
                for name in ("message", "keyboard", "stats", "histogram", "notes"):
                    yield Static(id=name, markup=False)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._rows_changed()
        self.set_interval(_POLL_SECONDS, self._poll)

    def on_resize(self, event: events.Resize) -> None:
        if self.query("#table"):  # the first comes before there is anything to draw
            self._arrange(*event.size)
            self._draw()

    def _arrange(self, width: int, height: int) -> None:
        short = height < _SHORT
        room = height - (2 if short else 3)  # less the title and the footer
        self._layout = drawing.fit(self.session.game, self.palette, width, room)
        self.screen.set_class(short, "short").set_class(self._layout.stacked, "stacked")
        self.query_one("#panel").styles.width = self._layout.panel
        self.query_one("#board").styles.width = self._layout.panel if self._layout.stacked else None

    @property
    def _ongoing(self) -> bool:
        return self.session.game.status == "ongoing"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "scroll_boards":
            return bool(self._hidden)
        if action in ("copy", "another"):
            return not self._ongoing
        return self._ongoing or action not in ("submit", "hint")

    def _say(self, where: str, text: str | Text) -> None:
        self.query_one(f"#{where}", Static).update(text)

    def _draw(self) -> None:
        game, keys, stats = self.session.game, self._layout.keys, self._stats
        self._draw_boards()
        self.query_one("#keyboard").display = bool(keys) and self._ongoing
        if keys and not self._face_down:
            self._say("keyboard", drawing.keyboard(game, self.palette, keys))
        self.query("#stats, #histogram").set(display=bool(stats))
        if stats:
            self._say("stats", stats.summary)
            self._say(
                "histogram", drawing.histogram(stats.distribution, game, self.palette, self._room)
            )
        self._draw_notes()

    def _draw_boards(self) -> None:
        game, typed, face_down = self.session.game, self._typed, self._face_down
        if game.setup.boards == 1:
            self._say("board", drawing.board(game, typed, self.palette, self._layout, face_down))
            return
        grid = drawing.Grid(game, typed, self._layout, face_down)
        if grid.hidden != self._hidden:
            self._hidden = grid.hidden
            self.refresh_bindings()
        self._top = max(min(self._top, self._hidden), 0)
        self._say("board", grid.draw(self.palette, self._top))

    @property
    def _room(self) -> int:
        return self._layout.panel - 1  # for a scroll bar

    def _draw_notes(self) -> None:
        gap = "\n" if self._stats else ""
        self._say("notes", gap + drawing.notes(self._notes, self._room))

    def _note(self, *lines: str) -> None:
        self._notes = [[*map(Line, lines)]]
        self._draw_notes()

    def _rows_changed(self) -> None:
        self.workers.cancel_group(self, "search")
        self._stats = None
        self.screen.set_class(self._ongoing, "ongoing")
        self._say("title", self.session.title)
        self._say("message", "" if self._ongoing else self.session.ending)
        self._arrange(*self.size)  # a board without a limit on tries grows
        self._note(*([] if self.session.is_begun else self.session.briefing))
        if not self._ongoing:
            self._typed = ""
            # The command asks again once the screen is gone, and reports any fault then.
            with suppress(InputError), self.session.impatient():
                self._stats = self.session.stats()
            if ends_with_review(self.session.game):
                self._analyse("Reviewing...")
        self.query_one("#panel").scroll_home(animate=False)
        self.refresh_bindings()
        self._draw()

    def _analyse(self, meanwhile: str) -> None:
        async def work() -> None:
            self._notes = await searched(self.session)
            self._draw_notes()

        self._note(meanwhile)
        self.run_worker(work(), group="search", exclusive=True)

    def _poll(self) -> None:
        """Show any guess that another terminal has made."""
        before = self.session.title, self.session.game.rows
        try:
            with suppress(ObstacleError), self.session.impatient():  # the next poll will do
                self.session.refresh()
        except InputError as error:
            self.exit(error)
        if (self.session.title, self.session.game.rows) != before:
            self._rows_changed()

    def _type(self, text: str) -> None:
        typed = self.session.game.alphabet.read(self._typed + text)
        if self._ongoing and is_letters(typed):
            self._typed = typed[: self.session.game.words.length]
            self._say("message", "")
            self._draw()

    def on_key(self, event: events.Key) -> None:
        # Among symbols, the key for a hint would also be a tile.
        if event.is_printable and event.character and event.character != "?":
            self._type(event.character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip())

    def on_click(self, event: events.Click) -> None:
        self._type(event.style.meta.get("letter", ""))

    def action_erase(self) -> None:
        self._typed = self._typed[:-1]
        self._draw()

    def action_submit(self) -> None:
        before = self.session.game.rows
        try:
            with self.session.impatient():
                refusal = self.session.guess(self._typed)
        except ObstacleError as error:
            refusal = "Not saved. Enter tries again."
            self._note(sentence(printable(str(error))))
        except InputError as error:
            self.exit(error)
            return
        if refusal is None:
            self._typed = ""
            self._face_down = (
                0 if self.animation_level == "none" else self.session.game.words.length
            )
            self.set_timer(_FLIP_SECONDS, self._flip)
        if self.session.game.rows != before:
            self._rows_changed()
        if refusal and self._ongoing:
            self._say("message", refusal)

    def _flip(self) -> None:
        if self._face_down:
            self._face_down -= 1
            self._draw()
            self.set_timer(_FLIP_SECONDS, self._flip)

    def action_hint(self) -> None:
        if (level := self._ladder.climb(self.session.game)) == BEST:
            self._analyse("Searching...")
        else:
            self._note(*hint(self.session, level))

    def action_another(self) -> None:
        try:
            with self.session.impatient():
                self.sessions.append(self.session.another())
        except InputError as error:  # this game and its result stay on show
            self.notify(sentence(printable(str(error))), severity="error", markup=False)
            return
        self._face_down = self._top = 0
        self._rows_changed()

    def action_scroll_boards(self, direction: int) -> None:
        self._scroll_boards(direction * max(self._layout.rows // 3, 1))

    def on_mouse_scroll_down(self) -> None:
        self._scroll_boards(1)

    def on_mouse_scroll_up(self) -> None:
        self._scroll_boards(-1)

    def _scroll_boards(self, rows: int) -> None:
        self._top += rows
        self._draw_boards()

    def action_scroll(self, direction: int) -> None:
        panel = self.query_one("#panel")
        panel.scroll_relative(y=direction * max(panel.size.height // 2, 1), animate=False)

    def action_contrast(self) -> None:
        self.palette = {Palette.CLASSIC: Palette.CONTRAST, Palette.CONTRAST: Palette.CLASSIC}.get(
            self.palette, self.palette
        )
        self._draw()

    def action_copy(self) -> None:
        self.copy_to_clipboard(self.session.share(self.palette))
        self.notify("Copied, if your terminal allows it.")
