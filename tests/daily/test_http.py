"""Downloads, URLs and the cache of answers."""

import nturl2path
import os
import time
import urllib.request
from datetime import date
from types import SimpleNamespace

import platformdirs
import pytest

from fake_service import Service, cut, raw, redirect
from support import run, write
from wordle_static.core.diagnostics import InputError
from wordle_static.daily import http
from wordle_static.daily.sources import Source
from wordle_static.files.writing import cache_folder

FIRST, SECOND = date(2021, 6, 19), date(2021, 6, 20)
DECOY = b'var e=["focus","click","press"];'
SCRIPT = DECOY + b'var a=["cigar","rebut","sissy","humph","awake"];'


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """Each pause between attempts, which takes no time."""
    taken = []
    monkeypatch.setattr(http, "time", SimpleNamespace(monotonic=time.monotonic, sleep=taken.append))
    return taken


def answer(location, day=FIRST):
    return Source(location).answer(day, [5])


def cached():
    return sorted(path for path in cache_folder().rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "fault",
    [
        cut(SCRIPT, len(DECOY)),
        cut(SCRIPT, 0),
        cut(SCRIPT, len(DECOY), chunked=True),
        cut(DECOY, len(DECOY), chunked=True),
        raw(b"HTTP/1.1 200 OK\r\nContent-Ty"),
    ],
    ids=["body", "no body", "within a chunk", "no last chunk", "headers"],
)
def test_a_cut_download_is_retried_then_refused_and_never_kept(service, fault):
    service.faults = [fault] * 4 + [(200, SCRIPT)]
    with pytest.raises(InputError, match="cut short"):
        answer(f"{service.url}/main.js")
    assert (len(service.requests), cached()) == (3, [])
    assert answer(f"{service.url}/main.js") == "cigar"


@pytest.mark.parametrize(
    "whole",
    [
        (200, SCRIPT, {"Content-Length": str(len(SCRIPT))}),
        (200, b"%x\r\n%s\r\n0\r\n\r\n" % (len(SCRIPT), SCRIPT), {"Transfer-Encoding": "chunked"}),
    ],
    ids=["length", "chunks"],
)
def test_a_whole_download_is_taken_at_once(service, whole):
    service.faults = [whole]
    assert answer(f"{service.url}/main.js") == "cigar"


def busy(wait, now="Sun, 06 Nov 1994 08:49:37 GMT"):
    return raw(f"HTTP/1.1 503 Busy\r\nDate: {now}\r\nRetry-After: {wait}\r\n\r\n".encode())


@pytest.mark.parametrize(
    ("fault", "pause"),
    [
        (busy("2 "), 2),
        (busy("Sun, 06 Nov 1994 08:49:39 GMT"), 2),
        (busy("Sunday, 06-Nov-94 08:49:39 GMT"), 2),
        (busy("Sun Nov  6 08:49:39 1994"), 2),
        (busy("Sun, 06 Nov 1994 08:00:00 GMT"), http.PAUSES[0]),
        (busy("Sun, 06 Nov 99999999999999999999 08:00:00 GMT"), http.PAUSES[0]),
        (busy("soon"), http.PAUSES[0]),
        ((408, b""), http.PAUSES[0]),
    ],
)
def test_retry_after(service, pauses, fault, pause):
    service.faults = [fault]
    assert (answer(service.url), pauses) == ("cigar", [pause])


def test_a_long_wait_is_named_and_not_sat_out(service, pauses):
    service.faults = [busy("Fri, 01 Jan 2999 00:00:00 GMT", now="")]
    with pytest.raises(InputError, match="asked for a wait of"):
        answer(service.url)
    assert pauses == []


def test_scripts_are_beside_where_the_page_turned_out_to_be(service):
    with Service() as mirror:
        service.faults = [redirect(f"{mirror.url}/2022/index.html")]
        mirror.files = {
            "/v2/2022/index.html": '<script src="für alle/main.js"></script>',
            "/v2/2022/f%C3%BCr%20alle/main.js": SCRIPT.decode(),
        }
        assert answer(f"{service.url}/index.html#play") == "cigar"
    assert service.requests == ["/v2/index.html"]


def test_a_page_may_lead_back_to_the_site_that_was_asked_but_not_to_a_third(service):
    with Service() as mirror, Service() as third:
        service.faults = [redirect(f"{mirror.url}/index.html"), (200, SCRIPT)]
        page = (f'<script src="{site.url}/main.js"></script>' for site in (third, service))
        mirror.files = {"/v2/index.html": "".join(page)}
        assert (answer(f"{service.url}/index.html"), third.requests) == ("cigar", [])


@pytest.mark.parametrize("prefix", ["file://", "file://localhost", "FILE://LocalHost", "file:"])
def test_a_file_url_is_the_same_source_as_its_path(prefix):
    path = write("our club/für #1.txt", "royal").absolute()
    url = prefix + path.as_uri().removeprefix("file://")
    assert (answer(url), Source(url).name) == ("royal", Source(str(path)).name)


def test_a_file_url_with_a_drive(monkeypatch):
    monkeypatch.setattr(urllib.request, "url2pathname", nturl2path.url2pathname)
    assert Source("file:///C:/our%20club/days.txt").name == os.path.realpath(
        r"C:\our club\days.txt"
    )


@pytest.mark.parametrize("url", ["file://[club", "file:///club%00.txt"])
def test_a_file_url_that_names_nothing(url):
    assert run("play", 0, "--source", url).code == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda token: "",
        lambda token: token[:-3],
        lambda token: "\0" * len(token),
    ],
    ids=["empty", "cut", "zeroed"],
)
def test_a_spoilt_answer_is_fetched_again_and_mended(service, spoil):
    assert (answer(service.url), answer(service.url, SECOND)) == ("cigar", "knoll")
    first, _ = cached()
    first.write_text(spoil(first.read_text()))
    assert (answer(service.url), answer(service.url)) == ("cigar", "cigar")
    assert len(service.requests) == 3


def test_a_cache_that_cannot_be_written(service):
    write(cache_folder(), "a file is in the way")
    assert "You won" in run("play", 0, stdin="cigar\n").out


def test_a_user_with_no_home_folder(service, monkeypatch):
    def homeless(_):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv("WORDLE_STATIC_HOME")
    for folder in ("user_cache_dir", "user_data_dir"):
        monkeypatch.setattr(platformdirs.PlatformDirs, folder, property(homeless))
    assert answer(service.url) == "cigar"
    assert "set WORDLE_STATIC_HOME" in run("play", 0).err
