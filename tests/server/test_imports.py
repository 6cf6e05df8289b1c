"""The server's core knows no game, and only what serves loads the web server."""

import subprocess
import sys

from tests.import_graph import edges
from tests.paths import ROOT


def test_the_core_imports_nothing_of_the_games():
    paths = (ROOT / "server").rglob("*.py")
    sources = {path.relative_to(ROOT).as_posix(): path.read_text() for path in paths}
    users = {a.split("/")[1] for a, b in edges(sources) if b.startswith("server/games/")}
    assert "node.py" in users
    assert users.isdisjoint({"live", "work", "web", "store", "protocol"})


def test_workers_and_plain_commands_do_not_load_aiohttp_nor_the_server_rustworkx():
    script = (
        "import sys, server.cli.main, server.work.worker, server.games.extras as extras;"
        "extras.all_extras(); print('aiohttp' in sys.modules);"
        "import server.node; print('aiohttp' in sys.modules, 'rustworkx' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["False", "True", "False"]
