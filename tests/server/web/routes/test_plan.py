"""The day's plan, for a form that has no tournament yet."""

import json

from tests.playing import CHECKERS
from tests.server.wire import fetch


async def test_a_plan_gives_games_rounds_and_time_or_the_nearest_setting_that_works(node):
    async def plan(players, **setup):
        day = {"cups": [{"setup": {"rules": CHECKERS, **setup}, "players": players}]}
        answer = await fetch(
            node, "/api/plan", json.dumps(day | {"tables": {"checkers": 6}}).encode()
        )
        return json.loads(answer.body)

    def games(day):
        return [day["cups"][0][field] for field in ("rounds", "least_games", "most_games")]

    assert games(await plan(60)) == [6, 1, 7]
    assert games(await plan(61, format="swiss")) == [6, 5, 6]
    at_tables = await plan(24, format="round_robin", venue="table")
    assert (games(at_tables), at_tables["minutes"]) == ([23, 23, 23], 23 * 2 * 15)
    (cup,) = (await plan(30, format="round_robin"))["cups"]
    assert cup["advice"] == {"why": "too_many_players", "most": 24, "format": "swiss", "rounds": 5}
    assert (cup["format"], cup["suggested_rounds"], cup["most_rounds"]) == ("swiss", 5, 15)
    assert (await plan(1))["detail"] == "Expected `int` >= 2 - at `$.cups[0].players`"
    for body in (b"\xff", b"", b"[" * 60_000, b'{"cups": ' + b"[" * 60_000):
        assert json.loads((await fetch(node, "/api/plan", body)).body)["code"] == "malformed"
