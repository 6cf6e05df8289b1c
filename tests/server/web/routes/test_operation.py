"""Stopping the server from its console."""

from server.node import running
from server.web.options import Options
from tests import playing
from tests.server.wire import fetch
from tests.tunnel import tunnel


async def try_to_stop(server):
    why_not = (await fetch(server, "/api/server", key=server.key)).json["why_no_stop"]
    return why_not, (await fetch(server, "/api/server/stop", b"", server.key)).status


async def test_only_its_own_computer_stops_it_and_games_go_on_afterwards(process, connect):
    seats = await playing.friendly(connect, process)
    await playing.move(seats)
    async with tunnel(process, "127.0.0.1") as outside:
        assert await try_to_stop(outside) == ("remote", 400)
    assert await try_to_stop(process) == (None, 202)
    assert await process.process.wait() == 0
    await process.start()
    await playing.move(seats)
    assert len(seats[0][1].view["history"]) == 2


async def test_one_of_several_nodes_is_not_stopped(redis, tmp_path):
    stops = []
    options = Options(stop=lambda: stops.append(1))
    async with running("127.0.0.1", 0, tmp_path, options=options, redis=redis.url) as node:
        assert await try_to_stop(node) == ("managed", 400)
    assert stops == []
