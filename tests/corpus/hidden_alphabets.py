from wordle_static import Wordle


def play(game: Wordle, words: list[str]) -> Wordle:
    for word in words:
        game = game.guess(word)  # note: [not-literal]
    return game


def add_up(game: Wordle, sums: list[str]) -> Wordle:
    return game.guess(sums[-1])  # note: [not-literal]


first = Wordle("ELECT").guess("ELCET")  # error: [unknown-word]
korean = ["바람"]
korean.append("가을")
a = play(Wordle("하늘", words=["하늘", "바람"], alphabet="ko"), korean)
sums = ["12+35=47"]
sums.append("12+35=48")
b = add_up(Wordle("96/8-9=3", words=["12+35=47", "96/8-9=3"], alphabet="symbols"), sums)
