"""`--help` in sections, so that a command's own options come first and stand apart.

Cloup does the same, but importing it would slow the start of every command.
"""

import sys

import click

_SECTIONS = {
    "Options": (),
    "The day": ("--daily", "--day", "--source", "--start"),
    "The game": ("--mode", "--tries", "--variant", "--boards"),
    "The words": ("--words", "--answers", "--length", "--alphabet"),
    "Output": ("--output-format", "--palette", "--color"),
}


class Command(click.Command):
    def get_short_help_str(self, limit: int = 0) -> str:
        """The whole first sentence, which Click would cut to fit one line."""
        return super().get_short_help_str(sys.maxsize)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        records: dict[str, list[tuple[str, str]]] = {title: [] for title in _SECTIONS}
        for option in self.get_params(ctx):
            titles = (title for title, flags in _SECTIONS.items() if {*option.opts} & {*flags})
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                records[next(titles, "Options")].append(record)
        for title, lines in records.items():
            if lines:
                with formatter.section(title):
                    formatter.write_dl(lines)
