from wordle_static import Wordle

start = Wordle("ELECT", mode="hard").guess("PLATE")
SLIPS = ["CLOVE", "ELCET"]


def play(word: str) -> Wordle:
    return start.guess(word)  # note: [not-literal]


if __name__ == "__main__":
    start = Wordle("CRANE")
