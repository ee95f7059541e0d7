"""The user's own modules: where an import leads, and which files can have games at all."""

import ast
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache

from wordle_static.check.settings import Settings, read_settings
from wordle_static.check.source import SourceFile, decode_python
from wordle_static.core.diagnostics import InputError
from wordle_static.files.reading import read_bytes

PACKAGE = "wordle_static"
_TOP_OF_A_PROJECT = (".git", "pyproject.toml", "mypy.ini")
_GAP = r"(?:[ \t\f]|\\\r?\n)*+"
_IMPORT = re.compile(rf"import\b{_GAP}(\((?:[^()#]++|#.*+)*+\)|(?:\\\r?\n|[^#;\r\n])*+)")
_BEFORE_IMPORT = re.compile(
    rf"(?:^\ufeff?|[\r\n:;]){_GAP}(?:lazy{_GAP})?(?:from{_GAP}([.\w]+){_GAP})?\Z"
)
_LONGEST_LEAD = 200
_NAME, _PART = re.compile(r"[\w.]+"), re.compile(r"^\.+|\w+")


def is_standard(name: str) -> bool:
    """Whether a qualified name is in the standard library."""
    return name.partition(".")[0] in sys.stdlib_module_names


def _imports(text: str) -> Iterator[tuple[str, str]]:
    """What follows `from`, if anything, and what follows `import`. A search for a word is quick."""
    for found in _IMPORT.finditer(text):
        lead = text[max(found.start() - _LONGEST_LEAD, 0) : found.start()]
        if before := _BEFORE_IMPORT.search(lead if "\\" in lead else lead.rpartition("\n")[2]):
            yield before[1] or "", found[1]


class Project:
    """The user's files. It remembers what it has read, so it is good for one pass over them."""

    def __init__(
        self,
        unsaved: Mapping[str, str] | None = None,
        settings: Callable[[str], Settings] = read_settings,
    ) -> None:
        self.settings = cache(settings)
        """Gives those of a folder."""
        self.unsaved = unsaved or {}
        """An editor's texts, by absolute path."""
        self._gameless: set[str] = set()
        self._scanned: dict[tuple[str, int], list[str]] = {}
        self._exists = cache(os.path.exists)
        self._roots = cache(self._find_roots)
        self.imports_of_file = cache(self._find_imported)
        self._run_by = cache(self._find_run_by)
        self._files = cache(self._find_files)
        self._text = lru_cache(maxsize=64)(self._read)
        self.could_give_games = cache(self._could_give_games)
        self.parsed = cache(self._parse)

    def may_have_games(self, content: str | bytes, path: str) -> bool:
        if isinstance(content, str):
            text = content
        else:
            try:
                text = SourceFile.read(content, path).text
            except SyntaxError:  # a game that was saved as UTF-16 must not be passed over
                return PACKAGE.encode() in content.replace(b"\0", b"")
        return PACKAGE in text or self.imports_package(text, path)

    def imports_package(self, text: str, path: str) -> bool:
        """Whether a file imports the package, itself or through any of the user's modules."""
        pending, seen = self._imports_of(text, os.path.abspath(path)), set()
        while pending:
            if (module := pending.pop()) == PACKAGE:
                return True
            if module not in seen and module not in self._gameless:
                seen.add(module)
                pending += self.imports_of_file(module)
        self._gameless |= seen
        return False

    def imported_by(self, source: SourceFile) -> list[str]:
        """All the user's files that importing this one may run."""
        found = dict.fromkeys(self._imports_of(source.code, os.path.abspath(source.filename)))
        pending = list(found)
        while pending:
            new = [each for each in self.imports_of_file(pending.pop()) if each not in found]
            pending += new
            found |= dict.fromkeys(new)
        return [path for path in found if path != PACKAGE]

    def _places(self, name: str, folder: str) -> list[str]:
        """Where a module, which may be relative, is looked for from that absolute folder."""
        parts = name.lstrip(".").split(".")
        if dots := len(name) - len(name.lstrip(".")):
            return [os.path.normpath(os.path.join(folder, *[os.pardir] * (dots - 1), *parts))]
        if parts[0] == PACKAGE or is_standard(name):
            return []
        return [os.path.join(root, *parts) for root in self._roots(folder)]

    def find(self, name: str, importer: str, note: Callable[[list[str]], None]) -> str | None:
        """The module that a file means by this name. `note` gets the files that were not there."""
        for module in self._places(name, os.path.dirname(os.path.abspath(importer))):
            if self.has(module):
                return module
            note(self.files_of(module))
        return None

    @staticmethod
    def files_of(module: str) -> list[str]:
        """A module is its path without an ending. Its code is the first of these that exists."""
        return [os.path.join(module, "__init__.py"), f"{module}.py"]

    @staticmethod
    def module_of(path: str) -> str:
        return path.removesuffix(".py").removesuffix(f"{os.sep}__init__")

    def file_of(self, module: str) -> str | None:
        found = (
            path for path in self.files_of(module) if path in self.unsaved or self._exists(path)
        )
        return next(found, None)

    def has(self, module: str) -> bool:
        """A folder is a package even without an `__init__.py`."""
        return bool(self.file_of(module)) or self._exists(os.path.join(module, ""))

    def _find_roots(self, folder: str) -> list[str]:
        """What would be on `sys.path`, for the file as a module, as a script or from the top."""
        upwards = [folder]
        while (parent := os.path.dirname(upwards[-1])) != upwards[-1]:
            upwards.append(parent)

        def having(each: str, *names: str) -> bool:
            return any(self._exists(os.path.join(each, name)) for name in names)

        above_package = next((each for each in upwards if not having(each, "__init__.py")), folder)
        top = next((each for each in upwards if having(each, *_TOP_OF_A_PROJECT)), folder)
        return list(dict.fromkeys([above_package, folder, top]))

    def _imports_of(self, text: str, path: str) -> list[str]:
        """The user's files that it imports, or just `PACKAGE`. It is quicker than parsing."""
        folder = os.path.dirname(path)
        if (key := (folder, hash(text))) not in self._scanned:
            self._scanned[key] = [f for each in _imports(text) for f in self._run_by(*each, folder)]
        return list(self._scanned[key])

    def _find_run_by(self, origin: str, names: str, folder: str) -> list[str]:
        """Importing a.b runs a as well, and `from a import b` may run a.b."""
        modules, files = _NAME.findall(origin or names), []
        for name in modules:
            if name.partition(".")[0] == PACKAGE:
                return [PACKAGE]
            for end in _PART.finditer(name):
                files += self._files(name[: end.end()], folder)
        for package in self._places(origin, folder) if origin else ():
            if self._exists(package):
                files += filter(
                    None, (self.file_of(os.path.join(package, n)) for n in _NAME.findall(names))
                )
        return files

    def _find_files(self, name: str, folder: str) -> list[str]:
        return list(filter(None, map(self.file_of, self._places(name, folder))))

    def _could_give_games(self, module: str, member: str) -> bool:
        """Whether a name in a module is worth reading it for. Most code is not."""
        if (path := self.file_of(module)) is None:
            return True
        definition = rf"^(?:async )?(?:def|class) {re.escape(member)}\b"
        text = self._text(path) or ""
        if ".guess" in text or not re.search(definition, text, re.MULTILINE):
            return True
        return self.imports_package(text, path)

    def says(self, path: str, names: Sequence[str]) -> bool:
        """Whether a file has one of these names in it."""
        return not set(re.findall(r"\w+", self._text(path) or "")).isdisjoint(names)

    def _find_imported(self, path: str) -> list[str]:
        return [] if path == PACKAGE else self._imports_of(self._text(path) or "", path)

    def _read(self, path: str) -> str | None:
        try:
            return self.unsaved[path] if path in self.unsaved else decode_python(read_bytes(path))
        except (InputError, SyntaxError):
            return None

    def _parse(self, path: str) -> tuple[SourceFile, ast.Module] | None:
        if (text := self._text(path)) is None:
            return None
        try:
            return (source := SourceFile(text, path)), source.parse()
        except SyntaxError:
            return None
