"""A bot that always plays the first candidate. It times `guess` and `candidates`."""

from wordle_static import Wordle

if __name__ == "__main__":
    answers = Wordle().candidates(likely=True)
    games = [Wordle(target).guess("TARSE") for target in answers]
    guesses = 0
    for game in games:
        while game.status == "ongoing":
            game = game.guess(game.candidates()[0])
        guesses += len(game.rows)
    print(f"{len(games)} games, {guesses} guesses")
