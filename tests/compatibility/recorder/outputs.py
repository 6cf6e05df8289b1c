"""What each command prints with `--json`."""

import json

from harness.server import plansza
from tests.compatibility.matching import EACH, masked, wildcard
from tests.compatibility.recorder.cup_talks import BAD_ROSTER, ROSTER
from tests.compatibility.recorder.room_talks import PDN

_VERIFY = ("verify", "-", "--json", "--no-physics")
"""The physics repeats itself on one platform only."""


def _run(*arguments, stdin="", loosen=lambda output: output):
    done = plansza(*arguments, stdin=stdin.encode())
    output = loosen(masked(json.loads(done.stdout), {"sentence", "what", "where", "notices"}))
    return {"arguments": arguments, "stdin": stdin, "status": done.returncode, "output": output}


def _any_tower(demo):
    """Another CPU may play another game, so only the shape of one is kept."""
    (match,) = demo["matches"]
    (game,) = match["games"]
    game = game | {"winner": "<text>", "moves": {EACH: wildcard(game["moves"][0])}}
    return demo | {
        "matches": [match | {"winner": "<text>", "games": [game]}],
        "podium": ["<text>"] * 2,
    }


def commands():
    def demo(game, players, seed, **how):
        return _run("demo", "--game", game, "--players", players, "--seed", seed, "--json", **how)

    return {
        "demo checkers": demo("checkers", "4", "1"),
        "demo chinczyk": demo("chinczyk", "2", "1"),
        "demo jenga": demo("jenga", "2", "2", loosen=_any_tower),
        "roster": _run("roster", "-", "--json", stdin=ROSTER),
        "checkers pdn": _run("checkers", "pdn", "-", "--json", stdin=PDN),
        "verify unreadable": _run(*_VERIFY, stdin=BAD_ROSTER),
    }


def verifications(saved):
    """Of a store's exports and tournament records, and of a friendly game's of each kind."""
    files = {f"export {stream}": export for stream, export in saved["exports"].items()}
    for probe, answer in saved["probes"]:
        if probe.get("get", "").endswith("/record") and answer["status"] == 200:
            record = answer["body"]
            if "tournament" in record:
                files[f"record {record['tournament']['id']}"] = json.dumps(record)
            elif not record["game"]["origin"]:
                name = f"record {record['game']['rules']['game']}"
                files[name] = max(files.get(name, ""), json.dumps(record), key=len)
    cases = {f"verify {name}": _run(*_VERIFY, stdin=file) for name, file in files.items()}
    assert all(case["status"] == 0 for case in cases.values()), "the release rejects its own file"
    if dice := files.get("record chinczyk"):
        cases["verify altered"] = _run(*_VERIFY, stdin=dice.replace('"die": 6', '"die": 5', 1))
    return cases
