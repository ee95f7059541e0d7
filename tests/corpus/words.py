from wordle_static import Wordle

game = (
    Wordle("ELECT")
    .guess("ELCET")  # error: [unknown-word]
    .guess("ELECTS")  # error: [wrong-length]
    .guess("")  # error: [wrong-length]
    .guess("EL3CT")  # error: [unknown-word]
    .guess(" plate ")
    .guess("ELECT")
)
