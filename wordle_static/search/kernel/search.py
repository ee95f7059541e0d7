"""Branch and bound.

`beta` is the cost to beat. A result under it is exact, and any other is a lower bound.
"""

import numpy as np

from wordle_static.search.kernel import IMPOSSIBLE
from wordle_static.search.kernel.bounds import (
    COST,
    MEMBERS_RARELY_SUFFICE,
    SIZE,
    START,
    WEIGHT,
    WORK,
    floor,
    glance,
    scan,
    split,
    weight_of,
)
from wordle_static.search.kernel.cache import key_of, recall, remember, with_clues
from wordle_static.search.kernel.compiling import entry_point, in_place, inlined, recursive
from wordle_static.search.kernel.families import largest_family, separate, sift
from wordle_static.search.kernel.frames import column_of, gathered, is_worth_gathering
from wordle_static.search.kernel.modes import clues_after, narrow
from wordle_static.search.kernel.outdone import drop_outdone
from wordle_static.search.kernel.records import (
    EXACT,
    GLANCE,
    NORMAL,
    PROBE,
    SCAN,
    Array,
    Bound,
    Frame,
    Position,
    Scratch,
    Space,
)
from wordle_static.search.kernel.scan import COLUMN_BITS, shortlist, weighed

_WORTH_COMPARING = 8
_TRIES_FOR_ANY_FAMILY = 4


@in_place
def _may_be_trapped(space: Space, size: int, tries: int) -> bool:
    """Whether a probe is worth its time. In normal mode, four tries win nearly any family."""
    return size > tries > 2 and (space.mode != NORMAL or tries < _TRIES_FOR_ANY_FAMILY)


@in_place
def _stopped(space: Space, scratch: Scratch) -> bool:
    return bool(space.stop[0] or scratch.fuel[0] < 0)


@inlined
def _find_cost(
    space: Space, scratch: Scratch, frame: Frame, at: Position, guess: int, beta: int
) -> int:
    """The cost of one guess. Each pass works harder on the groups, until the sum reaches `beta`.

    To raise a group's bound a little is far cheaper than to find its cost. So at the root, where
    groups are large, one pass asks each for little more than its share of what is still missing.
    """
    count, cost = split(space, scratch, frame, at, guess)
    groups, unsettled = scratch.groups[at.depth, :count], 0
    shares = at.depth == 0 and beta < IMPOSSIBLE and not at.count_losses
    for step in range((EXACT + 1 + shares) * count):
        if cost >= beta:
            break
        stage, k = divmod(step, count)
        work = min(stage, EXACT)
        # Large groups are the likeliest to be lost. Small ones raise a total for the least work.
        group = groups[k if work <= PROBE or (work == EXACT and at.count_losses) else count - 1 - k]
        if group[WORK] == EXACT:
            continue
        if work == PROBE and not _may_be_trapped(space, group[SIZE], at.tries - 1):
            continue
        missing = beta - cost
        if shares and stage == EXACT:
            missing = min(missing, 1 + (missing + missing // 5) * group[WEIGHT] // unsettled)
            unsettled -= group[WEIGHT]
        members = scratch.members[at.depth, group[START] : group[START] + group[SIZE]]
        inside = Position(members, at.tries - 1, at.count_losses, at.depth + 1, int(guess))
        bound, done, _ = _bound(space, scratch, frame, inside, group[COST] + missing, work)
        cost += max(bound - group[COST], 0)
        group[COST], group[WORK] = max(bound, group[COST]), done
        unsettled += group[WEIGHT] if work == SCAN and done != EXACT else 0
    return min(cost, IMPOSSIBLE)


@inlined
def _probe(space: Space, scratch: Scratch, frame: Frame, at: Position, losses: int) -> int:
    """The weight that is sure to be lost, counted up to `losses`.

    A strategy loses at least what it would on some families, each taken alone. Those are small,
    and many positions share them, so the cache mostly knows.
    """
    rows, rest, lost = scratch.family[at.depth], at.members, 0
    while lost < losses:
        size, place, number = largest_family(space, scratch, frame, rest)
        if size <= at.tries or size == len(at.members):
            break
        separate(space.families[place], number, frame, rest, rows)
        rest = rows[1, : len(rest) - size]
        # `True` and `EXACT` as literals would have `_bound` compiled once more.
        family = Position(rows[0, :size], at.tries, size > 0, at.depth, at.last)
        lost += _bound(space, scratch, frame, family, losses - lost, int(np.int64(EXACT)))[0]
    return lost


@inlined
def _expand(
    space: Space,
    scratch: Scratch,
    frame: Frame,
    at: Position,
    allowed: Array,
    known: Bound,
    beta: int,
) -> Bound:
    """Try the guesses. The most promising is often the best, and else it shortens the list."""
    weights, (least, _, guess) = space.weights[int(at.count_losses)], known
    weight = weight_of(weights, frame, at.members)
    hopeless = weight + 1 if at.count_losses else weight * at.tries + 1
    best = limit = min(beta, hopeless)
    queue, length, tried, promising = scratch.queue[at.depth], 1, 0, column_of(frame, guess)
    while tried < length and best > least and not _stopped(space, scratch):
        candidate, is_hopeful = promising, True
        if tried > 0:
            merit, candidate = divmod(queue[tried - 1], 1 << COLUMN_BITS)
            is_hopeful = candidate != promising and (at.count_losses or 3 * weight - merit < best)
        if is_hopeful:
            found = _find_cost(space, scratch, frame, at, candidate, best)
            if found < best:
                best, guess = found, int(frame.ids[candidate])
        if tried == 0 and best > least and space.breadth != 1:
            merit, losses = 3 * weight - best + 1, 1
            if at.count_losses:
                merit, losses = 0, (best - 1) // weights[frame.ids[at.members[-1]]] + 1
            some = weighed(scratch, frame, at.members, weights, True)
            listed = shortlist(scratch, frame, some, allowed, merit, queue)
            listed = sift(space, scratch, frame, at, allowed, queue[:listed], losses)
            if space.mode == NORMAL and listed >= _WORTH_COMPARING:
                work = scratch.tally, scratch.holders
                scratch.fuel[0] -= 30 * (listed + len(at.members))
                listed = drop_outdone(space.traits, frame.ids, at.members, queue[:listed], *work)
            length += min(listed, space.breadth) if space.breadth else listed
        tried += 1
    if best == hopeless:
        return IMPOSSIBLE, EXACT, guess
    return best, EXACT if best < limit else SCAN, guess


@recursive
def _bound(
    space: Space, scratch: Scratch, frame: Frame, at: Position, beta: int, work: int
) -> Bound:
    """Bound the cost of a position, with as much work as is asked for and no more."""
    n, depth, target = len(at.members), at.depth, int(np.int64(at.members[0]))
    if n <= 2 or at.tries <= 1:
        weights, guess = space.weights[int(at.count_losses)], int(frame.ids[target])
        weight = weight_of(weights, frame, at.members)
        return floor(n, weight, weights[guess], at.tries, at.count_losses), EXACT, guess
    if _stopped(space, scratch):
        return IMPOSSIBLE, GLANCE, 0
    scratch.fuel[0] -= 150 + 2 * n
    at = Position(at.members, min(at.tries, n), at.count_losses, depth, at.last)
    key = key_of(space, frame, at)
    cost, done, guess = recall(space.cache, key)
    if cost < 0:
        cost, done, guess = glance(space, scratch, frame, at)
        if n <= MEMBERS_RARELY_SUFFICE:
            remember(space.cache, key, (cost, done, guess), 1)
    if space.mode != NORMAL and done != EXACT and cost < beta:
        if depth:
            before = scratch.clues[depth - 1]
            scratch.clues[depth] = clues_after(space.mode, frame.letters, before, at.last, target)
        key = with_clues(key, scratch.clues[depth])
        known = recall(space.cache, key)
        if known[0] >= 0:
            cost, done, guess = known
    if work <= done or cost >= beta:
        return cost, done, guess

    if done == GLANCE and _may_be_trapped(space, n, at.tries):
        lost = _probe(space, scratch, frame, at, beta if at.count_losses else 1)
        if _stopped(space, scratch):
            return IMPOSSIBLE, GLANCE, 0
        cost, done = (IMPOSSIBLE, EXACT) if lost and not at.count_losses else (cost + lost, PROBE)
        remember(space.cache, key, (cost, done, guess), 2)
    if work == PROBE or cost >= beta:
        return cost, done, guess

    allowed = scratch.allowed[0 if space.mode == NORMAL else depth]
    if space.mode != NORMAL and depth:
        above = scratch.allowed[depth - 1]
        legal = narrow(space.mode, frame.letters, above, at.last, target, allowed)
        scratch.fuel[0] -= 40 * len(frame.table)
        if is_worth_gathering(frame, n, legal, work):
            frame = gathered(scratch, frame, at, legal)
            at = Position(space.everyone[:n], at.tries, at.count_losses, depth, at.last)
    if done < SCAN:
        scanned, done, guess = scan(space, scratch, frame, at, allowed, cost, beta)
        cost = max(cost, scanned)
        remember(space.cache, key, (cost, done, guess), n)
    if work <= done or cost >= beta:
        return cost, done, guess

    found = _expand(space, scratch, frame, at, allowed, (cost, done, guess), beta)
    if _stopped(space, scratch):
        return IMPOSSIBLE, GLANCE, 0
    remember(space.cache, key, found, 4 * n)
    return found


@inlined
def _find_sum(
    space: Space, scratch: Scratch, frame: Frame, at: Position, ends: Array, guess: int, beta: int
) -> int:
    """The cost of a guess that is played alike in several positions, which divide the members."""
    cost = 0
    for settling in range(len(ends) == 1, 2):  # first, every position is taken at its floor
        for k in range(len(ends)):
            if cost >= beta:
                break
            members = at.members[ends[k - 1] if k else 0 : ends[k]]
            one = Position(members, at.tries, at.count_losses, at.depth, at.last)
            least = split(space, scratch, frame, one, guess)[1] if len(ends) > 1 else 0
            if settling:
                cost += _find_cost(space, scratch, frame, one, guess, beta - cost + least) - least
            else:
                cost += least
    return min(cost, IMPOSSIBLE)


@entry_point
def run(
    space: Space,
    scratch: Scratch,
    frame: Frame,
    at: Position,
    ends: Array,
    beta: int,
    guesses: Array,
    costs: Array,
) -> int:
    """Cost `guesses` until a stop, or until the fuel is spent. Returns how many were costed.

    An entry of -1 asks for the best guess, and is replaced by it. The position's legal guesses and
    clues are in the first rows of `scratch`. `ends` is as in `_find_sum`.
    """
    for i in range(len(guesses)):
        if guesses[i] < 0:
            costs[i], _, guesses[i] = _bound(space, scratch, frame, at, beta, int(np.int64(EXACT)))
        else:
            costs[i] = _find_sum(space, scratch, frame, at, ends, guesses[i], beta)
        if _stopped(space, scratch):
            return i
    return len(guesses)
