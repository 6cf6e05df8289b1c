"""/metrics, /readyz and /healthz."""

from server.node import running
from server.web.options import Options
from tests import playing
from tests.server.faults import failing_disk
from tests.server.wire import eventually, fetch, greeted, scrape

METRICS_KEY = "only for the scraper"


async def test_each_node_counts_its_own_sockets_rooms_commands_and_refusals(
    node, connect, tmp_path
):
    options = Options(metrics_key=METRICS_KEY)
    async with running("127.0.0.1", 0, tmp_path / "other", options=options) as other:
        await playing.friendly(connect, other)
        async with greeted(other) as raw:
            await raw.do("r-nothing", {"type": "resign"})
            assert (await fetch(other, "/metrics")).status == 403
            while not (busy := await scrape(other, METRICS_KEY))["loop_lag_seconds_count"]:
                pass
        assert (await fetch(other, "/api/tournaments", b"", METRICS_KEY)).status == 403
    assert (busy["sockets"], busy["rooms"], busy["command_seconds_count"]) == (3, 1, 5)
    assert (busy["refusals_total not_found"], busy["refusals_total forbidden"]) == (1, 1)
    assert (busy["worker_queue slow"], busy["store_failing"]) == (0, 0)
    assert busy["command_seconds_sum"] > 0
    idle = await scrape(node, node.key)
    assert (idle["sockets"], idle["rooms"], idle["command_seconds_count"]) == (0, 0, 0)


async def test_a_node_that_cannot_store_says_so_and_is_alive_but_not_ready(node, monkeypatch):
    async with greeted(node) as raw:
        assert (raw.welcome["stalled"], (await fetch(node, "/readyz")).status) == (False, 200)
        with failing_disk(monkeypatch, after_writing=False):
            await eventually(lambda: node.hub.store.failing)
            ready = await fetch(node, "/readyz")
            assert (ready.status, ready.json) == (503, {"status": "storage_unavailable"})
            assert (await fetch(node, "/healthz")).status == 200
            assert (await raw.ping())["stalled"]
            assert (await scrape(node, node.key))["store_failing"] == 1
            async with greeted(node) as newcomer:
                assert newcomer.welcome["stalled"]
        await eventually(lambda: not node.hub.store.failing)
        assert ((await raw.ping())["stalled"], (await fetch(node, "/readyz")).status) == (
            False,
            200,
        )
