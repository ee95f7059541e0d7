"""Running Z3: SMT-LIB in, and its answers out."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum
from typing import TypeVar

import z3  # type: ignore[import-untyped]

from wordle_static.smt.formula import Formula

A = TypeVar("A")
_local = threading.local()  # a Z3 context must stay on one thread


def _context() -> z3.Context:
    if not hasattr(_local, "context"):
        _local.context = z3.Context()
    return _local.context


@contextmanager
def uninterrupted() -> Iterator[Callable[[], bool]]:
    """Hold Ctrl-C until the end of a piece of work. Whatever uses Z3 is decorated with this.

    Z3's own handler can deadlock, or pass the signal off as "unknown". Python's would raise in one
    of Z3's many `__del__` methods, where the exception is dropped, or in ctypes, which wraps it.
    Long work must ask the function that it is given whether Ctrl-C has come, and end if so.
    """
    held: list[int] = []
    with ExitStack() as undo:
        undo.callback(lambda: signal.raise_signal(held[0]) if held else None)
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
            undo.callback(signal.signal, signal.SIGINT, handler)
        undo.callback(z3.set_param, "ctrl_c", z3.get_param("ctrl_c"))
        z3.set_param("ctrl_c", False)
        yield lambda: bool(held)


@uninterrupted()
def evaluate(script: str) -> list[str]:
    """Run a script that declares nothing, and return the lines that it prints."""
    output: str = z3.Z3_eval_smtlib2_string(_context().ref(), script)
    return output.splitlines()


class Answer(Enum):
    SAT = "sat"
    UNSAT = "unsat"
    UNKNOWN = "unknown"


class Solver:
    """A script that Z3 has read, and can be asked about."""

    def __init__(self, script: str, effort: int = 0, *, finite: bool = False) -> None:
        """`effort` bounds each check in Z3's own units, which are the same on every machine.

        A `finite` script has only Booleans and enumerations. It goes to the SAT solver, in a
        context of its own, so that earlier work has no say in which model is found.
        """
        self._context = z3.Context() if finite else _context()
        self._solver = (
            z3.SolverFor("QF_FD", self._context) if finite else z3.SimpleSolver(self._context)
        )
        self._solver.set(rlimit=effort)
        self._solver.from_string(script)

    def require(self, formula: Formula) -> None:
        self._solver.from_string(f"(assert {formula})")

    def check(self, assuming: Iterable[str] = ()) -> Answer:
        """Can the script hold, with these Boolean constants true?"""
        return Answer(str(self._solver.check([z3.Bool(name, self._context) for name in assuming])))

    def core(self) -> set[str]:
        """After `UNSAT`: assumptions that cannot all hold."""
        return {name.decl().name() for name in self._solver.unsat_core()}

    def values(self) -> dict[str, str]:
        """After `SAT`: every constant of the model, as SMT-LIB spells it."""
        model = self._solver.model()
        return {constant.name(): model[constant].sexpr() for constant in model.decls()}

    def integer(self, name: str) -> int:
        """After `SAT`: the value of a constant."""
        value: int = self._solver.model().eval(z3.Int(name, self._context), True).as_long()
        return value


def shrink_core(
    core: list[A], check: Callable[[list[A]], Answer], blamed: Callable[[list[A]], list[A]]
) -> tuple[list[A], bool]:
    """Delete assumptions from an unsat core for as long as the others still clash.

    `blamed` gives the core after a `check` that was `UNSAT`. The second result says whether what
    remains is provably minimal, which it is unless some check was `UNKNOWN`.
    """
    minimal = True
    for assumption in reversed(core):
        if assumption in core:
            others = [other for other in core if other != assumption]
            if (answer := check(others)) is Answer.UNSAT:
                core = blamed(others)
            minimal &= answer is not Answer.UNKNOWN
    return core, minimal
