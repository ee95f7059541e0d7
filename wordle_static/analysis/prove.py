"""The theorems about the rules, as `prove` shows them."""

from wordle_static.smt.prove import LONGEST_SYMBOLIC_RUN, Outcome, Prover, Theorem

__all__ = ["Outcome", "Theorem", "caveats", "theorems"]


def theorems(length: int) -> list[Theorem]:
    """The theorems about words of this length, none of them proved yet."""
    return Prover(length).theorems()


def caveats(length: int) -> list[str]:
    """What the theorems of this length do not cover."""
    if length <= LONGEST_SYMBOLIC_RUN:
        return []
    return [
        f"Above {LONGEST_SYMBOLIC_RUN} letters the running code has too many paths, so the two "
        "theorems that equate it with the formulas are left out, and those about the modes are "
        "proved of formulas alone."
    ]
