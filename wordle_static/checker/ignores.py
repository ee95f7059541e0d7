"""The comments and settings that silence a diagnostic, read as mypy reads them."""

import io
import re
import tokenize
from collections.abc import Iterable

from wordle_static.core.diagnostics import Code

_IGNORE = re.compile(r"(?<!#)#\s*(?:type|mypy):\s*ignore\s*(?:\[([^]#]*)\]\s*)?(?=#|$)")
_SETTINGS = re.compile(r"^# mypy: (.*)", re.MULTILINE)
_SETTING = re.compile(r"""([\w-]+)\s*(?:=\s*("[^"]*"|[^,]*))?""")


class Ignores:
    def __init__(self, text: str, folder: str) -> None:
        from wordle_static.formats import mypy_config

        config = mypy_config.in_reach(folder)
        self._everything, self._disabled = False, set(config.disabled_codes if config else ())
        self._by_line: dict[int, list[str]] = {}
        """No codes means all of them."""
        if "# mypy: " in text:
            self._read_settings(text)
        if _IGNORE.search(text.replace("\n", "#")):
            self._read_comments(text)

    def cover(self, code: Code, lines: Iterable[int]) -> bool:
        comments = (self._by_line[line] for line in lines if line in self._by_line)
        return (
            self._everything
            or code in self._disabled
            or any(not codes or code in codes for codes in comments)
        )

    def _read_settings(self, text: str) -> None:
        enabled: set[str] = set()
        for name, value in _SETTING.findall(",".join(_SETTINGS.findall(text))):
            match name.replace("_", "-"):
                case "ignore-errors":
                    self._everything = value.strip().lower() not in ("false", "no", "off", "0")
                case "disable-error-code":
                    self._disabled.update(_codes(value))
                case "enable-error-code":
                    enabled.update(_codes(value))
        self._disabled -= enabled

    def _read_comments(self, text: str) -> None:
        before_any_code = True
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.COMMENT and (found := _IGNORE.search(token.string)):
                self._by_line[token.start[0]] = codes = _codes(found[1] or "")
                self._everything |= before_any_code and not codes and found.start() == 0
            before_any_code &= token.type in (tokenize.COMMENT, tokenize.NL)


def _codes(text: str) -> list[str]:
    return [code for each in text.split(",") if (code := each.strip('" \t'))]
