"""A position as a script in standard SMT-LIB, for people to read and any solver to run."""

from collections.abc import Sequence

from wordle_static.core.blame import tile_meaning
from wordle_static.core.codes import in_order
from wordle_static.core.feedback import COLOUR_NAMES, Hole, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import upper
from wordle_static.core.tiles import tile_formula
from wordle_static.core.wordlist import WordList
from wordle_static.smt.position import TARGET, Position, letter_name, one_of, row_name
from wordle_static.smt.terms import Atoms

_NAMING = "A letter outside ASCII is named by its code point."


def of_rows(words: WordList, rows: Sequence[Row], *, has_model: bool) -> str:
    atoms = Atoms()
    tiles = []
    for r, row in enumerate(rows):
        tiles += ["", f"; Row {r + 1}: {upper(row.word)} {row.feedback}"]
        for i, mark in enumerate(row.feedback):
            tiles.append(f"; The {COLOUR_NAMES[mark]} {upper(row.word[i])} {tile_meaning(row, i)}.")
            tiles.append(f"(assert {tile_formula(atoms, row.word, i, mark).spell()})")

    places = [f"p{i + 1}" for i in range(words.length)]
    alphabet = in_order({*words.alphabet, *"".join(row.word for row in rows)})
    names = {letter: letter_name(letter) for letter in alphabet}
    parameters = " ".join(f"(at_{place} Letter)" for place in places)
    spelled = " ".join(f"(= {place} at_{place})" for place in places)
    lines = [
        f"; The letters of the target. {_NAMING}",
        f"(declare-datatype Letter ({' '.join(f'({name})' for name in names.values())}))",
        *(f"(declare-const {place} Letter)" for place in places),
        "",
        "; x2_e says that the 2nd letter is E.",
        *(
            f"(define-fun {atom} () Bool (= {places[place]} {names[letter]}))"
            for (place, letter), atom in sorted(atoms.used.items())
        ),
        *tiles,
        "",
        "; The target is one of the accepted words.",
        f"(define-fun word ({parameters}) Bool (and {spelled}))",
        "(assert (or false",
        *(f"  (word {' '.join(names[letter] for letter in word)})" for word in words.accepted),
        "))",
    ]
    return _script("an accepted word that fits", lines, places if has_model else [])


def of_holes(game: Game, *, has_model: bool) -> str:
    position = Position(game)
    lines = [f"; g2_3 is the 3rd letter of the 2nd guess, and t3 that of the target. {_NAMING}"]
    lines += [*position.declarations(), "", "; The target."]
    lines.append(f"(assert {one_of(TARGET, position.choices[TARGET])})")
    for r, line in enumerate(position.lines):
        word, shown = row_name(r), line.as_row() if isinstance(line, Hole) else line
        lines += ["", f"; Row {r + 1}: {upper(shown.word)} {shown.feedback}".rstrip()]
        lines.append(f"(assert {one_of(word, position.choices[word])})")
        lines += ["; Wherever it has a letter, the target agrees with those tiles."]
        lines += [f"(assert {claim})" for claim in position.earns(r)]
        for earlier in range(r):
            lines.append(f"; It may follow row {earlier + 1}.")
            lines += [f"(assert {claim})" for claim in position.follows(earlier, r)]
    letters = [f"{word}{p + 1}" for word in position.choices for p in position.places]
    return _script("a way to fill its holes", lines, letters if has_model else [])


def _script(model: str, body: Sequence[str], wanted: Sequence[str]) -> str:
    """To ask for values where there is no model would be an error."""
    lines = [
        f"; A Wordle position. Each model is {model}: z3 position.smt2",
        "(set-option :produce-models true)",
        "(set-logic QF_DT)",
        "",
        *body,
        "",
        "(check-sat)",
        *([f"(get-value ({' '.join(wanted)}))"] if wanted else []),
    ]
    return "\n".join(lines).encode("ascii", "backslashreplace").decode()
