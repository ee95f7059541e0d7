"""The manual's examples are run, and their output compared.

A `python` block that begins with `# name.py` is saved as that file, for later `console` blocks.
"""

import doctest
import importlib
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support import ROOT, run, spawn, write
from wordle_static.cli import program

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
ENVIRONMENT = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
COMMANDS = program.list_commands(None)
PROGRESS = re.compile(r"^(Compiling the search kernel.*|[A-Z].*: \d+%)\n", re.MULTILINE)


def blocks(page):
    return re.findall(
        r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def output_of(command):
    """What a terminal shows. A command of ours that needs no shell is spared a new process."""
    program, *arguments = shlex.split(command)
    if program == "wordle-static" and not set(command) & set("|<>;&$*"):
        return run(*arguments, merged=True).out
    environment = os.environ | ENVIRONMENT | {"VIRTUAL_ENV": sys.prefix}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.run(command, shell=True, env=environment, **options).stdout


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if {"console", "pycon"} & dict(blocks(p)).keys()],
    ids=lambda p: p.stem,
)
def test_examples(page):
    shutil.copytree(ROOT / "puzzles", "puzzles")
    shutil.copy(ROOT / "mypy.ini", ".")
    names = {}
    for language, text in blocks(page):
        if language == "python":
            write(text.split()[1], text)
        elif language == "pycon":
            examples = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(examples, clear_globs=False).failed == 0
            names = examples.globs
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                output = PROGRESS.sub("", output_of(command))
                assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


@pytest.mark.parametrize(
    "module", ["core.feedback", "puzzle", "typelevel", "analysis", "constraints"]
)
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(importlib.import_module(f"wordle_static.{module}"))
    assert (failed, attempted > 0) == (0, True)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, name, anchor)


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_help_has_an_example(command):
    result = run(*command, "--help")
    assert (result.code, "Example" in result.out) == (0, True)


def test_a_mistyped_command_suggests_the_right_one():
    result = run("sovle")
    assert (result.code, bool(re.search("Did you mean.*'solve'", result.err))) == (2, True)


def test_version():
    assert re.fullmatch(r"wordle-static \d+\.\d+\.\d+\n", run("--version").out)


def test_shell_completion():
    asked = {
        "_WORDLE_STATIC_COMPLETE": "bash_complete",
        "COMP_WORDS": "wordle-static solve --mode u",
        "COMP_CWORD": "3",
    }
    assert spawn("wordle-static", env=os.environ | ENVIRONMENT | asked).out == "plain,ultra\n"
