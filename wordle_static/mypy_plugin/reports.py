"""The checker's report on each file, kept for as long as it is true."""

import json
import os
import zlib
from contextlib import suppress
from functools import cache, cached_property

from mypy.errors import CompileError
from mypy.options import Options

import wordle_static
from wordle_static.check import Project, Report, check_bytes
from wordle_static.check.settings import Settings, read_settings
from wordle_static.core.diagnostics import InputError
from wordle_static.core.feedback import Palette
from wordle_static.files.reading import read_bytes, stamp

_PACKAGE = os.path.dirname(os.path.abspath(wordle_static.__file__))
_NOT_THE_USERS = [f"{os.sep}{name}-packages{os.sep}" for name in ("site", "dist")]


# A daemon makes a new plugin for each `dmypy run`, only to ask for `version`, and keeps the old.
_kept: dict[str, tuple[object, Report | None]] = {}


class Reports:
    def __init__(self, options: Options) -> None:
        self._config = options.config_file
        if problem := self.settings(os.curdir).problem:
            raise CompileError([f"error: {problem}"])
        self._shadows = {
            os.path.realpath(real): shadow for real, shadow in options.shadow_file or []
        }
        self._records = os.path.join(options.cache_dir, "wordle_static")
        self._project = Project(settings=self.settings)
        self._seen: set[str] = set()
        # A worker of a parallel run is not told of a file before it analyses it.
        is_parallel = bool(options.num_workers)
        self.may_have_any = is_parallel or options.fine_grained_incremental

    def settings(self, folder: str) -> Settings:
        """Those of a folder. What mypy's configuration says of codes is left to mypy."""
        return read_settings(folder, self._config)._replace(mypy=None)

    def of(self, path: str) -> Report | None:
        """None if the file has nothing for us, or if there is no file, as under `mypy -c`."""
        if path.endswith(".pyi") or any(part in path for part in _NOT_THE_USERS):
            return None
        if (path := os.path.abspath(path)).startswith(_PACKAGE + os.sep):
            return None
        actual = self._shadows.get(os.path.realpath(path), path) if self._shadows else path
        key, (known_key, report) = (actual, stamp(actual)), _kept.get(path, (None, None))
        if path in self._seen and known_key == key and not (report and report.is_stale):
            return report
        if path in self._seen:  # a daemon's files have been edited
            self._project = Project(settings=self.settings)
        self._seen.add(path)
        _kept[path] = key, (report := self._check(path, actual))
        return report

    def fingerprint(self, path: str, *, is_cached: bool) -> list[str] | None:
        """The stamps of what a file's report rests on, or None if it has nothing for us.

        mypy asks this of every file on every run, to see if its cached messages still hold. So the
        paths are kept beside its cache, and a file that is cached is not even read. One that gains
        games through an import is noticed too, since that changes the import's interface.
        """
        name = f"{zlib.crc32(os.fsencode(path)):08x}"
        if is_cached and name not in self._recorded:
            return None
        record = os.path.join(self._records, name)
        if is_cached:
            stamps = [(each, stamp(each)) for each in _read_record(record)]
        else:
            report = self.of(path)
            _write_record(record, sorted(report.inputs) if report else None)
            if report is None:
                return None
            stamps = sorted(report.inputs.items())
        return [str(self._config), *map(str, stamps)]

    @cached_property
    def _recorded(self) -> set[str]:
        return set(os.listdir(self._records)) if os.path.isdir(self._records) else set()

    def _check(self, path: str, actual: str) -> Report | None:
        try:
            data = read_bytes(actual)
        except InputError:
            return None
        if not self._project.may_have_games(data, path):
            return None
        self.may_have_any = True
        return check_bytes(data, path, self._project)


def shown(text: str, palette: Palette) -> str:
    """A message or a type, for a console that can show what the palette needs and no more."""
    return text.encode("ascii", "backslashreplace").decode() if palette is Palette.ASCII else text


def _read_record(record: str) -> list[str]:
    """The paths in it. One that is damaged gives a path that no fingerprint has."""
    try:
        with open(record, encoding="utf-8") as file:
            return list(map(str, json.load(file)))
    except (OSError, ValueError, TypeError):
        return [record]


def _write_record(record: str, inputs: list[str] | None) -> None:
    """If that fails, the fingerprints will differ, and the file will be checked again."""
    with suppress(OSError):
        if inputs is None:
            os.remove(record)
        else:
            os.makedirs(os.path.dirname(record), exist_ok=True)
            with open(record, "w", encoding="utf-8") as file:
                json.dump(inputs, file)


def version() -> str:
    """A fingerprint of the rules. It changes too if a daemon's inputs are edited."""
    stale = any(report and report.is_stale for _, report in _kept.values())
    return f"{_rules_checksum():x}{' stale' if stale else ''}"


@cache
def _rules_checksum() -> int:
    """mypy itself watches only the plugin's entry file. The rules may be in any of ours."""
    stamps = []
    for folder, folders, files in os.walk(_PACKAGE):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        stamps += [stamp(os.path.join(folder, name)) for name in sorted(files)]
    return zlib.crc32(repr(stamps).encode())
