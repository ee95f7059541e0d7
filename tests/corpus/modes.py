from wordle_static import Wordle

twice = (
    Wordle(mode="hard")
    .guess("ALLEY", "byybb")
    .guess("SLOWS", "bybbb")  # error: [hard-mode]
)
hard = Wordle("TOAST", mode="hard").guess("CRANE").guess("CRANK").guess("CRANK")
ultra = Wordle("TOAST", mode="ultra").guess("CRANE").guess("CRANK")  # error: [hard-mode]
