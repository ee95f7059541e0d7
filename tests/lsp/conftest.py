import pytest
from bare_client import ABLE, connected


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
    """A server that is already running, with an empty buffer in the test's folder."""
    _shared.open("game.py", "")
    _shared.heard.clear()
    opened = _shared.file
    yield _shared
    _shared.tell("textDocument/didClose", textDocument=opened)
