"""An editor over bare pipes, which records everything that the server says."""

import itertools
import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from support import PROGRAM, source

ABLE = {
    "workspace": {
        "applyEdit": True,
        "configuration": True,
        "inlayHint": {"refreshSupport": True},
        "didChangeWatchedFiles": {"dynamicRegistration": True, "relativePatternSupport": True},
    },
    "window": {"workDoneProgress": True, "showDocument": {"support": True}},
    "textDocument": {
        "synchronization": {"dynamicRegistration": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}},
    },
    "notebookDocument": {"synchronization": {}},
}
PUBLISH = "textDocument/publishDiagnostics"
HINTS = "textDocument/inlayHint"
REFUSED = {"error": {"code": -32603, "message": "no"}}


def span(line, character, end_line, end_character):
    return {
        "start": {"line": line, "character": character},
        "end": {"line": end_line, "character": end_character},
    }


class Client:
    def __init__(self, process, capabilities, **workspace):
        self.process, self.heard, self.ids = process, [], itertools.count()
        self.replies = {
            "workspace/applyEdit": {"result": {"applied": True}},
            "window/showDocument": {"result": {"success": True}},
        }
        self.settings = {None: {"palette": "ascii"}}
        """By the URI of their folder."""
        workspace = workspace or {"rootUri": Path.cwd().as_uri()}
        self.server = self.ask("initialize", capabilities=capabilities, **workspace)["capabilities"]
        self.tell("initialized")
        self.open("game.py", "")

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
        """The parameters of the next message of that method, or the outcome of that request."""
        while True:
            headers = dict(line.split(b":") for line in iter(self.process.stdout.readline, b"\r\n"))
            message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
            method, params = message.get("method"), message.get("params")
            if method and "id" in message:
                self.send({"id": message["id"], **self._reply(method, params)})
            self.heard.append((method, params))
            if wanted == (method or message["id"]):
                return params if method else message.get("error") or message["result"]

    def _reply(self, method, params):
        if method == "workspace/configuration" and method not in self.replies:
            return {"result": [self.settings.get(each.get("scopeUri")) for each in params["items"]]}
        return self.replies.get(method, {"result": None})

    def told(self, wanted):
        return [params for method, params in self.heard if method == wanted]

    def message(self):
        return self.told("window/showMessage")[-1]["message"]

    def open(self, path, text, language="python"):
        """Open a file, which becomes the one that is meant, and give its diagnostics."""
        self.file = {"uri": Path(path).absolute().as_uri()}
        opened = self.file | {"languageId": language, "version": 0, "text": text}
        self.tell("textDocument/didOpen", textDocument=opened)
        return self.diagnostics()

    def diagnostics(self, uri=None):
        """The next that come for a buffer."""
        while (found := self.until(PUBLISH))["uri"] != (uri or self.file["uri"]):
            pass
        return found["diagnostics"]

    def edit(self, body, version=1):
        self.text = source(body)
        self.tell(
            "textDocument/didChange",
            textDocument=self.file | {"version": version},
            contentChanges=[{"text": self.text}],
        )

    def command(self, name, line=1):
        arguments = [self.file["uri"], line]
        self.ask("workspace/executeCommand", command=f"wordle_static.{name}", arguments=arguments)

    def actions(self, line=1, **context):
        where = {"range": span(line, 0, line, 0), "context": {"diagnostics": [], **context}}
        return self.ask("textDocument/codeAction", textDocument=self.file, **where)

    def offers(self):
        return [action["command"]["command"] for action in self.actions()]

    def hints(self):
        found = self.ask(HINTS, textDocument=self.file, range=span(0, 0, 999, 0))
        return [(*hint["position"].values(), hint["label"]) for hint in found]

    def at(self, method, line, character):
        position = {"line": line, "character": character}
        return self.ask(f"textDocument/{method}", textDocument=self.file, position=position)

    def after(self, change):
        """The text of the last edit, less its import, once the server's change is made to it."""
        lines = self.text.splitlines(keepends=True)
        edits = [(each["range"], each["newText"]) for each in change["changes"][self.file["uri"]]]

        def offset(position):
            return len("".join(lines[: position["line"]])) + position["character"]

        text = self.text
        for at, new in sorted(edits, key=lambda edit: -offset(edit[0]["start"])):
            text = text[: offset(at["start"])] + new + text[offset(at["end"]) :]
        return text.partition("\n")[2].rstrip("\n")

    def shown(self):
        uri = self.told("window/showDocument")[-1]["uri"]
        return Path(unquote(uri.removeprefix("file://")))


@contextmanager
def connected(capabilities, **workspace):
    with subprocess.Popen(
        [*PROGRAM, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        try:
            yield Client(process, capabilities, **workspace)
        finally:
            process.kill()
