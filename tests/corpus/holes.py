from wordle_static import Wordle

Wordle().guess("CRANE", "bybbg").guess(...)  # error: [hole]
