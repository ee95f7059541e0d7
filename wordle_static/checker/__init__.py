"""Reads puzzle files without running them: text in, games and diagnostics out.

A literal guess on a game is either checked or gets a warning, and code that imports cleanly gets no
error on a line that runs.
"""

from wordle_static.checker.project import Project
from wordle_static.checker.report import Report, Step
from wordle_static.checker.run import check_bytes, check_text

__all__ = ["Project", "Report", "Step", "check_bytes", "check_text"]
