"""The referee: it hands the calls that start a game or guess in it to the rules."""

import ast
import os
from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

from wordle_static.check.report import Step
from wordle_static.check.walk.operations import UNKNOWN, plain
from wordle_static.check.walk.reporter import ByParameter, Reporter
from wordle_static.check.walk.state import State
from wordle_static.check.walk.values import (
    AnyGame,
    Arguments,
    Constant,
    ExactGame,
    Given,
    Guess,
    Imported,
    Items,
    Site,
    UnknownRows,
    Value,
    escape,
    without_rows,
)
from wordle_static.core import rules
from wordle_static.core.diagnostics import Code, Edit, Fix, InputError, Problem, Span
from wordle_static.core.prose import listed, printable
from wordle_static.core.setup import MOST_BOARDS
from wordle_static.files import lists
from wordle_static.files.options import BOARDS, CLASSES, LISTS, Start, start_class

_WAYS: dict[str, Start] = {"": "target", ".sealed": "token", ".random": "seed"}
STARTS = {
    f"wordle_static.{name}{method}": (name, start)
    for name, (variant, _) in CLASSES.items()
    for method, start in _WAYS.items()
    if variant.has_target or not method
}
_MORE_TARGETS = [f"target {n}" for n in range(2, MOST_BOARDS + 1)]
_IN_TYPES = "wordle_static.typelevel.Wordle"
_SEAL, _HIDE = "wordle_static.seal", "wordle_static.typelevel.hide"
_WORK_OF_A_MOVE = 10


class _Hidden(NamedTuple):
    """A target that has been through `hide`. Its game is a sealed one."""

    token: str


class Referee:
    def __init__(self, state: State, unsaved: Mapping[str, str]) -> None:
        self._state, self._report, self.reporter = state, state.report, Reporter(state)
        self._unsaved = unsaved
        self._last_guess: ast.expr | None = None
        self.moves = 0

    def knows(self, name: str) -> bool:
        return name in STARTS or name in (_IN_TYPES, _SEAL, _HIDE)

    def call(self, name: str, arguments: Arguments, node: ast.expr) -> Value:
        self.moves += 1
        first, rest = (arguments.positional or [Given(node, None)])[0], arguments.positional[1:]
        if name in (_SEAL, _HIDE):
            token = self._seal(plain(first.value), arguments, node)
            return Constant(token if name == _SEAL else _Hidden(token)) if token else None
        if name != _IN_TYPES:
            kind, start = STARTS[name]
            keywords = [each for each in CLASSES[kind][1] if each != start]
            started = self._start(kind, start, keywords, arguments, node)
        elif isinstance(hidden := plain(first.value), _Hidden):
            positional = [first._replace(value=Constant(hidden.token)), *rest]
            started = self._start(
                "Wordle", "token", (), Arguments(positional, *arguments[1:]), node
            )
        else:
            started = self._start("Wordle", "target", (), arguments, node)
        if isinstance(started, UnknownRows):
            self._state.blind_spots += 1
            if not self._state.condition.importing:
                self._report.unfollowed.add(self._state.calls_to(node)[0])
        return started

    def _seal(self, word: object, arguments: Arguments, node: ast.expr) -> str | None:
        from wordle_static.puzzle import seal

        alphabet = plain(arguments.keywords.get("alphabet", Given(node, Constant(None))).value)
        if not isinstance(word, str) or alphabet is UNKNOWN or not arguments.complete:
            return None
        try:
            return seal(word, alphabet=cast(str | None, alphabet))
        except InputError as error:
            problem = Problem(Code.BAD_SETUP, str(error), error.option or "word")
            self.reporter.record(problem, node, arguments.keywords)
            return None

    def attribute(self, game: AnyGame, name: str) -> Value:
        match game, name:
            case ExactGame(step), "status" | "tries_left":
                return Constant(getattr(step.game, name))
            case ExactGame(step), "rows" | "board" if self._state.budget.afford(
                len(step.game.rows)
            ):
                rows = Items("tuple", [None] * len(step.game.rows))
                rows.board_of = step
                return rows
        self._state.looks += name not in ("status", "tries_left", "rows", "board")
        return None

    def _start(
        self, kind: str, first: Start, options: Sequence[str], arguments: Arguments, node: ast.expr
    ) -> AnyGame:
        state = self._state
        self._report.has_sealed_game |= first != "target"
        required = first if first == "token" or not options else None
        positional: list[str] = [first] if CLASSES[kind][0].has_target else []
        if several := kind == BOARDS and first == "target":
            positional += _MORE_TARGETS[: max(len(arguments.positional) - 1, 0)]
        bound = self._bind(arguments, node, positional, options, required)
        if bound is None:
            return UnknownRows(None, is_refused=arguments.complete)
        known, unknown = _split(bound)
        if {*LISTS, "token", "alphabet"} & set(unknown):
            return UnknownRows(None, has_own_words="words" in bound)

        folder = os.path.dirname(state.frame.source.filename)
        for name in known.keys() & LISTS:
            if isinstance(words := known[name], str) and (
                path := lists.locate(words, folder, name)
            ):
                self._report.rests_on([path := os.path.abspath(path)])
                if path in self._unsaved:
                    known[name] = lists.Unsaved(words, self._unsaved[path])
        targets = rules.Targets(known.pop(name) for name in positional if name in known)
        target = (targets if several else targets[0]) if targets else None
        if several and set(positional) & set(unknown):  # the known ones would be miscounted
            target, known["count"] = None, max(len(arguments.positional), 2)
        game, problems = start_class(kind, first, target, known, folder)
        # Under a condition, that may be that the word list exists.
        is_refused = bool(problems and (game or state.condition.guard is state.condition.entry))
        for problem in problems if is_refused else ():
            self.reporter.record(problem, node, bound)
        if game:
            state.ledger.setups[id(game.setup.lexicon), game.alphabet.name] = game.setup
        if game and first == "token" and not game.targets:
            game = None  # the token might have admitted any word
        elif game and first == "seed" and target is None:  # each run draws another word
            return UnknownRows(game.without_target(), is_refused=is_refused)
        if problems or unknown or game is None:
            return UnknownRows(game, has_own_words="words" in bound, is_refused=is_refused)
        return ExactGame(self._step(node, bound, Step((), {}, game)), state.condition.guard)

    def guess(self, method: Guess, arguments: Arguments, node: ast.expr) -> Value:
        """Unless its owner is a game, this may be some other kind of `guess` altogether."""
        self.moves += 1
        state, before = self._state, method.owner
        if isinstance(before, Imported):  # Wordle.guess(game, …)
            first, *rest = arguments.positional or [Given(node, None)]
            before, arguments = first.value, arguments._replace(positional=rest)
        site = method.site or self._site_of_call(node)
        if state.condition.lazy:
            site.leave("it is played later, and may then see other values")
        is_game = isinstance(before, AnyGame)
        self._last_guess = node if is_game else None
        bound = self._bind(arguments, node, ["word", "feedback"], (), "word", quiet=not is_game)
        known, unknown = _split(bound or {})
        if bound and isinstance(before, ExactGame) and not unknown:
            return self._play(before, bound, known, node, site)

        escape(before, *(each.value for each in arguments.every()))
        state.blind_spots += 1
        game = without_rows(before) if isinstance(before, AnyGame) else UnknownRows(None)
        problems, is_literal = [], isinstance(known.get("word"), str | type(...))
        if bound and game.setup and "word" in known:
            problems = rules.validate_move(game.setup, known["word"], known.get("feedback"))
            for problem in problems:
                self.reporter.record(problem, node, bound, site=site)
        elif bound and is_literal and not (game.has_own_words or game.is_refused):
            self.reporter.stray(bound["word"], node)
        if problems or game.is_refused or (is_game and not bound and arguments.complete):
            site.is_scored = True
        else:
            what = next(iter(unknown), "game") if arguments.complete else "word"
            site.leave(f"the {what} is not known here")
            site.passed_under.add(state.condition.guard)
        return game if is_game else None

    def _site_of_call(self, node: ast.expr) -> Site:
        """The site for a `.guess` of another module, whose top level answers for itself."""
        if self._state.condition.importing:
            return Site()
        return self._state.ledger.sites[self._state.calls_to(node)[-1]]

    def _play(
        self,
        before: ExactGame,
        bound: ByParameter,
        known: Mapping[str, object],
        node: ast.expr,
        site: Site,
    ) -> ExactGame:
        game, problems = rules.move(before.step.game, known["word"], known.get("feedback"))
        guard = self._state.condition.guard
        tentative = before.step.tentative or before.guard is not guard
        before.step.cut_short |= tentative
        before.step.extended |= not tentative
        step = self._step(node, bound, Step((), {}, game, before.step, tentative))
        site.is_scored = True
        if not problems:
            site.passed_under.add(guard)
        elif self._state.condition.may_be_caught:  # it may be played just for its error
            self._last_guess = None
        for problem in problems:
            self.reporter.record(problem, node, bound, site=site, step=step)
        return ExactGame(step, before.guard)

    def _step(self, node: ast.expr, bound: ByParameter, step: Step) -> Step:
        self._state.budget.left -= _WORK_OF_A_MOVE + len(step.game.rows) // 4
        step.calls, step.is_at_top_level = self._state.calls_to(node), not self._state.frame.depth
        step.arguments = {
            name: self.reporter.argument(given, step.calls) for name, given in bound.items()
        }
        if not self._state.condition.importing:
            self._report.steps.append(step)
        return step

    def _bind(
        self,
        arguments: Arguments,
        node: ast.expr,
        positional: Sequence[str],
        keyword_only: Sequence[str],
        required: str | None,
        quiet: bool = False,
    ) -> ByParameter | None:
        """Match arguments to parameters. Where Python would refuse them, say why."""
        if not arguments.complete:
            return None
        allowed, keywords = [*positional, *keyword_only], arguments.keywords
        bound = dict(zip(positional, arguments.positional, strict=False)) | keywords
        if strange := keywords and [name for name in keywords if name not in allowed]:
            message = f"there is no parameter {printable(strange[0])}"
        elif len(bound) < len(arguments.positional) + len(keywords):
            message = "there are too many arguments"
        elif required and required not in bound:
            message = f"the {required} is missing"
        else:
            return bound
        if not quiet:
            problem = Problem(Code.BAD_SETUP, message, "", f"it takes {listed(allowed)}")
            self.reporter.record(problem, node, {})
        return None

    def thrown_away(self, statement: ast.Expr) -> None:
        state, node = self._state, statement.value
        if node is self._last_guess and state.is_local and not state.frame.source.shows(node):
            message = "the result of this guess is thrown away"
            hint = "a game never changes: write game = game.guess(...), or add to the chain"
            fix = None if self._report.has_sealed_game else self._assignment(statement)
            self.reporter.record(Problem(Code.UNUSED_GUESS, message, "", hint), node, {}, fix=fix)

    def _assignment(self, statement: ast.Expr) -> Fix | None:
        """Keep the result of some guesses in the variable that they were made on."""
        root, scope = statement.value, self._state.frame.scope
        while isinstance(root, ast.Call) and getattr(root.func, "attr", None) == "guess":
            root = cast(ast.Attribute, root.func).value
        # To assign a name of an outer scope would make another variable.
        if not isinstance(root, ast.Name) or scope.owner(root.id) is not scope:
            return None
        if root not in self._report.mentions and not isinstance(scope.get(root.id), AnyGame):
            return None
        start = self._report.source.span(statement)[:2]
        edit = Edit(Span(*start, *start), f"{root.id} = ")
        return Fix(f"Assign the result to {root.id}", (edit,), "unsafe")


def _split(bound: ByParameter) -> tuple[dict[str, object], list[str]]:
    """The values that are known, and the names of those that are not."""
    known, unknown = {}, []
    for name, given in bound.items():
        if (value := plain(given.value)) is UNKNOWN:
            unknown.append(name)
        else:
            known[name] = value
    return known, unknown
