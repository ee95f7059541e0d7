"""Which codes are on in a file, and the comments that silence them, read as mypy reads them."""

import io
import re
import tokenize
from collections.abc import Iterable

from wordle_static.check.mypy_config import FALSE, names_in
from wordle_static.check.settings import Settings
from wordle_static.check.source import SourceFile
from wordle_static.core.diagnostics import Code

_IGNORE = r"(?<!#)#\s*(?:type|mypy):\s*ignore\s*(?:\[([^]#]*)\]\s*)?(?=#|$)"
_OPTIONS = r"(?m)^# mypy: (.*)"
_OPTION = r"""([\w-]+)\s*(?:=\s*("[^"]*"|[^,]*))?"""


def codes_on(source: SourceFile, settings: Settings) -> set[Code]:
    """By the settings, mypy's configuration and the file's own `# mypy:` comments."""
    inline = _inline_options(source.code) if "# mypy: " in source.code else {}
    if inline.get("ignore_errors", ["no"])[-1].strip().lower() not in FALSE:
        return set()
    return settings.codes_for(source.filename, inline)


def _inline_options(text: str) -> dict[str, list[str]]:
    options: dict[str, list[str]] = {}
    for name, value in re.findall(_OPTION, ",".join(re.findall(_OPTIONS, text))):
        options.setdefault(name.replace("-", "_"), []).append(value)
    return options


class Ignores:
    """The `# type: ignore` comments of a file."""

    def __init__(self, text: str) -> None:
        self._everything = False
        self._by_line: dict[int, list[str]] = {}
        """No codes means all of them."""
        if re.search(_IGNORE, text.replace("\n", "#")):
            self._read_comments(text)

    def cover(self, code: Code, lines: Iterable[int]) -> bool:
        comments = (self._by_line[line] for line in lines if line in self._by_line)
        return self._everything or any(not codes or code in codes for codes in comments)

    def _read_comments(self, text: str) -> None:
        before_any_code = True
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.COMMENT and (found := re.search(_IGNORE, token.string)):
                self._by_line[token.start[0]] = codes = names_in(found[1] or "")
                self._everything |= before_any_code and not codes and found.start() == 0
            before_any_code &= token.type in (tokenize.COMMENT, tokenize.NL)
