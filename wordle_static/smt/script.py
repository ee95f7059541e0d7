"""A game as a script in standard SMT-LIB, for people to read and any solver to run."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordle_static.core.codes import in_order
from wordle_static.core.feedback import COLOUR_NAMES, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import tile_meaning
from wordle_static.core.letters import upper
from wordle_static.core.tiles import Target, tile_formula
from wordle_static.smt.formula import Formula, UnknownWord, declare_letters
from wordle_static.smt.holes import GameFormulas

NAMING = "A letter outside ASCII is named by its code point."


def tiles_of(row: Row, target: Target[Formula]) -> Iterator[tuple[str, Formula]]:
    """What each tile says, as a sentence and as a formula."""
    for i, mark in enumerate(row.feedback):
        meaning = f"The {COLOUR_NAMES[mark]} {upper(row.word[i])} {tile_meaning(row, i)}."
        yield meaning, tile_formula(target, row.word, i, mark)


def of_game(game: Game, *, has_model: bool) -> str:
    """The script whose models are the targets that fit a game, with the ways to fill its holes."""
    formulas = GameFormulas(game)
    target = formulas.target if game.holes else UnknownWord("p", game.words.length)
    unknowns = list(formulas.choices) if game.holes else [target]
    alphabet = in_order({*game.words.alphabet, *"".join(row.word for row in game.rows)})
    guesses = ", and g2_3 that of the 2nd guess" * bool(game.holes)
    lines = [
        f"; {target.variables[2]} is the 3rd letter of the target{guesses}. {NAMING}",
        declare_letters(alphabet),
        *(" ".join(word.declarations()) for word in unknowns),
    ]
    for r, line in enumerate(formulas.lines):
        shown = line.as_row() if isinstance(line, Hole) else line
        lines += ["", f"; Row {r + 1}: {upper(shown.word)} {shown.feedback}".rstrip()]
        if game.holes:
            lines += _unknown_row(formulas, r)
        else:
            lines += (f"; {meaning}\n(assert {tile})" for meaning, tile in tiles_of(shown, target))
    lines += ["", "; The target is one of these words, as a tree of letters.", "(assert (or false"]
    lines += [*by_first_letters(target, sorted(formulas.choices[formulas.target])), "))"]
    letters = [variable for word in unknowns for variable in word.variables]
    model = "a way to fill its holes" if game.holes else "an accepted word that fits"
    return framed(model, "QF_DT", lines, letters if has_model else [])


def by_first_letters(word: UnknownWord, words: Sequence[str]) -> Iterator[str]:
    """The ways for it to be one of these words, with a line for each first two letters."""
    return (f"  {word.is_one_of(group)}" for _, group in groupby(words, lambda each: each[:2]))


def _unknown_row(formulas: GameFormulas, r: int) -> Iterator[str]:
    guess = formulas.guesses[r]
    yield f"(assert {guess.is_one_of(formulas.choices[guess])})"
    yield "; Wherever it has a letter, the target agrees with those tiles."
    yield from (f"(assert {formula})" for formula in formulas.earns(r))
    for earlier in range(r):
        yield f"; It may follow row {earlier + 1}."
        yield from (f"(assert {formula})" for formula in formulas.follows(earlier, r))


def framed(model: str, logic: str, body: Sequence[str], wanted: Sequence[str]) -> str:
    """The whole script. It asks for the values `wanted`, which is an error without a model."""
    lines = [
        f"; A Wordle position. Each model is {model}: z3 position.smt2",
        "(set-option :produce-models true)",
        f"(set-logic {logic})",
        "",
        *body,
        "",
        "(check-sat)",
        *([f"(get-value ({' '.join(wanted)}))"] if wanted else []),
    ]
    return "\n".join(lines).encode("ascii", "backslashreplace").decode()
