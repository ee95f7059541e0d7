"""`solve --interactive`: a game elsewhere, typed in row by row."""

import re
import sys
from collections.abc import Callable, Sequence

import click

from wordle_static.cli.console import Console
from wordle_static.cli.game import show_problems
from wordle_static.cli.options import split_words
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import BETWEEN_BOARDS
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.prose import full_sentence, printable
from wordle_static.core.rules import may_have_lied
from wordle_static.core.validation import accepted_word
from wordle_static.files.reading import read_typed_line
from wordle_static.puzzle import AnyWordle, unwrap, wrap
from wordle_static.solve import typed
from wordle_static.solve.hints import BEST, COUNT, Ladder
from wordle_static.solve.repairs import doubts_about
from wordle_static.solve.responses import Response, SolveRequest

Respond = Callable[[AnyWordle, SolveRequest, Console], Response]
"""Prints the response to a request, and returns it."""


def _help(game: Game, request: SolveRequest) -> list[str]:
    """What can be typed in this kind of game."""
    others = [
        "? gives the next hint."
        if request.hint
        else "?WORD compares an idea of your own with the advised guess.",
        "undo takes a row back, and quit or the end of the input stops.",
    ]
    if game.has_host:
        return ["Type each guess alone, since the host's reply follows from it.", *others]
    several = [f"Give feedback for each open board, with {BETWEEN_BOARDS} between them."]
    return [
        "Type each row as WORD FEEDBACK, with g for green, y for yellow and b for grey.",
        *(several if game.setup.boards > 1 else []),
        *["Feedback alone is for the advised guess."] * (request.hint in (None, BEST)),
        *others,
    ]


def converse(
    start: AnyWordle, request: SolveRequest, respond: Respond, console: Console
) -> AnyWordle:
    """Advise and read rows until a win or the end of the input, and give the game as it stands."""
    dialogue = _Dialogue(unwrap(start).without_target(), request, respond, console)
    console.err(*_help(dialogue.game, request), "")
    try:
        dialogue.show(request.compare)
        while dialogue.game.status != "won" or may_have_lied(dialogue.game):
            line = _read_line(dialogue.prompt)
            if line is None or line.lower() in ("quit", "exit", "q"):
                break
            dialogue.hear(line)
    finally:  # after Ctrl-C too
        if (game := dialogue.game).rows and game.status == "ongoing":
            console.err("", f"To go on later, give these rows: {game.moves()}")
    return wrap(game)


class _Dialogue:
    """The game so far, and what each typed line does to it."""

    def __init__(
        self, game: Game, request: SolveRequest, respond: Respond, console: Console
    ) -> None:
        self.game, self._request, self._respond, self._console = game, request, respond, console
        self._ladder = Ladder(request.hint or COUNT)
        self._word: str | None = None
        """The guess that feedback alone would be for."""

    @property
    def prompt(self) -> str:
        word = f" [{upper(self._word)}]" if self._word else ""
        return f"\nRow {len(self.game.rows) + 1}{word}> "

    def hear(self, line: str) -> None:
        if self._request.hint and line.lower() in ("?", "hint"):
            self.show()
        elif line.lower() in ("?", "help"):
            self._console.err(*_help(self.game, self._request))
        elif line.lower() in ("undo", "back", "u"):
            self._undo()
        elif line.startswith("?") and self._request.hint:
            self._console.err("A comparison would name the best guess. ? alone gives a hint.")
        elif line.startswith("?"):
            self.show(split_words([line[1:]]))
        elif line:
            self._row(line)

    def show(self, compare: Sequence[str] = ()) -> None:
        if self.game.status == "won" and self.game.candidate_bits and not self._console.wants_json:
            self._console.out(full_sentence(self.game.verdict()))
            return
        level = self._request.hint and self._ladder.climb(self.game)
        request = self._request._replace(compare=compare, hint=level)
        try:
            response = self._respond(wrap(self.game), request, self._console)
            self._word = self._word or response.advised_guess
        except InputError as error:
            self._refuse(error)

    def _refuse(self, error: InputError) -> None:
        self._console.err(f"error: {printable(str(error))}")

    def _go_to(self, game: Game) -> None:
        self.game, self._word = game, None
        self.show()

    def _undo(self) -> None:
        if not (rows := self.game.rows):
            self._console.err("There is no row to take back.")
            return
        self._console.err(f"Took back {upper(rows[-1].word)}.")
        self._go_to(self.game.before(len(rows) - 1))

    def _row(self, line: str) -> None:
        first, *rest = re.split(r"\s*=\s+|\s+=?\s*", line, maxsplit=1)
        word, feedback = typed.split_move(first, self.game.setup)
        if rest:  # the marks may have spaces between them
            feedback = (feedback or "") + rest[0]
        if typed.is_marks(line) and self.game.alphabet.read(word) not in self.game.words:
            if self._word:
                self._play(self._word, line)
            else:
                self._console.err("Which word was that for? Type WORD FEEDBACK.")
            return
        self._word = None  # or the feedback for a mistyped word would go to the advised one
        try:
            self._word = accepted_word(self.game, word)
        except InputError as error:
            self._refuse(error)
            return
        if feedback is not None or self.game.has_host:
            self._play(self._word, feedback)
        else:
            self._console.err(f"Now the feedback for {upper(self._word)}.")

    def _play(self, word: str, feedback: str | None) -> None:
        reading = typed.from_moves(self.game, [(word, feedback)])
        if reading.game and not reading.problems:
            self._go_to(reading.game)
            return
        show_problems(reading, self._console, after=len(self.game.rows))
        # The slip may be in an earlier row. But the repairs name words, which a hint must not.
        if reading.game and not reading.game.candidate_bits and not self._request.hint:
            self._console.err(*self._console.draw(doubts_about(reading.game).page()))
        self._console.err("That row was not kept. Type it again, or undo an earlier one.")


def _read_line(prompt: str) -> str | None:
    """A typed line, or None at the end of the input. A pipe gets no prompt."""
    if at_terminal := sys.stdin.isatty():
        click.echo(prompt, nl=False, err=True)
    if (line := read_typed_line(sys.stdin)) is None and at_terminal:
        click.echo(err=True)
    return line
