import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_static import score
from wordle_static.core.feedback import Feedback, Palette
from wordle_static.core.letters import normalise, shapes, upper


@pytest.mark.parametrize(
    ("target", "guess", "feedback"),
    [
        ("THOSE", "GEESE", "bbbgg"),
        ("DREAD", "ADDED", "yybyg"),
        ("GUESS", "LEVEL", "bybbb"),
        ("PROOF", "PEPPY", "gbbbb"),
        ("REACT", "EERIE", "bgybb"),
        ("ELECT", "PLATE", "bgbyy"),
        ("ELECT", "CLOVE", "ygbby"),
        ("KÄFIG", "KAFIG", "gbggg"),
        (unicodedata.normalize("NFD", "KÄFIG"), "käfig", "ggggg"),
        ("ΛΟΓΟΣ", "ΣΩΣΤΟ", "ybbby"),
        ("λογος", "ΛΟΓΟΣ", "ggggg"),
        ("straße", "STRAẞE", "gggggg"),
        ("a1", " 1A ", "yy"),
    ],
)
def test_known_scores(target, guess, feedback):
    assert str(score(guess=guess, target=target)) == feedback


def test_lengths_must_agree():
    with pytest.raises(ValueError, match="4 letters and the target 5"):
        score(guess="four", target="fives")


@given(st.text(st.characters(categories=["Lu", "Ll", "Lt"]), min_size=1, max_size=6))
def test_case_folding_keeps_the_length_and_survives_upper_case(text):
    word = normalise(text)
    assert len(word) == len(upper(word)) == len(unicodedata.normalize("NFC", text))
    assert normalise(upper(word)) == word


@pytest.mark.parametrize(
    "text",
    ["gybbg", "GYWXG", "2 1 0 0 2", "gy.-g", "gy__g", "🟧🟦⬛⬛🟧", "🟩🟨⬜\ufe0f⬛\ufe0f🟩"],
)
def test_spellings_of_feedback(text):
    assert Feedback(text) == "gybbg"


@pytest.mark.parametrize("palette", Palette)
def test_whatever_is_drawn_can_be_read(palette):
    assert Feedback(palette.draw("gybbg")) == "gybbg"


def test_shapes_are_counted_by_the_bell_numbers():
    assert [len(set(shapes(n))) for n in range(1, 7)] == [1, 2, 5, 15, 52, 203]
