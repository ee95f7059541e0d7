"""Filling the pattern table, by the tile formula, for a block of guesses at a time."""

from wordle_static.strategy.kernel.compiling import entry_point
from wordle_static.strategy.kernel.lanes import WIDTH, equal, fill, greater, load, store
from wordle_static.strategy.kernel.records import Array


@entry_point
def fill_table(table: Array, guesses: Array, answers: Array, work: Array) -> None:
    """A pattern is feedback in base 3, first tile lowest: 0 grey, 1 yellow, 2 green.

    Letters are numbers from 1. `work` has a row of lanes for each pair of places, and more.
    """
    length = guesses.shape[1]
    stride = length + 2  # for each tile: the letter it looks for in each place, its own, its rivals
    for block in range(len(table)):
        for lane in range(WIDTH):
            guess = guesses[block * WIDTH + lane]
            for i in range(length):
                rivals = 0
                for p in range(length):
                    same = guess[p] == guess[i]
                    rivals += same and p < i
                    work[i * stride + p, lane] = 0 if same and p >= i else guess[i]
                work[i * stride + length, lane] = guess[i]
                work[i * stride + length + 1, lane] = rivals

        for a in range(len(answers)):
            pattern, weight = fill(table, 0), 1
            for i in range(length):
                copies = fill(table, 0)
                for p in range(length):
                    copies = copies - equal(load(work, i * stride + p), fill(table, answers[a, p]))
                green = equal(load(work, i * stride + length), fill(table, answers[a, i]))
                coloured = green | greater(copies, load(work, i * stride + length + 1))
                pattern = pattern + (green & fill(table, weight)) + (coloured & fill(table, weight))
                weight *= 3
            store(table, block * len(answers) + a, pattern)


@entry_point
def measure(table: Array, members: Array, tally: Array, groups: Array, crowding: Array) -> None:
    """For each column, how many groups it makes, and the sum of their squared sizes."""
    for column in range(len(groups)):
        patterns = table[column // WIDTH, :, column % WIDTH]
        count = squares = 0
        for a in members:
            size = tally[patterns[a]]
            count += size == 0
            squares += 2 * size + 1
            tally[patterns[a]] = size + 1
        for a in members:
            tally[patterns[a]] = 0
        groups[column], crowding[column] = count, squares


@entry_point
def renumber(table: Array, numbers: Array, found: Array, groups: Array, crowding: Array) -> None:
    """Number each column's patterns from 0 up, so that a scan needs few bits to mark them.

    On the way it does what `measure` would for all the answers. `numbers` is all zero, and has an
    entry for every pattern. `found` has two rows, each with an entry for every answer.
    """
    patterns, sizes = found[0], found[1]
    for column in range(len(groups)):
        entries, count = table[column // WIDTH, :, column % WIDTH], 0
        for a in range(len(entries)):
            number = numbers[entries[a]] - 1
            if number < 0:
                patterns[count], sizes[count], number = entries[a], 0, count
                count += 1
                numbers[entries[a]] = count
            entries[a] = number
            sizes[number] += 1
        groups[column], crowding[column] = count, 0
        for number in range(count):
            numbers[patterns[number]] = 0
            crowding[column] += sizes[number] * sizes[number]
