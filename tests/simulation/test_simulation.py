"""A quick batch of seeds, and proof that the simulator can fail."""

import asyncio
import os
import subprocess
import sys
from collections import Counter

import pytest

from engine.tournament.kind import TOURNAMENT
from server.live.hub import Hub
from server.live.replica import Replica
from server.live.stream import LiveStream
from server.store.interface import Conflict, Erased, Unavailable
from server.store.redis import client
from tests.engine.tournament.cups import CupRun, T
from tests.paths import ROOT
from tests.server.store.appending import append_to
from tests.simulation.ledger import Broken
from tests.simulation.world import simulate


def test_the_promise_holds_in_a_batch_of_seeds():
    counts = sum((simulate(seed).counts for seed in range(30)), Counter())
    hardships = ("node killed", "reply lost", "news lost", "command repeated", "reseeds")
    formats = ("knockout cups", "swiss cups", "round_robin cups", "games of 3", "games of 4")
    devices = ("games on devices", "flat tablets", "games moved")
    wanted = (*hardships, *formats, *devices, "undoings checked")
    assert all(counts[each] for each in wanted), counts


def test_a_seed_replays_exactly_whatever_the_order_of_hashes():
    replay = subprocess.run(
        [sys.executable, "-m", "tests.simulation", "3"],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
    )
    assert f"trace {simulate(3).trace}" in replay.stdout, replay.stderr
    assert simulate(4).trace not in replay.stdout


def test_rooms_are_erased_in_an_order_that_no_hash_decides():
    run = CupRun.drawn(32, audit=False)
    run.judge("delete_tournament")
    assert TOURNAMENT.to_erase(run.state) == [T, *sorted(run.state.rooms)]


def acknowledge_before_the_append(monkeypatch):
    begin_turn = LiveStream.begin_turn

    def hasty(self, *times):
        async def behind_its_back(append):
            try:
                await append_to(self._services.store, append)
            except (Conflict, Erased, Unavailable):
                self.invalidate()

        if append := begin_turn(self, *times):
            self.appending = asyncio.create_task(behind_its_back(append))
            self.end_turn(None)

    monkeypatch.setattr(LiveStream, "begin_turn", hasty)


def forget_commands_that_are_in_the_log(monkeypatch):
    load = Replica._load

    async def forgetful(self):
        await load(self)
        self.done.clear()

    monkeypatch.setattr(Replica, "_load", forgetful)


def trust_the_cache_after_a_reconnection(monkeypatch):
    monkeypatch.setattr(Hub, "invalidate", lambda *_: None)
    monkeypatch.setattr(Hub, "subscribed", lambda hub, stream: hub.presence_changed(stream))


def let_time_run_through_a_gap(monkeypatch):
    monkeypatch.setattr(client, "LEAD_MS", 1_000_000)
    monkeypatch.setattr(client, "HOLD_MS", 0)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (acknowledge_before_the_append, "lost"),
        (forget_commands_that_are_in_the_log, "doubled"),
        (trust_the_cache_after_a_reconnection, "stale"),
        (let_time_run_through_a_gap, "downtime"),
    ],
)
def test_a_planted_bug_is_caught(plant, complaint, monkeypatch):
    plant(monkeypatch)
    complaints = []
    for seed in range(300):
        try:
            simulate(seed)
        except Broken as broken:
            complaints.append(str(broken))
            if str(broken).startswith(complaint):
                return
    pytest.fail(f"nothing was {complaint}: {complaints}")
