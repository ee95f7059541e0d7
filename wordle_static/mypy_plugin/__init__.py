"""The mypy plugin. In `mypy.ini`: `plugins = wordle_static.mypy_plugin`.

A game's state is not kept in a type argument, because `game = game.guess(…)` would then be an
assignment error. The checker runs on the whole file instead, and the hooks relay what it found.
"""

from collections.abc import Callable

from mypy.nodes import MypyFile
from mypy.options import Options
from mypy.plugin import (
    AnalyzeTypeContext,
    AttributeContext,
    MethodContext,
    Plugin,
    ReportConfigContext,
)
from mypy.types import Type

from wordle_static.files.options import CLASSES
from wordle_static.mypy_plugin import reports
from wordle_static.mypy_plugin.literals import Literals
from wordle_static.mypy_plugin.relay import Relay

_GAMES = [f"wordle_static.puzzle.{name}" for name in ("AnyWordle", *CLASSES)]


class WordlePlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._reports = reports.Reports(options)
        self._relay, literals = Relay(self._reports), Literals(self._reports)
        methods = {"guess": self._relay.guess, "candidates": literals.candidates}
        attributes = {"board": literals.board, "status": literals.status}
        self._methods = {f"{kind}.{name}": methods[name] for kind in _GAMES for name in methods}
        self._attributes = {
            f"{kind}.{name}": attributes[name] for kind in _GAMES for name in attributes
        }

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        self._reports.of(file.path)  # mypy has just parsed it, and will analyse it next
        return []

    def get_type_analyze_hook(self, fullname: str) -> Callable[[AnalyzeTypeContext], Type] | None:
        return self._relay.on_str if fullname == "builtins.str" and self._relay.listens else None

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._methods.get(fullname)

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._attributes.get(fullname)

    def report_config_data(self, ctx: ReportConfigContext) -> object:
        return self._reports.fingerprint(ctx.path, is_cached=ctx.is_check)


def plugin(version: str) -> type[Plugin]:
    return WordlePlugin


def __getattr__(name: str) -> str:
    """mypy drops its cache when a plugin's `__version__` changes, and `dmypy run` restarts."""
    if name == "__version__":
        return reports.version()
    raise AttributeError(name)
