"""What a release stored must open, whole, in every later one. Never regenerate these files."""

import json
import shutil

from server.node import running
from tests import playing
from tests.compatibility.matching import differences
from tests.paths import DATA

STORED = DATA / "format-1"


async def test_a_format_1_tournament_opens_and_plays_on(tmp_path, connect):
    shutil.copy(STORED / "plansza.sqlite3", tmp_path)
    saved = json.loads((STORED / "views.json").read_text())
    async with running("127.0.0.1", 0, tmp_path) as node:
        observer = await connect(node)
        for stream, view in saved["views"].items():
            assert differences((await observer.watch(stream)).view, view, stream) == []

        clients = [await connect(node, token=token) for token in saved["tokens"]]
        seats = [(client, await client.watch(saved["live"])) for client in clients]
        seats.sort(key=lambda seat: seat[1].you["seat"])
        await playing.move(seats)
        await seats[0][0].send(saved["live"], "resign")
        origin = seats[0][1].view["origin"]
        watch = await observer.watch(origin["tournament"])
        await watch.until(
            lambda view: view["cups"][origin["cup"]]["matches"][origin["match"]]["how"]
        )
