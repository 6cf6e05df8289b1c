import pytest

from engine.chance import Chance


@pytest.fixture
def load_die(monkeypatch):
    """The players sit in their order of arrival, and the die shows these faces."""

    def load_die(*faces):
        monkeypatch.setattr(Chance, "below", lambda _, bound, n: faces[n - 1] - 1 if n > 0 else 0)

    return load_die
