"""Branch and bound.

The cost of n members is the least, over guesses, of n plus the costs of the parts; the all-green
part is free. A part of m costs at least 2m - 1, so a guess costs at least 3n less its merit.

`beta` is the cost to beat. A result under it is exact, and any other is a lower bound.
"""

import numpy as np

from wordle_static.strategy.kernel.cache import key_of, recall, remember, with_allowed
from wordle_static.strategy.kernel.compiling import compiled, entry_point, inlined, recursive
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.modes import narrow
from wordle_static.strategy.kernel.records import (
    EXACT,
    GLANCE,
    IMPOSSIBLE,
    NORMAL,
    SCAN,
    Array,
    Bound,
    Scratch,
    Space,
)
from wordle_static.strategy.kernel.scan import COLUMN_BITS, best_member, best_splitter, shortlist

PART_FIELDS = 5
_START, _SIZE, _PATTERN, _COST, _WORK = range(PART_FIELDS)
_MEMBERS_RARELY_SUFFICE = 24


@compiled
def _floor(size: int, tries: int, count_losses: bool) -> int:
    """A lower bound from the size alone. It is exact for two members, or for one try."""
    if count_losses:
        return size - tries if tries <= 1 else 0
    return 2 * size - 1 if tries >= min(size, 2) else IMPOSSIBLE


@compiled
def _glance(space: Space, scratch: Scratch, members: Array, tries: int) -> Bound:
    """A bound that looks only at the members, which are legal in every mode."""
    n = len(members)
    if space.count_losses:
        return 0, EXACT if n <= tries else GLANCE, members[0]
    if n > _MEMBERS_RARELY_SUFFICE:
        return 3 * n - 1 - min(n, space.most_parts), GLANCE, 0
    parts, guess = best_member(space.table, members, n if tries == 2 else n - 1, scratch.tally)
    return (3 * n - 1 - parts, EXACT, guess) if parts else (2 * n, GLANCE, 0)


@compiled
def _scan(
    space: Space, scratch: Scratch, members: Array, allowed: Array, tries: int, beta: int
) -> Bound:
    """A bound that looks at every guess, one move deep."""
    n = len(members)
    useful = 0 if space.count_losses else 3 * n - beta + 1  # the least merit that might beat beta
    parts, guess = best_member(space.table, members, max(useful - 1, 1), scratch.tally)
    merit = parts + 1
    if space.count_losses:
        needed = merit
    else:
        needed = max(merit, n) if tries == 2 else max(merit + 1, useful)
    more, other = best_splitter(space, scratch, members, allowed, needed)
    if more:
        parts, merit, guess = more, more, other
    if space.count_losses:  # with two tries, each part wins exactly one member
        return (n - parts, EXACT, guess) if tries == 2 or parts == n else (0, SCAN, guess)
    if tries == 2 and parts < n:
        return IMPOSSIBLE, EXACT, guess
    if merit < useful:  # nothing can beat beta, and it was quicker not to learn by how much
        return beta, GLANCE, guess
    return 3 * n - merit, EXACT if merit >= n else SCAN, guess


@compiled
def _split(
    space: Space, scratch: Scratch, members: Array, depth: int, tries: int, guess: int
) -> tuple[int, int]:
    """List the parts that need thought, largest first, keeping their members in order.

    Returns how many there are, and the cost of the guess with each part at its floor.
    """
    column = space.table[guess // WIDTH, :, guess % WIDTH]
    patterns, tally, parts = scratch.patterns, scratch.tally, scratch.parts[depth]
    for i in range(len(members)):
        patterns[i] = column[members[i]]
        tally[patterns[i]] += 1

    cost = 0 if space.count_losses else len(members)
    count = start = 0
    for i in range(len(members)):
        pattern = patterns[i]
        size = tally[pattern]
        if size > 0:  # at its first member, a tally turns into ~position
            floor = 0 if members[i] == guess else _floor(size, tries - 1, space.count_losses)
            cost += floor
            if size > 2 and tries > 2:
                k = count
                while k > 0 and parts[k - 1, _SIZE] < size:
                    for field in range(PART_FIELDS):
                        parts[k, field] = parts[k - 1, field]
                    k -= 1
                parts[k, _START], parts[k, _SIZE], parts[k, _PATTERN] = start, size, pattern
                parts[k, _COST], parts[k, _WORK] = floor, GLANCE
                count += 1
            tally[pattern] = ~start
            start += size
        scratch.members[depth, ~tally[pattern]] = members[i]
        tally[pattern] -= 1
    for i in range(len(members)):
        tally[patterns[i]] = 0
    return count, cost


@inlined
def _price(
    space: Space,
    scratch: Scratch,
    members: Array,
    depth: int,
    tries: int,
    guess: int,
    beta: int,
) -> int:
    """The cost of one guess. Each pass works harder on the parts, until the sum reaches `beta`."""
    count, cost = _split(space, scratch, members, depth, tries, guess)
    for step in range((EXACT + 1) * count):
        if cost >= beta:
            break
        work, k = divmod(step, count)
        part = scratch.parts[depth, k if work == GLANCE else count - 1 - k]
        if part[_WORK] == EXACT:
            continue
        if space.mode != NORMAL and work != GLANCE:
            narrow(space, scratch.allowed[depth], guess, part[_PATTERN], scratch.allowed[depth + 1])
        inside = scratch.members[depth, part[_START] : part[_START] + part[_SIZE]]
        room = beta - cost + part[_COST]
        bound, done, _ = _bound(space, scratch, inside, depth + 1, tries - 1, room, work)
        cost += max(bound - part[_COST], 0)
        part[_COST], part[_WORK] = max(bound, part[_COST]), done
    return min(cost, IMPOSSIBLE)


@recursive
def _bound(
    space: Space, scratch: Scratch, members: Array, depth: int, tries: int, beta: int, work: int
) -> Bound:
    """Bound the cost of some members, with as much work as is asked for and no more."""
    n = len(members)
    if n <= 2 or tries <= 1:
        return _floor(n, tries, space.count_losses), EXACT, int(members[0])
    tries = min(tries, n)
    key = key_of(space, members, tries)
    cost, done, guess = recall(space.cache, key)
    if cost < 0:
        cost, done, guess = _glance(space, scratch, members, tries)
        if n <= _MEMBERS_RARELY_SUFFICE:
            remember(space.cache, key, (cost, done, guess), 1)
    if done == EXACT or work == GLANCE or cost >= beta:
        return cost, done, guess

    allowed = scratch.allowed[0 if space.mode == NORMAL else depth]
    if space.mode != NORMAL:
        key = with_allowed(key, allowed)
        cost, done, guess = recall(space.cache, key)
    if done == GLANCE and cost < beta:
        cost, done, guess = _scan(space, scratch, members, allowed, tries, beta)
        remember(space.cache, key, (cost, done, guess), n)
    if done == EXACT or work == SCAN or cost >= beta:
        return cost, done, guess

    # The most promising guess goes first. It is often the best, and else it shortens the list.
    hopeless = n * tries + 1
    best = limit = min(beta, hopeless)
    queue, length, position, promising = scratch.queue[depth], 1, 0, guess
    while position < length and best > cost:
        candidate = promising
        if position > 0:
            merit, candidate = divmod(queue[position - 1], 1 << COLUMN_BITS)
            if 3 * n - merit >= best and not space.count_losses:
                break
        if position == 0 or candidate != promising:
            price = _price(space, scratch, members, depth, tries, candidate, best)
            if space.stop[0]:
                return IMPOSSIBLE, GLANCE, 0
            if price < best:
                best, guess = price, candidate
        if position == 0 and best > cost and space.breadth != 1:
            merit = 2 if space.count_losses else 3 * n - best + 1
            length += shortlist(space, scratch, members, allowed, merit, queue)
            length = min(length, space.breadth + 1) if space.breadth else length
        position += 1

    done = EXACT if best < limit or best == hopeless else SCAN
    found = IMPOSSIBLE if best == hopeless else best, done, guess
    remember(space.cache, key, found, 4 * n)
    return found


@entry_point
def run(
    space: Space,
    scratch: Scratch,
    members: Array,
    tries: int,
    beta: int,
    guesses: Array,
    costs: Array,
) -> None:
    """Price each of `guesses`. An entry of -1 asks for the best guess, and is replaced by it.

    The legal guesses are in the first row of `scratch.allowed`. After a stop, costs are -1.
    """
    top, exact = int(np.int64(0)), int(np.int64(EXACT))  # literals would be compiled separately
    for i in range(len(guesses)):
        if guesses[i] < 0:
            costs[i], _, guesses[i] = _bound(space, scratch, members, top, tries, beta, exact)
        else:
            costs[i] = _price(space, scratch, members, top, tries, guesses[i], beta)
        if space.stop[0]:
            costs[i] = -1
