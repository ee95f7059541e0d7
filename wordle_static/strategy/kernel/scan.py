"""How many groups each guess makes of some members. This is where the time goes."""

from wordle_static.strategy.kernel.compiling import compiled
from wordle_static.strategy.kernel.lanes import (
    WIDTH,
    Lanes,
    count_bits,
    equal,
    fill,
    largest,
    load,
    prefetch,
    store,
)
from wordle_static.strategy.kernel.records import Array, Frame, Scratch

COLUMN_BITS = 20
_BATCH = 48
"""Members whose marks fit the fastest cache together."""
BATCH_ROWS = 2 * _BATCH
_BLOCKS_AHEAD = 2


@compiled
def _by_comparing(table: Array, block: int, members: Array, bonus: Lanes, needed: int) -> Lanes:
    """A member starts a new group unless it has the pattern of an earlier one.

    It stops short once no lane can reach `needed`.
    """
    n, first_row, one = len(members), block * table.shape[1], fill(table, 1)
    groups = bonus
    for i in range(n):
        own, repeats = load(table, first_row + members[i]), fill(table, 0)
        prefetch(table, first_row + _BLOCKS_AHEAD * table.shape[1] + members[i])
        for j in range(i):
            repeats = repeats | equal(own, load(table, first_row + members[j]))
        groups = groups + one + repeats
        if i + needed > n and largest(groups) + (n - 1 - i) < needed:
            break
    return groups


@compiled
def _by_marking(table: Array, block: int, members: Array, words: int, marks: Array) -> Lanes:
    """Each lane marks its patterns in a bitset of so many words: linear, so faster for many.

    The first rows of `marks` have the word and the bit of each member. The bitsets follow.
    """
    bits, first_row = table.itemsize * 8, block * table.shape[1]
    for word in range(words + 1):
        store(marks, BATCH_ROWS + word, fill(table, 0))
    for start in range(0, len(members), _BATCH):
        batch = members[start : start + _BATCH]
        for i in range(len(batch)):
            pattern = load(table, first_row + batch[i])
            prefetch(table, first_row + _BLOCKS_AHEAD * table.shape[1] + batch[i])
            low = pattern & fill(table, bits - 1)
            store(marks, 2 * i, pattern - low)
            store(marks, 2 * i + 1, fill(table, 1) << low)
        for word in range(0, words, 2):  # two at a time, which halves the loads
            even, odd = load(marks, BATCH_ROWS + word), load(marks, BATCH_ROWS + word + 1)
            for i in range(len(batch)):
                high, bit = load(marks, 2 * i), load(marks, 2 * i + 1)
                even = even | bit & equal(high, fill(table, word * bits))
                odd = odd | bit & equal(high, fill(table, (word + 1) * bits))
            store(marks, BATCH_ROWS + word, even)
            store(marks, BATCH_ROWS + word + 1, odd)
    groups = fill(table, 0)
    for word in range(words):
        groups = groups + count_bits(load(marks, BATCH_ROWS + word))
    return groups


@compiled
def _count_groups(
    scratch: Scratch, frame: Frame, block: int, members: Array, allowed: Array, needed: int
) -> int:
    """The most groups, with its bonus, that a legal guess of this block makes; 0 if under `needed`.

    Unless it is 0, `scratch.counts` has the number for each lane.
    """
    table, legal, bonus = frame.table, load(allowed, block), load(scratch.bonus, block)
    if frame.ceilings[block] + 1 < needed or not largest(legal):
        return 0
    words = (frame.ceilings[block] - 1) // (table.itemsize * 8) + 1
    steps_to_mark = 3 * words + 20
    if len(members) > steps_to_mark:
        groups = _by_marking(table, block, members, words, scratch.marks) + bonus
    else:
        groups = _by_comparing(table, block, members, bonus, needed)
    scratch.fuel[0] -= (
        20 + len(members) * (8 + min(len(members), steps_to_mark)) * table.itemsize // 3
    )
    groups = groups & (fill(table, 0) - legal)
    store(scratch.counts, 0, groups)
    most = largest(groups)
    return most if most >= needed else 0


@compiled
def best_splitter(
    scratch: Scratch, frame: Frame, members: Array, allowed: Array, needed: int
) -> tuple[int, int]:
    """The most groups, with its bonus, that a legal guess makes, and the first such guess.

    It is content with one group for each member, and gives 0 for anything under `needed`.
    """
    most = best = 0
    for block in range(len(frame.table)):
        if needed > len(members):
            break
        groups = _count_groups(scratch, frame, block, members, allowed, needed)
        if groups:
            lane = 0
            while scratch.counts[lane] != groups:
                lane += 1
            most, best, needed = groups, block * WIDTH + lane, groups + 1
    return most, best


@compiled
def best_member(table: Array, members: Array, needed: int, tally: Array) -> tuple[int, int]:
    """The same among the members alone, without a bonus. It is quick if `needed` is nearly all."""
    most = best = 0
    for guess in members:
        patterns = table[guess // WIDTH, :, guess % WIDTH]
        groups, visited = len(members), 0
        while visited < len(members) and groups >= needed:
            pattern = patterns[members[visited]]
            groups -= tally[pattern]
            tally[pattern] = 1
            visited += 1
        for i in range(visited):
            tally[patterns[members[i]]] = 0
        if groups >= needed:
            most, best, needed = groups, guess, groups + 1
    return most, best


@compiled
def set_bonus(scratch: Scratch, members: Array, on: bool) -> None:
    """While it is on, scans count merit instead of groups."""
    for a in members:
        scratch.bonus[a] = on


@compiled
def shortlist(
    scratch: Scratch, frame: Frame, members: Array, allowed: Array, merit: int, queue: Array
) -> int:
    """Queue the guesses of at least this merit, best first, and return how many there are.

    An entry is the merit, shifted left, with the column.
    """
    found, counts, length = scratch.unsorted, scratch.counts, 0
    needed = max(merit, 2)  # a guess that makes one group tells nothing
    set_bonus(scratch, members, True)
    for block in range(len(frame.table)):
        if _count_groups(scratch, frame, block, members, allowed, needed):
            scratch.fuel[0] -= WIDTH
            for lane in range(WIDTH):
                found[length] = int(counts[lane]) << COLUMN_BITS | (block * WIDTH + lane)
                length += counts[lane] >= needed
    set_bonus(scratch, members, False)
    scratch.fuel[0] -= 4 * length
    _sort_by_merit(found[:length], queue, scratch.tally[: len(members) + 2])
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
