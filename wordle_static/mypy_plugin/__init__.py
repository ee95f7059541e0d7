"""The mypy plugin. In `mypy.ini`: `plugins = wordle_static.mypy_plugin`.

A game's state is not kept in a type argument, because `game = game.guess(…)` would then be an
assignment error. Each hook runs the checker on the whole file instead, and relays what it found
for the one call in hand.
"""

from collections.abc import Callable

from mypy.options import Options
from mypy.plugin import (
    AttributeContext,
    FunctionContext,
    MethodContext,
    Plugin,
    ReportConfigContext,
)
from mypy.types import Type

from wordle_static.mypy_plugin import reports
from wordle_static.mypy_plugin.relay import Relay
from wordle_static.mypy_plugin.settings import read_settings

_WORDLE = "wordle_static.puzzle.Wordle"
_METHODS = {f"{_WORDLE}.{name}" for name in ("guess", "sealed", "random")}


class WordlePlugin(Plugin):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._settings = read_settings(options.config_file)
        self._relay = Relay(self._settings)

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return self._relay.call if fullname == _WORDLE else None

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        return self._relay.call if fullname in _METHODS else None

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        return self._relay.board if fullname == f"{_WORDLE}.board" else None

    def report_config_data(self, ctx: ReportConfigContext) -> object:
        inputs = reports.inputs(ctx.path, self.options)
        return [self._settings.notes, str(self._settings.palette), inputs]


def plugin(version: str) -> type[Plugin]:
    return WordlePlugin


def __getattr__(name: str) -> str:
    """mypy drops its cache when a plugin's `__version__` changes, and `dmypy run` restarts."""
    if name == "__version__":
        return reports.version()
    raise AttributeError(name)
