"""Import, `check`, `solve`, `prove` and the mypy plugin."""

import itertools
import random
import shutil
from pathlib import Path

from harness import FLOOR, PROGRAM, PYTHON, Work, game_source, process, race, report, scratch_folder
from wordle_static.core import wordlist

HEADER = "from wordle_static import Wordle\n"
BOT = str(Path(__file__).with_name("bot.py").absolute())
FEW, MANY = ["crane=bggbg", "grave=bggbg", "trade=bggbg", "brake=bggbg"], ["crane=bbbbb"]


def commands() -> None:
    floor = process(*FLOOR)
    Path("game.py").write_text(HEADER + game_source())
    works = {
        "import a puzzle": (process(PYTHON, "-c", "import game"), "0.5"),
        "check, one game": (process(*PROGRAM, "check", "game.py"), "2"),
        "solve, few words": (process(*PROGRAM, "solve", *FEW), "2"),
        "solve, many words": (process(*PROGRAM, "solve", *MANY), "2"),
    }
    baseline, *costs = race([floor, *(work for work, _ in works.values())], 21)
    for (name, (_, target)), cost in zip(works.items(), costs, strict=True):
        report(name, cost, baseline, target)
    report("prove", race([process(*PROGRAM, "prove")], 3)[0], baseline)


def bot() -> None:
    floor = process(*FLOOR)
    cost, baseline = race([process(PYTHON, BOT), floor], 5)
    assert cost.output.startswith("3158 games")
    report("a bot plays every answer", cost, baseline)


def explanations() -> None:
    first = [*PROGRAM, "solve", "crane=bybbg", "moist=bgbbb"]
    plain, clash = race(
        [process(*first, "forge=bgyyg"), process(*first, "forge=bgyyb", expect=[1])], 21
    )
    report("solve with a clash and repairs, to plain", clash, plain, "1.5")


def many_games() -> None:
    chance, likely = random.Random(1), wordlist.shipped().of_length(5).likely
    for count in (1, 1000, 10_000):
        picks = (chance.sample(likely, 7) for _ in range(count))
        games = (game_source(target, guesses) for target, *guesses in picks)
        Path(f"games_{count}.py").write_text(HEADER + "".join(games))
    one, thousand, more = race(
        [process(*PROGRAM, "check", f"games_{n}.py") for n in (1, 1000, 10_000)], 5
    )
    report("check, 1,000 games, to one", thousand, one, "10")
    report("check, 10,000 games, to 1,000", more, thousand, "12")


def followed_games() -> None:
    """Games that are played by a helper's loop."""
    chance, likely = random.Random(1), wordlist.shipped().of_length(5).likely
    helper = "def play(game, words):\n for w in words:\n  game = game.guess(w)\n return game\n"
    for count in (1000, 10_000):
        picks = (chance.sample(likely, 7) for _ in range(count))
        games = (f"game = play(Wordle({target!r}), {guesses})\n" for target, *guesses in picks)
        Path(f"loops_{count}.py").write_text(HEADER + helper + "".join(games))
    few, more = race([process(*PROGRAM, "check", f"loops_{n}.py") for n in (1000, 10_000)], 3)
    assert "no errors. Z3 verified 60,000 rows" in more.output
    report("check, 10,000 looped games, to 1,000", more, few, "12")


def write_project(files: int) -> None:
    """Typed modules that import each other in a tree. One in 25 plays a game, as does game.py."""
    function = (
        'def step_{n}(items: list[str], label: str = "total") -> dict[str, int]:\n'
        "    counts = collections.Counter(os.path.basename(item) for item in items)\n"
        "    return {{label: sum(counts.values()) + {n}, **counts}}\n\n\n"
    )
    Path("project").mkdir()
    for number in range(files - 1):
        imports = "import collections\nimport os\n"
        imports += f"from project import module_{(number - 1) // 3}\n" if number else ""
        game = HEADER + game_source() if number % 25 == 24 else ""
        code = "".join(function.format(n=n) for n in range(5))
        Path(f"project/module_{number}.py").write_text(imports + code + game)
    Path("project/__init__.py").touch()


def plugin() -> None:
    Path("with.ini").write_text("[mypy]\ncache_dir = with\nplugins = wordle_static.mypy_plugin\n")
    Path("without.ini").write_text("[mypy]\ncache_dir = without\n")
    write_project(250)
    edits = itertools.count()

    def compare(title: str, paths: list[str], edited: Path | None, target: str = "") -> None:
        def mypy(name: str) -> Work:
            def before() -> None:
                if edited:
                    edited.write_text(f"{edited.read_text()}# {next(edits)}\n")
                else:
                    shutil.rmtree(name, ignore_errors=True)

            command = PYTHON, "-m", "mypy", "--config-file", f"{name}.ini", *paths
            return process(*command, before=before)

        ours, baseline = race([mypy("with"), mypy("without")], 21 if edited else 7)
        assert "KNOLL" in ours.output
        report(f"mypy {title}, to no plugin", ours, baseline, target)

    (game := Path("game.py")).write_text(HEADER + game_source())
    compare("cold", ["game.py"], None, "1.12")
    compare("after an edit", ["game.py"], game)
    everything = ["game.py", "project"]
    compare("on 250 files, cold", everything, None, "1.12")
    compare("on 250, a module edited", everything, Path("project/module_200.py"), "1.15")
    compare("on 250, a game edited", everything, game, "1.15")


if __name__ == "__main__":
    with scratch_folder():
        for benchmark in (commands, bot, explanations, many_games, followed_games, plugin):
            benchmark()
