"""Python source text: decoding it, parsing it and pointing into it."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Sequence
from functools import cached_property

from wordle_static.core.diagnostics import Code, Diagnostic, Span
from wordle_static.core.prose import printable
from wordle_static.formats.files import unify_line_ends

START = Span(1, 1, 1, 1)
_IGNORE = re.compile(r"#\s*type:\s*ignore(?!\w)\s*(?:\[([^\]]*)\])?")


def decode_python(data: bytes) -> str:
    """Decode as Python does, or raise `SyntaxError`."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise SyntaxError("Python cannot read UTF-16 or UTF-32; save the file as UTF-8")
    if b"\0" in data:
        raise SyntaxError("this is a binary file, or UTF-16; Python needs text such as UTF-8")
    encoding = "utf-8"
    lines = iter(data.splitlines(keepends=True)[:2])
    try:
        # Bad bytes are left to the real decoding, which can say which line has them.
        encoding, _ = tokenize.detect_encoding(
            lambda: next(lines, b"").decode("utf-8", "replace").encode()
        )
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
        message = f"this line is not {encoding.upper()} text; save the file as UTF-8"
        raise SyntaxError(message, (None, line, 1, None)) from None
    except (LookupError, UnicodeError):
        raise SyntaxError(f"{encoding} is not an encoding for text") from None


class SourceFile:
    def __init__(self, text: str, filename: str) -> None:
        self.text = unify_line_ends(text.removeprefix("\ufeff"))
        self.filename = filename

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")  # not splitlines: a form feed ends no line of Python

    def parse(self) -> ast.Module:
        """The tree, or `SyntaxError` for anything that Python would not compile."""
        try:
            with warnings.catch_warnings(action="ignore"):
                compile(self.text, "<puzzle>", "exec", dont_inherit=True)
                return ast.parse(self.text)
        except (RecursionError, MemoryError):
            raise SyntaxError("a chain or expression is too long for Python to compile") from None
        except ValueError as error:
            raise SyntaxError(str(error)) from None

    def syntax_error(self, error: SyntaxError) -> Diagnostic:
        line, column = max(error.lineno or 1, 1), max(error.offset or 1, 1)
        end = max((error.end_lineno or line, error.end_offset or column), (line, column))
        return Diagnostic(
            Code.SYNTAX, printable(error.msg), self.filename, Span(line, column, *end)
        )

    def column(self, line: int, offset: int) -> int:
        """From `ast`'s offset in UTF-8 bytes to a column."""
        text = self.lines[line - 1]
        return 1 + (offset if text.isascii() else len(text.encode()[:offset].decode()))

    def span(self, node: ast.expr | ast.stmt) -> Span:
        end_line, end_offset = node.end_lineno or node.lineno, node.end_col_offset or 0
        start, end = self.column(node.lineno, node.col_offset), self.column(end_line, end_offset)
        return Span(node.lineno, start, end_line, end)

    def call_span(self, call: ast.Call) -> Span:
        """Of a method call, only `.guess(…)` and not the chain before it."""
        whole = self.span(call)
        if not isinstance(call.func, ast.Attribute):
            return whole
        return Span(*self.name_span(call.func)[:2], *whole[2:])

    def name_span(self, node: ast.Attribute) -> Span:
        """The name after the dot."""
        whole = self.span(node)
        return whole._replace(line=whole.end_line, column=whole.end_column - len(node.attr))

    def inside(self, node: ast.expr, offsets: Sequence[int]) -> list[Span] | None:
        """The spans of some characters of a string, if it is written without any escapes."""
        span = self.span(node)
        written = self.lines[span.line - 1][span.column : span.end_column - 2]
        if not isinstance(node, ast.Constant) or written != node.value:
            return None
        return [
            Span(span.line, span.column + 1 + i, span.line, span.column + 2 + i) for i in offsets
        ]

    def ignores(self, diagnostic: Diagnostic) -> bool:
        """Whether a `# type: ignore` covers it, as mypy would see it."""
        span = diagnostic.span
        found = (self._ignored.get(line, ()) for line in (0, *range(span.line, span.end_line + 1)))
        return any(codes is None or diagnostic.code in codes for codes in found)

    @cached_property
    def _ignored(self) -> dict[int, list[str] | None]:
        """The codes by line, or None for all of them. Line 0 stands for the whole file."""
        ignored: dict[int, list[str] | None] = {}
        if not _IGNORE.search(self.text):
            return ignored
        before_any_code = True
        for token in tokenize.generate_tokens(io.StringIO(self.text).readline):
            if token.type == tokenize.COMMENT and (match := _IGNORE.match(token.string)):
                codes = (match[1] or "").replace(",", " ").split() or None
                ignored[0 if before_any_code and not codes else token.start[0]] = codes
            before_any_code &= token.type in (tokenize.COMMENT, tokenize.NL)
        return ignored
