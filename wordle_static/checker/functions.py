"""The user's functions: their parameters, and which of them remain to be checked."""

from collections import defaultdict
from collections.abc import Iterator

from wordle_static.checker import syntax
from wordle_static.checker.context import Handling
from wordle_static.checker.values import Arguments, Constant, Function, Items, Value, carried


class Functions:
    def __init__(self) -> None:
        self._defined: dict[syntax.FunctionNode, tuple[Function, Handling]] = {}
        """Those of the checked file, each as it was last defined."""
        self._called: set[syntax.FunctionNode] = set()
        self._by_name: dict[str, set[syntax.FunctionNode]] = defaultdict(set)

    def define(self, function: Function, handling: Handling, *, is_local: bool) -> None:
        self._by_name[getattr(function.node, "name", "")].add(function.node)
        if is_local:
            earlier, _ = self._defined.get(function.node, (function, None))
            function.escaped |= earlier.escaped
            self._defined[function.node] = function, handling

    def called(self, function: Function) -> None:
        self._called.add(function.node)

    def may_guess(self, name: str) -> bool:
        """Whether some function or method of that name may play a word that it is given."""
        return any(map(syntax.guesses_its_argument, self._by_name.get(name, ())))

    def uncalled(self) -> Iterator[tuple[Function, Handling]]:
        """Those that may be called in ways that were not followed. Checking one may add more."""
        done: set[syntax.FunctionNode] = set()
        while pending := [
            node for node in self._defined if node not in done and self._is_open(node)
        ]:
            # One that no other mentions goes first, since it may show how the others are called.
            mentioned = {name for node in pending for name in syntax.names_in(node)}
            for node in sorted(pending, key=lambda node: getattr(node, "name", "") in mentioned):
                if self._is_open(node):
                    done.add(node)
                    yield self._defined[node]

    def _is_open(self, node: syntax.FunctionNode) -> bool:
        return node not in self._called or self._defined[node][0].escaped


def bind_parameters(function: Function, arguments: Arguments) -> dict[str, Value] | None:
    """Each parameter with its value, or None if the call does not fit."""
    wanted = function.node.args
    positional = [each.arg for each in (*wanted.posonlyargs, *wanted.args)]
    named = {each.arg for each in (*wanted.args, *wanted.kwonlyargs)}
    given = [carried(each.value) for each in arguments.positional]
    keywords = {name: carried(each.value) for name, each in arguments.keywords.items()}
    names = dict(zip(positional, given, strict=False))
    spare = {name: value for name, value in keywords.items() if name not in named}
    if not arguments.complete or names.keys() & named & keywords.keys():
        return None
    if (given[len(positional) :] and not wanted.vararg) or (spare and not wanted.kwarg):
        return None
    names = function.defaults | {n: v for n, v in keywords.items() if n in named} | names
    if wanted.vararg:
        names[wanted.vararg.arg] = Items("tuple", given[len(positional) :])
    if wanted.kwarg:
        names[wanted.kwarg.arg] = Items("dict", map(Constant, spare), dict(spare.items()))
    return names if len(names) == len(syntax.parameters(wanted)) else None
