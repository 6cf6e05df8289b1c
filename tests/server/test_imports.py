"""The server's imports have no circle, and only what serves loads the web server."""

import ast
import subprocess
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import server

ROOT = Path(server.__file__).parents[1]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text()
    for path in (ROOT / "server").rglob("*.py")
}


def imports(sources):
    """Pairs of modules, with the imports for types and those inside functions."""
    for module, source in sources.items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    name = ".".join(filter(None, (getattr(node, "module", ""), alias.name)))
                    package = name.rpartition(".")[0]
                    candidates = (name, f"{name}.__init__", package, f"{package}.__init__")
                    if found := next((each for each in candidates if each in sources), None):
                        yield module, found


def circle(sources, parent=None):
    """Among all modules, or among the modules and folders that lie directly in `parent`."""
    graph = defaultdict(set)
    for pair in imports(sources):
        if parent is None:
            graph[pair[0]].add(pair[1])
        elif all(each.startswith(f"{parent}.") for each in pair):
            a, b = (each.removeprefix(f"{parent}.").split(".")[0] for each in pair)
            graph[a] |= {b} - {a}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


@pytest.mark.parametrize("parent", [None, "server", "server.web"])
def test_there_is_no_circle(parent):
    assert circle(SOURCES, parent) is None


def test_a_circle_is_found_inside_a_function_and_between_folders():
    hidden = {"server.codec": "def f():\n  from server.live.hub import Hub"}
    assert "server.codec" in circle(SOURCES | hidden)
    between = {"server.store.new": "from server.live import batcher"}
    assert circle(SOURCES | between) is None
    assert {"store", "live"} <= set(circle(SOURCES | between, "server"))


def test_only_the_node_and_the_commands_know_the_games():
    users = {a.split(".")[1] for a, b in imports(SOURCES) if b.startswith("server.games.")}
    assert "node" in users
    assert users.isdisjoint({"live", "work", "web", "store", "protocol"})


def test_workers_and_plain_commands_do_not_load_aiohttp():
    script = (
        "import sys, server.cli.main, server.work.worker, server.games.extras as extras;"
        "extras.all_extras(); print('aiohttp' in sys.modules);"
        "import server.node; print('aiohttp' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["False", "True"]
