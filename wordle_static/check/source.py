"""Python source text: decoding it, parsing it and pointing into it."""

import ast
import importlib.util
import io
import re
import sys
import tokenize
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wordle_static.check import notebook
from wordle_static.check.cells import passed_over, without_magics
from wordle_static.check.edits import rewritten, spliced
from wordle_static.check.notebook import NO_CELLS
from wordle_static.core.diagnostics import Code, Diagnostic, Edit, InputError, Span
from wordle_static.core.prose import printable
from wordle_static.files.reading import unify_line_ends

START = Span(1, 1, 1, 1)
_GUESS = r"(?<=\.)guess\b"


class Piece(ast.Constant):
    """A word inside a longer string, as in `"CRANE MOIST".split()`. It has no quotes of its own."""


def decode_python(data: bytes) -> str:
    """Decode as Python does, or raise `SyntaxError`."""
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, LookupError, UnicodeError) as error:
        cause, _, _ = str(error).partition(";")  # what follows is advice for programmers
        raise SyntaxError(f"Python cannot decode it ({cause}); save it as UTF-8") from None


def encoding_of(data: bytes) -> str:
    return tokenize.detect_encoding(io.BytesIO(data).readline)[0]


def saved_texts(data: bytes, filename: str) -> dict[int | None, str]:
    """The text of each code cell, or under None a Python file's, with its own line ends and BOM."""
    if notebook.is_notebook(data, filename):
        return dict(notebook.code_cells(data))
    return {None: data.decode(encoding_of(data).removesuffix("-sig"))}


def _parse(code: str, flags: int = 0) -> ast.Module:
    """The tree, or `SyntaxError` for anything that Python would not compile."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<puzzle>", "exec", flags, dont_inherit=True)
            return ast.parse(code)
    except (RecursionError, MemoryError):
        raise SyntaxError("a chain or expression is too long for Python to compile") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None


class Unparsed(NamedTuple):
    """A file or a cell that is not Python."""

    line: int
    """Where it starts."""
    code: str
    error: SyntaxError

    @property
    def has_guess(self) -> bool:
        return bool(re.search(_GUESS, self.code))

    def is_newer_python(self) -> bool:
        """Whether mypy's parser, which knows later versions than the running one, takes it."""
        if sys.platform == "emscripten":  # a web page has the one Python that it came with
            return False
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(self.code)
        except SyntaxError as error:
            if "too many" in error.msg:  # nested brackets or blocks, in any version
                return False
        except (RecursionError, MemoryError, ValueError):
            return False
        else:
            return False  # it parses, and only the compiler objects
        import ast_serialize

        try:
            return not ast_serialize.parse("puzzle.py", self.code, python_version=(3, 99))[1]
        except ValueError:  # it cannot take this text at all
            return False


class SourceFile:
    """A module's text. That of a notebook is its code cells, one after another."""

    def __init__(self, text: str, filename: str) -> None:
        self.text = self.code = unify_line_ends(text.removeprefix("\ufeff"))
        """`code` is what was parsed: the text, less any magics and cells that are not Python."""
        self.filename, self.cells = filename, NO_CELLS
        self.unparsed: list[Unparsed] = []
        """The cells that were passed over."""

    @classmethod
    def read(cls, data: bytes, filename: str) -> "SourceFile":
        """The source in the bytes of a Python file or a notebook, or else `SyntaxError`."""
        if not notebook.is_notebook(data, filename):
            return cls(decode_python(data), filename)
        try:
            return cls.of_cells(notebook.code_cells(data), filename)
        except InputError as error:
            raise SyntaxError(f"this is not a notebook that can be read: {error}") from None

    @classmethod
    def of_cells(cls, cells: Iterable[tuple[int, str]], filename: str) -> "SourceFile":
        """The source of a notebook, from the number and the text of each code cell."""
        text, places = notebook.join(cells)
        source = cls(text, filename)
        source.cells = places
        return source

    def edited(self, data: bytes, edits: Sequence[Edit]) -> bytes:
        """The bytes that it was read from, with edits of a line each, and no other change."""
        if self.cells:
            new = notebook.edited(data, edits)
        else:
            new = rewritten(data, encoding_of(data), lambda text: spliced([text], edits)[0])
        if SourceFile.read(new, self.filename).text != spliced([self.text], edits)[0]:
            raise InputError("the place of a fix cannot be found in the file as it is saved")
        return new

    def guesses_in_magics(self) -> Iterator[Span]:
        """The place of each `.guess` in a magic."""
        cells = (cell for cell in self.unparsed if cell.has_guess)  # these have their errors
        errors = {cell.line + n for cell in cells for n in range(cell.code.count("\n") + 1)}
        for number, line in self.lines_passed_over():
            for found in () if number in errors else re.finditer(_GUESS, line):
                yield Span(number, found.start() + 1, number, found.end() + 1)

    def lines_passed_over(self) -> Iterator[tuple[int, str]]:
        """Those of a notebook that may run, although they are not parsed."""
        codes = self.code.split("\n") if self.cells else []
        for number, (line, code) in enumerate(zip(self.lines, codes, strict=False), 1):
            if line != code and not code.startswith("\f"):  # as the code under `%time` does
                yield number, line

    def shows(self, node: ast.expr) -> bool:
        """Whether this ends a cell, so that a notebook displays its value."""
        rest = self.lines[node.end_lineno or 0 : self.cells.last_line(node.lineno)]
        return bool(self.cells) and all(line.strip()[:1] in ("", "#", ")") for line in rest)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")  # not splitlines: a form feed ends no line of Python

    @cached_property
    def has_shared_names(self) -> bool:
        """Whether it may have a `global` or a `nonlocal`."""
        return "global" in self.text or "nonlocal" in self.text

    def parse(self) -> ast.Module:
        """The tree of a file, or `SyntaxError`. A notebook's has the cells that are Python."""
        if not self.cells:
            return _parse(self.code)
        self.unparsed.clear()
        parsed = [self._parse_cell(*cell) for cell in self.cells.split(self.text)]
        self.code = "\n".join(code for code, _ in parsed)
        return ast.Module([statement for _, body in parsed for statement in body], [])

    def _parse_cell(self, line: int, text: str) -> tuple[str, list[ast.stmt]]:
        bare = without_magics(text)
        for code in dict.fromkeys([text, bare.code]):  # a string may have a line like a magic
            try:
                tree = ast.increment_lineno(_parse(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), line - 1)
            except SyntaxError as error:
                failure = Unparsed(line, code, error)
                continue
            if not bare.has_own_scope:
                return code, tree.body
            [function] = ast.parse("def _timed(): pass").body
            vars(function).update(body=tree.body)
            return code, [function]
        self.unparsed.append(failure)
        code = passed_over(text)
        return code, ast.increment_lineno(ast.parse(code), line - 1).body

    def syntax_error(self, unparsed: Unparsed, *notes: str) -> Diagnostic:
        error, above = unparsed.error, unparsed.line - 1
        line, column = max(error.lineno or 1, 1), max(error.offset or 1, 1)
        end = max((error.end_lineno or line, error.end_offset or column), (line, column))
        span = Span(above + line, column, above + end[0], end[1])
        return Diagnostic(Code.SYNTAX, printable(error.msg), self.filename, span, notes)

    def column(self, line: int, offset: int) -> int:
        """The column at `ast`'s offset, which is in UTF-8 bytes."""
        text = self.lines[line - 1]
        return 1 + (offset if text.isascii() else len(text.encode()[:offset].decode()))

    def span(self, node: ast.expr | ast.stmt) -> Span:
        end_line, end_offset = node.end_lineno or node.lineno, node.end_col_offset or 0
        start, end = self.column(node.lineno, node.col_offset), self.column(end_line, end_offset)
        return Span(node.lineno, start, end_line, end)

    def text_of(self, span: Span) -> str:
        """What is written there. A span that ends before it starts has nothing."""
        lines = self.lines[span.line - 1 : span.end_line]
        cut = [*lines[:-1], *(last[: span.end_column - 1] for last in lines[-1:])]
        return "\n".join(cut)[span.column - 1 :]

    def call_span(self, call: ast.expr) -> Span:
        """The span of a call. Of a method, it is only `.guess(…)` and not the chain before it."""
        whole = self.span(call)
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Attribute):
            return whole
        return Span(*self.name_span(call.func)[:2], *whole[2:])

    def name_span(self, node: ast.Attribute) -> Span:
        """The name after the dot."""
        whole = self.span(node)
        return whole._replace(line=whole.end_line, column=whole.end_column - len(node.attr))

    def inside(self, node: ast.AST, offsets: Sequence[int]) -> list[Span] | None:
        """The spans of some characters of a string, if it is written without any escapes."""
        if not isinstance(node, ast.Constant):
            return None
        line, start, _, end = self.span(node)
        if not isinstance(node, Piece):
            start, end = start + 1, end - 1
        if self.lines[line - 1][start - 1 : end - 1] != node.value:
            return None
        return [Span(line, start + i, line, start + i + 1) for i in offsets]

    def pieces(self, node: ast.expr, parts: Sequence[str]) -> Iterator[ast.expr]:
        """Where each part of a string stands in it. Failing that, the string as a whole."""
        line, offset, last = node.lineno, node.col_offset, node.end_lineno or node.lineno
        text = self.lines[line - 1].encode()
        offset += len(text[offset:].partition(b"'")[0].partition(b'"')[0])  # past a prefix
        for part in parts:
            wanted = part.encode(errors="replace")
            while (at := text.find(wanted, offset)) < 0 and line < last:
                text, line, offset = self.lines[line].encode(), line + 1, 0
            if at < 0 or (line == last and at >= (node.end_col_offset or 0)):
                offset = len(text)
                yield ast.copy_location(ast.JoinedStr([]), node)
            else:
                offset = at + len(wanted)
                yield Piece(
                    part, lineno=line, col_offset=at, end_lineno=line, end_col_offset=offset
                )
