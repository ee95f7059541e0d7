"""Lower bounds that need no search.

The cost of n members is the least, over guesses, of n plus the costs of the groups; the all-green
group is free. A group of m costs at least 2m - 1, so a guess costs at least 3n less its merit.
"""

from wordle_static.strategy.kernel.compiling import compiled
from wordle_static.strategy.kernel.lanes import WIDTH
from wordle_static.strategy.kernel.records import (
    EXACT,
    GLANCE,
    IMPOSSIBLE,
    PROBE,
    SCAN,
    Array,
    Bound,
    Frame,
    Position,
    Scratch,
    Space,
)
from wordle_static.strategy.kernel.scan import best_member, best_splitter, set_bonus

GROUP_FIELDS = 4
START, SIZE, COST, WORK = range(GROUP_FIELDS)
MEMBERS_RARELY_SUFFICE = 24


@compiled
def floor(size: int, tries: int, count_losses: bool) -> int:
    """From the size alone. It is exact for two members, or for one try."""
    if count_losses:
        return size - tries if tries <= 1 else 0
    return 2 * size - 1 if tries >= min(size, 2) else IMPOSSIBLE


@compiled
def glance(space: Space, scratch: Scratch, frame: Frame, at: Position) -> Bound:
    """From the members alone, which are legal in every mode."""
    n = len(at.members)
    if at.count_losses:
        return 0, EXACT if n <= at.tries else GLANCE, int(frame.ids[at.members[0]])
    if n > MEMBERS_RARELY_SUFFICE:
        return 3 * n - 1 - min(n, space.most_groups), GLANCE, 0
    scratch.fuel[0] -= 30 * n
    needed = n if at.tries == 2 else n - 1
    groups, guess = best_member(frame.table, at.members, needed, scratch.tally)
    return (3 * n - 1 - groups, EXACT, int(frame.ids[guess])) if groups else (2 * n, GLANCE, 0)


@compiled
def scan(scratch: Scratch, frame: Frame, at: Position, allowed: Array, beta: int) -> Bound:
    """From every guess, one move deep."""
    n, last_but_one = len(at.members), at.tries == 2
    groups, guess = best_member(frame.table, at.members, n, scratch.tally)
    if groups:
        return 0 if at.count_losses else 2 * n - 1, EXACT, int(frame.ids[guess])
    if at.count_losses:
        needed = n - beta + 1 if last_but_one else 1
    else:
        needed = n if last_but_one else 3 * n - beta + 1
    set_bonus(scratch, at.members, not last_but_one)
    merit, guess = best_splitter(scratch, frame, at.members, allowed, max(needed, 1))
    set_bonus(scratch, at.members, False)
    if not merit:  # nothing can beat beta, and it was quicker not to learn by how much
        return (IMPOSSIBLE, EXACT, 0) if last_but_one and not at.count_losses else (beta, PROBE, 0)
    done = EXACT if merit == n or last_but_one else SCAN
    if at.count_losses:  # with two tries, each group wins exactly one member
        return n - merit if last_but_one else 0, done, int(frame.ids[guess])
    return 3 * n - merit, done, int(frame.ids[guess])


@compiled
def split(scratch: Scratch, frame: Frame, at: Position, guess: int) -> tuple[int, int]:
    """List the groups that need thought, largest first, keeping their members in order.

    Returns how many there are, and the cost of the guess with each group at its floor.
    """
    column, members = frame.table[guess // WIDTH, :, guess % WIDTH], at.members
    patterns, tally, groups = scratch.patterns, scratch.tally, scratch.groups[at.depth]
    for i in range(len(members)):
        patterns[i] = column[members[i]]
        tally[patterns[i]] += 1

    cost = 0 if at.count_losses else len(members)
    count = start = 0
    for i in range(len(members)):
        pattern = patterns[i]
        size = tally[pattern]
        if size > 0:  # at its first member, a tally turns into ~position
            least = 0 if members[i] == guess else floor(size, at.tries - 1, at.count_losses)
            cost += least
            if size > 2 and at.tries > 2:
                k = count
                while k > 0 and groups[k - 1, SIZE] < size:
                    for field in range(GROUP_FIELDS):
                        groups[k, field] = groups[k - 1, field]
                    k -= 1
                groups[k, START], groups[k, SIZE] = start, size
                groups[k, COST], groups[k, WORK] = least, GLANCE
                count += 1
            tally[pattern] = ~start
            start += size
        scratch.members[at.depth, ~tally[pattern]] = members[i]
        tally[pattern] -= 1
    for i in range(len(members)):
        tally[patterns[i]] = 0
    scratch.fuel[0] -= 100 + 15 * len(members)
    return count, cost
