"""The checker's report on each file, kept for as long as it is true."""

import ast
import os
import zlib
from collections import defaultdict
from functools import cache

from mypy.options import Options

import wordle_static
from wordle_static.checker import Report, Step, check_bytes, mentions_package
from wordle_static.checker.report import Finding
from wordle_static.core.errors import InputError
from wordle_static.formats.files import read_bytes, stamp
from wordle_static.mypy_plugin.matching import Key, key_of_ast
from wordle_static.mypy_plugin.narrowing import only_looked_at


class Index:
    """A report, indexed by expression. Look-alikes on one line share a key, and their messages."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.steps: dict[Key, list[Step]] = defaultdict(list)
        self.boards: dict[Key, list[Step]] = defaultdict(list)
        self.findings: dict[Key, list[Finding]] = defaultdict(list)
        for step in report.steps:
            self.steps[key_of_ast(step.call)].append(step)
        harmless = only_looked_at(report.tree) if report.mentions else set()
        for node, step in report.mentions.items():
            if isinstance(node, ast.Attribute) and node in harmless:
                self.boards[key_of_ast(node)].append(step)
        for finding in report.findings:
            if finding.call:
                self.findings[key_of_ast(finding.call)].append(finding)


_indexes: dict[str, tuple[object, Index | None]] = {}


def index_of(path: str, options: Options) -> Index | None:
    """None if the file has nothing for us, or if there is no file, as under `mypy -c`."""
    path = os.path.abspath(path)
    shadows = {os.path.abspath(real): shadow for real, shadow in options.shadow_file or []}
    actual = shadows.get(path, path)
    key = actual, stamp(actual)
    known_key, index = _indexes.get(path, (None, None))
    if known_key != key or (index and index.report.is_stale):
        try:
            data = read_bytes(actual)
        except InputError:
            data = b""
        ours = mentions_package(data)
        index = Index(check_bytes(data, path)) if ours else None
        _indexes[path] = key, index
    return index


def inputs(path: str, options: Options) -> list[str]:
    """A fingerprint of the word lists that a module's games use."""
    has_no_games = path.endswith(".pyi") or os.path.abspath(path).startswith(_package() + os.sep)
    index = None if has_no_games else index_of(path, options)
    return sorted(map(str, index.report.inputs.items())) if index else []


def version() -> str:
    """A fingerprint of the rules. It also changes when a daemon's word list has been edited."""
    stale = any(index and index.report.is_stale for _, index in _indexes.values())
    return f"{_rules_checksum():x}{'-stale' if stale else ''}"


def _package() -> str:
    return os.path.dirname(os.path.abspath(wordle_static.__file__))


@cache
def _rules_checksum() -> int:
    """mypy itself watches only the plugin's entry file. The rules may be in any of ours."""
    stamps = []
    for folder, folders, files in os.walk(_package()):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        stamps += [stamp(os.path.join(folder, name)) for name in sorted(files)]
    return zlib.crc32(repr(stamps).encode())
