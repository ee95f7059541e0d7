"""Logs of games as people keep them."""

from datetime import date

import pytest

from support import run, write
from wordle_static.core.alphabets import ALPHABETS, PLAIN
from wordle_static.core.diagnostics import InputError
from wordle_static.core.setup import Setup
from wordle_static.core.wordlist import shipped
from wordle_static.files import game_log

GAMES = [("crane", "moist", "horde"), ("slate", "elect"), ("crane", "pilot", "mound", "knoll")]
DATES = [date(2025, 3, day) for day in (12, 13, 14)]
NUMBERS = [1362, 1363, 1364]
NO_DAYS = [None] * 3


def read(text, encoding="utf-8", alphabet=PLAIN):
    return game_log.read(text.encode(encoding), "log.txt", Setup(shipped(), alphabet=alphabet))


def log(form, separator=" "):
    rows = zip(DATES, NUMBERS, GAMES, strict=True)
    return "".join(
        form.format(d=day, n=n, w=separator.join(words), score=len(words)) + "\n"
        for day, n, words in rows
    )


def found(text):
    return [(game.day, tuple(map(str.lower, game.words)), game.problem) for game in read(text)]


@pytest.mark.parametrize("title", ["", "# My Wordle games\n\n"])
@pytest.mark.parametrize("separator", [" ", ",", ", ", ";", "\t", " | ", " > ", " → "])
@pytest.mark.parametrize(
    ("form", "days"),
    [
        ("{w}", NO_DAYS),
        ("{w} {score}/6  # phew", NO_DAYS),
        ("{score} {w}", NO_DAYS),
        ("{n} {w}", NUMBERS),
        ("#{n} {w}", NUMBERS),
        ("Wordle {n:,} {score}/6*: {w}", NUMBERS),
        ("{d} {w}", DATES),
        ("{d:%a %b %d, %Y}: {w}", DATES),
        ("{d:%d/%m/%Y};{n};{w};{score}", DATES),
        ("{n};{d:%d.%m.%Y};{w};;", DATES),
    ],
)
def test_forms(title, separator, form, days):
    assert found(title + log(form, separator)) == list(zip(days, GAMES, [None] * 3, strict=True))


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("guess1,guess2,guess3,guess4\n" + log("{w}", ","), NO_DAYS),
        ("first second third fourth\n" + log("{w}"), NO_DAYS),
        ("guesses\n" + log("{w}"), NO_DAYS),
        ("date words\n" + log("{d} {w}"), DATES),
        ("Club,\n,\nDate,Guesses,Notes\n" + log("{d},{w},quite tough"), DATES),
        ("Date;Spieler;Try 1;Try 2;Try 3\n" + log("{d};alice;{w}", ";"), DATES),
        ("Puzzle,Score,1,2,3,4,5,6\n" + log("{n},{score},{w}", ","), NUMBERS),
        ("player,guesses\n" + log("alice,{w}"), NO_DAYS),
        (
            "| Day | Guesses |\n|---|---|\n" + log("| {n} | {w} |").upper(),
            NUMBERS,
        ),
    ],
)
def test_headers(text, days):
    assert found(text) == list(zip(days, GAMES, [None] * 3, strict=True))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_are_counted_as_in_the_file(encoding):
    games = read("# mine\r\n\r\nCRANE=bybbg HORDE\r\n,,\r\nfirst third\r\n", encoding)
    lines = [(game.line, game.words) for game in games]
    assert lines == [(3, ("CRANE=bybbg", "HORDE")), (5, ("first", "third"))]


@pytest.mark.parametrize("header", ["guess 2,guess 1", "second,first", "2nd word,opener"])
def test_guesses_are_in_the_order_of_their_headings(header):
    assert found(f"{header}\nhorde,crane") == [(None, ("crane", "horde"), None)]


def test_a_loss_may_be_scored_seven():
    assert [game.problem for game in read("crane moist horde slate plate elect cigar 7/6")] == [
        None
    ]


def test_an_answer_is_no_guess_and_scores_a_lost_game():
    games = found("answer,guess 1,guess 2\nhorde,crane,horde\nhorde,crane,moist\n")
    assert [words for _, words, _ in games] == [("crane", "horde"), ("crane=bybbg", "moist=bgbbb")]


@pytest.mark.parametrize(
    "text",
    [
        "guesses,answer,score\ncrane moist horde slate plate elect,cigar,6/6",
        "guesses,answer,won\ncrane moist horde slate plate elect,cigar,yes",
        "guesses,won\ncrane moist horde slate plate elect cigar,yes",
    ],
)
def test_a_stated_win_does_not_pass_for_a_loss(text):
    assert [game.problem for game in read(text)] == [
        "is marked as won, but its guesses miss its answer"
    ]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("2025-02-30 crane horde", "which is not a date"),
        ("3/4/2025 crane horde", "could be either way round"),
        ("2025-03-11", "has no words"),
        ("2025-03-11 crane horde 3/6", "has the score 3, but 2 words"),
        ("2025-03-11 crane moist X/6", "is a lost game"),
        ("2025-03-11 2025-03-10 crane", "has several days"),
        ("45728 crane horde", "no puzzle's number, date or word"),
        ("March", "has one word"),
        ("1 March crane horde", "may be a date; add its year"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_read(line, problem):
    first, bad, last = read(f"2025-03-12 crane horde\n{line}\n2025-03-13 slate elect")
    assert (bad.line, first.problem, last.words) == (2, None, ("slate", "elect"))
    assert problem in bad.problem


@pytest.mark.parametrize(
    "first",
    ["crane mois horde", "crane", "CRANE HORDE", "Crane Horde", "Crane games", "WORDS HORDE"],
)
@pytest.mark.parametrize("form", ["{w}", "{n} {w}", "{d} {w}", "{d},{w}"])
def test_a_first_game_is_never_lost_as_a_title(first, form):
    assert [game.line for game in read(f"{first}\n{log(form)}")] == [1, 2, 3, 4]


@pytest.mark.parametrize("separator", [" ", ","])
@pytest.mark.parametrize("day", ["", "2024-03-01 "])
@pytest.mark.parametrize("first", ["crane guess forty", "crane first forty", "crane slate forty"])
@pytest.mark.parametrize("second", ["crane urban 2", "crane rainy urban 3/6"])
def test_a_first_game_is_no_header_of_a_later_score(separator, day, first, second):
    games = read(f"{day}{first}\n{day}{second}".replace(" ", separator))
    assert [(game.words, game.problem) for game in games] == [
        (tuple(first.split()), None),
        (tuple(second.split()[:-1]), None),
    ]


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        ("guess 1,guess 2,guess 3\ncrane,,horde", 2),
        ("first;second;third\n-;moist;horde", 1),
        ("opener,guess 2,guess 4\ncrane,moist,horde", 3),
        ("opener,guess 2,guess 3\n,moist,horde", 1),
        ("opener,guesses\n,moist horde", 1),
        ("guess 2,guess 3\nmoist,horde", 1),
    ],
)
def test_a_missing_guess_makes_no_shorter_game(text, gap):
    assert [game.problem for game in read(text)] == [f"lacks guess {gap}, but has a later one"]


@pytest.mark.parametrize("day", ["", "2025-03-12 "])
@pytest.mark.parametrize("line", ["crane _ horde", "_ moist horde", "crane moist _ horde"])
@pytest.mark.parametrize(
    ("separator", "blank"), [(" ", "-"), (",", ""), (";", "—"), ("\t", ""), (" - ", "-")]
)
def test_a_gap_among_the_words_is_named(day, line, separator, blank):
    whole = f"{day}crane moist horde"
    text = "\n".join([whole, day + line, whole]).replace(" ", separator).replace("_", blank)
    after = line.partition("_ ")[2][:5]
    problem = f'has a gap before "{after}", which may be a missing guess'
    assert [game.problem for game in read(text)] == [None, problem, None]


def test_under_numbered_headings_a_dash_is_a_gap_even_in_every_line():
    games = read("guess1 guess2 guess3\ncrane - horde\nslate - elect")
    assert [game.problem[:13] for game in games] == ["lacks guess 2"] * 2


@pytest.mark.parametrize(
    "text",
    [
        "- crane horde\n- slate elect",
        "crane - horde\nslate - elect",
        "crane moist - horde 3/6\nslate elect",
        "crane horde - -\nslate moist pilot elect",
        "2025-03-12,1362,crane,horde\n2025-03-13,,slate,elect",
        "crane,,moist,horde\nslate,,elect,",
    ],
)
def test_dashes_and_empty_cells_that_are_no_gaps(text):
    assert {game.problem for game in read(text)} == {None}


@pytest.mark.parametrize(
    "text",
    [
        "guess_0,guess_1,guess_2\ncrane,moist,horde",
        ",0,1,2\n0,crane,moist,horde",
        "starting word,guess 2,guess 3\ncrane,moist,horde",
        "opener,guess 1,guess 2\ncrane,moist,horde",
        "opener,guess 1,guess 2,guess 3\nCrane,crane,moist,horde",
        "opener,guesses\ncrane,crane moist horde",
        "First guess,Guesses\ncrane,crane moist horde",
        "guess 1,guess 2,guess 3,guesses\ncrane,moist,horde,crane moist horde",
        "Guess,Guess 2,Guess 3\ncrane,moist,horde",
        "secret_word,guesses\nhorde,crane moist horde",
        "Word of the day,guesses\nhorde,crane moist horde",
        "Last name,Bot's pick,guess_1_feedback,guesses\nsmith,slate,bybbg,crane moist horde",
        "guesses,result\ncrane moist horde,1",
        "guesses,tries,score\ncrane moist horde,3.0,85",
        "guesses,opener\nmoist horde,crane",
        "guesses,guess 1,guess 2,guess 3\n3,crane,moist,horde",
        "guess 1,guess 2,guess 3,won,result\ncrane,moist,horde,1,win",
    ],
)
def test_each_guess_is_read_once_and_nothing_else_is_one(text):
    assert found(text) == [(None, GAMES[0], None)]


@pytest.mark.parametrize(
    ("heading", "value", "problem"),
    [
        ("Score", "4", "has the score 4, but 6 words"),
        ("tries", "3/6", "has the score 3, but 6 words"),
        *(("score", lost, "is a lost game") for lost in ["X", "X/6", "0", "7", "7.0", "fail"]),
        *(("Score", odd, "may mean a loss") for odd in ["❌", "gave up", "-1"]),
        *(("Won?", lost, "is a lost game") for lost in ["no", "FALSE", "0"]),
    ],
)
def test_a_column_of_scores_must_agree_with_the_words(heading, value, problem):
    [game] = read(f"{heading},guesses\n{value},crane moist pilot mound slate bumph")
    assert problem in game.problem


@pytest.mark.parametrize("heading", ["won", "Solved?", "outcome"])
@pytest.mark.parametrize("mark", ["X", "❌", "nein"])
def test_an_unclear_verdict_matters_only_where_it_may_hide_a_loss(heading, mark):
    six = "crane moist pilot mound slate bumph"
    rows = [f"{mark},{six},", f"{mark},{six},bumph", f"yes,{six},"]
    games = read("\n".join([f"{heading},guesses,answer", *rows, f"✅,{six},", f",{six},"]))
    doubt = f'has "{mark}", which may mean a loss; write yes or no'
    assert [game.problem for game in games] == [doubt, *[None] * 4]


@pytest.mark.parametrize("last", ["2025-03-14,,,,-", "Average,,,,2.5"])
def test_an_odd_cell_among_counts_spoils_no_other_row(last):
    header = "Date,Guess 1,Guess 2,Guess 3,Guesses"
    games = found(f"{header}\n2025-03-12,crane,moist,horde,3\n2025-03-13,slate,elect,,2\n{last}")
    assert games[:2] == list(zip(DATES, GAMES, [None] * 2, strict=False))


def test_the_numbers_of_a_list_are_no_puzzles():
    assert [game.day for game in read("1. crane sport forty\n2) slate urban")] == [None, None]
    assert [game.day for game in read("986. crane sport forty\n987. slate urban")] == [986, 987]


def test_a_title_above_lines_of_several_forms():
    games = read("# My games\n2025-03-12 crane horde\nWordle 1,363: SLATE, ELECT  2/6\ncrane moist")
    assert [(game.line, game.day) for game in games] == [(2, DATES[0]), (3, 1363), (4, None)]


def test_a_line_without_a_day_above_those_with_one_is_named():
    assert "if it is a title" in read("Daily games\n2025-03-12 crane horde")[0].problem


SIX = "guess 1,guess 2,guess 3,guess 4,guess 5,guess 6"
LOSS = "crane,slate,skate,spate,abate,irate"


def test_a_status_of_lost_is_no_win():
    assert "is a lost game" in read(f"{SIX},status\n{LOSS},lost")[0].problem


def test_a_column_headed_wordle_may_have_the_answers():
    [game] = read(f"{SIX},wordle\n{LOSS},state")
    assert (game.words[0], game.words[-1]) == ("crane=bbgbg", "irate=bbggg")


def test_a_game_that_was_given_up_is_named_in_a_log_of_the_real_game():
    text = "2024-03-01 crane sport forty\n2024-03-03 crane slate skate"
    result = run("stats", write("log.txt", text), "--output-format", "json")
    assert "log.txt:2: it does not end on its day's answer" in result.err
    assert (result.code, result.json["played"]) == (1, 1)


def test_a_lost_game_may_end_with_its_answer():
    assert found("crane moist horde X/2") == [(None, GAMES[0], None)]


def test_symbols():
    games = read("#7 12+35=47 10+20=30\n2025-03-12,96/8-9=3", alphabet=ALPHABETS["symbols"])
    assert [game[1:3] for game in games] == [
        (7, ("12+35=47", "10+20=30")),
        (DATES[0], ("96/8-9=3",)),
    ]
    [primes] = read("7 10007 10009", alphabet=ALPHABETS["symbols"])
    assert primes[1:3] == (7, ("10007", "10009"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing yet\n", "no games"),
        ("date,guess1,guess2\n", "no games"),
        ("Ann: Wordle 88 2/6\n\n⬜🟩⬜🟨🟨\n🟩🟩🟩🟩🟩\n", "it is share text"),
        ("\xa0⬜🟩⬜🟨🟨\n", "it is share text"),
        ("date,answer\n2025-03-12,horde", "no column of guesses"),
        ("start,guess 2\ncrane,horde", "`start` may have guesses"),
        ("guess 1,guess 2,final guess\ncrane,moist,horde", "`final guess` may have guesses"),
        *(
            (f"guess 1,guess 2,{name}\ncrane,moist,horde", f"`{name}` may have guesses")
            for name in ["Final", "Guess three", "Other guesses", "Wordle answer"]
        ),
        (f"{SIX},Number of guesses\n{LOSS},7", "`Number of guesses` may have .* scores"),
        (f"{SIX},Hard mode\n{LOSS},yes", '"won" if so, and otherwise delete it'),
        ("game,turn,guess\n1,1,crane\n1,2,horde", "one word to a line"),
        ("turn,guess,answer\n1,crane,horde\n2,horde,horde", "one word to a line"),
        ("Start,Guesses\ncrane,moist horde\ncrane,round elect", "`Start` may have guesses"),
        pytest.param("guess 1," * 101 + "\ncrane,horde", "over 100 columns", id="wide"),
        ("-- Feb 9, 2023\nCRANE\nSLATE\n\n-- Feb 10, 2023\nCRANE", "one word to a line"),
        ("Versuch 1;Versuch 2\ncrane;horde", "no column of guesses"),
        (f"{SIX},how\n{LOSS},lost", "`how` may say which games were won"),
        ("crane\nmoist\nhorde", "one word to a line"),
        ("date answer guesses\n2025-03-12 horde crane horde", "part them with commas"),
    ],
)
def test_files_that_are_no_logs(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
