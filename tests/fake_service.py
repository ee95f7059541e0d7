"""A real HTTP server that answers as archived replies of the daily service do."""

import json
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ANSWERS = {0: "cigar", 297: "royal"}
USUAL = "knoll"
NOT_FOUND = b'{"status":"ERROR","errors":["Not Found"],"results":[]}'


def reply_for(day, **changes):
    number = (day - date(2021, 6, 19)).days
    reply = {"id": number * 7 + 1, "solution": ANSWERS.get(number, USUAL), "print_date": str(day)}
    reply |= {"days_since_launch": number} if number else {}
    reply |= {"editor": "The editor"} if number >= 506 else {}
    return json.dumps(reply | changes).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append(self.path)
        if server.faults:
            fault = server.faults.pop(0)
            fault(self) if callable(fault) else self.answer(*fault)
        elif self.path in server.files:
            self.answer(200, server.files[self.path].encode())
        else:
            day = date.fromisoformat(self.path.removeprefix("/v2/").removesuffix(".json"))
            self.answer(*((404, NOT_FOUND) if day < date(2021, 6, 19) else (200, reply_for(day))))

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for header in (headers or {}).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def stall(handler):
    handler.server.closing.wait()


def trickle(handler):
    handler.answer(200, b"")
    while not handler.server.closing.wait(0.01):
        handler.wfile.write(b" ")


def hang_up(handler):
    handler.connection.close()


def cut(body, sent, *, chunked=False):
    """Promises all of `body`, and hangs up after `sent` bytes."""
    if chunked:
        return 200, b"%x\r\n%s" % (len(body), body[:sent]), {"Transfer-Encoding": "chunked"}
    return 200, body[:sent], {"Content-Length": str(len(body))}


def raw(data):
    return lambda handler: handler.wfile.write(data)


def redirect(location):
    return 302, b"", {"Location": location}


class Service(ThreadingHTTPServer):
    """`faults` are served first, one for each request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.requests, self.faults, self.files = [], [], {}
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v2"
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def handle_error(self, *_):
        """The client hangs up on purpose."""

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
