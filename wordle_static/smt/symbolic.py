"""Running a real scorer on symbolic letters, to get its whole behaviour as one SMT-LIB term.

The letters of the guess are the numbers of its shape, and those of the target are the variables
t0, t1 and so on. Each `==` that involves a variable forks the run.
"""

from collections.abc import Callable, Sequence

Scorer = Callable[[Sequence[object], Sequence[object]], str]
_Question = tuple[str, str]


class _Run:
    """One path through the scorer. It follows the answers given, and then says yes."""

    def __init__(self, script: list[bool]) -> None:
        self.answers = script
        self.questions: list[_Question] = []
        self._known: dict[_Question, bool] = {}
        self._equals: dict[str, str] = {}

    def equal(self, one: str, other: str) -> bool:
        one, other = self._equals.get(one, one), self._equals.get(other, other)
        if one == other or (one.isdigit() and other.isdigit()):
            return one == other
        question = (one, other) if one < other else (other, one)  # a number sorts first
        if question not in self._known:
            if len(self.questions) == len(self.answers):
                self.answers.append(True)
            self._known[question] = self.answers[len(self.questions)]
            self.questions.append(question)
            if self._known[question]:
                self._equals[question[1]] = question[0]
        return self._known[question]


class _Letter:
    """Comparable and nothing more. It has no hash, so a scorer cannot get around the forks."""

    __slots__ = ("name", "run")

    def __init__(self, name: str, run: _Run) -> None:
        self.name, self.run = name, run

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Letter) and self.run.equal(self.name, other.name)


def decision_tree(scorer: Scorer, shape: Sequence[int]) -> str:
    """A nest of `ite`s whose leaves are feedback, such as `gybbg`, found by a depth-first walk."""
    parts: list[str] = []
    script: list[bool] = []
    while True:
        given, run = len(script), _Run(script)
        guess = [_Letter(str(letter), run) for letter in shape]
        feedback = scorer(guess, [_Letter(f"t{p}", run) for p in range(len(shape))])
        parts += [f"(ite (= {one} {other})" for one, other in run.questions[given:]]
        parts.append(feedback)
        while script and not script[-1]:  # both sides of that question are done
            script.pop()
            parts.append(")")
        if not script:
            return " ".join(parts)
        script[-1] = False
