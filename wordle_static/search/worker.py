"""The worker: a child process that searches, so that a search never holds up a screen or an editor.

It gets a pickled call on its standard input, and sends back each notice and then the result. A
notice is what a search logs, such as that it has to compile its kernel.
"""

import logging
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

import wordle_static
from wordle_static.core.diagnostics import InputError
from wordle_static.core.prose import unheard
from wordle_static.puzzle import AnyWordle


class _Relay(logging.Handler):
    tell: Callable[[str], object]

    def emit(self, record: logging.LogRecord) -> None:
        self.tell(record.getMessage())


_RELAY = _Relay()


def send_notices_to(tell: Callable[[str], object]) -> None:
    _RELAY.tell = tell
    logger = logging.getLogger("wordle_static")
    logger.setLevel(logging.INFO)
    logger.addHandler(_RELAY)


R = TypeVar("R")
_LENGTH_BYTES = 4


async def run(
    search: Callable[[AnyWordle], R],
    game: AnyWordle,
    on_notice: Callable[[str], object] = unheard,
) -> R:
    """Run a search in a worker, and return its result.

    Cancelling it ends the child.
    """
    import asyncio
    from asyncio.subprocess import DEVNULL, PIPE

    # Not in the user's folder, whose files the child would import in place of libraries.
    above_package = Path(wordle_static.__file__).parent.parent
    try:
        child = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            __name__,
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            cwd=above_package,
        )
    except OSError as error:  # such as when the environment has been removed since
        raise InputError(f"the search cannot start: {error.strerror}") from None
    assert child.stdin
    assert child.stdout
    try:
        child.stdin.write(pickle.dumps((search, game)))
        while True:
            length = int.from_bytes(await child.stdout.readexactly(_LENGTH_BYTES))
            message = pickle.loads(await child.stdout.readexactly(length))
            if isinstance(message, InputError):
                raise message
            if not isinstance(message, str):
                return cast(R, message)
            on_notice(message)
    except asyncio.IncompleteReadError:
        raise InputError("the search failed; `wordle-static solve --best` will say why") from None
    finally:
        if child.returncode is None:
            child.kill()
        await asyncio.shield(child.wait())


def _send(message: object) -> None:
    data = pickle.dumps(message)
    sys.stdout.buffer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    sys.stdout.buffer.flush()


def _serve() -> None:
    send_notices_to(_send)
    search, game = pickle.load(sys.stdin.buffer)
    try:
        _send(search(game))
    except InputError as error:
        _send(error)


if __name__ == "__main__":
    _serve()
