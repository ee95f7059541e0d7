"""Families: answers that differ in only one place, as _IGHT. They are why tries run out.

A guess singles out the members of a family whose own letter it has, and leaves the rest together.
So if no guess makes more than w groups of a family, t tries win at most (t - 1)(w - 1) + 1 of it.
"""

from wordle_static.search.kernel.compiling import compiled
from wordle_static.search.kernel.lanes import (
    MOST_IN_A_LANE,
    equal,
    fill,
    greater,
    largest,
    load,
    store,
)
from wordle_static.search.kernel.records import ONES, Array, Frame, Position, Scratch, Space
from wordle_static.search.kernel.scan import COLUMN_BITS, best_splitter, weighed

_WORTH_SIFTING = 12


@compiled
def largest_family(
    space: Space, scratch: Scratch, frame: Frame, members: Array
) -> tuple[int, int, int]:
    """Its size, the place where it varies, and its number."""
    tally, most, best_place, best = scratch.tally, 0, 0, 0
    for place in range(len(space.families)):
        numbers = space.families[place]
        for a in members:
            number = numbers[frame.ids[a]]
            tally[number] += 1
            if tally[number] > most:
                most, best_place, best = tally[number], place, number
        for a in members:
            tally[numbers[frame.ids[a]]] = 0
    scratch.fuel[0] -= 4 * len(space.families) * len(members)
    return most, best_place, best


@compiled
def separate(numbers: Array, number: int, frame: Frame, members: Array, into: Array) -> None:
    """Copy one family into the first row, and the other members into the second."""
    inside = outside = 0
    for a in members:
        if numbers[frame.ids[a]] == number:
            into[0, inside] = a
            inside += 1
        else:
            into[1, outside] = a
            outside += 1


@compiled
def sift(
    space: Space,
    scratch: Scratch,
    frame: Frame,
    at: Position,
    allowed: Array,
    queue: Array,
    losses: int,
) -> int:
    """Drop from a shortlist the guesses that leave so much together that `losses` members are lost.

    Returns how many stay. This spares costing thousands of guesses in a position that is lost.
    """
    members, tally, length = at.members, scratch.tally, len(queue)
    rows = scratch.family[at.depth + 1]  # those of this depth may hold the members themselves
    for place in range(len(space.families)):
        if length < _WORTH_SIFTING or losses > MOST_IN_A_LANE:
            return length
        numbers, charged = space.families[place], False
        for a in members:
            tally[numbers[frame.ids[a]]] += 1
        for a in members:
            number = numbers[frame.ids[a]]
            size, tally[number] = tally[number], 0
            if size > at.tries:
                if not charged:  # the families of one place are disjoint, so their losses add up
                    _allow(scratch, frame, queue[:length], losses)
                separate(numbers, number, frame, members, rows)
                widest = _most_groups(space, scratch, frame, rows[0, :size], allowed, 1)
                _charge(scratch, frame, rows[0, :size], (at.tries - 2) * (widest - 1) + 1)
                charged = True
        scratch.fuel[0] -= 4 * len(members)
        if charged:
            length = _drop_spent(scratch, queue[:length])
    if at.tries == 3 and length >= _WORTH_SIFTING:  # two tries win one member for each group
        heaviest = space.weights[int(at.count_losses)][frame.ids[members[0]]]
        surely = max((queue[0] >> COLUMN_BITS) // (2 * heaviest), 1)
        widest = _most_groups(space, scratch, frame, members, allowed, surely)
        _allow(scratch, frame, queue[:length], losses)
        _charge(scratch, frame, members, widest)
        length = _drop_spent(scratch, queue[:length])
    return length


@compiled
def _most_groups(
    space: Space, scratch: Scratch, frame: Frame, members: Array, allowed: Array, surely: int
) -> int:
    """The most groups that a legal guess makes, which is known to be at least `surely`."""
    some = weighed(scratch, frame, members, space.weights[ONES], False)
    return best_splitter(scratch, frame, some, allowed, surely, len(members))[0]


@compiled
def _allow(scratch: Scratch, frame: Frame, queue: Array, losses: int) -> None:
    for block in range(len(frame.table)):
        store(scratch.spare, block, fill(frame.table, 0))
    for entry in queue:
        scratch.spare[entry % (1 << COLUMN_BITS)] = losses
    scratch.fuel[0] -= 3 * len(queue)


@compiled
def _charge(scratch: Scratch, frame: Frame, members: Array, room: int) -> None:
    """Each guess loses the members of a group that come after the first `room`."""
    table = frame.table
    for block in range(len(table) if room < len(members) <= MOST_IN_A_LANE else 0):
        first_row, spare = block * table.shape[1], load(scratch.spare, block)
        for i in range(room, len(members)):
            if not largest(spare):
                break
            own, ahead = load(table, first_row + members[i]), fill(table, 0)
            for j in range(i):
                ahead = ahead - equal(own, load(table, first_row + members[j]))
            spare = spare + (greater(ahead, fill(table, room - 1)) & greater(spare, fill(table, 0)))
            scratch.fuel[0] -= 5 + i
        store(scratch.spare, block, spare)


@compiled
def _drop_spent(scratch: Scratch, queue: Array) -> int:
    length = 0
    for entry in queue:
        queue[length] = entry
        length += scratch.spare[entry % (1 << COLUMN_BITS)] > 0
    return length
