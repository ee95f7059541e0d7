"""`lsp`: the language server."""

import click

from wordle_static.cli.options import Command


@click.command(cls=Command)
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors add it
def lsp() -> int:
    """Run the language server on standard input and output. Editors start it for you.

    \b
    Example, in Neovim:
      vim.lsp.start({ name = "wordle", cmd = { "wordle-static", "lsp" } })
    """
    from wordle_static.lsp.server import server

    server.start_io()
    return 0 if server.was_shut_down else 1
