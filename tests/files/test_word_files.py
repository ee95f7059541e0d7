"""Word lists as people publish them: read rightly, or refused with a way out."""

import json
from itertools import cycle
from pathlib import Path

import pytest

from support import run, run_json, write
from wordle_static.core.diagnostics import InputError
from wordle_static.files import lists

WORDS = ["cigar", "rebut", "sissy"]


def listed(text, name="words.txt"):
    return list(lists.load(write(name, text)).entries[0])


@pytest.mark.parametrize(
    "text",
    [
        # plain
        "cigar,rebut\nsissy",
        "cigar rebut, sissy",
        "cigar, rebut sissy",
        "word\ncigar\nrebut\nsissy",
        "My Wordle list\n\nAnswers\ncigar\nrebut\nsissy",
        "'cigar', 'rebut',\n'sissy'",
        '# made by x = ["hello", "world"]\ncigar rebut\nsissy',
        "* cigar\n* rebut\n  * sissy",
        "• cigar\n• rebut\n• sissy",
        # tables
        "cigar 20110312\nrebut 5\nsissy 20110313",
        "word,count\ncigar,12\nrebut,3\nsissy,1",
        "word count\ncigar 12\nrebut 3\nsissy 1",
        "cigar,n/a\nrebut,3\nsissy,1",
        "n,word\n#N/A,cigar\n#2,rebut\n# 9,wrong\n3,sissy",
        "1. cigar\n2. rebut\n3. sissy",
        ",word\n0,cigar\n1,rebut\n2,sissy",
        "word,setter\ncigar,alice\nrebut\nsissy,bobby",
        "Setter\tDaily word\nalice\tcigar\nbobby\trebut\nalice\tsissy",
        'word,meaning\ncigar,"leaves, rolled\nup (C# too)"\nrebut,to answer\nsissy,"a ""wimp"""',
        "Best words,\nAuthor,Ann\n,\nWord,Count\ncigar,1\nrebut,2\nWord,Count\nsissy,3",
        "| # | Word |\n|--:|:-----|\n| 1 | cigar |\n| 2 | rebut |\n| 3 | sissy |",
        "June 19 2021 Day 0 CIGAR\nJune 20 2021 Day 1 REBUT\nJune 21 2021 Day 2 SISSY",
        "Word,Count\ncigar,1\nrebut,2\nsissy,3\nTotal,6",
        "#1 cigar\n#2 rebut\n#3 sissy",
        "n/a,cigar\n2,rebut\n3,sissy",
        "cigar - 12\nrebut - 3\nsissy - 1",
        "cigar n/a\nrebut 3\nsissy 1",
    ],
)
def test_text(text):
    assert listed(text) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(WORDS),
        json.dumps({"title": "Tough", "words": WORDS}, indent=2),
        json.dumps(dict.fromkeys(WORDS, 1)),
        json.dumps({word: {"count": 1} for word in WORDS}),
        json.dumps({word: f"about the {word}" for word in WORDS}),
        json.dumps([{"word": word, "editor": "Tracy"} for word in WORDS]),
        json.dumps([[word, 0.5] for word in WORDS]),
        "\n".join(json.dumps({"solution": word, "id": 7}) for word in WORDS),
        json.dumps([["word", "hint"], *([word, "smoke"] for word in WORDS)]),
        json.dumps([["word", "count"], *([word, 2] for word in WORDS)]),
    ],
)
@pytest.mark.parametrize("name", ["words.json", "WORDS.JSONL"])
def test_json(text, name):
    assert listed(text, name) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "export const WORDS = ['cigar', 'rebut', 'sissy']",
        "export default [\n  'cigar', // first\n  /* 'wrong', */ 'reb\\u0075t',\n  `sissy`,\n];",
        '// const OLD = ["wrong", "stale"]\nconst words: string[] = ["cigar","rebut","sissy"];',
        'import os\n__all__ = ["WORDS"]\nWORDS = (\n "cigar",  # it\'s first\n "rebut", "sissy")',
        'String[] words = {"cigar", "rebut", "sissy"};',
        "['cigar', 'rebut', 'sissy']",
        'val words = listOf("cigar", "rebut", "sissy")',
        'var words = Arrays.asList("cigar", "rebut", "sissy");',
        'words <- c("cigar", "rebut", "sissy")',
        'W = ["cigar", "rebut", "sissy"]\nopen("words", "w")',
        "const ok = {\n  cigar: true,\n  rebut: true, // new\n  sissy: true,\n}\nexport default ok",
        "OK = {'cigar': 1, 'rebut': 2, 'sissy': 3}",
        "const game = {limit: 6, tries: 6}\nconst W = ['cigar', 'rebut', 'sissy']",
    ],
)
def test_scripts(text):
    assert listed(text, "words.js") == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('WORDS = ["cigar", "rebut"] + ["sissy"]', "several arrays"),
        ('WORDS = {"easy": ["cigar", "rebut"], "hard": ["sissy"]}', "several arrays"),
        ('__all__ = ["WORDS", "COUNT"]\nWORDS = "cigar rebut".split()', "found no array"),
    ],
)
def test_a_script_is_not_read_in_part(text, cause):
    with pytest.raises(InputError, match=cause):
        listed(text, "words.py")


def test_a_path_is_a_file_even_with_the_name_of_a_shipped_list():
    assert listed("cigar rebut sissy", "original") == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "3\ncigar/MS\nrebut/DSMG\nsissy",
        "3\n\tA comment of several words\ncigar/MS po:noun\nrebut\tverb\nsissy po:noun",
    ],
)
def test_hunspell(text):
    assert listed(text, "en.dic") == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cigar,rebut\nsissy,humph", [*WORDS, "humph"]),
        ("about\nanswer\nword\nwords", ["about", "answer", "word", "words"]),
        ("words\nworld\nwould\nwound", ["words", "world", "would", "wound"]),
        ("words worse worst", ["words", "worse", "worst"]),
        ("1 about 90\n2 game 70\n3 number 50", ["about", "game", "number"]),
        ("apple\nanswer\nbread\ncrane", ["apple", "answer", "bread", "crane"]),
        ("cigar, rebut, words, banana", ["cigar", "rebut", "words", "banana"]),
        ("cigar,target,sissy", ["cigar", "target", "sissy"]),
        ("wood,word\nwork,worm", ["wood", "word", "work", "worm"]),
        ("fig,apple\nword,banana\nox,pear", ["fig", "apple", "word", "banana", "ox", "pear"]),
        ("answer,12\nbanana,3", ["answer", "banana"]),
    ],
)
def test_words_that_only_look_like_something_else(text, words):
    assert [word for word in listed(text) if word.isalpha()] == words


@pytest.mark.parametrize("second", ["fish", "banana"])
@pytest.mark.parametrize(
    "text",
    [
        "word\ntree\n{}",
        "word\tmeaning\ntree\tplant\n{}\tfood",
        "Club words,\nWord,Setter\ntree,alice\n{},bobby",
        "| Word | Hint |\n|--|--|\n| tree | plant |\n| {} | food |",
    ],
)
def test_word_heads_words_of_any_length(text, second):
    assert listed(text.format(second)) == ["tree", second]


def test_a_header_that_could_be_a_word_is_mentioned():
    result = run("solve", "tree=bbbb", "--words", write("four.txt", "word\ntree\nfish"))
    assert "took the column `word`, 2 words" in result.err


@pytest.mark.parametrize("title", ["Fruit:", "=====", "Word List"])
@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
def test_a_title_is_told_to_be_a_comment(title, name):
    with pytest.raises(InputError, match=r"line 1 .* put # before"):
        listed("\n".join([title, *WORDS]), name)
    assert listed("\n".join([f"# {title}", *WORDS]), name) == WORDS


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (".csv", "cigar,words,sissy\nhumph,awake,blush", "line 1 has several words"),
        (".csv", "word,odds\ncigar,33%\nrebut,66%\nTotal,100%", "line 4 may be a sum"),
        (".json", '{"apple": "a fruit", "target": "goal"}', "may be one record"),
        (".json", '{"cigar": ["smoke"], "rebut": []}', "`cigar` and `rebut`"),
        (".json", '{"cigar": {"count": 1}, "words": {"count": 2}}', "`cigar` and `words`"),
        (".py", 'with open("words", "r") as f: pass', "found no array"),
    ],
)
def test_a_part_is_not_taken_for_the_whole(name, text, message):
    with pytest.raises(InputError, match=message):
        listed(text, f"words{name}")


@pytest.mark.parametrize(
    ("name", "text", "message", "mended"),
    [
        (
            ".txt",
            "Daily words\ncigar\nrebut",
            "line 1 may be a title",
            "#Daily words\ncigar rebut sissy",
        ),
        (
            ".txt",
            "Liste\ncigar,12\nrebut,3",
            "line 2 is not like line 1",
            "#Liste\ncigar,1\nrebut,\nsissy,3",
        ),
        (
            ".csv",
            "Liste,\ncigar,12\nrebut,3",
            "put # before a title",
            "#Liste,\ncigar,1\nrebut,2\nsissy,3",
        ),
        (
            ".csv",
            "cigar,james\nrebut,bobby",
            "line 1 .* add a header",
            "word,by\ncigar,james\nrebut,\nsissy,",
        ),
        (
            ".csv",
            "Wort;Zahl\ncigar;1",
            'calls one column "word"',
            "word;Zahl\ncigar;1\nrebut;2\nsissy;3",
        ),
        (
            ".txt",
            "cigar,a roll\nrebut,to deny",
            "some may be notes",
            "word,note\ncigar,a roll\nrebut\nsissy",
        ),
        (
            ".txt",
            "word by\ncigar james\nrebut bobby",
            "part them with commas",
            "word\tby\ncigar\tjames\nrebut\nsissy",
        ),
        (".txt", "1,Ann,cigar\n2,alice,rebut", "line 1 has several words", "cigar rebut sissy"),
        (
            ".csv",
            "answer,target\ncigar,alice",
            "`answer` and `target` are alike",
            "word,target\ncigar,a\nrebut,b\nsissy,c",
        ),
        (
            ".csv",
            'word,note\ncigar,"a roll\nrebut,deny',
            "line 2 opens a quote",
            'word,note\ncigar,"a roll"\nrebut\nsissy',
        ),
        (
            ".csv",
            "n,word\n1,cigar\n2;rebut",
            "line 3 is not separated",
            "n,word\n1,cigar\n2,rebut\n3,sissy",
        ),
        (
            ".csv",
            "note,word\nok,cigar\nso, so,rebut",
            "line 3 has more cells",
            'note,word\nok,cigar\n"so, so",rebut\n,sissy',
        ),
        (".csv", "word,count\n", "nothing under it", "word,count\ncigar\nrebut\nsissy"),
        (
            ".js",
            "A = ['cigar', 'rebut']\nB = ['aahed', 'aalii']",
            "`A` on line 1 and `B` on line 2",
            f"A = {WORDS}",
        ),
        (".py", "W = ['cigar',\n'rebut'\n'sissy']", "after line 2", f"W = {WORDS}"),
        (
            ".json",
            json.dumps({"solutions": WORDS, "others": ["aahed"]}),
            "keep just one",
            json.dumps({"solutions": WORDS}),
        ),
        (".json", '["cigar",\n"rebut",\n"sis', "line 3 is not JSON", json.dumps(WORDS)),
        (
            ".json",
            '[{"name": "cigar"}]',
            'call one "word"',
            json.dumps([{"word": word} for word in WORDS]),
        ),
        (".json", '{"cigar": "smoke", "rebut": "refute"}', "make it an array", json.dumps(WORDS)),
    ],
)
def test_a_refusal_names_a_way_out_that_works(name, text, message, mended):
    with pytest.raises(InputError, match=message):
        listed(text, f"words{name}")
    assert listed(mended, f"words{name}") == WORDS


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (json.dumps(WORDS), "words.json"),
        (json.dumps(WORDS, indent=1), "words.json"),
        (f"const words = {WORDS}", "words.js"),
        ("3\ncigar/MS\nrebut/D\nsissy", "words.dic"),
    ],
)
def test_no_reader_falls_back_on_another(text, name):
    with pytest.raises(InputError, match=r"line \d has .* end its name in \.json, \.js or \.dic"):
        listed(text, "words.txt")
    assert listed(text, name) == WORDS


MANY = [*WORDS, "humph", "awake", "blush", "focal", "evade", "naval", "serve"]


@pytest.mark.parametrize("width", [2, 3, 7])
@pytest.mark.parametrize("endings", [[""], ["", "s", "ing", "ed", "s"]])
def test_a_wrapped_list_is_whole(width, endings):
    stems = [letter + word[1:] for letter in "abcdef" for word in MANY]
    words = [stem + ending for stem, ending in zip(stems, cycle(endings))]
    rows = (words[i : i + width] for i in range(0, len(words), width))
    assert listed("\n".join(map(",".join, rows))) == words


@pytest.mark.parametrize(
    "weeks",
    [
        {"weeks": [{"game": "main", "days": [{"word": word}]} for word in WORDS]},
        [{"game": "main", "days": WORDS}, {"game": "extra", "days": WORDS}],
        [{"game": "main", "puzzle": {"answer": word}} for word in WORDS],
        {season: {"days": [{"word": "cigar"}]} for season in ("spring", "summer")},
    ],
)
def test_a_label_is_not_taken_for_the_words_nested_beside_it(weeks):
    with pytest.raises(InputError, match=r"words nested under `days`|no column of words"):
        listed(json.dumps(weeks), "words.json")


@pytest.mark.parametrize(
    "text",
    [
        "#!/bin/bash\nwords=(\ncigar\nrebut\nsissy\n)\nwhile read guess\ndo\n echo hi\ndone",
        "words=(cigar rebut sissy)\nwhile read guess; do echo hi; done",
        "words = [\ncigar,\nrebut\n]",
        'WORDS = """\ncigar\nrebut\n""".split()',
        "const words = `\ncigar\nrebut\n`",
        "const options = {length: 5, tries: 6}",
    ],
)
def test_the_keywords_of_a_program_are_never_words(text):
    with pytest.raises(InputError, match="found no array"):
        listed(text, "words.sh")


@pytest.mark.parametrize("separator", [" ", ",", ";"])
def test_too_many_words_on_one_line(separator):
    with pytest.raises(InputError, match="over 1,000,000 words"):
        listed(separator.join(["cigar"] * 1_000_001))


def test_code_without_an_array_is_no_list():
    with pytest.raises(InputError, match="found no array"):
        listed('import words\nWORDS = load("words")', "words.py")


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("NEEDAFFIX h\nFORBIDDENWORD !", ["MS", "ahb", "!"]),
        ("FLAG long\nONLYINCOMPOUND ha\nFORBIDDENWORD !!", ["ahaa", "MSha", "!!"]),
        ("FLAG num\nNEEDAFFIX 1\nFORBIDDENWORD 2", ["11,21", "3,1", "2"]),
        ("NEEDAFFIX h\nSFX S 0 0 .\nSFX T 0 0/h .\nSFX U 0 s .", ["hS", "hT", "hU"]),
        ("NEEDAFFIX h\nAF 3\nAF S\nAF hS\nAF h", ["1", "2", "3"]),
    ],
)
def test_an_affix_file_gives_the_encoding_and_the_stems_that_are_no_words(affixes, flags):
    write("pl.aff", f"SET ISO8859-2\n{affixes}\n")
    entries = "3\nżółty/{}\nczarno/{}\nwogle/{}\n".format(*flags)
    Path("pl.dic").write_bytes(entries.encode("iso8859-2"))
    assert lists.load("pl.dic").entries[0] == ["żółty"]


def test_every_option_reads_the_same_file_and_says_what_it_took():
    path = write("club.csv", "Date,Word,Setter\n2021-06-19,cigar,alice\n2021-06-20,rebut,bobby\n")
    for command in [
        ["solve", "--words", path, "cigar=bbbby"],
        ["solve", "--answers", path, "cigar=bbbby"],
        ["autoplay", "--from", path, "--words", write("two.txt", "cigar rebut")],
        ["autoplay", "--day", 1, "--source", path, "--words", "two.txt"],
    ]:
        result = run(*command)
        assert (result.code, "REBUT" in result.out) == (0, True)
        assert "club.csv: took the column `Word`, 2 words" in result.err


def test_turkish_capitals_are_not_merged_in_silence():
    solve = "solve", "çocuk=bbbbb", "--words"
    refused = run(*solve, write("a", "SINIR SİNİR ÇOCUK"))
    assert (refused.code, "--alphabet tr" in refused.err) == (2, True)
    assert run(*solve, write("b", "sinir SİNİR çocuk")).code == 0
    assert run_json(*solve, write("c", "sınır sinir çocuk"))["candidates"] == ["sinir", "sınır"]


def test_lines_of_words_are_no_titles_to_one_odd_line():
    assert listed("cigar, rebut; sissy\nstraße größer\nit's")[:5] == [*WORDS, "straße", "größer"]
