import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import source
from wordle_static import PuzzleError
from wordle_static.checker import check_bytes, check_text


def check(body):
    return check_text(source(body), "game.py")


def codes(body):
    return [diagnostic.code for diagnostic in check(body).diagnostics]


def test_each_chain_that_nothing_extends_is_a_game():
    report = check("""
        base = Wordle("ELECT").guess("PLATE")
        left = base.guess("CLOVE")
        right = base.guess("CRANE")
        right = right.guess("ELECT")
        DISPLAY = Wordle("CRANE").board
    """)
    games = [(end.name, end.line, len(end.game.rows)) for end in report.games]
    assert games == [("left", 2, 2), ("right", 2, 3), ("DISPLAY", 6, 0)]


def test_which_faulty_guesses_add_a_row():
    [end] = check("""
        game = Wordle("ELECT", mode="hard").guess("XXXXX").guess("PLATE", "ggggg").guess("MOIST")
    """).games
    assert end.game.rows == (("plate", "bgbyy"), ("moist", "bbbbg"))


def test_columns_count_characters():
    [found] = check('g = Wordle().guess("CRANE", "⬜🟨⬜⬜🟩").guess("XXXXX", "bbbbb")').diagnostics
    assert (found.span.column, found.span.end_column) == (44, 51)


@pytest.mark.parametrize(
    ("comment", "silenced"),
    [
        ("# type: ignore[unknown-word]", True),
        ("# type: ignore[misc, unknown-word]  # slang", True),
        ("# type: ignore", True),
        ("# type: ignore[game-over]", False),
        ('; text = "# type: ignore"', False),
    ],
)
def test_type_ignore(comment, silenced):
    assert codes(f'game = Wordle("ELECT").guess("XXXXX")  {comment}') == (
        [] if silenced else ["unknown-word"]
    )


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + source('g = Wordle("ELECT").guess("käfig")').encode(),
        source('g = Wordle("ELECT").guess("käfig")').replace("\n", "\r\n").encode(),
        source('g = Wordle("ELECT").guess("käfig")').replace("\n", "\r").encode(),
        source('# coding: latin-1\n\x0cg = Wordle("ELECT").guess("käfig")')[33:]
        .replace("\n", "\n" + source("")[:33], 1)
        .encode("latin-1"),
    ],
    ids=["bom", "crlf", "cr", "coding-line"],
)
def test_encodings_that_python_accepts(data):
    assert check_bytes(data, "game.py").diagnostics[0].message.startswith("KÄFIG is not in")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"game = (", "never closed"),
        (b"return 1", "outside function"),
        (b"\x7fELF\x00\x01", "binary"),
        ("x = 1".encode("utf-16"), "UTF-16"),
        (b"x = 1\ny = '\xe4'", "not UTF-8"),
        (b"# coding: klingon\n", "klingon"),
        (b"# coding: rot13\n", "rot13"),
    ],
)
def test_files_that_are_not_python(data, cause):
    [found] = check_bytes(data, "game.py").diagnostics
    assert (found.code, cause in found.message) == ("syntax", True)


def test_long_chains():
    assert len(check('g = Wordle("ELECT", tries=999)' + '.guess("PLATE")' * 300).steps) == 301
    [found] = check('g = Wordle("ELECT")' + '.guess("PLATE")' * 5000).diagnostics
    assert "too long" in found.message


@pytest.mark.parametrize(
    "call",
    [
        'Wordle(mod="hard")',
        'Wordle("ELECT", "hard")',
        "Wordle().guess()",
        "Wordle.sealed()",
        'typelevel.Wordle("ELECT", mode="hard")',
    ],
)
def test_calls_that_python_would_refuse(call):
    assert codes(f"from wordle_static import typelevel\ngame = {call}") == ["bad-setup"]


@pytest.mark.parametrize(
    "rebinding",
    [
        "for game in games: pass",
        "with games as game: pass",
        "[game := g for g in games]",
        "game, *rest = games",
        "game += 1",
        "del game",
        "import game",
        "from games import *",
        "def game(): pass",
        "exec(text)",
        "match games:\n    case [game]: pass",
        "try: pass\nexcept OSError as game: pass",
        "flag and (game := other)",
    ],
)
def test_every_way_of_rebinding_a_name_is_noticed(rebinding):
    assert (
        codes(f'game = Wordle("ELECT").guess("ELECT")\n{rebinding}\nx = game.guess("PLATE")') == []
    )


def test_a_game_whose_rows_are_lost_still_has_its_word_list():
    body = """
        game = Wordle("ELECT")
        while input():
            game = game.guess("PLATE")
        game = game.guess("ELECT").guess("ELECT").guess("XXXXX")
    """
    assert codes(body) == ["unknown-word"]


NAMES = st.sampled_from("abc")
GUESSES = st.sampled_from(
    ["ELECT", "PLATE", "CLOVE", "TITLE", "FUZZY", "CRANE"] * 3 + ["XXXXX", "CAT"]
)
FEEDBACK = st.sampled_from([None] * 4 + ["bgbyy", "bbbbb", "bbbbb", "ggggg", "ggggb", "byyyg", "?"])
STARTS = st.builds(
    "Wordle({!r}, mode={!r}, tries={})".format,
    st.sampled_from(["ELECT", "CRANE", None]),
    st.sampled_from(["normal", "hard", "ultra"]),
    st.integers(1, 4),
)
CHAINS = st.builds(
    lambda start, calls: start + "".join(calls),
    NAMES | STARTS,
    st.lists(st.builds(".guess({!r}, {!r})".format, GUESSES, FEEDBACK), max_size=2),
)
PLAIN = st.builds("{} = {}".format, NAMES, CHAINS)
FOLLOWED = PLAIN | st.one_of(
    st.builds("if True:\n    {}".format, PLAIN),
    st.builds("if False:\n    {}".format, PLAIN),
    st.builds("{}, {} = {}, {}".format, NAMES, NAMES, CHAINS, CHAINS),
    st.builds("print({} := {})".format, NAMES, CHAINS),
)
BLURRING = st.one_of(
    st.builds("if len(a.rows) >= 0:\n    {}".format, PLAIN),
    st.builds("for _ in range(2):\n    {}".format, PLAIN),
    st.builds("try:\n    {}\n    {}\nexcept ValueError:\n    pass".format, PLAIN, PLAIN),
    st.builds("if {0}.status == 'ongoing':\n    {0} = {0}.guess('PLATE')".format, NAMES),
    st.builds("def f():\n    return {}\nb = f()".format, CHAINS),
)


def both_verdicts(statements):
    text = source('a = b = c = Wordle("ELECT")\n' + "\n".join(statements))
    errors = [
        (d.code, d.message, d.span.line) for d in check_text(text, "").diagnostics if d.is_error
    ]
    try:
        exec(text, {})
    except PuzzleError as error:
        return errors[:1], [(*error.diagnostic[:2], error.diagnostic.span.line)]
    return errors[:1], []


@settings(max_examples=300)
@given(st.lists(FOLLOWED, max_size=5))
def test_the_first_error_is_the_one_that_import_raises(statements):
    static, imported = both_verdicts(statements)
    assert static == imported


@settings(max_examples=300)
@given(st.lists(PLAIN | BLURRING, max_size=4))
def test_code_that_imports_cleanly_gets_no_error(statements):
    static, imported = both_verdicts(statements)
    assert imported or not static
