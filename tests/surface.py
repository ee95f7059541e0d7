"""The names, parameters, flags and codes that a release offers, one fact to a line.

`python tests/surface.py tests/released/surface.txt` adds those of the installed release.
"""

import importlib
import inspect
import sys
from contextlib import suppress
from pathlib import Path

from wordle_static.cli import program
from wordle_static.core.diagnostics import Code

MODULES = "", ".analysis", ".constraints", ".typelevel"


def facts():
    for name in MODULES:
        with suppress(ModuleNotFoundError):  # an earlier release has fewer
            module = importlib.import_module(f"wordle_static{name}")
            for each in module.__all__:
                yield from _of_value(f"{name}.{each}".lstrip("."), getattr(module, each))
    for name in program.list_commands(None):
        for option in program.get_command(None, name).params:
            for flag in filter(lambda flag: flag.startswith("-"), option.opts):
                yield f"$ {name} {flag}"
                yield from (f"$ {name} {flag} {c}" for c in getattr(option.type, "choices", ()))
    yield from (f"{code.severity}[{code}]" for code in Code)


def _of_value(name, value):
    yield name
    if inspect.isroutine(value):
        yield from _parameters(name, value)
    elif inspect.isclass(value):
        if name in ("Wordle", "Absurdle", "Fibble", "Boards", "constraints.Problem"):
            yield from _parameters(name, value)  # users make no others themselves
        ours = [each for each in value.__mro__ if each.__module__.startswith("wordle_static")]
        members = {m for each in ours for m in (*vars(each), *inspect.get_annotations(each))}
        for member in (m for m in members if not m.startswith("_")):
            yield from _of_value(f"{name}.{member}", getattr(value, member, None))


def _parameters(name, function):
    """A parameter's place, if it has one, its keyword, and its default."""
    given = (p for p in inspect.signature(function).parameters.values() if p.name != "self")
    for place, p in enumerate(given, 1):
        if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD):
            yield f"{name}({place}: {p.name})"
        if isinstance(p.default, str | int | float | tuple | None):
            yield f"{name}({p.name}={p.default!r})"
        elif p.kind is p.KEYWORD_ONLY:
            yield f"{name}({p.name}=…)"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    lines = {*path.read_text(encoding="utf-8").splitlines(), *facts()}
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
