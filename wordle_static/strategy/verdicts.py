"""What a review says, and how it is laid out. Importing this loads no kernel."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle_static.core.feedback import Feedback, Palette, Row
from wordle_static.core.letters import upper

REVIEW_BUDGET = 3


class Rating(NamedTuple):
    word: str
    feedback: Feedback
    remaining: int
    """Candidates after this row."""
    likely: int
    best: str
    skill: int
    luck: int
    exact: bool


def verdict_table(verdicts: Sequence[Rating], palette: Palette | None) -> list[str]:
    """Without a palette it leaves the marks out, for where the board is already in view."""
    if not verdicts:
        return ["There is no guess to review yet."]
    length = len(verdicts[0].word)
    board = length + {None: 0, Palette.ASCII: 1 + length}.get(palette, 1 + 2 * length)
    lines = [f"{'':{board}}   left  likely  {'best':{length}}  skill  luck"]
    for v in verdicts:
        skill = f"{'' if v.exact else '~'}{v.skill}"
        row = Row(v.word, v.feedback).draw(palette) if palette else upper(v.word)
        lines.append(
            f"{row} {v.remaining:6,} {v.likely:7,}  {upper(v.best)}  {skill:>5} {v.luck:5}"
        )
    return lines + ([] if all(v.exact for v in verdicts) else ["~ marks an estimate."])
