"""From a problem in a call to a diagnostic in the source."""

import ast

from wordle_static.checker.report import Argument, Step
from wordle_static.checker.source import SourceFile
from wordle_static.core.diagnostics import Diagnostic, Edit, Fix, Label, Problem, Span
from wordle_static.core.feedback import Palette, mark_offsets
from wordle_static.core.letters import normalise


def place(
    source: SourceFile,
    problem: Problem,
    call: ast.Call,
    arguments: dict[str, Argument],
    before: Step | None = None,
) -> Diagnostic:
    argument = arguments.get(problem.argument)
    span = source.span(argument.node) if argument else source.call_span(call)
    labels: list[Label] = []
    if before and (evidence := problem.evidence):
        step = before.row_steps()[evidence.row]
        labels = [Label(at, evidence.text) for at in letter_spans(source, step, evidence.places)]
    fixes = [
        replacement(source, argument, text, problem.argument)
        for text in problem.replacements
        if argument and isinstance(argument.node, ast.Constant | ast.Attribute)
    ]
    notes = (problem.hint,) if problem.hint else ()
    return Diagnostic(
        problem.code, problem.message, source.filename, span, notes, tuple(labels), tuple(fixes)
    )


def letter_spans(source: SourceFile, step: Step, places: tuple[int, ...]) -> list[Span]:
    """Some letters of a step's guess, or the whole argument where they cannot be told apart."""
    node, value = step.arguments["word"]
    one_each = len(str(value)) == len(normalise(str(value)))
    return (source.inside(node, places) if one_each else None) or [source.span(node)]


def mark_span(source: SourceFile, step: Step, place: int) -> Span:
    node, value = step.arguments["feedback"]
    return (source.inside(node, [mark_offsets(str(value))[place]]) or [source.span(node)])[0]


def replacement(source: SourceFile, argument: Argument, text: str, parameter: str) -> Fix:
    """Rewrite a literal word or feedback in the style that it was typed in."""
    if isinstance(argument.node, ast.Attribute):  # W.WORD
        return Fix(f"Change to {text}", (Edit(source.name_span(argument.node), text),))
    typed, span = str(argument.value), source.span(argument.node)
    if parameter != "feedback":
        text = normalise(text) if typed.islower() else text
    elif not typed.isascii():
        text = (Palette.CONTRAST if {"🟧", "🟦"} & set(typed) else Palette.CLASSIC).draw(text)
    elif typed.isupper():
        text = text.upper()
    return Fix(f"Change to {text}", (Edit(span, f'"{text}"'),))
