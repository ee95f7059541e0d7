"""Other Wordles, one module each, on the seam of `core.variant`."""

from wordle_static.core.variant import CLASSIC, Variant
from wordle_static.core.variants.absurdle import ABSURDLE
from wordle_static.core.variants.fibble import FIBBLE

VARIANTS: dict[str, Variant] = {each.name: each for each in (CLASSIC, ABSURDLE, FIBBLE)}
