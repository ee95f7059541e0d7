"""The last sweep: each literal that could be a guess, and that the walk did not account for.

The walker knows only some forms of Python, and the sweep does not depend on which. It trusts what
the walk wrote in its ledger, and nothing else. So a form that nobody thought of gives a warning.
"""

import ast
import os
import re
from collections.abc import Collection, Iterator
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from wordle_static.checker import syntax
from wordle_static.checker.flow import Cell, Flow
from wordle_static.checker.project import Project
from wordle_static.checker.report import HANDED_ON, STILL_CHECKED, Finding, Report
from wordle_static.checker.state import Ledger
from wordle_static.checker.values import Fate
from wordle_static.core import wordlist
from wordle_static.core.diagnostics import Code, Diagnostic, Span
from wordle_static.core.prose import quoted
from wordle_static.core.setup import Setup

_UNKNOWN_WORD = "this guess was not checked: the checker lost track of which literal it is"
_UNREACHED = "this was not checked: the checker could not follow the code around it"
_STORING = ast.List | ast.Tuple | ast.Set | ast.Dict | ast.Subscript | ast.Attribute | ast.Call
_LETTERS, _PATH = re.compile(r"[^\W\d_]+"), re.compile(r"\w[./\\]\w")
_IN_A_MAGIC = "this guess was not checked, since magics are passed over"


class _Doubt(IntEnum):
    """How far the walk can be trusted about a literal that has come some way."""

    NONE = 0
    """It was played, and the walk never lost track of it."""
    IF_STORED = 1
    """It was played, and escaped. Only a container, an object or a call can give it back."""
    UNPLAYED = 2
    """The walk has seen it, so it is at large only in a call that was not followed."""
    UNSEEN = 3
    """It has come through code that the walk never reached."""


class _Suspect(NamedTuple):
    literal: ast.expr
    doubt: _Doubt
    is_word: bool
    """It is in a word list of the file, so if a test or chance picks it, that is a bot's guess."""


class _AtLarge(NamedTuple):
    """An argument in the file that may be guessed unchecked, its call, and a literal in it."""

    argument: ast.expr
    call: ast.expr
    literal: ast.expr


def sweep(report: Report, ledger: Ledger, project: Project) -> list[Finding]:
    """A `not-followed` for each call that such a literal may reach, in the order of the file."""
    source, search = report.source, _Search(_flow_of(report, ledger, project), ledger)
    warnings: list[Finding] = []
    # What the walk said at the same place stands, unless it took the word for a computed one.
    diagnostics = (each.diagnostic for each in report.findings if not each.covered_by)
    said: set[object] = {each.span for each in diagnostics if each.code is not Code.NOT_LITERAL}

    def warn(call: ast.expr | None, span: Span, message: str, note: str = "") -> None:
        if span not in said and (call or span) not in said:
            notes = tuple(filter(None, [note, STILL_CHECKED]))
            found = Diagnostic(Code.NOT_FOLLOWED, message, source.filename, span, notes)
            warnings.append(
                Finding(found, None, (call,) if call else (), call.end_lineno if call else None)
            )
            said.update([span, call])

    for start in search.unreached_starts():
        warn(start, source.call_span(start), _UNREACHED)
    # A literal that is written as an argument has one way to go, and so gets one warning, itself.
    handed = {
        literal: call
        for _, call, literal in search.at_large()
        if literal in search.flow.arguments
        and literal in search.flow.local
        and not syntax.is_guess(call)
    }
    for literal, call in handed.items():
        warn(call, source.span(literal), HANDED_ON)
    for argument, call, literal in search.at_large(apart_from=handed):
        text, line = quoted(str(search.flow.literals[literal])), literal.lineno
        is_named = literal is not argument and literal in search.flow.local
        note = f"{text}, on {source.cells.describe(line)}, may get here" if is_named else ""
        message = _UNKNOWN_WORD if syntax.is_guess(call) else HANDED_ON
        warn(call, source.span(argument), message if call in ledger.visited else _UNREACHED, note)
    for span in source.guesses_in_magics():
        warn(None, span, _IN_A_MAGIC)
    return sorted(warnings, key=lambda each: each.diagnostic.span)


def _flow_of(report: Report, ledger: Ledger, project: Project) -> Flow:
    """The flow in the file, the walked modules that may play, and any that may give a guess."""
    checked = os.path.abspath(report.source.filename)
    files: dict[ast.AST, str] = {report.tree: checked}
    files |= {tree: path for tree, path in ledger.modules.items() if project.may_play(path)}

    def find(importer: ast.AST, name: str) -> str | None:
        return project.find(name, files[importer], report.rests_on)

    while True:
        flow, known = Flow(list(files), ledger, find), set(files.values())
        for cell, tree, module in flow.imports:
            if not (path := project.file_of(module)) or path in known:
                continue
            if cell in flow.leading_to_guess or (tree is report.tree and project.has_guesses(path)):
                report.rests_on([path])
                files |= {parsed[1]: path} if (parsed := project.parsed(path)) else {}
        if len(files) == len(known):
            return flow


class _Search:
    def __init__(self, flow: Flow, ledger: Ledger) -> None:
        self.flow, self._ledger = flow, ledger
        self._has_symbols = "symbols" in flow.literals.values()
        self._dead = {node for code in ledger.ruled_out - ledger.visited for node in ast.walk(code)}

    @cached_property
    def _setups(self) -> list[Setup]:
        return list(self._ledger.setups.values()) or [Setup(wordlist.shipped())]

    def _is_unseen(self, call: ast.expr) -> bool:
        is_seen = call in self._ledger.followed or call in self._ledger.unfollowed
        return not is_seen and call not in self._dead

    def _is_open(self, call: ast.expr) -> bool:
        """Whether the walk may not have known what becomes of this call's arguments."""
        return call in self._ledger.doubted or self._is_unseen(call)

    def unreached_starts(self) -> list[ast.Call]:
        starts = (call for call in self.flow.starts if call not in self._ledger.followed)
        return [call for call in starts if call in self.flow.local and self._is_open(call)]

    def at_large(self, apart_from: Collection[Cell] = ()) -> Iterator[_AtLarge]:
        flow, seen = self.flow, set[object]()
        at_large_elsewhere = flow.leading_to(
            argument
            for argument in flow.arguments.keys() - flow.local
            for target, call in flow.arguments[argument]
            if target in flow.leading_to_guess and self._is_open(call)
        )
        pending: list[tuple[Cell, _Suspect]] = [
            (each.literal, each) for each in self._suspects if each.literal not in apart_from
        ]
        while pending:
            cell, suspect = pending.pop()
            if cell in flow.local and cell not in self._ledger.visited:
                suspect = suspect._replace(doubt=_Doubt.UNSEEN)
            elif suspect.doubt is _Doubt.IF_STORED and isinstance(cell, _STORING):
                suspect = suspect._replace(doubt=_Doubt.UNPLAYED)
            is_picked = suspect.is_word and cell in flow.selections
            key = cell, suspect.doubt, suspect.is_word
            if key in seen or is_picked or cell in self._dead or cell not in flow.leading_to_guess:
                continue
            seen.add(key)
            pending += ((target, suspect) for target in flow.edges.get(cell, ()))
            for target, call in flow.arguments.get(cell, ()):
                is_open = self._is_open(call) or target in at_large_elsewhere
                least = _Doubt.UNPLAYED if syntax.is_guess(call) else _Doubt.IF_STORED
                is_missed = suspect.doubt >= (least if is_open else _Doubt.UNSEEN)
                if not is_missed or target not in flow.leading_to_guess:
                    pending.append((target, suspect))
                elif isinstance(cell, ast.expr) and cell in flow.local:
                    yield _AtLarge(cell, call, suspect.literal)
                elif suspect.literal in flow.local:
                    yield _AtLarge(*[suspect.literal] * 3)

    @cached_property
    def _suspects(self) -> list[_Suspect]:
        """The literals that could be guesses. Those that are no words come last, to be named."""
        flow, ledger, suspects = self.flow, self._ledger, []
        for node, value in flow.literals.items():
            if (
                node in flow.leading_to_guess
                and (fate := ledger.fates.get(node, Fate())) not in ledger.listed
            ):
                is_guessed = any(syntax.is_guess(call) for _, call in flow.arguments.get(node, ()))
                if is_guessed or (isinstance(value, str) and self._looks_like_guess(node, value)):
                    doubt = _Doubt.IF_STORED if fate.escaped else _Doubt.NONE
                    doubt = doubt if fate.played and not fate.forgotten else _Doubt.UNPLAYED
                    suspects.append(_Suspect(node, doubt, self._is_word(str(value))))
        return sorted(suspects, key=lambda each: not each.is_word)

    def _is_word(self, text: str) -> bool:
        def accepts(setup: Setup, word: str) -> bool:
            word = setup.alphabet.read(word)
            return len(word) in setup.lengths and word in setup.lexicon.of_length(len(word))

        words = syntax.words_in(text)
        return any(all(accepts(setup, word) for word in words) for setup in self._setups)

    def _looks_like_guess(self, node: ast.expr, text: str) -> bool:
        """A lone word may have the wrong length, unless it looks like a label.

        In any other text, such as a pasted game, half the words must have the right length.
        """
        is_plain = syntax.looks_like_words(text, symbols=self._has_symbols)
        is_label = node in self.flow.incidental and (text.islower() or text.istitle())
        if is_plain and not is_label and not syntax.words_in(text)[1:]:
            return True
        if not is_plain and _PATH.search(text):
            return False
        words = syntax.words_in(text) if is_plain else _LETTERS.findall(text)
        right = (
            sum(len(setup.alphabet.read(word)) in setup.lengths for word in words)
            for setup in self._setups
        )
        return 2 * max(right) >= len(words) > 0
