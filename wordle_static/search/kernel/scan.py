"""The merit of each guess among some members. This is where the time goes.

A member *repeats* if a guess gives it the pattern of an earlier one. So a guess's merit is the
weight of all the members, and its own if it is one, less the weight of those that repeat. Repeats
are counted for a block of guesses at once, and weighed once for each run of equal weights.
"""

from typing import NamedTuple

import numpy as np

from wordle_static.search.kernel.compiling import compiled, in_place
from wordle_static.search.kernel.lanes import (
    MOST_IN_A_LANE,
    WIDTH,
    Lanes,
    convert,
    count_bits,
    equal,
    fill,
    greater,
    largest,
    least,
    load,
    one_bit,
    prefetch,
    smallest,
    store,
)
from wordle_static.search.kernel.records import Array, Frame, Scratch

COLUMN_BITS = 20
_BLOCKS_AHEAD = 2
_SPAN = 63
"""The patterns that one sweep marks. The last bit of its word takes all the others."""
_FEW_TO_COMPARE = 24
_MOST_TO_COMPARE = 64
BUCKETS_A_MEMBER = 4


class Weighed(NamedTuple):
    """Some members, made ready for a scan."""

    members: Array
    runs: Array
    """[run]: where it ends among the members, and what each of its members weighs."""
    weight: int
    bonus: int
    """The most that a guess gains by being a member."""


@compiled
def weighed(scratch: Scratch, frame: Frame, members: Array, weights: Array, bonus: bool) -> Weighed:
    """The members in runs. Without `bonus`, a guess gains nothing by being one of them."""
    runs, count, start, total = scratch.runs, 0, 0, 0
    for i in range(len(members)):
        weight = weights[frame.ids[members[i]]]
        if i == 0 or weight != runs[count - 1, 1] or i - start == MOST_IN_A_LANE:
            count, start = count + 1, i
        runs[count - 1, 0], runs[count - 1, 1] = i + 1, weight
        scratch.bonus[members[i]] = weight * bonus
        total += weight
    return Weighed(members, runs[:count], total, runs[0, 1] * bonus)


@in_place
def _deduct(merits: Array, repeats: Lanes, weight: int) -> int:
    """Take the weight of some repeats off each lane's merit, and return the best that is left."""
    left = load(merits, 0) - convert(repeats, merits) * fill(merits, weight)
    store(merits, 0, left)
    return largest(left)


@in_place
def _by_comparing(
    table: Array, block: int, some: Weighed, legal: Lanes, merits: Array, most: int, needed: int
) -> int:
    """Find repeats by comparing each member with all before it.

    It is the quicker way for few members, or where a few repeats rule a guess out.
    """
    first_row, members, start = block * table.shape[1], some.members, 0
    for run in range(len(some.runs)):
        end, weight = some.runs[run, 0], some.runs[run, 1]
        repeats = equal(legal, fill(table, 0))  # so many that no illegal guess is waited for
        for i in range(start, end):
            own, is_repeat = load(table, first_row + members[i]), fill(table, 0)
            prefetch(table, first_row + _BLOCKS_AHEAD * table.shape[1] + members[i])
            for j in range(i):
                is_repeat = is_repeat | equal(own, load(table, first_row + members[j]))
            repeats = repeats - (is_repeat & legal)
            if most - (i - start + 1) * weight < needed > most - smallest(repeats) * weight:
                return 0
        most, start = _deduct(merits, repeats & legal, weight), end
        if most < needed:
            return 0
    return most


@in_place
def _by_marking(
    table: Array, block: int, some: Weighed, legal: Lanes, merits: Array, lowest: int, needed: int
) -> int:
    """Find the repeats among `_SPAN` patterns from `lowest`, by marking them in a word of bits."""
    first_row, members, start, most = block * table.shape[1], some.members, 0, 0
    span = fill(table, _SPAN)
    marks, marked = one_bit(span), fill(table, 1)
    for run in range(len(some.runs)):
        end, weight = some.runs[run, 0], some.runs[run, 1]
        repeats = marked
        for i in range(start, end):
            bit = least(load(table, first_row + members[i]) - fill(table, lowest), span)
            prefetch(table, first_row + _BLOCKS_AHEAD * table.shape[1] + members[i])
            marks = marks | one_bit(bit)
            repeats = repeats - greater(span, bit)
        marked = count_bits(marks, table)
        most, start = _deduct(merits, (repeats - marked) & legal, weight), end
        if most < needed:
            return 0
    return most


@in_place
def _best_of_block(
    scratch: Scratch, frame: Frame, block: int, some: Weighed, allowed: Array, needed: int
) -> int:
    """The best merit of this block's legal guesses, or 0 if that is under `needed`.

    Unless it is 0, `scratch.merits` has the merit of each lane.
    """
    table, merits, n = frame.table, scratch.merits, len(some.members)
    has_bonus = some.bonus > 0 and block * WIDTH <= some.members[n - 1]
    bonus = largest(load(scratch.bonus, block)) if has_bonus else 0
    most = min(some.weight, frame.ceilings[block] * some.runs[0, 1]) + bonus
    if most < needed or not largest(load(allowed, block)):
        return 0
    at_first = fill(merits, some.weight)
    if has_bonus:
        at_first = at_first + load(scratch.bonus, block)
    store(merits, 0, at_first * convert(load(allowed, block), merits))
    legal = fill(table, 0) - load(allowed, block)
    is_soon_settled = n <= _MOST_TO_COMPARE and 3 * needed > 2 * some.weight
    if n <= _FEW_TO_COMPARE or is_soon_settled:
        scratch.fuel[0] -= 20 + n * (8 + n) * table.itemsize // 4
        return _by_comparing(table, block, some, legal, merits, some.weight + bonus, needed)
    # The commonest patterns have the lowest numbers, so the first sweep rules out most blocks.
    for lowest in range(0, frame.ceilings[block], _SPAN):
        scratch.fuel[0] -= 12 * n + 40 * len(some.runs)
        most = _by_marking(table, block, some, legal, merits, lowest, needed)
        if not most:
            break
    return most


@compiled
def best_splitter(
    scratch: Scratch, frame: Frame, some: Weighed, allowed: Array, needed: int, enough: int
) -> tuple[int, int]:
    """The best merit of a legal guess, and the first guess that has it.

    It is content with `enough`, and gives 0 for anything under `needed`.
    """
    most = best = 0
    for block in range(len(frame.table)):
        if needed > enough:
            break
        merit = _best_of_block(scratch, frame, block, some, allowed, needed)
        if merit:
            lane = 0
            while scratch.merits[lane] != merit:
                lane += 1
            most, best, needed = merit, block * WIDTH + lane, merit + 1
    _put_away(scratch, some)
    return most, best


@compiled
def shortlist(
    scratch: Scratch, frame: Frame, some: Weighed, allowed: Array, merit: int, queue: Array
) -> int:
    """Queue the guesses of at least this merit, about best first, and return how many there are.

    An entry is the merit, shifted left, with the column.
    """
    found, merits, length, most = scratch.unsorted, scratch.merits, 0, 0
    needed = max(merit, some.runs[0, 1] + 1)  # a guess that makes one group tells nothing
    for block in range(len(frame.table)):
        best = _best_of_block(scratch, frame, block, some, allowed, needed)
        if best:
            most = max(most, best)
            scratch.fuel[0] -= WIDTH
            for lane in range(WIDTH):
                found[length] = np.int64(merits[lane]) << COLUMN_BITS | (block * WIDTH + lane)
                length += merits[lane] >= needed
    _put_away(scratch, some)
    scratch.fuel[0] -= 4 * length
    if length:
        shift = 0
        while (most - needed) >> shift > BUCKETS_A_MEMBER * len(some.members):
            shift += 1
        buckets = scratch.tally[: ((most - needed) >> shift) + 1]
        _sort_by_merit(found[:length], queue, buckets, most, shift)
    return length


@in_place
def _put_away(scratch: Scratch, some: Weighed) -> None:
    for a in some.members:
        scratch.bonus[a] = 0


@compiled
def _sort_by_merit(entries: Array, queue: Array, buckets: Array, most: int, shift: int) -> None:
    """A counting sort, by all but the last `shift` bits of how far each merit is from `most`.

    It is stable, so the order of the columns breaks ties.
    """
    for entry in entries:
        buckets[(most - (entry >> COLUMN_BITS)) >> shift] += 1
    start = 0
    for bucket in range(len(buckets)):
        buckets[bucket], start = start, start + buckets[bucket]
    for entry in entries:
        bucket = (most - (entry >> COLUMN_BITS)) >> shift
        queue[buckets[bucket]] = entry
        buckets[bucket] += 1
    for bucket in range(len(buckets)):
        buckets[bucket] = 0
