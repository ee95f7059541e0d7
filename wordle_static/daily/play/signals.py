"""Leaving the terminal as we found it, when we are told to end. Textual does not see to that."""

import asyncio
import os
import signal
import threading
from typing import TypeVar

from textual.app import App

R = TypeVar("R")
_NAMES = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM")  # Windows has only two of them
_FATAL = [each for each in signal.Signals if each.name in _NAMES]
_GRACE_SECONDS = 5


def run(app: App[R]) -> R | None:
    """Run an app. A fatal signal closes its screen first, and then still ends the process."""
    before = {each: signal.getsignal(each) for each in _FATAL}
    received: list[int] = []

    async def show() -> R | None:
        loop = asyncio.get_running_loop()

        def close(number: int, _: object) -> None:
            received.append(number)
            loop.call_soon_threadsafe(app.exit)
            # If the terminal has gone or takes no output, Textual waits for ever to write to it.
            signal.signal(number, signal.SIG_DFL)
            last_resort = threading.Timer(_GRACE_SECONDS, os.kill, [os.getpid(), number])
            last_resort.daemon = True
            last_resort.start()

        for each, handler in before.items():
            if handler != signal.SIG_IGN:  # as under nohup
                signal.signal(each, close)
        try:
            return await app.run_async()
        finally:
            for each, handler in before.items():
                signal.signal(each, handler)

    try:
        return asyncio.run(show())
    finally:
        if received:
            signal.raise_signal(received[0])
