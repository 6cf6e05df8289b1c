"""A Swiss cup and a round robin, with each of their rulings, left in mid-play or tied."""

from tests.compatibility.cups import players
from tests.compatibility.recorder.stage import Tournament


async def _play_round(cup, pick):
    await cup.next_match()
    for match in cup.live:
        await cup.finish(match, pick(players(match)))


async def leagues(stage):
    tournament = Tournament(stage, "leagues", tables={"checkers": 200})
    judged = {"venue": "table", "judged": True}

    stuck = await tournament.drawn_cup("no pairing", 4, format="swiss", **judged)
    await stuck.next_match()
    for entry in players(stuck.view["matches"][1]):
        await stuck.do("withdraw", entry=entry)
    await _play_round(stuck, lambda _: None)
    await stuck.until(lambda view: view["pairing"] == "rematch_needed")
    await stuck.do("set_rounds", rounds=1)
    await stuck.do("break_tie", by="lot")

    level = await tournament.drawn_cup("a play-off", 3, format="round_robin", **judged)
    await level.do("late_entry", name="Spóźniona Ewa")
    while level.view["status"] == "running":
        await _play_round(level, lambda _: None)
    await level.do("break_tie", by="replay")

    swiss = await tournament.drawn_cup("swiss", 7, format="swiss", points_for_win=2, **judged)
    await swiss.do("late_entry", name="Spóźniony Jan")
    await swiss.do("sit_out", entry=swiss.view["scores"][0]["entry"], round=2)
    await _play_round(swiss, max)
    await swiss.until(lambda view: view["waiting_round"])
    await swiss.do("correct", match=0, winner=None, tie=True, voids=[])
    await swiss.do("pair_round", round=2)
    await swiss.until(lambda view: view["waiting_round"])
    last = swiss.view["matches"][-1]["sides"][0]
    await swiss.do("swap", places=[last["place"], swiss.view["byes"][-1]["place"]])
    await swiss.play()
    yield
