"""A game as a user types it: options, moves and share text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordle_static.core import days, rules
from wordle_static.core.diagnostics import Code, Diagnostic, InputError, Problem
from wordle_static.core.feedback import BETWEEN_BOARDS, OPEN, Feedback, Replies, Row
from wordle_static.core.game import Game
from wordle_static.core.holes import is_hole
from wordle_static.core.prose import Tell, printable, unheard
from wordle_static.core.setup import Setup
from wordle_static.core.validation import accepted_word, any_target, target_warnings, validate
from wordle_static.files.lists import accepts
from wordle_static.files.options import Options, read_setup

if TYPE_CHECKING:
    from wordle_static.files.share import Share

Move = tuple[str, str | None]
"""A word and its feedback, as they were typed."""
_UNREADABLE = (Code.WRONG_LENGTH, Code.UNKNOWN_WORD, Code.BAD_FEEDBACK, Code.BAD_SETUP)


class MissingFeedbackError(InputError):
    """A word was typed alone, in a game that has nothing to score it against."""


class TypedGame(NamedTuple):
    """A game as a user types it."""

    options: Options
    """Only those that were chosen. The moves and the share text may imply others."""
    moves: Sequence[str]
    """Each `WORD=FEEDBACK`, or a bare word."""
    share: "Share | None" = None
    """The feedback for bare words."""
    target: str | None = None
    ideas: Sequence[str] = ()
    """Possible next guesses. Before any move, they pick the length from a list of several."""
    ends_on_target: bool = False
    """Whether a bare word at the end is the target, if no other is given."""
    has_loose_marks: bool = False
    """Whether marks may follow their word as a move of their own."""

    @property
    def day(self) -> int | None:
        """The number in its share text, if that can be a puzzle's."""
        number = self.share.puzzle if self.share else None
        latest = days.number_of(days.today()) + 2  # it is tomorrow already somewhere
        return number if number is not None and number <= latest else None


class Reading(NamedTuple):
    """A game as it was read, and what is wrong with it. A hole is no fault here."""

    game: Game | None
    """None if an error keeps it from being followed."""
    problems: Sequence[tuple[int, Problem]] = ()
    """Those of typed moves, each with the number of its move."""
    diagnostics: Sequence[Diagnostic] = ()
    """Those of a file."""
    name: str | None = None
    remarks: Sequence[str] = ()

    @property
    def faults(self) -> frozenset[Code]:
        """The codes of its errors."""
        in_file = (each.code for each in self.diagnostics if each.is_error)
        return frozenset([*in_file, *(problem.code for _, problem in self.problems)])


def new_game(options: Options, tell: Tell, sample: str = "") -> Game:
    """A game with no target and no rows.

    `sample` is a word, a target or a feedback of it. That picks the length from a list of several,
    and says how many boards there are unless the options do.
    """
    setup = _setup_of(options)
    boards = setup.alphabet.boards_in(sample, setup.lengths)
    if boards > 1 and "boards" not in options:
        setup = _setup_of({**options, "boards": boards})
    setup = setup.settled(setup.alphabet.split(sample, boards)[0])
    tell(*setup.usage())
    return Game(setup)


def _setup_of(options: Options) -> Setup:
    setup, problems = read_setup(options)
    if problems or setup is None:
        raise InputError(problems[0].message)
    return setup


def chosen_target(game: Game, text: str, tell: Tell) -> str:
    """A target that the user named, with a warning if the list lacks it."""
    target = any_target(game, text)
    tell(*(f"warning: {warning}" for warning in target_warnings(game, target)))
    return target


def from_typed(typed: TypedGame, tell: Tell) -> Reading:
    """Set up the game that was typed, and play its moves."""
    moves: Sequence[Move]
    if typed.share:
        moves = typed.share.moves(typed.moves)
        game = new_game({**typed.share.options(), **typed.options}, tell, _sample_of(moves[0]))
    else:
        setup = _setup_of(typed.options)
        moves = [split_move(text, setup) for text in typed.moves]
        if typed.has_loose_marks:
            needs_marks = typed.target is None and setup.variant.has_target
            moves = _with_marks_joined(moves, setup, needs_marks=needs_marks)
        samples = [*map(_sample_of, moves), *typed.ideas]
        # A game that was played out has the length of its words, whatever target is claimed.
        if typed.target and (BETWEEN_BOARDS in typed.target or not typed.ends_on_target):
            samples.insert(0, typed.target)
        game = new_game(typed.options, tell, next(filter(None, samples), ""))

    if typed.target is not None:
        game = game.with_target(chosen_target(game, typed.target, tell))
    elif typed.ends_on_target:
        game = _with_last_word_as_target(game, moves[-1])
    elif not game.has_host:
        for word, feedback in moves:
            if feedback is None and not is_hole(word, game.setup):
                raise MissingFeedbackError(
                    f"{word} is neither a puzzle file nor WORD=FEEDBACK, such as crane=bybbg"
                )
    return from_moves(game, moves)


def grid_of(typed: TypedGame, shares: Sequence["Share"], tell: Tell) -> "Share":
    """Among some people's grids, the one that the typed words could have earned."""
    if not shares[1:]:
        return shares[0]

    def fits(share: "Share") -> bool:
        try:
            reading = from_typed(typed._replace(share=share), unheard)
        except InputError:
            return False
        return reading.faults <= {Code.HARD_MODE}

    fitting = {(share.hard, *share.grid): share for share in shares if fits(share)}
    if len(fitting) != 1:
        how_many = f"{len(fitting):,} fit" if fitting else "none fits"
        raise InputError(
            f"the share text has {len(shares):,} grids, and {how_many} your words; paste just one"
        )
    [share] = fitting.values()
    whose = f"that of {printable(share.name)}" if share.name else f"grid {shares.index(share) + 1}"
    tell(f"Of {len(shares):,} grids, {whose} fits your words.")
    return share


def _sample_of(move: Move) -> str:
    """The part of a move that shows the length of the words and the number of boards."""
    word, feedback = move
    return (feedback or "") if word == OPEN or BETWEEN_BOARDS in (feedback or "") else word


def _with_last_word_as_target(game: Game, last: Move) -> Game:
    word, feedback = last
    if feedback is not None or game.has_host:
        return game
    if game.setup.boards > 1:
        raise InputError(
            f"{game.setup.title} needs feedback for its words, or a target for each board", "target"
        )
    return game.with_target(accepted_word(game, word))


def _with_marks_joined(parts: Iterable[Move], setup: Setup, *, needs_marks: bool) -> list[Move]:
    """What is a word or a hole is never marks. Where a word needs some, anything else is."""

    def is_word(text: str) -> bool:
        return accepts(setup.lexicon, setup.alphabet.read(text))

    moves: list[Move] = []
    for text, feedback in parts:
        is_awaited = moves and moves[-1][1] is feedback is None
        is_other = is_awaited and not (is_word(text) or is_hole(text, setup))
        if is_other and (is_marks(text) or (needs_marks and is_word(moves[-1][0]))):
            moves[-1] = moves[-1][0], text
        else:
            moves.append((text, feedback))
    return moves


def is_marks(text: str) -> bool:
    try:
        Replies(text)
    except ValueError:
        return False
    return True


def split_move(text: str, setup: Setup) -> Move:
    """Read `WORD=FEEDBACK`, or a bare word. Where `=` can be a tile, the last one counts."""
    word, equals, feedback = (text.rpartition if setup.alphabet.symbols else text.partition)("=")
    if setup.alphabet.symbols:
        whole = setup.alphabet.read(text)
        # An equation without feedback is as long as a word, and what is before its `=` is not.
        is_bare = (
            len(whole) in setup.lengths and len(setup.alphabet.read(word)) not in setup.lengths
        )
        if is_bare or accepts(setup.lexicon, whole):
            return text, None
    return (word, feedback) if equals else (text, None)


def from_moves(game: Game, moves: Iterable[Move]) -> Reading:
    """Play the moves, going on past any that breaks a rule."""
    problems, late = [], []
    for number, move in enumerate(moves, 1):
        late.append(row_past_the_win(game, *move))
        game, found = rules.move(game, *move)
        problems += [(number, problem) for problem in found if problem.code is not Code.HOLE]
    for row in filter(None, late):
        game = game.with_row(row)
    unreadable = [problem for _, problem in problems if problem.code in _UNREADABLE]
    hints = dict.fromkeys(problem.hint for problem in unreadable if problem.hint)
    return Reading(None if unreadable else game, problems, remarks=list(hints))


def row_past_the_win(game: Game, word: object, feedback: object) -> Row | None:
    """The row that a move would make after the game is won.

    The rules refuse it. But the all-green row may be a slip, and this is what can show that.
    """
    if (
        game.has_host
        or not game.plain_rows
        or game.status != "won"
        or feedback is None
        or validate(game, word, feedback)
    ):
        return None
    return Row(game.alphabet.read(str(word)), Feedback(str(feedback)))
