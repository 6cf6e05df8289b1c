"""Conversations about tournaments."""

from functools import partial

from tests.compatibility.cups import players
from tests.compatibility.recorder.room_talks import Room
from tests.compatibility.recorder.stage import CHECKERS, JENGA

ROSTER = """Imię i nazwisko;Klasa;Data urodzenia;Gry;Telefon
Łucja Żak;5b;07.03.2015;warcaby;123
Jan Kos;4a;;warcaby, jenga;
"""
BAD_ROSTER = ROSTER + "Ola Lis;4a;31.02.2015;szachy;\n"


async def _created(talk, *cups, **settings):
    """The tournament, and what gives it the organiser's commands."""
    stream = await talk.do(
        "organiser", None, "create_tournament", name="Gry", cups=cups, **settings
    )
    await talk.watch(stream, "organiser")
    return stream, partial(talk.do, "organiser", stream)


async def entries(talk):
    await talk.hello("organiser", "ala", "bartek", "judge")
    cups = [{"rules": {"game": "checkers"}}, {"rules": {"game": "jenga"}}]
    await talk.do("ala", None, "create_tournament", name="Gry", cups=cups, refused="forbidden")
    stream, do = await _created(talk, *cups, listed=True, short_names=True, tables={"jenga": 2})
    await talk.watch(stream, "ala")
    await do("draw", cup=0, refused="too_few_players")
    await do("start_round", cup=0, round=1, refused="not_drawn")
    await talk.do("ala", stream, "enter", name="Ala Nowak")
    await talk.do("ala", stream, "give_age", age=11)
    await talk.do("ala", stream, "check_in", present=False)
    roster = f"/api/tournaments/{stream}/roster"
    await talk.http(roster, ROSTER)
    await talk.http(roster, BAD_ROSTER, key=True)
    await talk.http(f"{roster}?store=1", BAD_ROSTER, key=True)
    without_date = ROSTER.replace("07.03.2015", "")
    await talk.http(f"{roster}?store=2&present&cups=0,1", without_date, key=True)
    await talk.http(roster, without_date, key=True)
    await talk.do("bartek", stream, "enter", name="Jan Kos", refused="on_the_list")
    await talk.do("bartek", stream, "claim_card", code="AAAAAAAAA", refused="bad_card")
    await do("new_card", entry=2, reason="technical", note="zgubiona")
    card = (await talk.ask("organiser", stream, "desk"))["people"][2]["card"]
    await talk.do("bartek", stream, "claim_card", code=card)
    await do("add_entries", people=[{"name": "Ewa Gil", "cups": [0], "group": "6c"}])
    await do("update_entry", entry=3, name="Ewa Gill", cups=[1], age=9, marks={"remote": True})
    await do("mark_present", present=True, entries=[0, 3])
    await do("remove_entry", entry=3)
    await do("invite_judge", game="checkers", name="Pani Sędzia")
    code = talk.held("organiser", stream)["you"]["invitations"]["checkers"]
    await talk.watch(stream, "judge")
    await talk.do("judge", stream, "accept_invitation", code="x", refused="bad_invitation")
    await talk.do("judge", stream, "accept_invitation", code=code)
    await talk.do("judge", stream, "announce", text="Obiad")
    for device in ("judge", "ala"):
        await talk.ask(device, stream, "desk")
    await do("dismiss_judge", game="checkers")
    await do("dismiss_referees")
    await do("set_up_cup", setup={"rules": {"game": "chinczyk"}, "name": "Młodsi"})
    await do("set_up_cup", cup=2, setup={"rules": {"game": "chinczyk"}, "judged": False})
    await do("remove_cup", cup=2)
    await do("configure", name="Dzień gier", entries_open=False, approval=True)
    await talk.do("judge", stream, "enter", name="Za Późno", refused="entries_closed")
    await talk.watch("console", "organiser")
    await talk.say("organiser", "unwatch", stream="console")
    await talk.http("/api/streams/lobby")
    for code in (talk.view("ala", stream)["code"], "ZZZZZZ"):
        await talk.http(f"/api/codes/{code}")
    export = await talk.download(f"/api/tournaments/{stream}/export")
    for body in (export, "{}"):
        await talk.http("/api/tournaments", body, key=True)
    for device in ("organiser", "ala", "judge"):
        await talk.say(device, "unwatch", stream=stream)
    await do("delete_tournament")


async def limits(talk):
    await talk.hello("organiser")
    cups = [{"rules": CHECKERS}] * 24
    stream = await talk.do("organiser", None, "create_tournament", name="Gry", cups=cups)
    await talk.do("organiser", stream, "set_up_cup", setup=cups[0], refused="too_many")


async def judging(talk):
    devices = [f"p{entry}" for entry in range(6)]
    await talk.hello("organiser", *devices)
    stream, do = await _created(talk, {"rules": CHECKERS, "ready_seconds": None})

    def match(id):
        return talk.view("organiser", stream)["cups"][0]["matches"][id]

    def place(id, side=0):
        return match(id)["sides"][side]["place"]

    for device in devices:
        await talk.do(device, stream, "enter", name=f"Gracz {device}")
    await do("draw", cup=0, phrase="żółw")
    await do("draw", cup=0, refused="already_drawn")
    await do("swap", cup=0, places=[place(0), place(1)], reason="fairness")
    await do("swap", cup=0, places=[place(0), place(0, 1)], refused="nothing_to_move")
    await do("start_round", cup=0, round=1)
    await talk.ask("organiser", stream, "preview_reseed", cup=0, round=1)
    await do("redraw", cup=0, round=1, phrase="raz jeszcze", reason="mistake", note="prywatnie")
    pair = [devices[entry] for entry in players(match(0))]
    await talk.watch(stream, pair[0])
    room = await Room(talk, match(0)["room"], pair).start()
    await talk.say(pair[0], "unwatch", stream=stream)
    await talk.watch(room.id, "organiser")
    rule = partial(talk.do, "organiser", room.id)
    await do("swap", cup=0, places=[place(0), place(1)], refused="place_fixed")
    await rule("take_back", decision=0, refused="cannot_take_back")
    await room.play("c3-d4")
    await room.do(1, "call_judge")
    await room.play("f6-e5", "paused")
    await room.do(1, "say", text="Pomocy")
    await rule("say", text="Już idę", to=1)
    await room.do(1, "cancel_call")
    await room.do(1, "call_judge")
    await rule("pause", reason="technical")
    await room.do(1, "call_judge", refused="no_calls_left")
    await rule("add_time", seat=1, seconds=30)
    await rule("take_back", decision=1)
    await rule("resume")
    await do("set_break", cup=0, on_break=True, reason="schedule")
    await do("set_break", cup=0, on_break=False)
    await do("order_replay", cup=0, match=0, attempt=match(0)["attempt"])
    await do("set_venue", cup=0, match=1, venue="table")
    seen = {"players": players(match(0)), "started": False}
    await do("award", cup=0, match=0, winner=seen["players"][0], seen=seen)
    await do("walkover", cup=0, match=0, winner=None, refused="already_decided")
    await do("correct", cup=0, match=1, winner=None, voids=[], refused="not_decided")
    await do("late_entry", cup=0, name="Spóźniony", reason="schedule")
    await do("set_pace", cup=0, waits_for_judge=False)
    leaver = players(match(0))[0]
    await talk.do(devices[leaver], stream, "withdraw", cup=0, entry=leaver)


async def tables(talk):
    devices = ["p0", "p1", "p2"]
    await talk.hello("organiser", "referee", *devices)
    stream, do = await _created(talk, {"rules": JENGA})

    def cup():
        return talk.view("organiser", stream)["cups"][0]

    def live():
        return next(match for match in cup()["matches"] if match["table"])

    async def at_table(device, type, **fields):
        where = {"cup": 0, "match": live()["id"], "attempt": live()["attempt"]}
        await talk.do(device, stream, type, **where, **fields)

    for device in devices:
        await talk.do(device, stream, "enter", name=f"Gracz {device}")
    code = (await talk.ask("organiser", stream, "desk"))["referee_code"]
    await talk.do("referee", stream, "accept_invitation", code=code)
    await do("draw", cup=0)
    await do("start_round", cup=0, round=1)
    for turn, action in ((0, "start"), (1, "next"), (2, "stop"), (2, "fell")):
        await at_table("referee", "referee", turn=turn, action=action)
    await do("late_entry", cup=0, name="Spóźniony", refused="no_late_place")
    await do("break_tie", cup=0, by="lot", refused="not_tied")
    one, other = players(live())
    await at_table(devices[one], "report_result", winner=one)
    await at_table(devices[other], "referee", turn=0, action="start", refused="result_reported")
    await at_table(devices[other], "report_result", winner=other)
    # Everybody is to win once: the first winner loses, or else the first loser wins.
    first = cup()["matches"][0]
    winner = one + other - first["winner"] if first["winner"] in (one, other) else None
    loser = sum(players(first)) - first["winner"]
    await at_table("organiser", "report_result", winner=loser if winner is None else winner)
    (winless,) = {0, 1, 2} - {match["winner"] for match in cup()["matches"]}
    await do("walkover", cup=0, match=live()["id"], winner=winless, reason="absent")
    await do("break_tie", cup=0, by="lot", phrase="orzeł")
    voids = (await talk.ask("organiser", stream, "preview_correction", cup=0, match=0))["voids"]
    await do("correct", cup=0, match=0, winner=loser, voids=voids, reason="mistake")
    await do("withdraw", cup=0, entry=loser, disqualify=True, reason="conduct")
    await talk.http(f"/api/tournaments/{stream}/results.csv")

    quick = JENGA | {"choose_seconds": 1, "warning_seconds": 1}
    stream, do = await _created(talk, {"rules": quick, "judged": False})
    for device in devices[:2]:
        await talk.do(device, stream, "enter", name=f"Gracz {device}")
    await do("draw", cup=0)
    await at_table(
        "p0", "referee", turn=0, action="start", until=lambda: live()["table"]["overtime"]
    )
    await at_table("p0", "referee", turn=1, action="next", refused="too_late")
