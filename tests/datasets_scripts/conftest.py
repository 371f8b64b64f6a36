import pytest


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test here reaches a publisher or the user's cache."""
    monkeypatch.setenv("HOPSENSE_OFFLINE", "1")
    monkeypatch.setenv("HOPSENSE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def local(tmp_path, monkeypatch):
    """An empty HOPSENSE_DATA."""
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("HOPSENSE_DATA", str(folder))
    return folder
