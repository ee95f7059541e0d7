"""Lower bounds that need no search.

The cost of members that weigh W is the least, over guesses, of W plus the costs of the groups; the
all-green group is free. A group costs at least twice its weight, less that of its heaviest member,
who might be guessed at once. So a guess costs at least 3W less its merit, and no more than that if
no group has over two members.
"""

from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.kernel.compiling import compiled, in_place, recursive
from wordle_static.search.kernel.lanes import WIDTH
from wordle_static.search.kernel.records import (
    EXACT,
    GLANCE,
    PROBE,
    SCAN,
    Array,
    Bound,
    Frame,
    Position,
    Scratch,
    Space,
)
from wordle_static.search.kernel.scan import best_splitter, weighed

GROUP_FIELDS = 5
START, SIZE, WEIGHT, COST, WORK = range(GROUP_FIELDS)
MEMBERS_RARELY_SUFFICE = 24


@in_place
def weight_of(weights: Array, frame: Frame, members: Array) -> int:
    total = 0
    for a in members:
        total += weights[frame.ids[a]]
    return total


@in_place
def floor(size: int, weight: int, heaviest: int, tries: int, count_losses: bool) -> int:
    """From the weights alone. It is exact for two members, or for one try."""
    if count_losses:
        return weight - tries * heaviest if tries <= 1 else 0
    return 2 * weight - heaviest if tries >= min(size, 2) else IMPOSSIBLE


@compiled
def glance(space: Space, scratch: Scratch, frame: Frame, at: Position) -> Bound:
    """From the members alone, which are legal in every mode."""
    members, weights = at.members, space.weights[int(at.count_losses)]
    if at.count_losses:
        return 0, EXACT if len(members) <= at.tries else GLANCE, int(frame.ids[members[0]])
    weight = weight_of(weights, frame, members)
    if len(members) > MEMBERS_RARELY_SUFFICE:
        merit = weight_of(weights, frame, members[: space.most_groups])
        return 3 * weight - merit - weights[frame.ids[members[0]]], GLANCE, 0
    scratch.fuel[0] -= 30 * len(members)
    return _best_member(scratch.tally, frame, at, weights, weight)


@compiled
def _best_member(tally: Array, frame: Frame, at: Position, weights: Array, weight: int) -> Bound:
    """The bound from any member that may do as well as the best that another guess could."""
    members, least, done, best = at.members, 2 * weight + 1, GLANCE, 0
    for guess in members:
        patterns = frame.table[guess // WIDTH, :, guess % WIDTH]
        cost, largest, visited = 2 * weight - weights[frame.ids[guess]], 0, 0
        if cost >= least:
            break
        while visited < len(members) and cost < least:
            size = tally[patterns[members[visited]]] + 1
            tally[patterns[members[visited]]], largest = size, max(largest, size)
            if size > 1:
                cost += weights[frame.ids[members[visited]]] if at.tries > 2 else IMPOSSIBLE
            visited += 1
        for i in range(visited):
            tally[patterns[members[i]]] = 0
        if cost < least:
            least, done, best = cost, EXACT if largest <= 2 else SCAN, int(frame.ids[guess])
    return min(least, 2 * weight), done, best


@compiled
def scan(
    space: Space, scratch: Scratch, frame: Frame, at: Position, allowed: Array, low: int, beta: int
) -> Bound:
    """From every guess, one move deep. The cost is known to be at least `low`."""
    weights, last_but_one = space.weights[int(at.count_losses)], at.tries == 2
    weight = weight_of(weights, frame, at.members)
    if last_but_one and not at.count_losses and len(at.members) > MEMBERS_RARELY_SUFFICE:
        found = _best_member(scratch.tally, frame, at, weights, weight)
        if found[1] == EXACT:
            return found
    some = weighed(scratch, frame, at.members, weights, not last_but_one)
    if at.count_losses:
        needed, enough = weight - beta + 1 if last_but_one else 1, weight
    elif last_but_one:
        needed = enough = weight
    else:
        needed, enough = 3 * weight - beta + 1, 3 * weight - low
    merit, guess = best_splitter(scratch, frame, some, allowed, max(needed, 1), enough)
    if not merit:  # nothing can beat beta, and it was quicker not to learn by how much
        return (IMPOSSIBLE, EXACT, 0) if last_but_one and not at.count_losses else (beta, PROBE, 0)
    is_exact = last_but_one or _leaves_only_pairs(scratch.tally, frame, at.members, guess)
    done, guess = EXACT if is_exact else SCAN, int(frame.ids[guess])
    if at.count_losses:  # with two tries, each group wins just its heaviest member
        return weight - merit if last_but_one else 0, done, guess
    return 3 * weight - merit, done, guess


@compiled
def _leaves_only_pairs(tally: Array, frame: Frame, members: Array, guess: int) -> bool:
    patterns, largest = frame.table[guess // WIDTH, :, guess % WIDTH], 0
    for a in members:
        tally[patterns[a]] += 1
    for a in members:
        largest, tally[patterns[a]] = max(largest, tally[patterns[a]]), 0
    return largest <= 2


@recursive
def split(
    space: Space, scratch: Scratch, frame: Frame, at: Position, guess: int
) -> tuple[int, int]:
    """List the groups that need thought, heaviest first, keeping their members in order.

    Returns how many there are, and the cost of the guess with each group at its floor.
    """
    column, members = frame.table[guess // WIDTH, :, guess % WIDTH], at.members
    patterns, tally, masses = scratch.patterns, scratch.tally, scratch.masses
    weights, groups = space.weights[int(at.count_losses)], scratch.groups[at.depth]
    for i in range(len(members)):  # apart from the rest, so that the loads from memory overlap
        patterns[i] = column[members[i]]
    for i in range(len(members)):
        tally[patterns[i]] += 1
        masses[patterns[i]] += weights[frame.ids[members[i]]]

    cost = count = start = 0
    for i in range(len(members)):
        pattern = patterns[i]
        size = tally[pattern]
        if size > 0:  # at its first member, a tally turns into ~position
            weight, heaviest = masses[pattern], weights[frame.ids[members[i]]]
            least = floor(size, weight, heaviest, at.tries - 1, at.count_losses)
            cost += least * (members[i] != guess) + weight * (not at.count_losses)
            if size > 2 and at.tries > 2:
                k = count
                while k > 0 and groups[k - 1, WEIGHT] < weight:
                    for field in range(GROUP_FIELDS):
                        groups[k, field] = groups[k - 1, field]
                    k -= 1
                groups[k, START], groups[k, SIZE], groups[k, WEIGHT] = start, size, weight
                groups[k, COST], groups[k, WORK] = least, GLANCE
                count += 1
            tally[pattern], masses[pattern] = ~start, 0
            start += size
        scratch.members[at.depth, ~tally[pattern]] = members[i]
        tally[pattern] -= 1
    for i in range(len(members)):
        tally[patterns[i]] = 0
    scratch.fuel[0] -= 100 + 15 * len(members)
    return count, cost
