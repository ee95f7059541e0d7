"""`rule`: what a diagnostic's code means."""

import click

from wordle_static.check.lint import rules
from wordle_static.check.settings import codes_named
from wordle_static.cli.console import Console
from wordle_static.cli.options import Command, at_most_one, with_console
from wordle_static.core.diagnostics import Code


@click.command(cls=Command)
@click.argument("code", required=False)
@click.option("--all", "everything", is_flag=True, help="Explain every code, as one page.")
@with_console("json", boards=False)
def rule(code: str | None, everything: bool, console: Console) -> None:
    """Explain a diagnostic's CODE, with an example and its fix.

    Without a CODE, it lists them all. `play` stands for the four warnings about play.

    \b
    Example:
      wordle-static rule hard-mode
    """
    at_most_one("code", "everything")
    codes = list(Code) if code is None else codes_named(code)
    if console.wants_json:
        console.json({"rules": list(map(rules.rule_of, codes))})
    elif everything:
        console.out(rules.all_rules())
    elif code is not None:
        console.out("\n\n".join(map(rules.markdown, codes)))
    else:
        listed = map(rules.rule_of, codes)
        console.out(*(f"{each.code:16}{each.standing:22}{each.summary}" for each in listed))
