"""The organiser's say over games outside cups."""

import pytest

from plansza import Refused
from server.node import running
from tests import playing
from tests.playing import CHECKERS
from tests.server.wire import fetch

NAMED = {"name": "Ala", "rules": CHECKERS}


async def test_closing_them_holds_on_every_node_and_spares_cups(nodes, connect):
    left, right = await nodes(2)
    cup = {"rules": CHECKERS, "judged": False}
    organiser, watch, players = await playing.tournament(connect, left, 2, cup)
    visitor, guest = await connect(right), await connect(right)
    invite = {"type": "invite_friend", **NAMED}
    invited = await visitor.submit(None, invite, "once")
    going_on = await playing.friendly(connect, right)
    (loser, over), _ = await playing.friendly(connect, right)
    await loser.send(over.stream, "resign")

    await organiser.send(None, "set_friendly_games", open=False)
    for client, stream, command in [
        (visitor, None, invite),
        (visitor, None, {"type": "seek", **NAMED}),
        (visitor, None, {"type": "play_bot", "level": "easy", **NAMED}),
        (guest, invited, {"type": "sit", "name": "Ola"}),
        (loser, over.stream, {"type": "rematch"}),
    ]:
        with pytest.raises(Refused, match="friendly_closed"):
            await client.submit(stream, command)
    assert await visitor.submit(None, invite, "once") == invited
    await playing.move(going_on)
    await organiser.send(watch.stream, "draw", cup=0)
    (match,) = playing.matches(watch)
    await playing.move(await playing.start_match(match, players))
    await players[0].send(match["room"], "sit", name="Ala")
    lobby = (await fetch(right, "/api/streams/lobby")).json
    assert (lobby["friendly_games"], [r["id"] for r in lobby["rooms"]]) == (False, [match["room"]])
    console = (await organiser.watch("console")).view
    assert [room["id"] for room in console["rooms"]] == [going_on[0][1].stream]

    await organiser.send(None, "set_friendly_games", open=True)
    await guest.send(invited, "sit", name="Ola")


async def test_they_stay_closed_and_hidden_after_a_restart(tmp_path, connect):
    async with running("127.0.0.1", 0, tmp_path) as node:
        organiser = await connect(node, organiser=True)
        (_, room), _ = await playing.friendly(connect, node)
        await organiser.send(room.stream, "hide_game")
        assert (await fetch(node, "/api/streams/lobby")).json["rooms"] == []
        await organiser.send(None, "set_friendly_games", open=False)
    async with running("127.0.0.1", 0, tmp_path) as node:
        with pytest.raises(Refused, match="friendly_closed"):
            await (await connect(node)).send(None, "seek", **NAMED)
        console = (await (await connect(node, organiser=True)).watch("console")).view
        assert [each["id"] for each in console["unlisted_rooms"]] == [room.stream]
