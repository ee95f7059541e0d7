import os
import signal
from datetime import date

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Our subprocesses would inherit what a background job ignores: Ctrl-C and, under nohup, hang-ups.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)
pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _private_folders(tmp_path, monkeypatch):
    """Each test runs in an empty folder, and never sees the user's saved games or settings."""
    monkeypatch.setenv("WORDLE_STATIC_HOME", str(tmp_path / ".home"))
    # So that no slip in a test can reach the real daily service.
    monkeypatch.setenv("WORDLE_STATIC_SOURCE", str(tmp_path / "no source"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def odd_folder(tmp_path):
    """Its name is Latin-1, as an old archive would leave it."""
    try:
        (folder := tmp_path / os.fsdecode(b"caf\xe9")).mkdir()
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only Unicode names")
    return folder


@pytest.fixture
def service(monkeypatch):
    """A daily service on loopback, set as the source."""
    from fake_service import Service

    with Service() as running:
        monkeypatch.setenv("WORDLE_STATIC_SOURCE", running.url)
        yield running


@pytest.fixture
def set_today(monkeypatch):
    from wordle_static.daily import days

    return lambda day: monkeypatch.setattr(days, "today", lambda: date.fromisoformat(day))
