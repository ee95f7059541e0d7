"""Reads puzzle files without running them: text in, games and diagnostics out."""

from wordle_static.checker.report import Report, Step
from wordle_static.checker.run import check_bytes, check_text, mentions_package

__all__ = ["Report", "Step", "check_bytes", "check_text", "mentions_package"]
