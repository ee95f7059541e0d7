"""Holes: guesses that are left open, and the words that fit one of them taken alone.

This needs no Z3, so import and mypy can report it. Filling them together is `smt.holes`.
"""

from collections.abc import Iterable

from wordle_static.core.alphabets import PLAIN, Alphabet
from wordle_static.core.diagnostics import Code, Problem
from wordle_static.core.feedback import GREEN, OPEN, YELLOW, Feedback, Hole
from wordle_static.core.game import Game
from wordle_static.core.letters import is_letters, upper
from wordle_static.core.prose import counted, listed
from wordle_static.core.riddles import is_unsolved_riddle
from wordle_static.core.setup import Setup
from wordle_static.core.tiles import mode_formulas
from wordle_static.core.validation import feedback_problem, lengths_in_play
from wordle_static.core.wordlist import Columns

MOST_ROWS = 20
"""The most rows in a game with holes, since each row constrains every later one."""
_WORDS_SHOWN = 8
SEALED = "a hole with feedback would give this sealed game away; finish it first"
_RIDDLE = "filling this hole would give the riddle away; `wordle-static solve` does that"


def is_hole(word: object, setup: Setup | None = None) -> bool:
    """Whether a guess is a hole: `...`, or a word with `_` in it where that is not a tile."""
    if not isinstance(word, str):
        return word is ...
    if OPEN not in word:
        return False
    alphabet = setup.alphabet if setup else PLAIN
    if setup and alphabet.symbols and word.strip() != OPEN:
        lists = map(setup.lexicon.of_length, setup.lexicon.lengths)
        if any(alphabet.code(OPEN) in words.alphabet for words in lists):
            return False
    return is_letters(_pattern(word, alphabet).replace(OPEN, "a"))


def _pattern(word: str, alphabet: Alphabet) -> str:
    return alphabet.read(word).replace(alphabet.code(OPEN), OPEN)


def read_hole(game: Game, word: object, feedback: object) -> Hole | Problem:
    """The hole that a move makes, or what is wrong with it.

    A lone `_` is `...`, and has the length of its feedback or else of the game's words.
    """
    if not game.setup.is_classic:
        message = f"holes are only for classic Wordle, and this is {game.setup.title}"
        return Problem(Code.BAD_SETUP, message, "word")
    pattern = _pattern(word, game.alphabet) if isinstance(word, str) else OPEN
    if pattern == OPEN:
        lengths = (n for n in game.setup.lengths if not feedback_problem(game, feedback, n))
        pattern *= game.words.length if feedback is None else next(lengths, game.words.length)
    if len(pattern) not in game.setup.lengths:
        message = f"this hole has {counted(len(pattern), 'letter')}, but {lengths_in_play(game)}"
        return Problem(Code.WRONG_LENGTH, message, "word")
    if problem := feedback_problem(game, feedback, len(pattern)):
        return problem
    return Hole(pattern, None if feedback is None else Feedback(str(feedback)), len(game.rows))


def what_fits(game: Game, hole: Hole) -> Problem:
    """The report of the words that fit a hole after the known rows, whatever the other holes."""
    if hole.feedback and game.secret:
        return Problem(Code.HOLE, SEALED, "word")
    if is_unsolved_riddle(game):
        return Problem(Code.HOLE, _RIDDLE, "word")
    words = game.words.columns.words_in(choices(game, hole))
    shown = list(map(upper, words[:_WORDS_SHOWN]))
    shown += [f"{more:,} more"] if (more := len(words) - len(shown)) else []
    count = counted(len(words), "word fits", "words fit")
    message = f"{count} this hole: {listed(shown)}" if words else "no word fits this hole"
    return Problem(Code.HOLE, message, "word")


def choices(game: Game, hole: Hole) -> int:
    """The words that a hole could be, as a bitset."""
    columns = game.words.columns
    bits = matching(columns, hole.pattern)
    if hole.feedback is None:
        return bits & game.candidate_bits
    for row in game.rows:
        for demand in mode_formulas(game.mode, columns.having, row):
            bits &= demand
    unearned = bits
    for target in game.targets or game.candidates():
        if not (unearned := unearned & ~earning(columns, target, hole.feedback)):
            break
    return bits & ~unearned


def matching(columns: Columns, pattern: str) -> int:
    """The words that have the letters of a pattern such as C___E, as a bitset."""
    bits = columns.everything
    for place, letter in enumerate(pattern):
        if letter != OPEN:
            bits &= columns.having(place, letter)
    return bits


def earning(columns: Columns, target: str, feedback: str) -> int:
    """The guesses that earn this feedback against a target: the scorer, run backwards."""
    bits, having = columns.everything, columns.having
    unmatched: dict[str, int] = {}
    for place, letter in enumerate(target):
        if feedback[place] == GREEN:
            bits &= having(place, letter)
        else:
            unmatched[letter] = unmatched.get(letter, 0) + 1
    # For each such letter, at k, the guesses that have crossed off more than k of its copies.
    crossed = {letter: [0] * copies for letter, copies in unmatched.items()}
    for place, mark in enumerate(feedback):
        if mark == GREEN or not bits:
            continue
        yellow = 0
        for letter, more_than in crossed.items():
            here = having(place, letter)
            yellow |= here ^ (here & more_than[-1])
            for k in range(len(more_than) - 1, 0, -1):
                more_than[k] |= here & more_than[k - 1]
            more_than[0] |= here
        bits ^= bits & having(place, target[place])
        bits = bits & yellow if mark == YELLOW else bits ^ (bits & yellow)
    return bits


def allowing(columns: Columns, feedback: str, targets: Iterable[str]) -> list[str]:
    """The targets against which some word earns this feedback."""
    return [target for target in targets if earning(columns, target, feedback)]
