import os
import sys
from pathlib import Path

import pytest

from tests.install.source import fresh_repository


@pytest.fixture(autouse=True)
def nothing_of_the_checkout(monkeypatch):
    """No Plansza and no Python packages but those that the installation brings."""
    ours = str(Path(sys.executable).parent)
    others = (each for each in os.environ["PATH"].split(os.pathsep) if each != ours)
    monkeypatch.setenv("PATH", os.pathsep.join(others))
    for name in ("PYTHONPATH", "VIRTUAL_ENV", "REDIS_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def source(tmp_path):
    return fresh_repository(tmp_path / "source")
