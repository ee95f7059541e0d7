"""Passing on what a search logs, such as that it has to compile its kernel."""

import logging
from collections.abc import Callable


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
