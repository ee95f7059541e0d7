"""Commands and the protocol itself."""

from pathlib import Path

import pytest
from bare_client import ABLE, HINTS, PUBLISH, REFUSED, connected

from support import run_json, source, write
from wordle_static.core import days


def test_the_best_guess_is_inserted_in_the_style_of_the_file(editor):
    for body, line, text in [
        ('g = Wordle("KNOLL")  # mine', 1, '.guess("TARSE")'),
        ('g = (\n    Wordle("KNOLL")  # mine\n)', 2, '\n    .guess("TARSE")'),
        ("print(Wordle().board)", 1, '.guess("TASER", "")'),
        ("from wordle_static.typelevel import *\ng = Wordle(W.KNOLL)", 2, ".guess(W.TARSE)"),
    ]:
        editor.heard.clear()
        editor.edit(body)
        editor.command("hint")
        [[edit]] = editor.told("workspace/applyEdit")[0]["edit"]["changes"].values()
        assert (edit["range"]["start"]["line"], edit["newText"]) == (line, text)
        assert [each["value"]["kind"] for each in editor.told("$/progress")] == ["begin", "end"]


def test_hints_climb_in_one_position_and_the_last_is_inserted(editor):
    editor.edit('g = Wordle("KNOLL")')
    for _ in range(3):
        editor.command("nextHint")
    count, letter, place = (each["message"] for each in editor.told("window/showMessage"))
    assert count == "14,855 words left, 3,158 likely. Asking again gives a letter."
    assert ("letter E." in letter, "letter E in " in place) == (True, True)
    assert editor.told("$/progress") == editor.told("workspace/applyEdit") == []
    editor.command("nextHint")
    assert editor.told("workspace/applyEdit")[0]["label"] == "The best guess is TARSE"
    editor.edit('g = Wordle("KNOLL").guess("TARSE")')
    editor.command("nextHint")
    assert editor.message().startswith("1,022 words left")


def test_where_no_guess_can_be_added_the_best_is_told(editor):
    editor.edit('g = Wordle("ELECT")\nfor w in ["PLATE", "CLOVE"]:\n  g = g.guess(w)')
    assert editor.offers() == ["wordle_static.hint", "wordle_static.nextHint"]
    editor.command("hint")
    assert editor.message() == "The best guess is ELECT."


@pytest.mark.parametrize(
    ("typed", "filled"),
    [
        ('g = Wordle("KNOLL").guess("")', 'g = Wordle("KNOLL").guess("TARSE")'),
        ('g = Wordle("KNOLL").guess("cr")', 'g = Wordle("KNOLL").guess("tarse")'),
        ('g = Wordle("KNOLL").guess("CR', 'g = Wordle("KNOLL").guess("TARSE")'),
        ('g = Wordle("KNOLL").guess()  # so.', 'g = Wordle("KNOLL").guess("TARSE")  # so.'),
        ('g = (Wordle("KNOLL").gue\n)', 'g = (Wordle("KNOLL").guess("TARSE")\n)'),
        ("print(Wordle().guess(", 'print(Wordle().guess("TASER", ""))'),
        (
            'Wordle().guess("").guess("MOIST", "bbbbb")',
            'Wordle().guess("TASER", "").guess("MOIST", "bbbbb")',
        ),
    ],
)
def test_the_best_guess_fills_one_that_is_open_or_half_typed(editor, typed, filled):
    editor.edit(typed)
    editor.command("hint")
    [asked] = editor.told("workspace/applyEdit")
    assert editor.after(asked["edit"]) == filled


def test_a_guess_that_awaits_its_feedback_is_neither_followed_nor_replaced(editor):
    editor.edit('g = Wordle().guess("CRANE", "")')
    editor.command("hint")
    assert editor.message() == "The best guess found is TASER. To go on, CRANE needs its feedback."
    assert editor.told("workspace/applyEdit") == []


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('g = Wordle("ELECT").guess("PLATE").guess("CL', "13 words left"),
        ("from wordle_static.typelevel import *; g = Wordle(W.ELECT).guess(W.", "14,855 words"),
        ('g = Wordle("ELECT")\nif:', "Line 3 is not Python yet: invalid syntax."),
        ('g = Wordle.random()\nh = Wordle("ELECT")', "give it a seed"),
        ('g = Wordle("XXXXX")', "The game on line 2 cannot be followed: XXXXX is not in"),
        ("g = Wordle(input())", "it is set up only at run time"),
        ("g = 1", "There is no game in this file."),
    ],
)
def test_a_hint_or_the_true_cause(editor, body, said):
    editor.edit(body)
    editor.command("nextHint")
    assert said in editor.message()


def test_a_hint_in_a_file_that_was_never_handed_over(editor):
    for uri, said in [("untitled:Untitled-1", "not set to Python"), ("", "Open a file")]:
        editor.file = {"uri": uri}
        editor.command("nextHint")
        assert said in editor.message()


def test_a_game_with_holes_has_no_share_text_and_no_review(editor):
    editor.edit('g = Wordle("ELECT").guess(..., "bgbyy").guess("ELECT")')
    for name in ("share", "review"):
        editor.heard.clear()
        editor.command(name)
        assert editor.message() == "This game has holes; fill them in first."


def test_a_command_without_arguments_is_for_the_last_game_edited(editor):
    editor.edit('g = Wordle("KNOLL")\nh = Wordle("ELECT").guess("PLATE")')
    assert editor.ask("workspace/executeCommand", command="wordle_static.nextHint") is None
    assert editor.message().startswith("13 words left")
    for bad in [{"command": "wordle_static.hint", "arguments": [1]}, {"command": "other"}]:
        error = editor.ask("workspace/executeCommand", **bad)
        assert (error["code"], error.get("data")) == (-32602, None)


def test_a_hint_in_an_editor_that_refuses_everything(client):
    asked = "window/workDoneProgress/create", "workspace/applyEdit", "workspace/configuration"
    client.replies |= dict.fromkeys(asked, REFUSED)
    client.edit('g = Wordle("KNOLL")')
    client.command("hint")
    assert (client.message(), client.told("$/progress")) == ("The best guess is TARSE.", [])


@pytest.mark.parametrize("whole_request", [False, True])
def test_a_search_delays_no_diagnostics_and_can_be_cancelled(editor, whole_request):
    editor.edit('g = Wordle(mode="hard").guess("SLATE", "bbyby")')
    hint = {"command": "wordle_static.hint", "arguments": [editor.file["uri"], 1]}
    editor.send({"id": "hint", "method": "workspace/executeCommand", "params": hint})
    token = editor.until("$/progress")["token"]
    editor.edit('g = Wordle("XXXXX")')
    assert editor.until(PUBLISH)["diagnostics"][0]["code"] == "unknown-word"
    if whole_request:
        editor.tell("$/cancelRequest", id="hint")
        assert editor.until("hint")["code"] == -32800
    else:
        editor.tell("window/workDoneProgress/cancel", token=token)
        assert editor.until("hint") is None
    assert editor.told("$/progress")[-1]["value"]["kind"] == "end"
    assert editor.told("workspace/applyEdit") == editor.told("window/showMessage") == []


def test_a_finished_game_offers_its_review_its_share_text_and_a_new_game(client):
    client.edit('g = Wordle("LIGHT", words=["fight", "light"]).guess("FIGHT").guess("LIGHT")')
    assert client.offers() == [f"wordle_static.{name}" for name in ("review", "share", "newRandom")]
    client.command("review")
    assert "FIGHT bgggg      1       1  FIGHT     99" in client.shown().read_text()
    client.command("share")
    assert client.shown().read_text() == "Wordle 2/6\n\nbgggg\nggggg\n"
    for name in ("game_1.py", "game_2.py"):
        client.command("newRandom")
        assert client.shown().name == name
        assert run_json("check", name)["games"][0]["status"] == "ongoing"
    client.command("hint")
    assert "the game is won" in client.message()


def test_a_command_in_the_tab_of_a_review_is_for_the_reviewed_game(client):
    client.edit('g = Wordle("LIGHT", words=["fight", "light"]).guess("LIGHT")\nh = Wordle()')
    client.command("review")
    client.file = {"uri": client.shown().as_uri()}
    client.command("share", 0)
    assert client.shown().read_text() == "Wordle 1/6\n\nggggg\n"


def test_a_daily_game_or_why_there_is_none(client):
    client.command("newDaily")
    assert "Cannot get the word" in client.message()
    write("no source", "cigar\n" * 9999)
    client.command("newDaily")
    assert run_json("check", "puzzles", "--reveal")["games"][0]["target"] == "cigar"


def test_a_daily_game_names_its_source_and_another_source_gives_another_game(client):
    number = days.number_of(days.today())
    for name, word in [("club.txt", "cigar"), ("work.txt", "rebut"), ("club.txt", "cigar")]:
        write(name, f"{word}\n" * 9999)
        client.settings[None]["source"] = name
        client.command("newDaily")
        assert run_json("check", client.shown(), "--reveal")["games"][0]["target"] == word
        assert (
            f"# Puzzle {number:,}, for {days.today()}, from {name}." in client.shown().read_text()
        )
    assert len(list(Path("puzzles").iterdir())) == 2
    won = client.shown().read_text().replace('# .guess("CRANE")', '.guess("CIGAR")')
    client.open(client.shown(), f"{won}other = Wordle.random(1)\n")
    client.command("share", 6)
    assert client.shown().read_text() == f"Wordle {number:,} 1/6\n\nggggg\n"
    client.command("share", won.count("\n"))
    assert client.shown().read_text().startswith("Wordle ?/6")


def test_each_folder_has_its_own_settings_and_gets_its_own_new_games():
    first, second = (write(f"{n}/days.txt", f"{n}\n" * 9999).parent for n in ("cigar", "rebut"))
    uris = [each.absolute().as_uri() for each in (first, second)]
    folders = [{"uri": uri, "name": ""} for uri in uris]
    with connected(ABLE, rootUri=None, workspaceFolders=folders[:1]) as client:
        client.settings |= {uris[0]: {"source": "days.txt", "palette": "contrast"}}
        client.settings |= {uris[1]: {"source": "days.txt"}}
        added = {"added": folders[1:], "removed": []}
        client.tell("workspace/didChangeWorkspaceFolders", event=added)
        for folder, colours in [(first, "⬜🟧⬜🟦🟦"), (second, "bgbyy")]:
            client.open(folder / "notes.py", "")
            client.command("newDaily")
            [game] = run_json("check", folder / "puzzles", "--reveal")["games"]
            assert game["target"] == folder.name
            client.edit('g = Wordle("ELECT").guess("PLATE")')
            assert client.hints()[0][2].startswith(colours)
        client.file = {"uri": "untitled:Untitled-1"}
        client.command("newRandom")
        assert client.shown() == (first / "puzzles/game_1.py").absolute()


def test_an_unsaved_edit_to_a_word_list_counts_until_it_is_closed(client):
    write("words.txt", "fight")
    client.edit('g = Wordle("LIGHT", words="words.txt")')
    game = client.file["uri"]
    assert [found["code"] for found in client.diagnostics()] == ["unknown-word"]
    client.hints()
    asked = {
        each["method"]: each["registerOptions"].get("documentSelector")
        for params in client.told("client/registerCapability")
        for each in params["registrations"]
    }
    for event in ("didOpen", "didChange", "didClose"):
        assert asked[f"textDocument/{event}"] == [{"pattern": "**/words.txt"}]
    assert client.open("words.txt", "fight\r\nlight", "plaintext") == []
    assert client.diagnostics(game) == []
    client.tell("textDocument/didClose", textDocument=client.file)
    assert [found["code"] for found in client.diagnostics(game)] == ["unknown-word"]


def test_word_lists_are_watched_whatever_their_names(client):
    path = write("words[1].txt", "fight").absolute()
    client.edit('g = Wordle("FIGHT", words="words[1].txt")')
    [registration] = client.until("client/registerCapability")["registrations"]
    pattern = {"baseUri": path.parent.as_uri(), "pattern": "words?1?.txt"}
    assert {"globPattern": pattern} in registration["registerOptions"]["watchers"]
    write(path, "light")
    client.tell("workspace/didChangeWatchedFiles", changes=[{"uri": path.as_uri(), "type": 2}])
    client.until("workspace/inlayHint/refresh")
    assert client.until(PUBLISH)["diagnostics"][0]["code"] == "unknown-word"


@pytest.mark.parametrize("asking", [False, True])
def test_of_quick_edits_only_the_last_is_checked(editor, asking):
    games = 'g = Wordle("ELECT").guess("PLATE")\n' * 1500
    editor.edit(games)
    editor.until(PUBLISH)
    start, end = ({"line": line, "character": 0} for line in (0, 2))
    first_lines = {"textDocument": editor.file, "range": {"start": start, "end": end}}
    for version in range(2, 22):
        editor.edit(games, version)
        if asking:  # as editors do after every keystroke
            editor.send({"id": f"hints {version}", "method": HINTS, "params": first_lines})
    while editor.until(PUBLISH)["version"] < 21:
        pass
    assert len(editor.told(PUBLISH)) < 10
    if asking:
        assert editor.until("hints 21")[0]["label"].startswith("bgbyy")


def test_a_folder_that_is_not_utf8(client, odd_folder):
    write(odd_folder / "words.txt", "fight light")
    text = source('g = Wordle("LIGHT", words="words.txt").guess("LIGHT")')
    assert client.open(odd_folder / "game.py", text) == []
    client.command("newRandom")
    assert (odd_folder / "game_1.py").exists()


@pytest.mark.parametrize("client", [{}], indirect=True)
def test_a_client_that_can_do_little(client):
    client.edit('g = Wordle("ELECT").guess("ELECT")')
    hover = client.ask(
        "textDocument/hover", textDocument=client.file, position={"line": 1, "character": 0}
    )
    assert (hover["contents"]["kind"], "`" in hover["contents"]["value"]) == ("plaintext", False)
    client.command("share")
    assert client.message() == "Wordle 1/6\n\n🟩🟩🟩🟩🟩"
    assert {method for method, _ in client.heard} == {None, PUBLISH, "window/showMessage"}


@pytest.mark.parametrize(("shut_down", "code"), [(True, 0), (False, 1)])
def test_exit_codes(client, shut_down, code):
    if shut_down:
        client.send({"id": "last", "method": "shutdown"})
        client.until("last")
    client.send({"method": "exit"})
    assert client.process.wait(60) == code
