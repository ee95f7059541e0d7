"""Games in notebooks, through LSP's notebook synchronisation."""

import json
from pathlib import Path

import pytest
from bare_client import span

from support import run_json, write

START = 'from wordle_static import Wordle\ngame = Wordle("ELECT")'
MARKDOWN = "# A game"


class Notebook:
    """Its cells are numbered from 0, in the order in which they were made."""

    def __init__(self, client, *texts):
        self.client, self.uri, self.made = client, Path("game.ipynb").absolute().as_uri(), 0
        cells, documents = zip(*map(self.new, texts), strict=True)
        notebook = {"uri": self.uri, "notebookType": "jupyter-notebook", "version": 0}
        client.tell(
            "notebookDocument/didOpen",
            notebookDocument=notebook | {"cells": cells},
            cellTextDocuments=documents,
        )

    def cell(self, number):
        return f"{self.uri.replace('file:', 'vscode-notebook-cell:')}#W{number}s%3D%3D"

    def new(self, text):
        uri, self.made = self.cell(self.made), self.made + 1
        kind, language = (1, "markdown") if text == MARKDOWN else (2, "python")
        opened = {"uri": uri, "languageId": language, "version": 0, "text": text}
        return {"kind": kind, "document": uri}, opened

    def change(self, **cells):
        identifier = {"uri": self.uri, "version": 1}
        self.client.tell(
            "notebookDocument/didChange", notebookDocument=identifier, change={"cells": cells}
        )

    def type(self, number, *edits):
        changes = [{"range": span(*at), "text": text} for *at, text in edits]
        document = {"uri": self.cell(number), "version": 1}
        self.change(textContent=[{"document": document, "changes": changes}])

    def __getitem__(self, number):
        """The editor, with its cursor in that cell."""
        self.client.file = {"uri": self.cell(number)}
        return self.client


def test_the_server_asks_for_every_cell(editor):
    assert editor.server["notebookDocumentSync"]["notebookSelector"] == [{"notebook": "*"}]


def test_colours_hovers_and_completions_across_cells(editor):
    book = Notebook(
        editor, f"%pip install x\n{START}", MARKDOWN, 'game = game.guess("PLATE")', "game"
    )
    assert book[0].hints() == book[1].hints() == []
    assert book[2].hints() == [(0, 26, "bgbyy 13 words left, 4 likely")]
    assert "PLATE bgbyy" in book[3].at("hover", 0, 2)["contents"]["value"]
    assert book[1].at("hover", 0, 2) is None
    book.type(3, (0, 4, 0, 4, '.guess("ELEC'))
    [item] = book[3].at("completion", 0, 16)["items"]
    assert item["textEdit"] == {"range": span(0, 12, 0, 16), "newText": "ELECT"}
    assert book[2].hints() == [(0, 26, "bgbyy 13 words left, 4 likely")]


def test_diagnostics_are_those_of_check(editor):
    texts = [
        START,
        MARKDOWN,
        "",
        'word = "ELCET"',
        "%time game.guess(word)",
        "game.guess('ELECT').guess('CRANE')",
    ]
    kinds = ["markdown" if text == MARKDOWN else "code" for text in texts]
    cells = [{"cell_type": kind, "source": text} for kind, text in zip(kinds, texts, strict=True)]
    write("game.ipynb", json.dumps({"cells": cells}))
    book = Notebook(editor, *texts)
    found = [(n + 1, each) for n in (0, 2, 3, 4, 5) for each in book[n].diagnostics()]
    saved = run_json("check", "game.ipynb")["diagnostics"]
    assert [(n, each["code"]) for n, each in found] == [(d["cell"], d["code"]) for d in saved]
    route, use = found[0][1]["relatedInformation"]
    assert route["message"] == "it reaches the game on line 1 of cell 5"
    assert use["location"] == {"uri": book.cell(4), "range": span(0, 17, 0, 21)}


def test_an_edit_to_one_cell_reaches_the_others(editor):
    book = Notebook(editor, f"# 🟩\f\r\n{START}  # 🟩🟩", 'game.guess("PLATE")')
    assert book[1].hints()[0][2].startswith("bgbyy")
    book.type(0, (2, 15, 2, 20, "PLATE"), (2, 26, 9, 0, "\n"), (0, 4, 0, 5, ""))
    editor.until("workspace/inlayHint/refresh")
    assert book[1].hints() == [(0, 19, "ggggg won in 1/6")]


def test_cells_come_go_and_move(editor):
    book = Notebook(editor, START, 'game = game.guess("PLATE")')
    cell, opened = book.new('game = game.guess("ELECT")')
    assert book[1].diagnostics() == []
    book.change(
        structure={"array": {"start": 1, "deleteCount": 0, "cells": [cell]}, "didOpen": [opened]}
    )
    [found] = book[1].diagnostics()
    assert found["relatedInformation"][0]["location"]["uri"] == book.cell(2)
    book.change(structure={"array": {"start": 2, "deleteCount": 1}, "didClose": [book[1].file]})
    assert book[1].diagnostics() == []
    book.type(2, (0, 19, 0, 24, "XXXXX"))
    assert [found["code"] for found in book[2].diagnostics()] == ["unknown-word"]
    editor.tell(
        "notebookDocument/didClose", notebookDocument={"uri": book.uri}, cellTextDocuments=[]
    )
    assert book[2].diagnostics() == []


@pytest.mark.parametrize("margin", ["", "    ", ">>> "])
def test_places_count_what_ipython_takes_off_a_pasted_cell(editor, margin):
    book = Notebook(editor, START, f'{margin}game.guess("PLATE", "ggggg")')
    [found] = book[1].diagnostics()
    assert found["range"] == span(0, len(margin) + 20, 0, len(margin) + 27)
    fix = {"range": found["range"], "newText": '"bgbyy"'}
    assert book[1].actions(0)[0]["edit"] == {"changes": {book.cell(1): [fix]}}


def test_hints_climb_from_any_cell_and_the_best_guess_goes_into_the_last(editor):
    book = Notebook(
        editor, MARKDOWN, "from wordle_static import *", '  g = (\n    Wordle("KNOLL")\n  )'
    )
    for number in (0, 1, 2, 0):
        book[number].command("nextHint", 0)
    assert len({each["message"] for each in editor.told("window/showMessage")}) == 3
    [asked] = editor.told("workspace/applyEdit")
    added = {"range": span(1, 19, 1, 19), "newText": '\n    .guess("TARSE")'}
    assert asked["edit"] == {"changes": {book.cell(2): [added]}}


def test_word_lists_and_new_games_are_beside_the_notebook(editor):
    write("words.txt", "fight light")
    book = Notebook(editor, 'from wordle_static import *\nWordle("FIGHT", words="words.txt")')
    assert book[0].diagnostics() == []
    book[0].command("newRandom")
    assert editor.shown() == Path("game_1.py").absolute()


def test_fix_all_in_a_cell_edits_that_cell_alone(editor):
    claims = (f'game = game.guess("{word}", "bbbbb")' for word in ("PLATE", "CLOVE"))
    book = Notebook(editor, START, *claims)
    edited = [
        [list(each["edit"]["changes"]) for each in book[n].actions(0, only=["source.fixAll"])]
        for n in range(3)
    ]
    assert edited == [[], [[book.cell(1)]], [[book.cell(2)]]]


def test_a_notebook_without_python_gets_nothing(editor):
    book = Notebook(editor, MARKDOWN)
    assert (book[0].hints(), book[0].actions(0)) == ([], [])
    book[0].command("nextHint", 0)
    assert editor.message() == "There is no game in this file."
