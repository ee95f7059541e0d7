import compileall
import gc
import os
import shutil
import signal
import sys
from datetime import date
from pathlib import Path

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
# With Numba, Z3 and Textual all loaded, each full collection of garbage is slow.
gc.set_threshold(100_000)

# The slow files go first, so that the workers end together. One worker compiles the kernel for
# the first file. The next five need no kernel, and keep a second worker busy until it is on disk.
SLOW_FILES = [
    "test_search",
    "test_typelevel",
    "test_mypy_plugin",
    "test_typelevel_hovers",
    "test_generated_programs",
    "test_fixed_programs",
    "test_docs",
    "test_optima",
    "test_review",
    "test_screen",
    "test_strategy_commands",
    "test_lsp_protocol",
    "test_notebooks",
    "test_faults",
    "test_advisers",
]


def pytest_collection_modifyitems(items):
    ranks = {name: rank for rank, name in enumerate(SLOW_FILES)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))


def pytest_sessionstart(session):
    """Compile the package once. With PYTHONDONTWRITEBYTECODE, each subprocess would do it again."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(Path(__file__).parent.parent / "wordle_static", quiet=2)


def _keep_to(folder, monkeypatch):
    monkeypatch.setenv("WORDLE_STATIC_HOME", str(folder / ".home"))
    # So that no slip in a test can reach the real daily service.
    monkeypatch.setenv("WORDLE_STATIC_SOURCE", str(folder / "no source"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(folder)


@pytest.fixture(autouse=True)
def _private_folders(tmp_path, monkeypatch):
    """Each test runs in an empty folder, and never sees the user's saved games or settings."""
    _keep_to(tmp_path, monkeypatch)


@pytest.fixture(autouse=True, scope="module")
def _private_folders_of_a_module(tmp_path_factory):
    """The same for what a module's tests share, such as a server."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        _keep_to(tmp_path_factory.mktemp("module"), monkeypatch)
        yield


@pytest.fixture(scope="session")
def _warmed_folder(tmp_path_factory):
    from support import MYPY_CONFIG, puzzle, spawn, write

    folder = tmp_path_factory.mktemp("mypy")
    write(folder / "mypy.ini", MYPY_CONFIG)
    path = puzzle("", folder / "warming.py")
    assert "Success" in spawn(sys.executable, "-m", "mypy", path.name, cwd=folder).out
    return folder


@pytest.fixture
def warm_mypy(_warmed_folder, _private_folders):
    """A `mypy.ini` that loads the plugin, and a cache of the standard library and the package."""
    shutil.copy(_warmed_folder / "mypy.ini", ".")
    shutil.copytree(_warmed_folder / ".mypy_cache", ".mypy_cache")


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
    from wordle_static.core import days

    return lambda day: monkeypatch.setattr(days, "today", lambda: date.fromisoformat(day))
