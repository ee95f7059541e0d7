from wordle_static import Wordle

claimed = Wordle("ELECT").guess("PLATE", "⬜🟩⬜🟨🟨").guess("CLOVE", "🟨🟩⬜⬜⬜")  # error: [wrong-feedback]
helper = (
    Wordle()
    .guess("CRANE")  # error: [bad-feedback]
    .guess("CRANE", "bybb")  # error: [bad-feedback]
    .guess("CRANE", "bybbq")  # error: [bad-feedback]
    .guess("CRANE", "B Y . 0 G")
    .guess(feedback="⬛🟧⬛⬛⬛", word="MOIST")
)
