"""Tournaments with people in them: rooms, judges, referees, cards, and what a stop cuts short."""

import asyncio

from tests.compatibility.cups import players
from tests.compatibility.recorder.games import Game, stroke
from tests.compatibility.recorder.stage import (
    CHECKERS,
    CHINCZYK,
    JENGA,
    LAST,
    LATER,
    STOPPING,
    Tournament,
)

YEAR_2200_MS = 7_258_118_400_000
BORN = "Zosia Urodzona"
"""The one person with a date of birth, whose age grows."""


async def _game(stage, cup, match=None):
    match = match or await cup.next_match()
    game = Game(stage, match["room"], await cup.start(match))
    await cup.until(lambda view: view["matches"][match["id"]]["status"] == "playing")
    return game


def _first_places(cup):
    return [match["sides"][0]["place"] for match in cup.live[:2]]


async def undoing_and_waiting(stage):
    cup = await Tournament(stage, "undoing").drawn_cup("undone rulings", 2)
    game = await _game(stage, cup)
    decision = (await game.play(3))["turn"]["decision"]
    rulings = ("take_back", {"decision": decision}), ("add_time", {"seat": 0, "seconds": 30})
    for ruling, (type, fields) in enumerate(rulings, 1):
        await stage.do("undoing/organiser", game.room, type, **fields)
        await stage.do("undoing/organiser", game.room, "undo_last", ruling=ruling)
    await game.play(2)
    await game.do(0, "resign")

    game = await Game.against_bot(stage, CHECKERS, "easy")
    await game.until(lambda view: game.devices[view["turn"]["seat"]] and not view["deadline"])
    yield


async def online_cups(stage):
    tournament = Tournament(stage, "online", listed=True)
    for name, rules, ties in (
        ("a tied decider", CHECKERS, 3),
        ("a decider in play", CHECKERS, 2),
        ("ties to a lot", CHECKERS | {"clock": None}, 2),
    ):
        cup = await tournament.drawn_cup(name, 2, rules)
        for _ in range(ties):
            await (await _game(stage, cup)).play(2)
            await cup.finish(cup.live[0], None)
        if cup.live:
            await (await _game(stage, cup)).play(3)

    cup = await tournament.drawn_cup("rulings", 4, CHINCZYK)
    await (await _game(stage, cup)).play(8)
    await cup.at_table("order_replay", cup.live[0], reason="technical")
    await (await _game(stage, cup)).play(4)
    await cup.do("award", match=0, winner=players(cup.live[0])[0], reason="conduct")
    await (await _game(stage, cup)).play(4)
    await cup.correct(0, players(cup.view["matches"][0])[1])
    await (await _game(stage, cup)).play(6)

    cup = await tournament.drawn_cup("no-shows", 2, ready_seconds=500)
    await stage.site.view(cup.live[0]["room"])
    await stage.do(cup.device(players(cup.live[0])[0]), cup.live[0]["room"], "ready")
    await tournament.drawn_cup("nobody comes", 2, ready_seconds=1)

    cup = await tournament.add_cup("online tower", 2, JENGA, venue="online")
    for age, entry in enumerate(range(len(cup.watch.view["entries"]))[-2:], 9):
        await tournament.do("give_age", who=entry, age=age)
    await cup.do("draw")
    game = await _game(stage, cup)
    await game.move(stroke(7, 1, 8))
    decision = (await game.ready_view())["turn"]["decision"]
    await stage.do("online/organiser", game.room, "take_back", decision=decision)
    await game.play()

    cup = await tournament.drawn_cup("reseeds", 6)
    await cup.do("redraw", round=1, reason="fairness")
    await cup.until(lambda view: not view["reseeding"])
    yield STOPPING
    await cup.start(cup.live[0])  # which the tournament hears only after the swap is asked
    await cup.do("swap", places=_first_places(cup))
    yield LATER
    await stage.site.view(tournament.id, lambda view: "reseed_dropped" in str(view["record"]))


async def _entries(stage, day):
    cup = await day.add_cup("Klasy 1–3", 2, CHINCZYK, starts_at=YEAR_2200_MS)
    tower = await day.add_cup("Wieża", 0, JENGA, starts_at=YEAR_2200_MS)
    await day.do("check_in", who=0)
    await day.do("enter", who=1, name="Inne Imię", cups=[tower.id])
    person = {"name": BORN, "cups": [cup.id, tower.id], "born": "2015-03-07", "group": "5b"}
    await day.do("add_entries", people=[person, {"name": "=Pomyłka; x", "cups": [cup.id]}])
    await day.do("remove_entry", entry=3)
    await day.do("claim_card", who="old phone", code=(await day.desk())["people"][2]["card"])
    await day.do("claim_card", who=2, code=(await day.desk())["people"][2]["card"])
    await day.do("new_card", entry=1, reason="technical", note="zgubiona")
    await day.do("update_entry", entry=0, marks={"no_phone": True, "table": 2, "more_time": True})
    await day.do("configure", approval=True)
    await day.do("enter", who=4, name="Czeka Na Zgodę", cups=[cup.id])
    await day.do("configure", approval=False)
    removed = await day.add_cup("Odwołany", 1)
    await removed.do("remove_cup")
    for name, field in (("Za mało", 1), ("O czasie", 2)):
        cup = await day.add_cup(name, field)
        setup = {"rules": CHECKERS, "name": name, "judged": False, "ready_seconds": None}
        await cup.do("set_up_cup", setup=setup | {"starts_at": 1})
        await cup.until(lambda view: view["status"] == "running" or not view["starts_at"])
    await cup.do("set_break", on_break=True, reason="schedule")


async def _officials(day):
    for game, name in (
        ("checkers", "Pani Sędzia"),
        ("jenga", "Pan Były"),
        ("chinczyk", "W Drodze"),
    ):
        await day.do("invite_judge", game=game, name=name)
    codes = (await day.watch()).you["invitations"]
    await day.do("accept_invitation", who="judge", code=codes["checkers"])
    await day.do("accept_invitation", who="former judge", code=codes["jenga"])
    await day.do("dismiss_judge", game="jenga")
    await day.do("accept_invitation", who="former referee", code=(await day.desk())["referee_code"])
    await day.do("dismiss_referees")
    await day.do("accept_invitation", who="referee", code=(await day.desk())["referee_code"])
    await day.do("announce", who="judge", text="Obiad o 13:00")


async def _towers(day):
    await day.do("configure", tables={"jenga": 3})
    cup = await day.drawn_cup("Po czasie", 2, JENGA | {"choose_seconds": 1}, venue="table")
    await cup.at_table("referee", cup.live[0], turn=0, action="start")

    cup = await day.drawn_cup("Przy stołach", 12, JENGA, venue="table", judged=True)
    await cup.do("set_pace", waits_for_judge=False)
    people = (await day.desk())["people"]

    async def claim(match, *winners):
        for entry, winner in zip(players(match), winners, strict=False):
            card = next(person["card"] for person in people if person["id"] == entry)
            await day.do("claim_card", who=entry, code=card)
            await cup.at_table("report_result", match, who=entry, winner=players(match)[winner])

    async def referee(match, *actions):
        for action in actions:
            turn = cup.view["matches"][match["id"]]["table"]["turn"]
            await cup.at_table("referee", match, turn=turn, action=action)

    await cup.at_table("referee", cup.live[0], who="referee", turn=0, action="start")
    await cup.until(lambda view: view["matches"][0]["table"]["turn"])
    await referee(cup.live[0], "next", "stop", "start", "fell")
    await claim(cup.view["matches"][1], 0, 0)
    await claim(cup.view["matches"][2], 0, 1)
    await cup.finish(cup.view["matches"][2], players(cup.view["matches"][2])[1])
    await claim(cup.live[0], 0, 1)
    await referee(cup.live[1], "start", "next")


async def _judged_rooms(stage, day):
    cup = await day.drawn_cup("Z sędzią", 6, judged=True, ready_seconds=500)
    await cup.do("start_round", who="judge", round=1)
    await cup.until(lambda _: cup.live)
    game = await _game(stage, cup)

    async def rule(type, **fields):
        await stage.do("school/judge", game.room, type, **fields)

    await game.play(4)
    await game.do(0, "call_judge")
    await game.do(0, "cancel_call")
    await rule("pause", reason="technical")
    await rule("add_time", seat=1, seconds=30, reason="fairness", note="hałas")
    await rule("take_back", decision=(await game.ready_view())["turn"]["decision"])
    await rule("resume")
    await cup.do("set_break", on_break=True)
    await game.until(lambda view: view["pause"])
    await cup.do("set_break", on_break=False)
    await game.until(lambda view: not view["pause"])
    await game.play(2)
    await game.do(1, "call_judge")
    await game.do(1, "say", text="On podpowiada!")
    await rule("say", text="Już idę", to=1)
    await day.do("update_entry", entry=players(cup.live[0])[0], name="Nowe Nazwisko")
    await cup.do("set_venue", match=2, venue="table", reason="technical")
    await asyncio.sleep(6)  # both are missed, and then one comes back
    await (await stage.site.client(game.devices[0])).watch(game.room)
    await asyncio.sleep(6)


async def school_day(stage):
    day = Tournament(stage, "school", listed=True)
    await _entries(stage, day)
    await _officials(day)
    await _towers(day)
    await _judged_rooms(stage, day)
    await day.do("configure", name="Dzień gier", short_names=True, tables={"checkers": 3})
    await day.do("configure", entries_open=False)
    yield


async def pending_reseeds(stage):
    yield LATER
    tournament = Tournament(stage, "reseeding")
    redrawn, swapped = [await tournament.drawn_cup(name, 6) for name in ("redraw", "swap")]
    yield LAST
    await redrawn.do("redraw", round=1, phrase="w locie")
    await swapped.do("swap", places=_first_places(swapped))
    assert redrawn.view["reseeding"] and swapped.view["reseeding"]
    stage.reseeding.append(tournament.id)


async def deletions(stage):
    async def doomed(scene):
        tournament = Tournament(stage, scene)
        room = (await tournament.drawn_cup("", 2)).live[0]["room"]
        await stage.site.view(room)
        stage.doomed += [stage.tournaments.pop(scene), room]
        return tournament

    await (await doomed("erased")).do("delete_tournament")
    tournament = await doomed("deleted")
    yield LAST
    await tournament.do("delete_tournament")
