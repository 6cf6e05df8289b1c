"""A scene of shared devices."""

from tests.compatibility.recorder.stage import CHECKERS, Tournament


async def shared_devices(stage):
    tournament = Tournament(stage, "shared devices", tables={"checkers": 0})
    cup = await tournament.add_cup("on tablets", 2, venue="table")
    for tablet, games in (("first", ["checkers"]), ("spare", [])):
        await tournament.do("invite_devices", games=games)
        code = (await tournament.desk())["device_invitation"]["code"]
        await tournament.do("become_table", who=tablet, code=code)
        await (await stage.site.client(f"shared devices/{tablet}")).watch(tournament.id)
    await cup.do("draw", phrase="żółw")
    watch = await tournament.watch()
    await watch.until(lambda view: view["cups"][0]["matches"])
    room = watch.view["cups"][0]["matches"][0]["room"]
    for seat in (0, 1):
        await stage.do("shared devices/first", room, "ready", seat=seat)
    await watch.until(lambda view: view["cups"][0]["matches"][0]["status"] == "playing")
    await tournament.do("move_to_device", cup=0, match=0, attempt=1, table=2)
    spare = await (await stage.site.client("shared devices/spare")).watch(room)
    await spare.until(lambda view: view["pause"])
    await stage.do("shared devices/spare", room, "carry_on")
    await stage.do("shared devices/spare", room, "resign", seat=1)

    await tournament.do("invite_devices", games=[])
    code = (await tournament.desk())["device_invitation"]["code"]
    await tournament.do("become_table", who="never watching", code=code)
    await watch.until(lambda view: not all(each["online"] for each in view["devices"]))
    for table in (1, 2):
        await tournament.do("revoke_device", table=table)

    names = ["Łucja", "Żaneta"]
    room = await stage.do("shared devices/home", None, "play_together", names=names, rules=CHECKERS)
    for seat in (0, 1):
        await stage.do("shared devices/home", room, "ready", seat=seat)
    await stage.do("shared devices/home", room, "resign", seat=0)
    yield
