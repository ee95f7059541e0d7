"""A position as a standalone SMT-LIB script, for people to read and for stock Z3 to solve."""

from collections.abc import Sequence

from wordle_static.core.blame import tile_meaning
from wordle_static.core.feedback import COLOUR_NAMES, Row
from wordle_static.core.letters import upper
from wordle_static.core.tiles import tile_formula
from wordle_static.core.wordlist import WordList
from wordle_static.smt.terms import Atoms, symbol


def script(words: WordList, rows: Sequence[Row], *, ask_for_word: bool) -> str:
    """Z3 reports an error if it is asked for the word when none fits."""
    atoms = Atoms()
    tiles = []
    for r, row in enumerate(rows):
        tiles += ["", f"; Row {r + 1}: {upper(row.word)} {row.feedback}"]
        for i, mark in enumerate(row.feedback):
            tiles.append(f"; The {COLOUR_NAMES[mark]} {upper(row.word[i])} {tile_meaning(row, i)}.")
            tiles.append(f"(assert {tile_formula(atoms, row.word, i, mark).spell()})")

    places = [f"p{i + 1}" for i in range(words.length)]
    alphabet = sorted({*words.alphabet, *"".join(row.word for row in rows)})
    names = {letter: symbol(letter).upper() for letter in alphabet}
    parameters = " ".join(f"(at_{place} Letter)" for place in places)
    spelled = " ".join(f"(= {place} at_{place})" for place in places)
    lines = [
        "; A Wordle position. Each model is an accepted word that fits: z3 position.smt2",
        "",
        "; The letters of the target. A letter outside ASCII is named by its code point.",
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
        "",
        "(check-sat)",
        *([f"(get-value ({' '.join(places)}))"] if ask_for_word else []),
    ]
    return "\n".join(lines).encode("ascii", "backslashreplace").decode()
