"""Filling the pattern table, by the tile formula, for a block of guesses at a time."""

from wordle_static.search.kernel.compiling import entry_point
from wordle_static.search.kernel.lanes import WIDTH, equal, fill, greater, load, store
from wordle_static.search.kernel.records import Array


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
def measure(
    table: Array, members: Array, weights: Array, masses: Array, merits: Array, crowding: Array
) -> None:
    """For each column, its merit without any bonus, and the sum of its groups' squared weights.

    `masses` is all zero, and has an entry for every pattern.
    """
    for column in range(len(merits)):
        patterns = table[column // WIDTH, :, column % WIDTH]
        merit = squares = 0
        for a in members:
            mass, weight = masses[patterns[a]], weights[a]
            merit += weight * (mass == 0)
            squares += (2 * mass + weight) * weight
            masses[patterns[a]] = mass + weight
        if len(masses) < len(members):
            masses[:] = 0
        else:
            for a in members:
                masses[patterns[a]] = 0
        merits[column], crowding[column] = merit, squares


SIZES = 64
"""Groups of this size and over need not be told apart."""


@entry_point
def renumber(table: Array, numbers: Array, found: Array, groups: Array) -> None:
    """Number each column's patterns from 0, commonest first, and count them in `groups`.

    A scan then needs few bits to mark most of them. `numbers` is all zero, and has an entry for
    every pattern. `found` has two rows, each with `SIZES` more entries than there are answers.
    """
    patterns, starts = found[0], found[1, : SIZES + 1]
    for column in range(len(groups)):
        entries, count = table[column // WIDTH, :, column % WIDTH], 0
        for pattern in entries:
            patterns[count] = pattern
            count += numbers[pattern] == 0
            numbers[pattern] += 1
        starts[:] = 0
        for pattern in patterns[:count]:  # a counting sort
            starts[min(numbers[pattern], SIZES) - 1] += 1
        for size in range(SIZES - 1, -1, -1):
            starts[size] += starts[size + 1]
        for pattern in patterns[:count]:
            size = min(numbers[pattern], SIZES)
            numbers[pattern] = starts[size]
            starts[size] += 1
        for a in range(len(entries)):
            entries[a] = numbers[entries[a]]
        for pattern in patterns[:count]:
            numbers[pattern] = 0
        groups[column] = count
