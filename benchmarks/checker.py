"""The checker on real code: how often it speaks without a game, and is silent with a bad one.

`python benchmarks/checker.py N` takes every Nth file, and by default all.
"""

import ast
import random
import sys
import sysconfig
import warnings
from collections import Counter
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from wordle_static.check import Project, check_text

STANDARD = Path(sysconfig.get_path("stdlib"))
DEPENDENCIES = "click dateutil llvmlite lsprotocol mypy numba numpy platformdirs pygls rich"
DEPENDENCIES += " textual wcmatch wcwidth z3"
IMPORT = "from wordle_static import Wordle"  # without it, a file would not even be walked
# Each gives the value of the expression that it replaces, and plays a non-word on the way.
MUTATIONS = [
    '(Wordle("ELECT").guess("{}"), HERE)[1]',
    '([Wordle("ELECT").guess(each) for each in set(["{}"])], HERE)[1]',
    '((lambda game, word: game.guess(word))(Wordle("ELECT"), "{}"), HERE)[1]',
]


def parsed(paths: list[Path], step: int) -> Iterator[tuple[Path, ast.Module]]:
    for path in sorted(paths)[::step]:
        try:
            yield path, ast.parse(path.read_bytes())
        except (SyntaxError, ValueError):  # some tests are of bad syntax
            continue


def without_games(name: str, paths: list[Path], step: int) -> None:
    project, files, findings = Project(), 0, 0
    for path, tree in parsed(paths, step):
        files += 1
        for found in check_text(f"{ast.unparse(tree)}\n{IMPORT}", str(path), project).diagnostics:
            findings += 1
            print(f"  {path.name}: {found.code}: {found.message}")
    print(f"{name}: {findings} findings in {files:,} files", flush=True)


class Mutator(ast.NodeTransformer):
    """Puts a bad guess at one in a hundred of the places where a variable is read."""

    def __init__(self, chance: random.Random) -> None:
        self.chance, self.words = chance, list[str]()

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if not isinstance(node.ctx, ast.Load) or self.chance.random() > 0.01:
            return node
        self.words.append(word := "QZ" + "".join(self.chance.choices("BCDFGHJKLMNPRSTVWX", k=3)))
        code = self.chance.choice(MUTATIONS).format(word).replace("HERE", node.id)
        return ast.parse(code, mode="eval").body

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        return node  # a pattern can hold no call


def with_bad_guesses(paths: list[Path], step: int) -> None:
    project, chance, outcomes = Project(), random.Random(1), Counter[str]()
    for path, tree in parsed(paths, step):
        mutator = Mutator(chance)
        tree.body = [each for each in tree.body if getattr(each, "module", "") != "__future__"]
        text = ast.unparse(mutator.visit(tree))
        report = check_text(f"{IMPORT}\n{text}", str(path), project)
        said = {line: found.diagnostic for found in report.reported() for line in found.lines}
        for word in mutator.words if report.parsed else ():
            line = text.count("\n", 0, text.index(word)) + 2
            outcomes[said[line].code.severity if line in said else "nothing"] += 1
            if line not in said:
                print(f"  {path.name}: {report.source.lines[line - 1].strip()[:150]}")
    print(f"bad guesses in the standard library's tests: {dict(outcomes)}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    every = int(sys.argv[1]) if sys.argv[1:] else 1
    library = [path for path in STANDARD.rglob("*.py") if "site-packages" not in path.parts]
    tests = [path for path in library if path.is_relative_to(STANDARD / "test")]
    origins = (spec.origin for name in DEPENDENCIES.split() if (spec := find_spec(name)))
    files = [path for each in filter(None, origins) for path in Path(each).parent.rglob("*.py")]
    with_bad_guesses(tests, every * 4)
    without_games("the standard library", list(set(library) - set(tests)), every)
    without_games("our dependencies", [path for path in files if "tests" not in path.parts], every)
