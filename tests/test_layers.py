"""The source's shape: a pure engine, games in their folders, no circles and no heaps."""

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import MutableMapping, MutableSequence, MutableSet
from importlib import import_module
from types import ModuleType

import numpy as np
import pytest

from engine.games import GAMES
from tests.import_graph import between_siblings, circle, edges, python_imports
from tests.paths import ROOT

PURE = {
    "types.MappingProxyType",
    *("__future__", "abc", "base64", "bisect", "collections", "dataclasses", "datetime", "enum"),
    *("functools", "hashlib", "heapq", "hmac", "itertools", "math", "operator", "re", "statistics"),
    *("contextlib", "difflib", "types"),
    *("typing", "unicodedata", "random.Random", "engine", "msgspec", "numpy", "rapier3d", "rpds"),
    "rustworkx",
}
"""All that the engine may import. A seeded `Random` is an argument like any other."""
IMPURE = re.compile(
    r"Random\(\)|(open|print|input|eval|exec|__import__)\("
    r"|(datetime|date)\.(\w+\.)?(now|utcnow|today)\b"
    r"|(np|numpy)\.(random|load|save|memmap|fromfile)"
)
"""What those modules and the builtins can do all the same."""
LISTS_OF_GAMES = (
    "engine/games.py",
    "client_web/src/games/index.ts",
    "client_web/src/game_files/index.ts",
)
NOT_OURS = frozenset(("static", "node_modules", ".venv"))
"""Folders that building the client and `make bench` leave among the sources."""
GENERATED = "client_web/src/net/wire.ts"


def sources(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return {
        path.relative_to(ROOT).as_posix(): path.read_text()
        for path in paths
        if path.suffix in (".py", ".ts", ".tsx", ".css")
        and NOT_OURS.isdisjoint(path.relative_to(ROOT).parts)
    }


def impurities(source):
    nodes = ast.walk(ast.parse(source))
    uses = (ast.unparse(node) for node in nodes if isinstance(node, ast.Call | ast.Attribute))
    return [
        *(name for name in python_imports(source) if not {name, name.split(".")[0]} & PURE),
        *filter(IMPURE.match, (*uses, *python_imports(source))),
    ]


def games_named(path, source):
    """Outside their own folders, in code, texts or comments."""
    bare = unicodedata.normalize("NFD", source).encode("ascii", "ignore").decode()
    words = " ".join(re.findall("[A-Z]?[a-z]+|[A-Z]+", bare)).lower()
    return [
        game.name
        for game in GAMES
        if f"/{game.name}/" not in path
        and path not in (*LISTS_OF_GAMES, GENERATED)
        and re.search(rf"\b({game.name}|{game.spellings})\b", words)
    ]


def test_the_engine_has_no_io_clock_or_randomness_and_nothing_of_the_server():
    found = {path: impurities(source) for path, source in sources("engine").items()}
    assert "engine/room/decide.py" in found
    assert {path: faults for path, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    "source",
    [
        "import os",
        "from time import monotonic",
        "import random",
        "from random import Random, choice",
        "from numpy.random import default_rng",
        "def f():\n  from server.codec import pack",
        "from ..server import codec",
        "open('file')",
        "Random()",
        "datetime.now(UTC)",
        "datetime.date.today()",
        "np.random.default_rng()",
    ],
)
def test_an_impurity_is_found(source):
    assert impurities(source)


def test_the_python_client_imports_nothing_of_the_application():
    names = {name for source in sources("client_py").values() for name in python_imports(source)}
    assert "msgpack" in names
    assert [name for name in names if name.split(".")[0] in ("engine", "server")] == []


def test_the_server_reads_its_own_files_as_resources():
    """On Windows it runs from a zip, where `__file__` leads nowhere."""
    everything = sources("engine", "server", "client_py")
    assert [path for path, source in everything.items() if "__file__" in source] == []


def test_a_game_is_named_only_in_its_folders_and_the_lists():
    everything = sources("engine", "server", "client_py", "client_web/src")
    found = {path: games_named(path, source) for path, source in everything.items()}
    assert found.keys() > set(LISTS_OF_GAMES)
    assert {path: games for path, games in found.items() if games} == {}


def test_a_tournaments_screens_tell_other_table_games_apart():
    """They all have one `rules.game`. Use `gameId(rules)` or `gameOf(rules)`."""
    screens = ("console", "hall", "print", "referee", "rulings", "tournament")
    found = sources(*(f"client_web/src/{folder}" for folder in screens))
    by_tag = re.compile(r'rules\??\.game\b(?! [!=]== "other")')
    assert len(found) > 100
    assert [path for path, source in found.items() if by_tag.search(source)] == []


@pytest.mark.parametrize("source", ['game == "jenga"', "isJenga", "tylko do Jengi", "# Chińczyk"])
def test_a_stray_name_is_found(source):
    assert games_named("engine/checkers/game.py", source)


SOURCE = ("engine", "server", "client_py", "client_web/src", "harness", "bench", "tools")
MOST_FILES = 24


def test_no_modules_import_each_other_in_a_circle():
    pairs = list(edges(sources(*SOURCE)))
    assert ("engine/kinds.py", "engine/room/kind.py") in pairs
    assert ("client_web/src/main.tsx", "client_web/src/App.tsx") in pairs
    assert circle(pairs) == []


def test_no_folders_import_each_other_in_a_circle():
    assert circle(between_siblings(edges(sources(*SOURCE)))) == []


@pytest.mark.parametrize(
    "files",
    [
        {"p/a.py": "from p import b", "p/b.py": "if TYPE_CHECKING:\n  from p.a import A"},
        {"p/a.py": "import p.b", "p/b/__init__.py": "def f():\n  from p.a import g"},
        {"s/a.ts": 'import type { B } from "./b";', "s/b/index.tsx": 'lazy(import("../a"));'},
        {"s/a.ts": 'export * from "./b";', "s/b.ts": 'import "./a";'},
    ],
)
def test_a_circle_of_modules_is_found(files):
    assert set(circle(edges(files))) == set(files)


def test_a_circle_of_folders_is_found():
    files = {"p/a/x.py": "import p.b.y", "p/b/y.py": "", "p/b/z.py": "import p.a.x"}
    assert circle(edges(files)) == []
    assert set(circle(between_siblings(edges(files)))) == {"p/a", "p/b"}


def test_no_folder_is_a_heap():
    sizes = Counter(path.rpartition("/")[0] for path in sources(*SOURCE, "tests"))
    assert sizes["engine/room"] > 1
    assert {folder: size for folder, size in sizes.items() if size > MOST_FILES} == {}


def changeable(module, source):
    """Its globals that are rebound, or that hold something which can be changed in place."""
    nodes = ast.walk(ast.parse(source))
    rebound = [name for node in nodes if isinstance(node, ast.Global) for name in node.names]
    return rebound + [
        name
        for name, value in vars(module).items()
        if not name.startswith("__") and is_mutable(value)
    ]


def is_mutable(value):
    if isinstance(value, tuple):
        return any(map(is_mutable, value))
    if isinstance(value, np.ndarray):
        return value.flags.writeable
    return isinstance(value, MutableMapping | MutableSequence | MutableSet)


def test_the_engine_keeps_no_state_in_its_modules():
    found = {
        path: changeable(import_module(path.removesuffix(".py").replace("/", ".")), source)
        for path, source in sources("engine").items()
    }
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "source", ["x = {}", "x = ([],)", "x = set()", "x = None\ndef f():\n  global x\n  x = 1"]
)
def test_state_in_a_module_is_found(source):
    module = ModuleType("planted")
    exec(source, vars(module))
    assert changeable(module, source) == ["x"]
