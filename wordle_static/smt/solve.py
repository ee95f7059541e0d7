"""Questions about known rows: which words fit them, whether they are true, and which tiles clash.

For the first two, Z3 reads the tile formula over bit-vectors, with one bit for each word. Every
variable is then a constant column of the word list, so this is work for Z3's simplifier and not for
its search, and it takes the same time however many words fit.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import ne
from string import ascii_lowercase

from wordle_static.core.feedback import MARKS, Row
from wordle_static.core.game import Game
from wordle_static.core.letters import shape
from wordle_static.core.tiles import Tile, all_tiles, tile_formula
from wordle_static.core.wordlist import Columns
from wordle_static.smt import engine
from wordle_static.smt.engine import Answer, Solver, shrink_core, uninterrupted
from wordle_static.smt.formula import Atoms, Formula

_WIDTH = 256  # Z3 reads a constant in time quadratic in its width
_DIGITS = _WIDTH // 4


class DisagreementError(RuntimeError):
    """Two encodings of the rules differ. That is a bug of ours, never the user's."""


def satisfying(formulas: Sequence[Formula], atoms: Atoms, columns: Columns) -> list[int]:
    """For each formula, the bitset of the words that Z3 finds it true of."""
    digits = -(-len(columns.words) // _WIDTH) * _DIGITS
    numerals = {name: f"{columns.having(*atom):0{digits}x}" for atom, name in atoms.used.items()}
    bodies = [formula.bitwise() for formula in formulas]
    script = []
    for start in range(0, digits, _DIGITS):
        bound = "".join(f"({x} #x{bits[start : start + _DIGITS]})" for x, bits in numerals.items())
        script += [f"(simplify (let ({bound}) {body}))" for body in bodies]
    answers = [line.removeprefix("#x") for line in engine.evaluate("\n".join(script))]
    pieces = (answers[i :: len(formulas)] for i in range(len(formulas)))
    return [int("".join(piece), 16) & columns.everything for piece in pieces]


def candidates(game: Game) -> tuple[str, ...]:
    """The candidates of one board, likely first. Each row is put to those of the row before."""
    words = game.words
    found = words.columns.words_in(game.setup.variant.possible(words))
    for r in range(len(game.rows)):
        if not found:
            break
        atoms, columns = Atoms(), words.columns if found == words.accepted else Columns(found)
        [bits] = satisfying([game.formula(atoms, r)], atoms, columns)
        found = columns.words_in(bits)
    return found


def certain_tiles(rows: Sequence[Row], words: Sequence[str]) -> dict[Tile, bool]:
    """The tiles that are true whichever of these words is the target, and those that are false."""
    if not rows or not words:
        return {}
    atoms, columns, tiles = Atoms(), Columns(words), all_tiles(rows)
    formulas = [tile_formula(atoms, rows[r].word, c, rows[r].feedback[c]) for r, c in tiles]
    truths = zip(tiles, satisfying(formulas, atoms, columns), strict=True)
    return {tile: bool(bits) for tile, bits in truths if bits in (0, columns.everything)}


def verify(scored: Iterable[tuple[Row, str, int]]) -> None:
    """Have Z3 derive each row's feedback again from its guess and target, but for so many lies.

    Only equality of letters matters. So each guess is renamed to its shape, such as ABACD, and
    its target with it, and one formula serves all the rows of that shape at once.
    """
    batches: dict[str, dict[str, list[tuple[Row, int]]]] = defaultdict(lambda: defaultdict(list))
    for row, target, lies in set(scored):
        guess = "".join(ascii_lowercase[n] for n in shape(row.word))
        renaming = dict(zip(row.word, guess, strict=True))
        batches[guess]["".join(renaming.get(letter, "z") for letter in target)].append((row, lies))

    for guess, batch in batches.items():
        atoms = Atoms()
        tiles = [(i, mark) for i in range(len(guess)) for mark in MARKS]
        formulas = [tile_formula(atoms, guess, i, mark) for i, mark in tiles]
        truths = satisfying(formulas, atoms, Columns(list(batch)))
        for lane, rows in enumerate(batch.values()):
            derived = "".join(
                m for (_, m), bits in zip(tiles, truths, strict=True) if bits >> lane & 1
            )
            for row, lies in rows:
                if sum(map(ne, row.feedback, derived)) != lies or len(derived) != len(row.word):
                    message = f"we scored {row.word} as {row.feedback}, but Z3 derives {derived}"
                    raise DisagreementError(message)


@uninterrupted()
def conflict(rows: Sequence[Row]) -> list[Tile]:
    """Tiles that no string of letters satisfies together, or none if some string does.

    The set is minimal: without any one of its tiles, the others can hold.
    """
    tiles = {Formula(f"tile_{tile.row}_{tile.column}"): tile for tile in all_tiles(rows)}
    solver = Solver(_assuming_tiles(rows, tiles))
    if solver.check(tiles) is not Answer.UNSAT:
        return []

    def blamed(names: list[Formula]) -> list[Formula]:
        core = solver.core()
        return [name for name in names if name in core]

    core, _ = shrink_core(blamed(list(tiles)), solver.check, blamed)
    return [tiles[name] for name in core]


def _assuming_tiles(rows: Sequence[Row], tiles: dict[Formula, Tile]) -> str:
    """A script in which each tile holds under the assumption that names it."""
    atoms = Atoms()
    claims = [
        f"(assert {name.implies(tile_formula(atoms, rows[r].word, c, rows[r].feedback[c]))})"
        for name, (r, c) in tiles.items()
    ]
    by_place = defaultdict(list)
    for (place, _), atom in atoms.used.items():
        by_place[place].append(atom)
    # At most one, and not exactly one: a place may hold a letter that nobody has guessed.
    claims += [f"(assert ((_ at-most 1) {' '.join(group)}))" for group in by_place.values()]
    declared = [f"(declare-const {name} Bool)" for name in (*tiles, *atoms.used.values())]
    return "\n".join(declared + claims)
