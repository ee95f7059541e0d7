"""Ctrl-C ends a command quietly, with one exit code, wherever it lands.

Python raises `KeyboardInterrupt` in whatever happens to be running. Three places mishandle it, and
importing a library, as our commands do when they need one, can pass through all three.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130  # what a shell reports for SIGINT


@contextmanager
def exit_on_ctrl_c() -> Iterator[None]:
    usual_hook = sys.unraisablehook

    def keep_interrupts(dropped: "sys.UnraisableHookArgs") -> None:
        """Python drops what a finaliser raises, and would drop what this hook raised too."""
        if isinstance(dropped.exc_value, KeyboardInterrupt):
            sys.setprofile(_interrupt_the_next_call)
        else:
            usual_hook(dropped)

    sys.unraisablehook = keep_interrupts
    try:
        yield
    except (KeyboardInterrupt, Exception) as error:
        # While it builds a class, Python 3.11 wraps the interrupt in a RuntimeError.
        if not any(isinstance(each, KeyboardInterrupt) for each in (error, error.__cause__)):
            raise
        # One that came out of an `exec`, as of a dataclass, counts as unhandled until the next
        # `exec`, and `python -m` would kill itself by the signal in place of exiting.
        exec("")
        sys.exit(INTERRUPTED)
    finally:
        sys.unraisablehook = usual_hook


def _interrupt_the_next_call(frame: object, event: str, argument: object) -> None:
    """A profile function, which Python removes once it has raised."""
    if event in ("call", "c_call"):
        raise KeyboardInterrupt
