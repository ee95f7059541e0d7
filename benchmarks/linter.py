"""What the warnings about play cost, beside a plain `check`."""

import random
import re
from pathlib import Path

from harness import PROGRAM, game_source, process, race, report, scratch_folder
from wordle_static import Wordle
from wordle_static.core import wordlist

HEADER = "from wordle_static import Wordle\n"
QUICK = "repeated-guess,wasted-guess,ignored-clue"
TRAP = 'game = Wordle("WIGHT", mode="hard").guess("CRANE").guess("LIGHT")\n'
OPENERS = ["CRANE", "SLATE", "ADIEU", "STARE", "AUDIO"]


def casual_games(count: int, mode: str) -> str:
    """Games of a player who opens with a popular word, and then guesses any likely candidate."""
    chance, lines = random.Random(1), []
    for target in chance.sample(wordlist.shipped().of_length(5).likely, count):
        game = Wordle(target).guess(chance.choice(OPENERS))
        while game.status == "ongoing":
            game = game.guess(chance.choice(game.candidates(likely=True)))
        calls = "".join(f'.guess("{row.word}")' for row in game.rows)
        lines.append(f'game = Wordle("{target}", mode="{mode}"){calls}\n')
    return "".join(lines)


def compare(name: str, games: str, select: str, rounds: int) -> None:
    Path("games.py").write_text(HEADER + games)
    command = [*PROGRAM, "check", "games.py"]
    ours, plain = race([process(*command, "--select", select), process(*command)], rounds)
    report(name, ours, plain)
    warnings = len(re.findall(r"(?m)^warning", ours.output))
    unsettled = re.search(r"could not settle (\d+)", ours.output)
    guesses = games.count(".guess")
    print(
        f"  of {guesses} guesses, {warnings} warned of, "
        f"{unsettled[1] if unsettled else 0} unsettled"
    )


if __name__ == "__main__":
    with scratch_folder():
        compare("the quick warnings, one game", game_source(), QUICK, 11)
        compare("the quick warnings, 1,000 games", casual_games(1000, "normal"), QUICK, 3)
        compare("can-lose, walking into _IGHT", TRAP, "can-lose", 3)
        for mode in ("normal", "hard"):
            compare(f"can-lose, 30 games in {mode} mode", casual_games(30, mode), "can-lose", 1)
