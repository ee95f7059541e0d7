"""Copying what is left of a position into a table of its own.

In the hard modes few guesses stay legal, and those are scattered over all the blocks. Gathered,
they fill a block or two, which everything below the position then scans instead.
"""

from wordle_static.search.kernel.compiling import compiled
from wordle_static.search.kernel.lanes import WIDTH, largest, load
from wordle_static.search.kernel.records import EXACT, Frame, Position, Scratch


@compiled
def is_worth_gathering(frame: Frame, members: int, legal: int, work: int) -> bool:
    """A frame is at most half the size of the last, so one more table's worth holds them all."""
    blocks = len(frame.table)
    return 2 * _blocks_for(legal) <= blocks and (work == EXACT or members * blocks > 4 * legal)


@compiled
def gathered(scratch: Scratch, frame: Frame, at: Position, legal: int) -> Frame:
    """A frame of the members and the `legal` guesses. `scratch.allowed` is changed to match."""
    members, depth = at.members, at.depth
    n, length, blocks = len(members), frame.letters.shape[1], _blocks_for(legal)
    allowed, columns, count = scratch.allowed[depth], scratch.unsorted, n
    for i in range(n):
        columns[i], allowed[members[i]] = members[i], 0
    for block in range(len(frame.table)):
        if largest(load(allowed, block)):
            for column in range(block * WIDTH, (block + 1) * WIDTH):
                columns[count] = column
                count += allowed[column]

    middle = frame.end + blocks * n * WIDTH
    end = middle + blocks * length * WIDTH
    table = scratch.pool[frame.end : middle].reshape(blocks, n, WIDTH)
    letters = scratch.pool[middle:end].reshape(blocks, length, WIDTH)
    ids, ceilings = scratch.ids[depth, :count], scratch.ceilings[depth, :blocks]
    for column in range(count):
        block, lane = column // WIDTH, column % WIDTH
        old_block, old_lane = columns[column] // WIDTH, columns[column] % WIDTH
        for i in range(n):
            table[block, i, lane] = frame.table[old_block, members[i], old_lane]
        for place in range(length):
            letters[block, place, lane] = frame.letters[old_block, place, old_lane]
        ids[column] = frame.ids[columns[column]]
        ceilings[block] = max(frame.ceilings[old_block], ceilings[block] if lane else 0)
    for column in range(blocks * WIDTH):
        allowed[column] = column < count
    scratch.fuel[0] -= 100 * len(frame.table) + legal * (n + 8)
    return Frame(table, letters, ids, ceilings, end)


@compiled
def _blocks_for(columns: int) -> int:
    return (columns + WIDTH - 1) // WIDTH


@compiled
def column_of(frame: Frame, wanted: int) -> int:
    """Where a frame has one of the arena's columns."""
    column = wanted if wanted < len(frame.ids) and frame.ids[wanted] == wanted else 0
    while frame.ids[column] != wanted:
        column += 1
    return column
