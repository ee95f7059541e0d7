"""Which tiles clash, by Z3's unsat core."""

from collections import defaultdict
from collections.abc import Sequence

from wordle_static.core.feedback import Row
from wordle_static.core.tiles import Tile, all_tiles, tile_formula
from wordle_static.smt.engine import Answer, Solver, uninterrupted
from wordle_static.smt.terms import Atoms


@uninterrupted()
def conflict(rows: Sequence[Row], tiles: Sequence[Tile] | None = None) -> list[Tile]:
    """Tiles that no string of letters satisfies together, or none if some string does.

    The set is minimal: without any one of its tiles, the others can hold.
    """
    named = {f"tile_{r}_{c}": Tile(r, c) for r, c in (all_tiles(rows) if tiles is None else tiles)}
    solver = Solver(_script(rows, named))

    def clash(names: list[str]) -> list[str]:
        core = solver.core() if solver.check(names) is Answer.UNSAT else set()
        return [name for name in names if name in core]

    core = clash(list(named))
    for name in reversed(core):
        if name in core:
            core = clash([other for other in core if other != name]) or core
    return [named[name] for name in core]


def _script(rows: Sequence[Row], named: dict[str, Tile]) -> str:
    atoms = Atoms()
    claims = [
        f"(assert (=> {name} {tile_formula(atoms, rows[r].word, c, rows[r].feedback[c]).spell()}))"
        for name, (r, c) in named.items()
    ]
    by_place = defaultdict(list)
    for (place, _), atom in atoms.used.items():
        by_place[place].append(atom)
    # At most one, and not exactly one: a place may hold a letter that nobody has guessed.
    claims += [f"(assert ((_ at-most 1) {' '.join(group)}))" for group in by_place.values()]
    declared = [f"(declare-const {name} Bool)" for name in (*named, *atoms.used.values())]
    return "\n".join(declared + claims)
