"""What could a friend have guessed? `wordle-static solve puzzles/holes.py` fills in the holes.

A hole is an error that says what fits. Delete a comment, and the editor offers to fill them in.
"""

from wordle_static import Wordle


def ask() -> None:  # in a function, since a hole raises when it is run
    friend = (
        Wordle("ELECT", mode="hard")
        .guess(..., "bybbb")  # type: ignore[hole]
        .guess("SLATE")
        .guess("F____", "bggyg")  # type: ignore[hole]
        .guess("ELECT")
    )
    print(friend)
