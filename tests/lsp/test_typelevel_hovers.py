"""What a player sees of the type-level game, through each checker's own language server."""

import asyncio
import re
import sys
from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from test_lsp import Editor

from support import ROOT, run, write
from wordle_static import Wordle

SERVERS = {
    "pyright": [str(Path(sys.executable).with_name("basedpyright-langserver")), "--stdio"],
    "ty": [sys.executable, "-m", "ty", "server"],
    "pyrefly": [sys.executable, "-m", "pyrefly", "lsp"],
}
pytestmark = pytest.mark.filterwarnings("ignore::pytest_lsp.LspSpecificationWarning")


@pytest.fixture(params=SERVERS)
def server(request):
    return request.param


@pytest.fixture
async def client(server, monkeypatch):
    monkeypatch.setenv("VIRTUAL_ENV", sys.prefix)
    running = await pytest_lsp.ClientServerConfig(SERVERS[server]).start()
    # ty and Pyrefly announce notebooks in a form that lsprotocol cannot parse, and we need none.
    running.protocol._converter.register_structure_hook(types.ServerCapabilities, lambda *_: None)
    running.set_configuration({"pythonPath": sys.executable}, section="python")
    yield running
    await asyncio.wait_for(running.shutdown_session(), 30)
    await running.stop()


async def start(client, root):
    capabilities = types.ClientCapabilities(types.WorkspaceClientCapabilities(configuration=True))
    folder = types.WorkspaceFolder(root.as_uri(), root.name)
    params = types.InitializeParams(capabilities, root_uri=folder.uri, workspace_folders=[folder])
    await asyncio.wait_for(client.initialize_session(params), 120)


async def hovers(client, path, names=r"\w+"):
    """The file's diagnostics, and these names in its code, each with the hover there."""
    editor, text = Editor(client), Path(path).read_text(encoding="utf-8")
    problems = await editor.open(path, text)
    found = []
    for name in re.finditer(f'""".*|#.*|({names})', text):
        if name[1]:
            editor.take(f"{text[: name.start()]}¦")
            found.append((name[1], await editor.hover()))
    client.text_document_did_close(types.DidCloseTextDocumentParams(editor.buffer))
    await editor.diagnostics()  # or the empty list that a close brings is taken for the next file's
    return problems, found


def new_game(name, target, guesses):
    run("new", f"{name}.py", "--typelevel", "--target", target)
    moves = "".join(f".guess(W.{guess})" for guess in guesses)
    text = Path(f"{name}.py").read_text(encoding="utf-8")
    write(f"{name}.py", text.replace("# .guess(W.CRANE)", moves))


def board_in(hover):
    """The lines that hold rows, which must be aligned."""
    rows = [re.search(r"(\w{5})\W, \W([⬜🟨🟩🔲]{5})", line) for line in hover.splitlines()]
    assert len({row.span() for row in rows if row}) == 1, hover
    return [" ".join(row.groups()) for row in rows if row]


def padded(game):
    return [*game.board, *["_____ 🔲🔲🔲🔲🔲"] * game.tries_left]


async def test_hovers_show_the_board_and_nothing_of_the_target(server, client):
    six = ["CRANE", "MOIST", "FUDGY", "ALLEY", "SKILL", "KNOLL"]
    for played in (0, 6):
        new_game(f"after{played}", "knoll", six[:played])
    # These two repeat different letters, and get the same rows.
    for target in ("knoll", "asset"):
        new_game(f"new_{target}", target, ["FUDGY"])
        new_game(f"plain_{target}", target, ["FUDGY"])
        plain = f"from wordle_static.typelevel import W, hide\nTARGET = hide(W.{target.upper()})\n"
        write(f"plain_{target}_target.py", plain)
    write("pyrefly.toml", "")
    await start(client, Path.cwd())

    for played in (0, 6):
        game = Wordle("knoll")
        for guess in six[:played]:
            game = game.guess(guess)
        problems, found = await hovers(client, f"after{played}.py", "DISPLAY")
        assert [p for p in problems if p.severity != types.DiagnosticSeverity.Hint] == []
        assert board_in(dict(found)["DISPLAY"]) == padded(game)

    async def seen(kind, target):
        _, found = await hovers(client, f"{kind}_{target}.py")
        assert all(dict(found)[name] for name in ("TARGET", "game", "guess", "board", "status"))
        return str(found).replace(f"{kind}_{target}", "module")

    assert await seen("new", "knoll") == await seen("new", "asset")
    if server != "pyrefly":  # it prints the numbers of the masks, as mypy does
        assert await seen("plain", "knoll") == await seen("plain", "asset")


@pytest.mark.parametrize("server", ["pyright"])
async def test_from_the_root_the_shipped_puzzle_opens_cleanly_and_words_complete(client):
    await start(client, ROOT)
    problems, found = await hovers(client, ROOT / "puzzles" / "in_types.py", "DISPLAY")
    assert problems == []
    assert board_in(dict(found)["DISPLAY"]) == padded(Wordle("heave").guess("crane"))

    text = (
        "from wordle_static.typelevel import W, Wordle\nx = Wordle(W.ELECT).guess(W.PLATE).bo¦ard\n"
    )
    editor = Editor(client)
    await editor.open(ROOT / "puzzles" / "unsaved.py", text)
    assert "Row[Literal['PLATE'], Literal['⬜🟩⬜🟨🟨']]" in await editor.hover()
    editor.take(text.replace("¦", "").replace("W.PL", "W.PL¦"))
    assert "PLATE" in await editor.completions()
