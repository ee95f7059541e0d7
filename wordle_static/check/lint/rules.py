"""The rule behind each code, as Markdown: for `rule` and for editors.

A rule has three paragraphs: when it applies, what that means, and an example as a diff from the
fault to its fix. A test runs the examples.
"""

import inspect
from typing import NamedTuple

from wordle_static.check.lint import faults, misplays, traps
from wordle_static.core.diagnostics import PLAY, Code

_RULES = faults.RULES | misplays.RULES | traps.RULES
_HEAD = """\
# Rules

Every diagnostic has a code, which you can look up here or with `wordle-static rule CODE`.
The examples leave out `from wordle_static import Wordle`.

| Code | Severity | When |
|---|---|---|
"""


class Rule(NamedTuple):
    """A code's rule in its parts, which are also its JSON."""

    code: Code
    severity: str
    default: bool
    """Whether it is on without being selected."""
    summary: str
    explanation: str
    example: str
    fix: str
    """The example as it should be."""

    @property
    def standing(self) -> str:
        return self.severity + ("" if self.default else ", if selected")


def rule_of(code: Code) -> Rule:
    summary, explanation, diff = inspect.cleandoc(_RULES[code]).split("\n\n")
    example, fix = (
        "\n".join(line[2:] for line in diff.split("\n") if line[0] != sign) for sign in "+-"
    )
    return Rule(code, code.severity, code not in PLAY, summary, explanation, example, fix)


def markdown(code: Code, level: int = 1) -> str:
    """One rule, under a heading of that level."""
    rule = rule_of(code)
    selecting = "" if rule.default else f" It is off until you select `{code}` or `play`."
    return (
        f"{'#' * level} {code}\n\n{rule.summary}\n\n{rule.explanation}\n\n"
        f"Its severity is {rule.severity}.{selecting} For example:\n\n"
        f"```py\n{rule.example}\n```\n\nWrite instead:\n\n```py\n{rule.fix}\n```"
    )


def all_rules() -> str:
    """Every rule, as one page."""
    rules = map(rule_of, Code)
    table = "\n".join(f"| [`{r.code}`](#{r.code}) | {r.standing} | {r.summary} |" for r in rules)
    return "\n\n".join([_HEAD + table, *(markdown(code, level=2) for code in Code)])
