"""Exact search for the best guess and the best whole strategy."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float, str], object]
"""Takes the fraction that is done, and a few words on the state of things."""
