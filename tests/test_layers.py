"""The engine is pure, the Python client stands alone, and each game keeps to its folders."""

import ast
import re
import unicodedata

import pytest

from engine.games import GAMES
from tests.paths import ROOT

PURE = {
    "types.MappingProxyType",
    *("__future__", "abc", "base64", "bisect", "collections", "dataclasses", "datetime", "enum"),
    *("functools", "hashlib", "heapq", "hmac", "itertools", "math", "operator", "re", "statistics"),
    *("typing", "unicodedata", "random.Random", "engine", "msgspec", "numpy", "rapier3d", "rpds"),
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
    "client_web/src/openers/index.ts",
)
GENERATED = "client_web/src/net/wire.ts"


def sources(*folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return {
        path.relative_to(ROOT).as_posix(): path.read_text()
        for path in paths
        if path.suffix in (".py", ".ts", ".tsx", ".css") and "static" not in path.parts
    }


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names)


def impurities(source):
    nodes = ast.walk(ast.parse(source))
    uses = (ast.unparse(node) for node in nodes if isinstance(node, ast.Call | ast.Attribute))
    return [
        *(name for name in imports(source) if not {name, name.split(".")[0]} & PURE),
        *filter(IMPURE.match, (*uses, *imports(source))),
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
    names = {name for source in sources("client_py").values() for name in imports(source)}
    assert "msgpack" in names
    assert [name for name in names if name.split(".")[0] in ("engine", "server")] == []


def test_a_game_is_named_only_in_its_folders_and_the_lists():
    everything = sources("engine", "server", "client_py", "client_web/src")
    found = {path: games_named(path, source) for path, source in everything.items()}
    assert found.keys() > set(LISTS_OF_GAMES)
    assert {path: games for path, games in found.items() if games} == {}


@pytest.mark.parametrize("source", ['game == "jenga"', "isJenga", "tylko do Jengi", "# Chińczyk"])
def test_a_stray_name_is_found(source):
    assert games_named("engine/checkers/game.py", source)
