"""Ctrl-C in the places where Python itself mishandles it."""

import sys

import pytest

from support import spawn, write

# `python -m` with the real entry point, and a command whose body is the test's.
PROGRAM = """
import signal
from wordle_static.cli import main
from wordle_static.cli.commands.rule import rule

def ctrl_c(*_):
    signal.raise_signal(signal.SIGINT)

def body(**_):
    {}

rule.callback = body
main()
"""


def command(body):
    write("program.py", PROGRAM.format(body))
    return spawn(sys.executable, "-m", "program", "rule")


@pytest.mark.parametrize(
    "body",
    [
        "exec('ctrl_c()')",
        "type('Finalised', (), {'__del__': ctrl_c})(); print('went on')",
        "type('Built', (), {'field': type('Field', (), {'__set_name__': ctrl_c})()})",
    ],
    ids=["exec", "finaliser", "class"],
)
def test_ctrl_c_ends_a_command_quietly(body):
    result = command(body)
    assert (result.code, result.out, result.err) == (130, "", "")


def test_another_fault_in_a_finaliser_is_still_shown():
    result = command("type('Finalised', (), {'__del__': lambda _: 1 / 0})()")
    assert (result.code, "ZeroDivisionError" in result.err) == (0, True)
