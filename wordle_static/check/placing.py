"""From a problem in a call to a diagnostic in the source."""

import ast
import re
from collections.abc import Sequence
from itertools import pairwise

from wordle_static.check.report import Argument, Finding, Step
from wordle_static.check.source import Piece, SourceFile
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import Code, Diagnostic, Edit, Fix, Label, Problem, Safety, Span
from wordle_static.core.feedback import Palette, mark_offsets
from wordle_static.core.letters import upper
from wordle_static.core.prose import escaped

_BEFORE_A_CLAIM = r"\s*,\s*(feedback\s*=\s*)?"
_OPENING_QUOTE = r"""([rRuU]?)('{3}|"{3}|'|")"""


def place(
    source: SourceFile,
    problem: Problem,
    calls: Sequence[ast.expr],
    argument: Argument | None,
    step: Step | None,
) -> Finding:
    span = source.span(argument.node) if argument else source.call_span(calls[-1])
    labels: list[Label] = []
    if step and (evidence := problem.evidence):
        earlier = step.row_steps()[evidence.row]
        labels = [Label(at, evidence.text) for at in letter_spans(source, earlier, evidence.places)]
    route = also_on = None
    if argument and (argument.node is not argument.passed or argument.elsewhere):
        route, also_on = _route(source, argument, calls), argument.passed.lineno
        if argument.node is not argument.passed:
            labels.append(Label(source.span(argument.passed), "used here"))
    fixes = _fixes(source, problem, argument, step) if argument and is_editable(argument) else []
    notes = tuple(filter(None, [route, problem.hint]))
    found = Diagnostic(
        problem.code, problem.message, source.filename, span, notes, tuple(labels), tuple(fixes)
    )
    return Finding(found, step, tuple(calls), also_on, route)


def _fixes(
    source: SourceFile, problem: Problem, argument: Argument, step: Step | None
) -> list[Fix]:
    fixes = [replacement(source, argument, text, problem.argument) for text in problem.replacements]
    if problem.code is not Code.WRONG_FEEDBACK or not step:
        return [fix._replace(safety="manual" if fixes[1:] else "unsafe") for fix in fixes]
    # Other code may use a variable, and may call a function with another game or for its error.
    safety: Safety = "safe" if step.is_at_top_level and argument.is_in_place else "unsafe"
    # In a variant, the claim may be right once an earlier guess is mended and has its row.
    if not (step.game.setup.is_classic or all(each.row for each in step.chain()[1:])):
        safety = "manual"
    if not step.game.sealed:
        return [fix._replace(safety=safety) for fix in fixes]
    word, claim = source.span(step.arguments["word"].passed), source.span(argument.passed)
    between = source.text_of(Span(*word[2:], *claim[:2]))
    if argument.node is not argument.passed or not re.fullmatch(_BEFORE_A_CLAIM, between):
        return []
    return [Fix("Remove the claim", (Edit(Span(*word[2:], *claim[2:]), ""),), safety)]


def _route(source: SourceFile, argument: Argument, calls: Sequence[ast.expr]) -> str:
    line = source.cells.describe
    written = f"is written at {argument.elsewhere} and " if argument.elsewhere else ""
    callers = {f", in the call on {line(c.end_lineno or 0)}": 0 for c in reversed(calls[:-1])}
    return f"it {written}reaches the game on {line(argument.passed.lineno)}{''.join(callers)}"


def letter_spans(source: SourceFile, step: Step, places: tuple[int, ...]) -> list[Span]:
    """Some letters of a step's guess, or the whole argument where they cannot be told apart."""
    node, value, *_ = step.arguments["word"]
    typed, alphabet = str(value), step.game.alphabet
    if len(typed) != len(alphabet.read(typed)) and (not alphabet.name or typed != typed.strip()):
        return [source.span(node)]
    # A tile may take several characters, and a character may hold several tiles.
    ends = [len(alphabet.read(typed[:i])) for i in range(len(typed) + 1)]
    tiles = (range(min(start, end - 1), end) for start, end in pairwise(ends))
    offsets = [i for i, held in enumerate(tiles) if any(place in held for place in places)]
    return source.inside(node, offsets) or [source.span(node)]


def mark_span(source: SourceFile, step: Step, place: int) -> Span:
    node, value, *_ = step.arguments["feedback"]
    return (source.inside(node, [mark_offsets(str(value))[place]]) or [source.span(node)])[0]


def is_editable(argument: Argument) -> bool:
    """Whether it is written in this file, and reaches the game as written but for case and trim."""
    node, value, _, elsewhere = argument
    if isinstance(node, ast.Constant):
        return not elsewhere and str(node.value).strip().upper() == str(value).strip().upper()
    return not elsewhere and isinstance(node, ast.Attribute)


def replacement(source: SourceFile, argument: Argument, text: str, parameter: str) -> Fix:
    """Rewrite a literal word or feedback in the style that it was typed in."""
    if isinstance(argument.node, ast.Attribute):  # W.WORD
        text = text if parameter == "feedback" else upper(text)
        return Fix(f"Change to {text}", (Edit(source.name_span(argument.node), text),))
    typed, span = str(getattr(argument.node, "value", "")), source.span(argument.node)
    if parameter != "feedback":
        text = as_text(text) if typed.islower() else upper(text)
    elif not typed.isascii():
        text = (Palette.CONTRAST if {"🟧", "🟦"} & set(typed) else Palette.CLASSIC).draw(text)
    elif typed.isupper():
        text = text.upper()
    if parameter == "feedback":
        text = text.translate(_own_marks(typed, text))
    written = escaped(text, "\"'")
    if not isinstance(argument.node, Piece):
        # A prefix such as r is kept only where the new text reads the same with it.
        opening = re.match(_OPENING_QUOTE, source.text_of(span))
        prefix, quote = opening.groups() if opening else ("", '"')
        written = escaped(text, quote[0])
        written = f"{prefix if written == text else ''}{quote}{written}{quote}"
    return Fix(f"Change to {text}", (Edit(span, written),))


def _own_marks(typed: str, new: str) -> dict[int, str]:
    """From each mark of some new feedback, to the way in which the typed one spelled that mark."""
    if {*typed} & {*"012"}:
        return str.maketrans(dict(zip("gybGYB", "210210", strict=True)))
    greys = [c for c in typed if c in "wWxX.-_⬛"]
    return {ord(c): greys[0] for c in new if greys and c in "bB⬜"}
