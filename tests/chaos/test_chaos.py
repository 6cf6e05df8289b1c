import pytest

from tests.chaos import stages
from tests.chaos.audit import Acknowledged, audit
from tests.chaos.interruptions import interrupt
from tests.chaos.operations import Import
from tests.server.wire import greeted

UNHARMED = {"lost": 0, "doubled": 0, "flagged_by_downtime": 0}
MOVE = Acknowledged("r-1", "id", {"type": "move_piece", "move": "c3-d4"})
STORED = ["person:id", {"type": "moved", "play": {"move": "c3-d4"}}]


@pytest.mark.parametrize(
    ("log", "harm"),
    [
        ([STORED], {}),
        ([], {"lost": 1}),
        ([["person:id", {"type": "moved", "play": {"move": "c3-b4"}}]], {"lost": 1}),
        ([STORED, STORED], {"doubled": 1}),
        ([STORED, ["person:other", STORED[1]]], {"doubled": 1}),
        ([STORED, [None, {"type": "moved", "play": {"auto": True}}]], {"flagged_by_downtime": 1}),
        (
            [STORED, [None, {"type": "ended", "outcome": {"reason": "time"}}]],
            {"flagged_by_downtime": 1},
        ),
    ],
)
def test_the_audit_sees_each_kind_of_harm(log, harm):
    assert audit([MOVE], {"r-1": log}) == {"acknowledged": 1, **UNHARMED, **harm}


async def test_a_really_full_disk_refuses_moves_and_recovers(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "LONG_SECONDS", 1)
    figures = await stages.on_a_full_disk(tmp_path, 0)
    assert (figures["refusal"], figures["lost"], figures["doubled"]) == (
        "storage_unavailable",
        0,
        0,
    )


async def test_kills_of_nodes_and_of_redis_lose_and_double_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(stages, "LONG_SECONDS", 1)
    figures = await stages.on_redis(tmp_path, 2, 0)
    assert (figures["kills"], figures["lost"], figures["doubled"]) == (2, 0, 0)


class ImportWithoutItsBreak(Import):
    async def run(self, server):
        await super().run(server)
        async with greeted(server, key=server.key) as organiser:
            await organiser.give(self.stream, "set_break", cup=0, on_break=False)


@pytest.mark.thorough
@pytest.mark.parametrize(("kind", "torn"), [(Import, 0), (ImportWithoutItsBreak, 1)])
async def test_the_audit_of_an_operation_sees_half_of_it(tmp_path, kind, torn):
    assert (await interrupt(kind(6), tmp_path, 0, 0))["torn"] == torn
