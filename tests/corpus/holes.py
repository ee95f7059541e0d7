from wordle_static import Wordle

asks = Wordle().guess("CRANE", "bybbg").guess(...)  # error: [hole]
earns = Wordle("ELECT", mode="hard").guess("PLATE").guess("c___e", "ygbby")  # error: [hole]
short = Wordle("ELECT").guess("C__E", "ygbb")  # error: [wrong-length]
marks = Wordle("ELECT").guess(..., "ygbbq")  # error: [bad-feedback]
late = Wordle("ELECT").guess("ELECT").guess(...)  # error: [game-over]
