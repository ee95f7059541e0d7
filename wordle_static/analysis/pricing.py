"""Where released pickles look for `PricedGuess`."""

from wordle_static.analysis.advising import PricedGuess

__all__ = ["PricedGuess"]
