"""A game as a script in standard SMT-LIB, for people to read and any solver to run."""

from collections.abc import Iterator, Sequence

from wordle_static.core.codes import in_order
from wordle_static.core.feedback import COLOUR_NAMES, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.knowledge import tile_meaning
from wordle_static.core.letters import upper
from wordle_static.core.tiles import Target, tile_formula
from wordle_static.core.wordlist import WordList
from wordle_static.smt.formula import Atoms, Formula, UnknownWord, declare_letters, letter_name
from wordle_static.smt.holes import GameFormulas

NAMING = "A letter outside ASCII is named by its code point."


def tiles_of(row: Row, target: Target[Formula]) -> Iterator[tuple[str, Formula]]:
    """What each tile says, as a sentence and as a formula."""
    for i, mark in enumerate(row.feedback):
        meaning = f"The {COLOUR_NAMES[mark]} {upper(row.word[i])} {tile_meaning(row, i)}."
        yield meaning, tile_formula(target, row.word, i, mark)


def of_rows(words: WordList, rows: Sequence[Row], *, has_model: bool) -> str:
    """The script whose models are the accepted words that fit these rows."""
    atoms = Atoms()
    tiles = []
    for r, row in enumerate(rows):
        tiles += ["", f"; Row {r + 1}: {upper(row.word)} {row.feedback}"]
        for meaning, formula in tiles_of(row, atoms):
            tiles += [f"; {meaning}", f"(assert {formula})"]

    target = UnknownWord("p", words.length)
    places = target.variables
    alphabet = in_order({*words.alphabet, *"".join(row.word for row in rows)})
    parameters = " ".join(f"(at_{place} Letter)" for place in places)
    spelled = " ".join(f"(= {place} at_{place})" for place in places)
    lines = [
        f"; The letters of the target. {NAMING}",
        declare_letters(alphabet),
        *target.declarations(),
        "",
        "; x2_e says that the 2nd letter is E.",
        *(
            f"(define-fun {atom} () Bool {target(place, letter)})"
            for (place, letter), atom in sorted(atoms.used.items())
        ),
        *tiles,
        "",
        "; The target is one of the accepted words.",
        f"(define-fun word ({parameters}) Bool (and {spelled}))",
        "(assert (or false",
        *(f"  (word {' '.join(map(letter_name, word))})" for word in words.accepted),
        "))",
    ]
    return framed("an accepted word that fits", "QF_DT", lines, places if has_model else [])


def of_holes(game: Game, *, has_model: bool) -> str:
    """The script whose models are the ways to fill this game's holes."""
    formulas = GameFormulas(game)
    target, choices = formulas.target, formulas.choices
    lines = [f"; g2_3 is the 3rd letter of the 2nd guess, and t3 that of the target. {NAMING}"]
    lines += [*formulas.declarations(), "", "; The target."]
    lines.append(f"(assert {target.is_one_of(choices[target])})")
    for r, line in enumerate(formulas.lines):
        guess, shown = formulas.guesses[r], line.as_row() if isinstance(line, Hole) else line
        lines += ["", f"; Row {r + 1}: {upper(shown.word)} {shown.feedback}".rstrip()]
        lines.append(f"(assert {guess.is_one_of(choices[guess])})")
        lines += ["; Wherever it has a letter, the target agrees with those tiles."]
        lines += [f"(assert {formula})" for formula in formulas.earns(r)]
        for earlier in range(r):
            lines.append(f"; It may follow row {earlier + 1}.")
            lines += [f"(assert {formula})" for formula in formulas.follows(earlier, r)]
    letters = [variable for word in choices for variable in word.variables]
    return framed("a way to fill its holes", "QF_DT", lines, letters if has_model else [])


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
