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
pytest.register_assert_rewrite("support")


@pytest.fixture(autouse=True)
def _private_folders(tmp_path, monkeypatch):
    """Each test runs in an empty folder, and never sees the user's saved games or settings."""
    monkeypatch.setenv("WORDLE_STATIC_HOME", str(tmp_path / ".home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
