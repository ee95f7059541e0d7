from wordle_static import Wordle

won = Wordle("ELECT").guess("ELECT").guess("PLATE")  # error: [game-over]
lost = (
    Wordle("ELECT", tries=2)
    .guess("PLATE")
    .guess("PLATX")  # error: [unknown-word]
    .guess("CLOVE")
    .guess("ELECT")  # error: [game-over]
)
