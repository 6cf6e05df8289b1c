"""Streams that take their turn in one batch share an append, and none of their troubles."""

import asyncio

from engine.room.commands import Resign
from engine.stream import Actor
from server.live.stream import Submission
from tests import playing


def first_player(stream):
    return Actor(stream.snapshot.state.seats[0].player.person)


def broken(*_):
    raise RuntimeError("planted")


async def test_a_fault_in_one_stream_of_a_batch_leaves_the_others_alone(node, connect, monkeypatch):
    hub, sizes = node.hub, []
    games = [await playing.friendly(connect, node) for _ in range(5)]
    streams = [hub.stream(seats[0][1].stream) for seats in games]
    erased, undecided, unpublished, unanswered, sound = streams
    await hub.store.erase([erased.id])  # behind the hub's back, so only the append finds out
    monkeypatch.setattr(undecided, "_decide", broken)
    monkeypatch.setattr(unpublished.audience, "publish", broken)
    append_all = hub.store.append_all

    def counting(appends):
        sizes.append(len(appends))
        return append_all(appends)

    monkeypatch.setattr(hub.store, "append_all", counting)
    results = [asyncio.get_running_loop().create_future() for _ in streams]
    unanswered.submit(Submission(Resign(), first_player(unanswered), "a", broken))
    for stream, result in zip(streams, results, strict=True):
        stream.submit(Submission(Resign(), first_player(stream), "a", result.set_result))

    answers = [getattr(each, "code", each) for each in await asyncio.gather(*results)]
    stored = [unanswered.snapshot.seq, sound.snapshot.seq]
    assert answers == ["not_found", "server_error", "server_error", *stored]
    assert sizes == [4]
    await games[-1][1][1].until(lambda view: view["phase"] == "over")
