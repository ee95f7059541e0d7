"""What the solvers can say about a game: games in, frozen results out.

>>> from wordle_static import Wordle, analysis
>>> analysis.solve(Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")).likely
('forge', 'gorge', 'horde', 'rogue', 'rouge')

A result's attributes are its command's JSON keys, `str()` gives the command's text, and a notebook
draws it. Nothing here prints, and bad input is a `ValueError`. Z3 and Numba are loaded by the first
call that needs them.

The names in `__init__.pyi` are public. The modules behind them are private, and also serve the
front ends.
"""

import lazy_loader

# Each command would otherwise pay for defining the results of all the others.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
