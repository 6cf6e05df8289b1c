"""The corners of the bracket, each in a cup at real tables: once played out, and once left open."""

from tests.compatibility.cups import players
from tests.compatibility.recorder.stage import LATER, Tournament

TABLES = {"checkers": 200}


def _play(matches):
    return lambda cup: cup.play(matches)


def _late(entrants, after=0):
    async def corner(cup):
        await cup.play(after)
        for _ in range(entrants):
            await cup.do("late_entry", name="Spóźniony Jan", reason="schedule")

    return corner


async def _late_adding_a_round(cup):
    await _late(2)(cup)
    assert max(match["round"] for match in cup.view["matches"]) == 2
    await cup.play()


async def _redraws(cup):
    await cup.do("redraw", round=0, phrase="jeszcze raz", reason="fairness")
    await cup.play(3)
    await cup.do("redraw", round=2, reason="mistake", note="prywatnie")


async def _swaps(cup):
    matches = cup.view["matches"]
    bye = next(side for side in matches[-4]["sides"] if side["entry"] is not None)
    await cup.do("swap", places=[matches[0]["sides"][0]["place"], bye["place"]])
    waiting = matches[1]["sides"][0]
    assert waiting["feeder"] == 0
    await cup.do("swap", places=[waiting["place"], matches[2]["sides"][1]["place"]])


async def _overturn(cup, id):
    match = cup.view["matches"][id]
    await cup.correct(id, sum(players(match)) - match["winner"])


async def _circle(cup):
    """Everybody in the final wins once."""
    for _ in range(3):
        match = await cup.next_match()
        order = sorted({entry for each in cup.view["matches"][-3:] for entry in players(each)})
        low, high = sorted(players(match))
        await cup.finish(match, low if order.index(high) - order.index(low) == 1 else high)


async def _correction_after_the_end(cup):
    cup.pick = min
    await cup.play_out()
    await _overturn(cup, 0)


async def _correction_under_a_replay(cup):
    await cup.play()
    await _circle(cup)
    await cup.play()
    await cup.correct(0, None)


async def _correction_in_the_final(cup):
    await _circle(cup)
    await cup.do("break_tie", by="replay")
    await _circle(cup)
    await cup.do("break_tie", by="replay")
    await cup.play()
    await cup.correct(4, None)


async def _final_replayed(cup):
    await _circle(cup)
    await cup.do("break_tie", by="replay")
    await cup.play()


async def _final_by_lot(cup):
    await _circle(cup)
    await _circle(cup)


async def _ties(cup):
    for _ in range(3):
        await cup.finish(cup.live[0], None)


async def _absences(cup):
    await cup.do("walkover", match=0, winner=None, reason="absent")
    match = cup.live[0]
    await cup.do("walkover", match=match["id"], winner=players(match)[1], reason="absent")
    await cup.do("withdraw", entry=players(cup.live[0])[0], reason="own_request")
    await cup.do("withdraw", entry=players(cup.live[0])[1], disqualify=True, reason="conduct")
    await cup.do("award", match=cup.live[0]["id"], winner=players(cup.live[0])[0], reason="other")


async def _reinstatement(cup):
    await cup.do("walkover", match=0, winner=None, reason="absent")
    barred = players(cup.view["matches"][1])[0]
    await cup.do("withdraw", entry=barred, disqualify=True, reason="conduct")
    await cup.correct(0, None)
    await cup.correct(1, barred)


async def _finalist_leaves(cup):
    await cup.play()
    match = cup.live[0]
    await cup.finish(match, players(match)[0])
    await cup.do("withdraw", entry=players(match)[0], reason="own_request")


async def _disqualified_champion(cup):
    await cup.play_out()
    await cup.do("withdraw", entry=cup.view["podium"][0], disqualify=True, reason="conduct")


CORNERS = [
    *((f"{field} players", field, _play(field // 2 - 1), False) for field in (2, 3, 4, 7, 12, 13)),
    ("a late third finalist", 2, _late(1), False),
    ("late against byes", 7, _late(2, after=1), False),
    ("late into a full round", 6, _late(1, after=1), True),
    ("late, adding a round", 5, _late_adding_a_round, True),
    ("redraws", 13, _redraws, False),
    ("swaps", 7, _swaps, False),
    ("a correction after the end", 12, _correction_after_the_end, False),
    ("a correction under a replay", 4, _correction_under_a_replay, False),
    ("a correction in the final", 3, _correction_in_the_final, True),
    ("a tied final", 3, _circle, True),
    ("a replayed final", 3, _final_replayed, True),
    ("a final by lot", 3, _final_by_lot, False),
    ("tied games", 6, _ties, False),
    ("absences", 13, _absences, False),
    ("reinstatement", 6, _reinstatement, False),
    ("a finalist leaves", 4, _finalist_leaves, False),
    ("a disqualified champion", 4, _disqualified_champion, False),
]
"""A cup's name, its field, what happens in it, and whether it is judged."""


async def _corners(tournament):
    cups = {}
    for name, field, corner, judged in CORNERS:
        cups[name] = await tournament.drawn_cup(name, field, venue="table", judged=judged)
        await corner(cups[name])
    return cups


async def finished_cups(stage):
    tournament = Tournament(stage, "finished", listed=True, tables=TABLES)
    for cup in (await _corners(tournament)).values():
        await cup.play_out()
    yield


async def open_cups(stage):
    yield LATER  # or every called table would have started by itself
    tournament = Tournament(stage, "open", short_names=True, tables=TABLES)
    cups = await _corners(tournament)
    stage.rulings[tournament.id] += [
        {"type": "late_entry", "cup": cups["13 players"].id, "name": "Ostatnia Ola"},
        {"type": "redraw", "cup": cups["swaps"].id, "round": 0},
        {"type": "break_tie", "cup": cups["a tied final"].id, "by": "replay"},
    ]


async def undoings(stage):
    """Each kind of undoing, in a cup that is left in mid-play."""
    yield LATER
    tournament = Tournament(stage, "undoings", tables=TABLES)
    cup = await tournament.drawn_cup("undoings", 5, venue="table", judged=True)

    async def undo_last_line():
        line = len(cup.watch.view["record"]) - 1
        await cup.site.do(cup.device("organiser"), cup.watch.stream, "undo", line=line)

    await _late(2)(cup)
    await undo_last_line()
    await cup.do("swap", places=[match["sides"][0]["place"] for match in cup.view["matches"][:2]])
    await undo_last_line()
    await cup.do("start_round", round=cup.view["next_round"])
    await undo_last_line()
    await cup.play(4)
    await _overturn(cup, 0)
    await undo_last_line()
    leaver = cup.view["matches"][1]["winner"]
    await cup.do("withdraw", entry=leaver)
    await cup.do("reinstate", entry=leaver)
