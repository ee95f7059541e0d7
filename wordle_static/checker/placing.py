"""From a problem in a call to a diagnostic in the source."""

import ast
from collections.abc import Sequence
from itertools import pairwise

from wordle_static.checker.report import Argument, Finding, Step
from wordle_static.checker.source import Piece, SourceFile
from wordle_static.core.codes import as_text
from wordle_static.core.diagnostics import Diagnostic, Edit, Fix, Label, Problem, Span
from wordle_static.core.feedback import Palette, mark_offsets
from wordle_static.core.letters import upper
from wordle_static.core.prose import escaped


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
    fixes = [
        replacement(source, argument, text, problem.argument)
        for text in problem.replacements
        if argument and is_editable(argument)
    ]
    notes = tuple(filter(None, [route, problem.hint]))
    found = Diagnostic(
        problem.code, problem.message, source.filename, span, notes, tuple(labels), tuple(fixes)
    )
    return Finding(found, step, tuple(calls), also_on, route)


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
    return not argument.elsewhere and isinstance(argument.node, ast.Constant | ast.Attribute)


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
    written = escaped(text, "\"'") if isinstance(argument.node, Piece) else f'"{escaped(text)}"'
    return Fix(f"Change to {text}", (Edit(span, written),))
