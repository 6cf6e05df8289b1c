"""What a release stored, in SQLite and in Redis, must open, read the same and play on for ever."""

import asyncio
import json

import pytest

from tests.compatibility import frozen, going_on
from tests.compatibility.matching import differences, masked, require_held

each_store = pytest.mark.parametrize("path", frozen.files("*.readings.json.xz"), ids=frozen.label)
RESPELLED = {"/api/rooms/r-coajmmp75veo/game.pdn": ("g1xd4xa7", "g1xa7")}
"""Release 0.1.0 named the square where a king paused on a straight line, against PDN 3.0."""


def reopened(path, saved, scratch, still=False):
    store = path.name.partition(".")[0]
    return frozen.reopened(path.parent, store, scratch, saved["key"], still)


@each_store
async def test_a_store_gives_the_same_views_answers_and_files(path, tmp_path):
    saved = frozen.read(path)
    async with reopened(path, saved, tmp_path, still=True) as site:
        await going_on.settle(site, saved)
        found = []
        for probe, answer in saved["probes"]:
            given = await site.probe(probe)
            if probe.get("get", "").removeprefix("/api/streams/") in saved["reseeding"]:
                for each in (given, answer):  # its cups race to finish their reseeds
                    each["body"]["record"].sort(key=lambda line: line["cup"])
            if respelled := RESPELLED.get(probe.get("get")):
                answer["body"][0]["moves"] = answer["body"][0]["moves"].replace(*respelled)
            found += differences(given, answer, f"{probe} ")
    assert not found, "\n".join([f"{len(found)} differences:", *found[:20]])


@each_store
async def test_its_games_go_on_and_its_cups_reach_the_same_podiums(path, tmp_path):
    saved = frozen.read(path)
    async with reopened(path, saved, tmp_path) as site:

        async def check(play, given, expected):
            require_held(await play(site, *given), expected, given[0])

        await going_on.settle(site, saved)
        await asyncio.gather(*(check(going_on.play_room, *game) for game in saved["games"]))
        await asyncio.gather(*(check(going_on.play_cups, *cups) for cups in saved["cups"]))


def unmoved(view):
    """What an import leaves alone. It shifts times, and puts running cups on a break."""
    if "cups" in view:
        return {"entries": view["entries"], "cups": list(map(going_on.bracket, view["cups"]))}
    kept = ("rules", "origin", "phase", "seats", "position", "history", "outcome", "chance")
    return masked({field: view[field] for field in kept}, {"at"})


@each_store
async def test_its_exports_are_imported_into_a_new_store(path, tmp_path):
    saved = frozen.read(path)
    bodies = {p["get"]: answer["body"] for p, answer in saved["probes"] if "get" in p}
    store = frozen.STORES[path.name.partition(".")[0]](tmp_path)
    async with store, frozen.serving(store) as site:
        for tournament, export in saved["exports"].items():
            answer = await site.fetch("/api/tournaments", True, export.encode())
            require_held(answer, {"status": 201, "body": {"id": tournament}})
            for stream in json.loads(export)["streams"]:
                expected = unmoved(bodies[f"/api/streams/{stream}"])
                require_held(await site.view(stream), expected, stream)
