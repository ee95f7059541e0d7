"""The game screen."""

from contextlib import suppress
from typing import ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Footer, Static

from wordle_static.core.errors import InputError
from wordle_static.core.feedback import Palette
from wordle_static.core.letters import is_letters, normalise
from wordle_static.core.prose import printable, sentence
from wordle_static.play import drawing
from wordle_static.play.database import ObstacleError
from wordle_static.play.hints import hint_elsewhere
from wordle_static.play.session import Session
from wordle_static.puzzle import wrap

_FLIP_SECONDS = 0.09
_POLL_SECONDS = 1
_FIRST_TIME = "(The first search ever takes a while to compile.)"


class WordleApp(App[InputError]):
    """If the saved game is of no use, even for another try, it exits with that error."""

    TITLE = "wordle-static play"
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    CSS = """
    Screen { background: #121213; color: #f8f8f8; }
    #title { height: 2; text-align: center; text-style: bold; border-bottom: solid #3a3a3c; }
    Horizontal { align: center middle; }
    #board { width: auto; margin: 0 1; }
    #side { width: 1fr; max-width: 47; height: 18; }
    #message { height: 3; content-align: center middle; text-style: bold; }
    #keyboard { margin-left: 4; }
    #notes { margin: 1 0 0 4; color: #d7dadc; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Guess"),
        Binding("backspace", "erase", show=False),
        Binding("question_mark", "hint", "Hint", key_display="?"),
        Binding("ctrl+y", "copy", "Copy result"),
        Binding("tab", "contrast", "Contrast", priority=True),
        Binding("escape,ctrl+c", "quit", "Quit", key_display="esc", priority=True),
    ]

    def __init__(self, session: Session, palette: Palette) -> None:
        super().__init__()
        self.session, self.palette = session, palette
        self._typed = ""
        self._face_down = 0
        self._hinted = False

    def compose(self) -> ComposeResult:
        yield Static(self.session.title, id="title", markup=False)
        with Horizontal():
            yield Static(id="board")
            with VerticalScroll(id="side", can_focus=False):
                yield Static(id="message", markup=False)
                yield Static(id="keyboard")
                yield Static(id="notes", markup=False)
        yield Footer()

    def on_mount(self) -> None:
        self._rows_changed()
        self.set_interval(_POLL_SECONDS, self._poll)

    @property
    def _ongoing(self) -> bool:
        return self.session.game.status == "ongoing"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"submit": self._ongoing, "hint": self._ongoing, "copy": not self._ongoing}.get(
            action, True
        )

    def _say(self, where: str, text: str) -> None:
        self.query_one(f"#{where}", Static).update(text)

    def _draw(self) -> None:
        game = self.session.game
        self.query_one("#board", Static).update(
            drawing.board(game, self._typed, self.palette, self._face_down)
        )
        if not self._face_down:
            self.query_one("#keyboard", Static).update(drawing.keyboard(game, self.palette))

    def _rows_changed(self) -> None:
        self.workers.cancel_all()
        self._hinted = False
        self._say("message", "" if self._ongoing else self.session.ending)
        self._say("notes", "")
        if not self._ongoing:
            self._typed = ""
            self.query_one("#keyboard").display = False
            summary = ""
            # The command asks again once the screen is gone, and reports any fault then.
            with suppress(InputError), self.session.impatient():
                summary = self.session.stats().summary
            self._analyse(summary + "\n", "Reviewing...")
        self.refresh_bindings()
        self._draw()

    def _analyse(self, heading: str, meanwhile: str) -> None:
        async def work() -> None:
            self._say("notes", f"{heading}\n{await hint_elsewhere(wrap(self.session.game))}")

        self._say("notes", f"{heading}\n{meanwhile}\n{_FIRST_TIME}")
        self.run_worker(work(), exclusive=True)

    def _poll(self) -> None:
        """Another terminal may have played."""
        before = self.session.game.rows
        try:
            with suppress(ObstacleError), self.session.impatient():  # the next poll will do
                self.session.refresh()
        except InputError as error:
            self.exit(error)
        self._say("title", self.session.title)
        if self.session.game.rows != before:
            self._rows_changed()

    def _type(self, text: str) -> None:
        typed = normalise(self._typed + text)
        if self._ongoing and is_letters(typed):
            self._typed = typed[: self.session.game.words.length]
            self._say("message", "")
            self._draw()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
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
            self._say("notes", sentence(printable(str(error))))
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
        left = sentence(self.session.game.words_left()) + "."
        if self._hinted:
            self._analyse(left, "Searching...")
        else:
            self._say("notes", f"{left}\nPress ? again for the best guess.")
        self._hinted = True

    def action_contrast(self) -> None:
        self.palette = {Palette.CLASSIC: Palette.CONTRAST, Palette.CONTRAST: Palette.CLASSIC}.get(
            self.palette, self.palette
        )
        self._draw()

    def action_copy(self) -> None:
        self.copy_to_clipboard(self.session.share(self.palette))
        self.notify("Copied, if your terminal allows it.")
