"""The linter in an editor: its settings, its rules, its fixes and its warnings about play."""

from pathlib import Path

from bare_client import PUBLISH

from support import run, source, write

REPEATED = 'g = Wordle("ELECT").guess("PLATE").guess("PLATE")'
TRAPPED = 'g = Wordle("WIGHT", mode="hard", tries=3, words=WORDS).guess("LIGHT")'
WORDS = 'WORDS = ["light", "might", "night", "sight", "wight", "lawns"]'


def configure(settings, folder="."):
    return write(Path(folder, "pyproject.toml"), f"[tool.wordle_static]\n{settings}\n").absolute()


def codes(found):
    return [each["code"] for each in found]


def test_each_file_goes_by_the_settings_above_it(editor):
    configure(
        'select = ["play"]\nignore = ["can-lose"]\nper-file-ignores = {"old.py" = ["play"]}', "a"
    )
    configure('ignore = ["unknown-word"]', "b")
    text = source(f'{REPEATED}.guess("XXXXX")')
    assert codes(editor.open("a/new.py", text)) == ["repeated-guess", "unknown-word"]
    assert codes(editor.open("a/old.py", text)) == ["unknown-word"]
    assert codes(editor.open("b/new.py", text)) == []


def test_settings_are_watched_and_a_mistake_in_them_is_shown(client):
    client.edit(REPEATED)
    assert client.diagnostics() == []
    [watching] = client.until("client/registerCapability")["registrations"]
    pattern = {"baseUri": Path.cwd().as_uri(), "pattern": "pyproject.toml"}
    assert {"globPattern": pattern} in watching["registerOptions"]["watchers"]
    for name, said in [("repeated-guess", "PLATE"), ("repeated-gues", "did you mean")]:
        changed = {"uri": configure(f'select = ["{name}"]').as_uri(), "type": 2}
        client.tell("workspace/didChangeWatchedFiles", changes=[changed])
        [found] = client.diagnostics()
        assert said in found["message"]


def test_a_diagnostic_leads_to_its_rule(client):
    client.edit('g = Wordle("ELECT").guess("ELCET")')
    [found] = client.diagnostics()
    rule = run("rule", "unknown-word").out
    assert Path(found["codeDescription"]["href"].removeprefix("file://")).read_text() == rule
    offered = client.actions(diagnostics=[found])
    [asked] = [each["command"] for each in offered if each["title"] == "Explain unknown-word"]
    client.ask("workspace/executeCommand", command=asked["command"], arguments=asked["arguments"])
    assert client.shown().read_text() == rule


def test_the_safe_fixes_are_those_of_check(editor):
    editor.edit("g = Wordle('ELECT').guess('PLATE', 'ggggg').guess('ELCET')\ng.guess('CLOVE')")
    offered = editor.actions(only=["quickfix"])
    assert [(each["title"], each.get("isPreferred")) for each in offered] == [
        ("Change to bgbyy", True),
        ("Change to ELECT", None),
    ]
    [everything] = editor.actions(0, only=["source.fixAll"])
    path = write("game.py", editor.text)
    run("check", "--fix", path)
    assert source(editor.after(everything["edit"])) == path.read_text() != editor.text


def test_a_repair_is_offered_once(editor):
    editor.edit(
        'M = "ggggy"\ng = Wordle().guess("FJORD", M)\nh = Wordle("ABBEY").guess("ABBEY", M)'
    )
    titles = [each["title"] for each in editor.actions(only=["quickfix"])]
    assert titles == ["If row 1's D was green: FJORD", "Change to ggggg"]


def test_can_lose_comes_later_and_is_not_sought_again(editor):
    configure('select = ["can-lose"]')
    editor.edit(f"{WORDS}\n{TRAPPED}")
    assert editor.diagnostics() == []
    editor.edit(f'{WORDS}\n\n{TRAPPED}.guess("XXXXX")', 2)
    assert codes(editor.diagnostics()) == ["unknown-word"]
    assert editor.hints()[0][2].startswith("bgggg")
    trap, _ = editor.diagnostics()
    assert (trap["code"], trap["range"]["start"]["line"]) == ("can-lose", 3)
    assert "LAWNS was sure to win" in trap["message"]
    editor.edit(f"{WORDS}\n{TRAPPED}", 3)
    assert codes(editor.until(PUBLISH)["diagnostics"]) == ["can-lose"]
    assert editor.actions(2)[0]["title"] == "Play LAWNS instead"
