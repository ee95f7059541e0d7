import ast
import re
from html.parser import HTMLParser

import nbclient
import nbformat
import pytest

from support import ROOT
from wordle_static import Wordle, analysis, score, seal
from wordle_static.core.feedback import Feedback, Row
from wordle_static.render import html, page

RILLS = ["drill", "frill", "grill", "krill", "prill", "fudgy"]


class Parsed(HTMLParser):
    """The elements of a drawing, and the text that a reader sees."""

    def __init__(self, drawing):
        super().__init__()
        self.elements, self.text, self._open = [], "", []
        self.feed(drawing)
        assert self._open == []

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag
        self.text += "" if tag in ("span", "b", "u", "tt") else " "

    def handle_data(self, data):
        self.text += data

    def count(self, wanted):
        return sum(tag == wanted for tag, _ in self.elements)


def test_a_game_is_a_board_whose_marks_differ_without_colour():
    drawn = Parsed(Wordle("ELECT", mode="hard").guess("PLATE")._repr_html_())
    tiles = [each for _, each in drawn.elements if "title" in each]
    assert [tile["title"] for tile in tiles] == ["grey", "green", "grey", "yellow", "yellow"]
    assert len({re.sub("#[0-9a-f]{6}", "", tile["style"]) for tile in tiles}) == 3
    assert drawn.text.split() == [
        "PLATE",
        "bgbyy",
        "ongoing,",
        "5",
        "tries",
        "left,",
        "hard",
        "mode",
    ]


def test_a_drawing_depends_on_nothing_of_a_sealed_target():
    one, other = (Wordle.sealed(seal(word)).guess("CRANE") for word in ("moist", "fudgy"))
    assert (one._repr_html_(), repr(one)) == (other._repr_html_(), repr(other))
    assert analysis.solve(one)._repr_html_() == analysis.solve(other)._repr_html_()


def test_a_review_is_a_table():
    review = analysis.review(Wordle("FRILL", words=RILLS).guess("DRILL").guess("FRILL"))
    drawn = Parsed(review._repr_html_())
    assert (drawn.count("tr"), drawn.count("td")) == (4, 18)
    assert f"DRILL bgggg 4 4 FUDGY {review.rows[0].skill} {review.rows[0].luck}" in drawn.text


def test_a_strategy_is_a_histogram_and_a_tree_that_folds():
    drawn = Parsed(analysis.strategy(Wordle(words=RILLS))._repr_html_())
    text = " ".join(drawn.text.split())
    assert "1: 1 2: 4 3: 1 FUDGY (6 answers)" in text
    assert re.search(r"bbbbb [KP]RILL \(2 answers\) ⬜🟩🟩🟩🟩 bgggg [KP]RILL", text)
    assert drawn.count("details") == drawn.count("summary") == 2


TRAP = '<i>"&'
ROW = Row(TRAP, Feedback("gybgy"))


@pytest.mark.parametrize(
    "block",
    [
        page.Line(TRAP),
        page.Line(lead=TRAP),
        page.Board([ROW], remarks=[TRAP]),
        page.Words([TRAP]),
        page.Note(TRAP),
        page.Table([page.Column(TRAP)], [[TRAP], [ROW]]),
        page.Branch(None, TRAP, 2, [page.Branch(ROW.feedback, TRAP, 1, [])]),
    ],
    ids=lambda block: type(block).__name__,
)
def test_users_text_stays_text(block):
    drawn = Parsed(html.draw([[block]]))
    assert (drawn.count("i"), TRAP in drawn.text.lower()) == (0, True)


def test_the_example_notebook_runs_in_a_real_kernel_and_draws():
    notebook = nbformat.read(ROOT / "examples" / "bot_against_the_optimum.ipynb", 4)
    nbclient.execute(notebook, timeout=600)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    drawn = [output.data for output in outputs if output.output_type == "execute_result"]
    assert len(drawn) == 6
    assert all("wordle-static" in each["text/html"] for each in drawn)
    assert "7,920 guesses in all" in drawn[-1]["text/plain"]
    [printed] = (output.text for output in outputs if output.output_type == "stream")
    ours, theirs = map(float, re.findall(r"\d\.\d{4}", printed))
    assert (theirs, ours > theirs) == (3.4212, True)


def test_the_lesson_on_constraints_runs_and_says_what_its_text_claims():
    notebook = nbformat.read(ROOT / "examples" / "wordle_as_constraints.ipynb", 4)
    assert all(cell.outputs for cell in notebook.cells if cell.cell_type == "code")
    nbclient.execute(notebook, timeout=600)
    last = (cell.outputs[-1] for cell in notebook.cells if cell.cell_type == "code")
    *_, naive, counting, own, openers, theorem, refuted, conflict = (
        output.get("text") or output.data["text/plain"] for output in last
    )
    assert re.fullmatch(r"\(False, '\w+', '..[gy]b.'\)", naive)
    assert (counting, theorem, own) == ("True", "True", "['forge', 'porge', 'rogue', 'rouge']")
    assert [len(set("".join(pair))) for pair in ast.literal_eval(openers)] == [10] * 5
    proved, guess, answer = ast.literal_eval(refuted)
    assert (proved, score(guess=guess, target=answer)) == (False, "yyyyy")
    assert "These cannot all hold" in conflict
