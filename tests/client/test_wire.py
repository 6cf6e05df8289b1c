"""tsc holds the client to the server's structs."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.paths import ROOT

IMPORTS = """
import { fetchJson } from "./net/http";
import { refusalText } from "./net/refusals";
import { ask, send } from "./net/requests";
import { useStream } from "./net/streams";
"""
RIGHT_AND_WRONG = [
    ('send("t", { type: "draw", cup: 0 })', 'send("t", { type: "drew", cup: 0 })'),
    ('send("t", { type: "check_in" })', 'send("t", { type: "check_in", presnt: true })'),
    ('send("r", { type: "sit", name: "Ala" })', 'send("r", { type: "sit" })'),
    ('ask("t", { type: "desk" })', 'ask("t", { type: "desk", cup: 0 })'),
    ('(await ask("t", { type: "desk" })).people', '(await ask("t", { type: "desk" })).voids'),
    ('useStream<"room">("r").view?.seats', 'useStream<"room">("r").view?.cups'),
    ('fetchJson<"GET /readyz">("/readyz")', 'fetchJson<"GET /readyz">("/api/network")'),
    ('refusalText("stale")', 'refusalText("stal")'),
]


@pytest.fixture
def checkout(tmp_path):
    built = shutil.ignore_patterns("__pycache__", "node_modules")
    for folder in ("engine", "server", "client_web", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=built)
    (tmp_path / "client_web/node_modules").symlink_to(ROOT / "client_web/node_modules")
    return tmp_path


def type_errors(checkout):
    """Each as (file, line, message)."""
    client = checkout / "client_web"
    tsc = subprocess.run(client / "node_modules/.bin/tsc", cwd=client, capture_output=True)
    return re.findall(r"^src/(\S+)\((\d+),\d+\): (.*)", tsc.stdout.decode(), re.M)


def test_a_field_renamed_in_a_view_fails_wherever_the_client_reads_it(checkout):
    view = checkout / "engine/tournament/views/view.py"
    view.write_text(view.read_text().replace("    announcement: str", "    notice: str"))
    subprocess.check_call((sys.executable, "-m", "tools.wire_types"), cwd=checkout)
    errors = type_errors(checkout)
    assert "tournament/Banner.tsx" in {file for file, _, _ in errors}
    assert all("'announcement'" in message for _, _, message in errors)


def test_a_misspelt_command_field_route_or_refusal_fails(checkout):
    lines = [line for pair in RIGHT_AND_WRONG for line in pair]
    (checkout / "client_web/src/probe.ts").write_text(";\n".join([*lines, IMPORTS]))
    failed = {(file, lines[int(line) - 1]) for file, line, _ in type_errors(checkout)}
    assert failed == {("probe.ts", wrong) for _, wrong in RIGHT_AND_WRONG}
