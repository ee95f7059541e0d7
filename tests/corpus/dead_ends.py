from wordle_static import Wordle

clash = (
    Wordle()
    .guess("CRANE", "bbbbb")
    .guess("LEMON", "bgbbb")  # error: [contradiction]
    .guess("MOIST", "bbbbb")
)
order = Wordle().guess("TITLE", "byyyg")  # error: [contradiction]
nothing = Wordle().guess("FUZZY", "ggggb")  # error: [no-candidates]
