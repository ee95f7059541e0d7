"""The plugin-free engine in four checkers, and the language server against dmypy."""

import itertools
import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness import (
    PROGRAM,
    PYTHON,
    SIX_GUESSES,
    Cost,
    Work,
    game_source,
    process,
    race,
    report,
    scratch_folder,
)

CHECKERS = {
    "mypy": (["mypy"], "2.5"),
    "Pyright": (["basedpyright", "--pythonpath", PYTHON], "4"),
    "ty": (["ty", "check", "--python", PYTHON, "--output-format", "concise"], ""),
    "Pyrefly": (["pyrefly", "check", "--python-interpreter-path", PYTHON, "--summary=none"], ""),
}


def typelevel() -> None:
    chain = "".join(f".guess(W.{guess})" for guess in SIX_GUESSES)
    header = "from typing import reveal_type\nfrom wordle_static.typelevel import W, Wordle\n"
    Path("six.py").write_text(f"{header}_ = reveal_type(Wordle(W.KNOLL){chain}.board)\n")
    Path("empty.py").touch()
    Path("pyrefly.toml").touch()

    def cold() -> None:
        shutil.rmtree(".mypy_cache", ignore_errors=True)

    for name, (command, target) in CHECKERS.items():
        six, empty = race(
            [process(PYTHON, "-m", *command, f, before=cold) for f in ("six.py", "empty.py")], 7
        )
        assert "🟩🟩🟩🟩🟩" in six.output
        report(f"six guesses in {name}, to an empty file", six, empty, target)


def edits() -> Iterator[str]:
    """Texts that each have an error, and that each differ in size from the last."""
    for n in itertools.count():
        game = game_source(guesses=[*SIX_GUESSES[:5], "XXXXX"])
        yield f"from wordle_static import Wordle\n{game}{'#' * n}\n"


@contextmanager
def language_server() -> Iterator[Work]:
    """Over bare pipes, so that no client library is timed with it."""
    with subprocess.Popen(
        [*PROGRAM, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as server:

        def exchange(**message: object) -> bytes:
            assert server.stdin and server.stdout
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            headers = dict(line.split(b":") for line in iter(server.stdout.readline, b"\r\n"))
            return server.stdout.read(int(headers[b"Content-Length"]))

        document = {"uri": Path("game.py").absolute().as_uri(), "version": 0}
        exchange(id=1, method="initialize", params={"capabilities": {}})
        opened = document | {"languageId": "python", "text": ""}
        exchange(method="textDocument/didOpen", params={"textDocument": opened})
        texts = edits()

        def edit() -> Cost:
            change = {"textDocument": document, "contentChanges": [{"text": next(texts)}]}
            started = time.perf_counter()
            reply = exchange(method="textDocument/didChange", params=change)
            return Cost(time.perf_counter() - started, output=reply.decode())

        try:
            yield edit
        finally:
            server.kill()


def against_dmypy() -> None:
    Path("mypy.ini").write_text("[mypy]\nplugins = wordle_static.mypy_plugin\n")
    dmypy, texts = [PYTHON, "-m", "mypy.dmypy"], edits()

    def save() -> None:
        Path("game.py").write_text(next(texts))

    process(*dmypy, "run", "game.py", before=save, expect=[1])()
    try:
        with language_server() as edit:
            ours, theirs = race([edit, process(*dmypy, "recheck", before=save, expect=[1])], 21)
    finally:
        process(*dmypy, "stop")()
    assert "unknown-word" in ours.output and "unknown-word" in theirs.output
    report("edit to diagnostics, to dmypy recheck", ours, theirs, "0.2")


if __name__ == "__main__":
    with scratch_folder():
        typelevel()
        against_dmypy()
