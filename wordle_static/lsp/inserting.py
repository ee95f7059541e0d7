"""Writing one more guess into a file."""

from wordle_static.checker import Step, check_text
from wordle_static.core.diagnostics import Edit, Span
from wordle_static.core.letters import upper
from wordle_static.core.prose import escaped
from wordle_static.lsp.document import Document


def next_guess(document: Document, end: Step, word: str) -> Edit | None:
    """On a line of its own in a chain that has such lines, or else straight after the last call.

    The checker tries each edit, and there is none if no such place goes on with this game.
    """
    source, in_types = document.source, "wordle_static.typelevel" in document.source.text
    argument = f"W.{upper(word)}" if in_types else f'"{escaped(upper(word))}"'
    call = f".guess({argument})" if end.game.target else f'.guess({argument}, "")'
    _, _, line, column = source.span(end.calls[0])
    text = source.lines[line - 1]
    places = [(column, call)]
    if text[column - 1 :].strip()[:1] in ("", "#"):
        indent = text[: len(text) - len(text.lstrip())]
        places.insert(0, (len(text) + 1, f"\n{indent}{call}"))
    for at, new in places:
        lines = [
            *source.lines[: line - 1],
            text[: at - 1] + new + text[at - 1 :],
            *source.lines[line:],
        ]
        report = check_text("\n".join(lines), source.filename, document.project)
        if _has_one_more(report.games, end, word):
            return Edit(Span(line, at, line, at), new)
    return None


def _has_one_more(games: list[Step], end: Step, word: str) -> bool:
    steps = len(end.chain()) + 1
    longer = (each for each in games if each.previous and each.previous.game.rows == end.game.rows)
    return any(len(each.chain()) == steps and each.move[0] == upper(word) for each in longer)
