"""Old names, for tests/compatibility/."""

from harness.server import ServerProcess, plansza
from tests.paths import DATA, ROOT

__all__ = ["DATA", "ROOT", "ServerProcess", "plansza"]
