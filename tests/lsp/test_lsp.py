"""What an editor shows, from one real server in a subprocess that all these tests share."""

import asyncio
import itertools
from pathlib import Path

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types

from support import CORPUS, PROGRAM, WORDS, expected, fits, rows_of, source, write
from wordle_static import Wordle, analysis
from wordle_static.files.tokens import seal

EVERYTHING = types.Range(types.Position(0, 0), types.Position(999, 0))
SEALED = f'Wordle.sealed("{seal("knoll")}")'
pytestmark = pytest.mark.asyncio(loop_scope="module")


class Editor:
    """One buffer, which is never saved. A ¦ in its text is the cursor."""

    def __init__(self, client):
        self.client = client
        self.versions = itertools.count()

    async def open(self, path, text=""):
        self.uri = Path(path).absolute().as_uri()
        self.buffer = types.TextDocumentIdentifier(self.uri)
        item = types.TextDocumentItem(self.uri, "python", next(self.versions), self.take(text))
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.diagnostics()

    async def type(self, body):
        change = types.TextDocumentContentChangeWholeDocument(self.take(source(body)))
        document = types.VersionedTextDocumentIdentifier(version=next(self.versions), uri=self.uri)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        return await self.diagnostics()

    def take(self, text):
        *above, before = text.partition("¦")[0].split("\n")
        self.cursor = types.Position(len(above), len(before.encode("utf-16-le")) // 2)
        return text.replace("¦", "")

    def configure(self, **settings):
        params = types.DidChangeConfigurationParams({"wordle_static": settings})
        self.client.workspace_did_change_configuration(params)

    async def diagnostics(self):
        self.client.diagnostics.pop(self.uri, None)
        async with asyncio.timeout(120):
            while self.uri not in self.client.diagnostics:
                await asyncio.sleep(0.005)
        return list(self.client.diagnostics[self.uri])

    async def hints(self):
        params = types.InlayHintParams(self.buffer, EVERYTHING)
        found = await self.client.text_document_inlay_hint_async(params)
        return [(hint.position.line, hint.position.character, hint.label) for hint in found]

    async def hover(self):
        found = await self.client.text_document_hover_async(
            types.HoverParams(self.buffer, self.cursor)
        )
        return found and found.contents.value

    async def completions(self):
        params = types.CompletionParams(self.buffer, self.cursor)
        found = await self.client.text_document_completion_async(params)
        return (
            [item.label for item in sorted(found.items, key=lambda i: i.sort_text)] if found else []
        )

    async def fixes(self):
        params = types.CodeActionParams(self.buffer, EVERYTHING, types.CodeActionContext([]))
        actions = await self.client.text_document_code_action_async(params)
        edits = (
            edit for action in actions if action.edit for edit in action.edit.changes[self.uri]
        )
        return [
            (edit.range.start.line, edit.range.start.character, edit.new_text) for edit in edits
        ]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def server():
    client = await pytest_lsp.ClientServerConfig([*PROGRAM, "lsp"]).start()
    for request in (types.WORKSPACE_INLAY_HINT_REFRESH, types.CLIENT_REGISTER_CAPABILITY):
        client.feature(request)(lambda params: None)
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    await client.initialize_session(
        types.InitializeParams(capabilities, root_uri=Path.cwd().as_uri())
    )
    yield client
    await client.shutdown_session()
    await client.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def editor(server):
    """An empty buffer. Afterwards the server has no file open, and its usual settings."""
    editor = Editor(server)
    await editor.open("game.py")
    yield editor
    for uri in list(server.diagnostics):
        closed = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
        server.text_document_did_close(closed)
    editor.configure(hints=False, palette="classic")
    await editor.hints()  # its answer comes after all that closing the files brings
    server.diagnostics.clear()


async def test_the_corpus(editor):
    for path in CORPUS:
        found = await editor.open(path, path.read_text(encoding="utf-8"))
        severities = {1: "error", 2: "warning", types.DiagnosticSeverity.Hint: "note"}
        assert sorted(
            (d.range.start.line + 1, severities[d.severity], d.code) for d in found
        ) == expected(path)


async def test_positions_after_emoji(editor):
    [found] = await editor.type('g = Wordle("ELECT").guess("PLATE", "⬜🟩⬜🟨🟨").guess("ELCET")')
    assert (found.range.start.character, found.range.end.character) == (53, 60)
    assert await editor.fixes() == [(1, 53, '"ELECT"')]
    assert [hint[:2] for hint in await editor.hints()] == [(1, 46)]


async def test_hints_survive_a_half_typed_file(editor):
    await editor.type('g = (\n  Wordle("ELECT").guess("PLATE").guess("CLOVE")\n)')
    [_, (line, column, label)] = await editor.hints()
    assert (line, label) == (2, "🟨🟩⬜⬜🟨 1 word left, 1 likely")
    [found] = await editor.type(
        '# a\ng = (\n  Wordle("ELECT").guess("PLATE").guess("CLOVE")\n  .guess("EL\n)'
    )
    assert found.code == "syntax"
    assert (await editor.hints())[1] == (3, column, label)


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("x = 1", "x = 1", [4, 5, 6]),
        ("FLEET", "SLEET", [4, 5]),
        ("CLOVE", "CRANE", [4]),
        ("ELECT", "KNOLL", []),
        ('  .guess("CLOVE")\n', "", [4]),
        ('  .guess("CLOVE")\n', '  .guess("MOIST")\n  .guess("CLOVE")\n', [4]),
    ],
)
async def test_in_a_broken_file_only_unchanged_rows_keep_colours(editor, old, new, lines):
    rows = "".join(f'  .guess("{word}")\n' for word in ("PLATE", "CLOVE", "FLEET"))
    text = f'T = "ELECT"\ng = (\n  Wordle(T)\n{rows})\nx = 1'
    await editor.type(text)
    await editor.type(f"{text.replace(old, new)} +")
    assert [line for line, _, _ in await editor.hints()] == lines


async def test_a_sealed_game_shows_words_left_only_if_asked(editor):
    await editor.type(f'g = {SEALED}.gue¦ss("ALLEY")')
    assert (await editor.hints())[0][2] == "⬜🟨🟨⬜⬜"
    assert "likely" not in await editor.hover()
    editor.configure(hints=True, palette="ascii")
    left = sum(fits(word, rows_of("alley=byybb")) for word in WORDS.accepted)
    assert (await editor.hints())[0][2].startswith(f"byybb {left} words left")


async def test_hover(editor):
    await editor.type('ga¦me = Wordle("ELECT").guess("PLATE")\ngame = game.guess("ELECT")')
    text = await editor.hover()
    for part in [
        "PLATE ⬜🟩⬜🟨🟨",
        "green   L",
        "yellow  E T",
        "grey    A P",
        "untried B C",
        "5 tries left",
    ]:
        assert part in text


async def test_fixes_for_feedback(editor):
    await editor.type('g = Wordle("ELECT").guess("PLATE", "🟩🟩🟩🟩🟩")')
    assert await editor.fixes() == [(1, 35, '"⬜🟩⬜🟨🟨"')]
    await editor.type('g = Wordle().guess("CRANE", "bbbbb")\ng = g.guess("LEMON", "bgbbb")')
    assert {(1, 28, '"bbbby"'), (2, 21, '"bbbbb"')} <= set(await editor.fixes())


async def test_a_fix_fills_every_hole(editor):
    await editor.type('g = Wordle("ELECT").guess(..., "ggggg")')
    assert await editor.fixes() == [(1, 26, '"ELECT"')]
    await editor.type('g = Wordle("ELECT").guess("pla__", "bgbyy")\ng = g.guess(..., "ggggg")')
    assert sorted(await editor.fixes()) == [(1, 26, '"plate"'), (2, 12, '"ELECT"')]


async def test_repairs_are_those_of_solve_even_without_an_error(editor):
    assert await editor.type('¦g = Wordle().guess("CANON", "ggbgg")') == []
    assert "if row 1's C was yellow: BACON" in await editor.hover()
    repairs = analysis.solve(Wordle().guess("CANON", "ggbgg")).repairs
    mended = ["ggbgg"[: c - 1] + mark + "ggbgg"[c:] for _, c, mark in (r[0] for r in repairs)]
    assert await editor.fixes() == [(1, 28, f'"{marks}"') for marks in mended]


async def test_a_repair_of_one_board_keeps_the_feedback_of_the_others(editor):
    first = '.guess("MOUSE", "ggggg/bbbbb/bbbby")'
    game = f'Boards(count=3){first}.guess("CRANE", "bbybb / bbbbb")'
    await editor.type(f"from wordle_static import Boards\n¦g = {game}")
    assert [text for *_, text in await editor.fixes()] == ['"bbybb/bbbby"', '"ggggg/bbbbb/bbbbb"']


async def test_completion(editor):
    async def offered(body):
        await editor.type(body)
        return await editor.completions()

    helper = await offered('g = Wordle().guess("SEASE", "yyyyb").guess("ES¦')
    assert (helper[0], sorted(helper)) == (
        "ESSAY",
        await offered('g = Wordle("ESSAY").guess("SEASE").guess("ES¦")'),
    )
    assert await offered('g = Wordle("KNOLL", mode="hard").guess("ALLEY").guess("kno¦")') == [
        "knoll"
    ]
    assert await offered(f'g = Wordle.sealed("{seal("zzxqj")}").guess("ZZ¦")') == []
    assert await offered('g = Wordle("ELECT").guess("PLATE", "b¦")') == []
    turkish = 'g = Wordle(words=["SINIR", "SİNİR"], alphabet="tr")'
    assert await offered(f'{turkish}.guess("SI¦")') == ["SINIR"]
    nerdle = 'g = Wordle(words=["12+35=47", "12-3-1=8"], alphabet="symbols")'
    assert await offered(f'{nerdle}.guess("12+¦")') == ["12+35=47"]


async def test_completion_before_feedback_offers_the_words_that_earn_it(editor):
    await editor.type('g = Wordle("ELECT").guess("¦", "bgbyy")')
    earning = {word for word in WORDS.accepted if fits("elect", rows_of(f"{word}=bgbyy"))}
    assert {word.lower() for word in await editor.completions()} == earning
    await editor.type('g = Wordle().guess("CANON", "ggbgg").guess("¦", "ggggg")')
    assert sorted(await editor.completions()) == ["CAJON", "CAPON", "CARON", "CAXON"]
    await editor.type(f'g = {SEALED}.guess("¦", "ggggg")')
    assert (await editor.completions())[0] == "AAHED"


async def test_three_guesses_on_a_line_fit_the_room_that_vs_code_gives_them(editor):
    await editor.type('g = Wordle("ELECT").guess("PLATE").guess("CLOVE").guess("ELECT")')
    labels = [label for *_, label in await editor.hints()]
    assert labels == ["⬜🟩⬜🟨🟨", "🟨🟩⬜⬜🟨", "🟩🟩🟩🟩🟩 won in 3/6"]
    assert len("".join(labels).encode("utf-16-le")) // 2 <= 43


async def test_a_hover_on_several_boards_goes_board_by_board(editor):
    rows = '.guess("CRANE", "bybbg/gbgbb").guess("MOIST", "bgbbb/ybbbb")'
    await editor.type(f"from wordle_static import Boards\n¦g = Boards(count=2){rows}")
    _, first, second = (await editor.hover()).split("Board ")
    assert ("green   E O" in first, "FORGE" in first, "CHAMP" in first) == (True, True, False)
    assert ("green   A C" in second, "FORGE" in second, "CHAMP" in second) == (True, False, True)


async def test_a_guess_after_the_win_has_one_note(editor):
    [found] = await editor.type('g = Wordle("ELECT").guess("ELECT").guess("PLATE")')
    [note] = found.related_information
    assert (note.message, str(note.location.range)) == ("won here", "1:27-1:32")


async def test_hovers_on_display_and_the_words_that_fit(editor):
    await editor.type(
        'g = Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")\nDISP¦LAY = g.board'
    )
    assert "MOIST ⬜🟩⬜⬜⬜" in await editor.hover()
    assert "FORGE GORGE HORDE ROGUE ROUGE" in await editor.hover()
    await editor.type('g = Wordle("FORGE").guess("CRANE").guess("MOIST")\nDISP¦LAY = g.board')
    assert "FORGE" not in await editor.hover()


async def test_rows_from_a_loop_are_shown_at_their_words(editor):
    await editor.type('g = Wordle("ELECT")\nfor w in ["PL¦ATE", "ELECT"]:\n  g = g.guess(w)')
    assert [(line, at, label[:5]) for line, at, label in await editor.hints()] == [
        (2, 17, "⬜🟩⬜🟨🟨"),
        (2, 26, "🟩🟩🟩🟩🟩"),
    ]
    assert "PLATE ⬜🟩⬜🟨🟨" in await editor.hover()


async def test_an_unsaved_edit_to_an_imported_file_reaches_the_game(server, editor):
    game, opening = editor, Editor(server)
    text = source('start = Wordle("ELECT")')
    await opening.open(write("opening.py", text), text)
    assert await game.open("later.py", 'from opening import start\ng = start.guess("PLATE")') == []
    await opening.type('start = Wordle("ELECT").guess("ELECT")')
    assert await game.hints() == []
    assert [found.code for found in server.diagnostics[game.uri]] == ["game-over"]


async def test_files_without_a_game_get_nothing(editor):
    assert await editor.open("other.py", '# import wordle_static\nprint("CR¦') == []
    assert (await editor.hints(), await editor.hover(), await editor.completions()) == (
        [],
        None,
        [],
    )


async def test_the_odds_setting_puts_the_likeliest_words_first(editor):
    write("pyproject.toml", '[tool.wordle_static]\nodds = "odds.txt"\n')
    write("odds.txt", "roque 2\nhorde 1\n")
    start = 'Wordle().guess("CRANE", "bybbg").guess("MOIST", "bgbbb")'
    await editor.type(f"ga¦me = {start}")
    assert "likeliest first:\n  ROQUE HORDE FORGE" in await editor.hover()
    await editor.type(f'game = {start}.guess("¦")')
    assert (await editor.completions())[:2] == ["ROQUE", "HORDE"]
