"""How many parts each guess makes of some members. This is where the time goes."""

from wordle_static.strategy.kernel.compiling import compiled
from wordle_static.strategy.kernel.lanes import WIDTH, equal, fill, keep, largest, load, store
from wordle_static.strategy.kernel.modes import WORD_BITS
from wordle_static.strategy.kernel.records import Array, Scratch, Space

_PAIRWISE_UP_TO = 160
COLUMN_BITS = 20


@compiled
def _count_parts(
    table: Array,
    block: int,
    members: Array,
    allowed: Array,
    needed: int,
    counts: Array,
    seen: Array,
) -> int:
    """The most parts that a legal guess of this block makes, or 0 if that is under `needed`.

    Unless it is 0, `counts` has the number for each lane.
    """
    n, first_row = len(members), block * table.shape[1]
    if n > _PAIRWISE_UP_TO and len(seen):
        _count_by_marking(table[block], members, counts, seen)
        parts = load(counts, 0)
    else:
        # A member starts a new part unless it has the pattern of an earlier one.
        parts = one = keep(fill(table, 1), allowed, block)
        for i in range(1, n):
            own, repeats = load(table, first_row + members[i]), fill(table, 0)
            for j in range(i):
                repeats = repeats | equal(own, load(table, first_row + members[j]))
            parts = parts + one - (repeats & one)
            if i + needed > n and largest(parts) + (n - 1 - i) < needed:
                return 0
    parts = keep(parts, allowed, block)
    store(counts, 0, parts)
    most = largest(parts)
    return most if most >= needed else 0


@compiled
def _count_by_marking(patterns: Array, members: Array, counts: Array, seen: Array) -> None:
    """Linear in the members, and so the faster way for many."""
    for pattern in range(len(seen)):
        store(seen, pattern, fill(seen, 0))
    for a in members:
        for lane in range(WIDTH):
            seen[patterns[a, lane], lane] = 1
    parts = fill(seen, 0)
    for pattern in range(len(seen)):
        parts = parts + load(seen, pattern)
    store(counts, 0, parts)


@compiled
def _has_any(allowed: Array, block: int) -> bool:
    bits = 0
    for word in range(WIDTH // WORD_BITS):
        bits |= allowed[block * (WIDTH // WORD_BITS) + word]
    return bits != 0


@compiled
def member_parts(table: Array, members: Array, guess: int, needed: int, tally: Array) -> int:
    """How many parts one guess makes, or 0 as soon as that must be under `needed`."""
    patterns = table[guess // WIDTH, :, guess % WIDTH]
    parts, visited = len(members), 0
    while visited < len(members) and parts >= needed:
        pattern = patterns[members[visited]]
        parts -= tally[pattern]
        tally[pattern] = 1
        visited += 1
    for i in range(visited):
        tally[patterns[members[i]]] = 0
    return parts if parts >= needed else 0


@compiled
def best_member(table: Array, members: Array, needed: int, tally: Array) -> tuple[int, int]:
    """The most parts that a member makes, and that member; 0 parts if that is under `needed`."""
    most = best = 0
    for guess in members:
        parts = member_parts(table, members, guess, max(needed, most + 1), tally)
        if parts:
            most, best = parts, guess
            if most == len(members):
                break
    return most, best


@compiled
def best_splitter(
    space: Space, scratch: Scratch, members: Array, allowed: Array, needed: int
) -> tuple[int, int]:
    """The same among all legal guesses."""
    most = best = 0
    for block in range(len(space.table)):
        if needed > len(members):
            break
        if space.ceilings[block] < needed or not _has_any(allowed, block):
            continue
        counts = scratch.counts
        parts = _count_parts(space.table, block, members, allowed, needed, counts, scratch.seen)
        if parts:
            lane = 0
            while counts[lane] != parts:
                lane += 1
            most, best, needed = parts, block * WIDTH + lane, parts + 1
    return most, best


@compiled
def shortlist(
    space: Space, scratch: Scratch, members: Array, allowed: Array, merit: int, queue: Array
) -> int:
    """Queue the guesses of at least this merit, best first, and return how many there are.

    A guess's merit is its parts, and one more if it is a member and so might win at once. An entry
    is the merit, shifted left, with the column.
    """
    found, counts, tally, length = scratch.unsorted, scratch.counts, scratch.tally, 0
    for guess in members:
        parts = member_parts(space.table, members, guess, merit - 1, tally)
        if parts:
            found[length] = (parts + 1) << COLUMN_BITS | guess
            length += 1
    needed, next_member = max(merit, 2), 0  # a guess that makes one part tells nothing
    for block in range(len(space.table)):
        if space.ceilings[block] < needed or not _has_any(allowed, block):
            continue
        if _count_parts(space.table, block, members, allowed, needed, counts, scratch.seen):
            while next_member < len(members) and members[next_member] < (block + 1) * WIDTH:
                if members[next_member] >= block * WIDTH:
                    counts[members[next_member] % WIDTH] = 0  # it is queued already
                next_member += 1
            for lane in range(WIDTH):
                found[length] = int(counts[lane]) << COLUMN_BITS | (block * WIDTH + lane)
                length += counts[lane] >= needed
    _sort_by_merit(found[:length], queue, tally[: len(members) + 2])
    return length


@compiled
def _sort_by_merit(entries: Array, queue: Array, tally: Array) -> None:
    """A counting sort. It is stable, so the order of the columns breaks ties."""
    for entry in entries:
        tally[entry >> COLUMN_BITS] += 1
    start = 0
    for merit in range(len(tally) - 1, -1, -1):
        tally[merit], start = start, start + tally[merit]
    for entry in entries:
        queue[tally[entry >> COLUMN_BITS]] = entry
        tally[entry >> COLUMN_BITS] += 1
    for merit in range(len(tally)):
        tally[merit] = 0
