"""However Python lets an import or a comprehension be written, its guesses are checked."""

import ast

import pytest

from support import source, write
from wordle_static.check import Project, check_text

START = 'from wordle_static import Wordle\ndef start(): return Wordle("ELECT")\n'


def codes(text, path):
    try:
        ast.parse(text)
    except SyntaxError:
        pytest.skip("this needs a newer Python")
    assert Project().may_have_games(text, path)
    return [diagnostic.code for diagnostic in check_text(text, path).diagnostics]


@pytest.mark.parametrize(
    "statement",
    [
        "from club import helper",
        "from.import helper",
        "from .import(helper)",
        "from club \\\n    import helper",
        "from \\\r\n club \\\r\n import \\\r\n helper",
        "import os, \\\n    club.helper as helper",
        "from club import (  # see start()\n    helper,\n)",
        "# C:\\\nfrom club import helper",
        "if True: from club import helper",
        "lazy from club import helper",
        "lazy import club.helper as helper",
    ],
)
def test_a_file_that_only_imports_a_helper(statement):
    write("club/__init__.py", "")
    write("club/helper.py", START)
    text = f'{statement}\ngame = helper.start().guess("ELCET")\n'
    assert codes(text, "club/game.py") == ["unknown-word"]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ('[*some for some in [["PLATE", "CRANE"], ["ELCET"]]]', "unknown-word"),
        ('list(*some for some in [["PLATE"], ["ELCET"]])', "unknown-word"),
        ('[*some for some in [["PLATE"], {"ELCET"}]]', "not-literal"),
        ('{**some for some in [{"PLATE": 1}, {"ELCET": 2}]}', "not-literal"),
    ],
)
def test_a_comprehension_that_unpacks(words, code):
    text = source(f'game = Wordle("ELECT")\nfor word in {words}: game = game.guess(word)')
    assert codes(text, "game.py") == [code]
