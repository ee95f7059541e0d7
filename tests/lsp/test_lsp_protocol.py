"""Commands and the protocol itself, over bare pipes, with a client that records everything."""

import itertools
import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from support import PROGRAM, run_json, source, write

ABLE = {
    "workspace": {
        "applyEdit": True,
        "configuration": True,
        "inlayHint": {"refreshSupport": True},
        "didChangeWatchedFiles": {"dynamicRegistration": True, "relativePatternSupport": True},
    },
    "window": {"workDoneProgress": True, "showDocument": {"support": True}},
}
REPLIES = {
    "workspace/configuration": [{"palette": "ascii"}],
    "workspace/applyEdit": {"applied": True},
    "window/showDocument": {"success": True},
}
PUBLISH = "textDocument/publishDiagnostics"
HINTS = "textDocument/inlayHint"


class Client:
    def __init__(self, process, capabilities):
        self.process, self.heard, self.ids = process, [], itertools.count()
        self.file = {"uri": Path("game.py").absolute().as_uri()}
        self.ask("initialize", capabilities=capabilities, rootUri=Path.cwd().as_uri())
        self.tell("initialized")
        self.tell(
            "textDocument/didOpen",
            textDocument=self.file | {"languageId": "python", "version": 0, "text": ""},
        )
        self.until(PUBLISH)

    def send(self, *messages):
        for message in messages:
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def tell(self, method, **params):
        self.send({"method": method, "params": params})

    def ask(self, method, **params):
        self.send({"id": (number := next(self.ids)), "method": method, "params": params})
        return self.until(number)

    def until(self, wanted):
        """The parameters of the next message of that method, or the result of that request."""
        while True:
            headers = dict(line.split(b":") for line in iter(self.process.stdout.readline, b"\r\n"))
            message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
            if (method := message.get("method")) and "id" in message:
                self.send({"id": message["id"], "result": REPLIES.get(method)})
            self.heard.append((method, message.get("params")))
            if wanted == (method or message["id"]):
                return message.get("params") if method else message["result"]

    def told(self, wanted):
        return [params for method, params in self.heard if method == wanted]

    def edit(self, body, version=1):
        changes = [{"text": source(body)}]
        self.tell(
            "textDocument/didChange",
            textDocument=self.file | {"version": version},
            contentChanges=changes,
        )

    def command(self, name):
        self.ask(
            "workspace/executeCommand",
            command=f"wordle_static.{name}",
            arguments=[self.file["uri"], 1],
        )

    def offers(self):
        start = {"line": 1, "character": 0}
        where = {"range": {"start": start, "end": start}, "context": {"diagnostics": []}}
        return [
            a["command"]["command"]
            for a in self.ask("textDocument/codeAction", textDocument=self.file, **where)
        ]

    def shown(self):
        uri = self.told("window/showDocument")[-1]["uri"]
        return Path(uri.removeprefix("file://"))


@contextmanager
def connected(capabilities):
    with subprocess.Popen(
        [*PROGRAM, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        try:
            yield Client(process, capabilities)
        finally:
            process.kill()


@pytest.fixture
def client(request):
    """A server of the test's own, in the test's folder."""
    with connected(getattr(request, "param", ABLE)) as own:
        yield own


@pytest.fixture(scope="module")
def _shared():
    with connected(ABLE) as client:
        yield client


@pytest.fixture
def editor(_shared):
    """A server that is already running, for a test that needs only a buffer."""
    _shared.edit("", version := 1000 + next(_shared.ids))
    while _shared.until(PUBLISH)["version"] != version:  # the last test's may still be coming
        pass
    _shared.heard.clear()
    return _shared


def test_the_best_guess_is_inserted_in_the_style_of_the_file(editor):
    for body, line, text in [
        ('g = Wordle("KNOLL")  # mine', 1, '.guess("TARSE")'),
        ('g = (\n    Wordle("KNOLL")  # mine\n)', 2, '\n    .guess("TARSE")'),
        ("print(Wordle().board)", 1, '.guess("TARSE", "")'),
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
    assert editor.told("window/showMessage")[-1]["message"].startswith("1,022 words left")


def test_where_no_guess_can_be_added_the_best_is_told(editor):
    editor.edit('g = Wordle("ELECT")\nfor w in ["PLATE", "CLOVE"]:\n  g = g.guess(w)')
    assert editor.offers() == ["wordle_static.hint", "wordle_static.nextHint"]
    editor.command("hint")
    assert editor.told("window/showMessage")[-1]["message"] == "The best guess is ELECT."


def test_a_search_delays_no_diagnostics_and_can_be_cancelled(editor):
    editor.edit('g = Wordle(mode="hard").guess("SLATE", "bbyby")')
    hint = {"command": "wordle_static.hint", "arguments": [editor.file["uri"], 1]}
    editor.send({"id": "hint", "method": "workspace/executeCommand", "params": hint})
    token = editor.until("$/progress")["token"]
    editor.edit('g = Wordle("XXXXX")')
    assert editor.until(PUBLISH)["diagnostics"][0]["code"] == "unknown-word"
    editor.tell("window/workDoneProgress/cancel", token=token)
    editor.until("hint")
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
    assert "the game is won" in client.told("window/showMessage")[-1]["message"]


def test_a_daily_game_or_why_there_is_none(client):
    client.command("newDaily")
    assert "Cannot get the word" in client.told("window/showMessage")[-1]["message"]
    write("no source", "cigar\n" * 9999)
    client.command("newDaily")
    assert run_json("check", "puzzles", "--reveal")["games"][0]["target"] == "cigar"


def test_word_lists_are_watched(client):
    path = write("words.txt", "fight").absolute()
    client.edit('g = Wordle("FIGHT", words="words.txt")')
    [registration] = client.until("client/registerCapability")["registrations"]
    [watcher] = registration["registerOptions"]["watchers"]
    assert watcher["globPattern"] == {"baseUri": path.parent.as_uri(), "pattern": "words.txt"}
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
    client.file = {"uri": (odd_folder / "game.py").as_uri()}
    text = source('g = Wordle("LIGHT", words="words.txt").guess("LIGHT")')
    opened = client.file | {"languageId": "python", "version": 0, "text": text}
    client.tell("textDocument/didOpen", textDocument=opened)
    assert client.until(PUBLISH)["diagnostics"] == []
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
    assert client.told("window/showMessage")[-1]["message"] == "Wordle 1/6\n\n🟩🟩🟩🟩🟩"
    assert {method for method, _ in client.heard} == {None, PUBLISH, "window/showMessage"}


@pytest.mark.parametrize(("shut_down", "code"), [(True, 0), (False, 1)])
def test_exit_codes(client, shut_down, code):
    if shut_down:
        client.send({"id": "last", "method": "shutdown"})
        client.until("last")
    client.send({"method": "exit"})
    assert client.process.wait(60) == code
