"""All that this release gives from a store that has just been frozen."""

from tests.compatibility import going_on
from tests.compatibility.frozen import reopened
from tests.compatibility.matching import masked
from tests.compatibility.recorder.days import BORN

_RESULTS = (("results.csv", False), ("results.csv?lang=en", True), ("results.xlsx", True))


async def take(stage, folder, name, scratch):
    saved = {"key": stage.site.key, "doomed": stage.doomed, "reseeding": stage.reseeding}
    async with reopened(folder, name, scratch / "still", saved["key"], still=True) as site:
        await going_on.settle(site, saved)
        probes, rooms = await _probes(stage, site)
        saved["probes"] = [(p, _lasting(stage, p, await site.probe(p))) for p in probes]
        games = [await _game(stage, site, room) for room in rooms]
    async with reopened(folder, name, scratch / "going", saved["key"]) as site:
        await going_on.settle(site, saved)
        saved["exports"] = {
            stream: (await site.download(f"/api/tournaments/{stream}/export", True))[2].decode()
            for stream in stage.tournaments.values()
            if stream not in stage.reseeding
        }
        saved["games"] = []
        for game in filter(None, games):
            play = await going_on.play_room(site, *game)
            is_exact = game[1] and play["type"] != "stroked"  # neither a bot's nor the physics'
            saved["games"].append((game, play if is_exact else {"type": play["type"]}))
        saved["cups"] = []
        for scene, stream in stage.tournaments.items():
            given = scene, stream, stage.rulings[stream]
            saved["cups"].append((given, await going_on.play_cups(site, *given)))
    return saved


async def _probes(stage, site):
    # The lists come first, since they count whoever watches.
    probes = [{"get": "/api/streams/lobby"}, {"as": "organiser", "list": "console"}, *stage.resent]
    probes += [{"get": f"/api/streams/{stream}"} for stream in stage.doomed]
    streams = {stream for stream in stage.senders if stream not in stage.doomed}
    rooms = {stream for stream in streams if stream.startswith("r-")}
    for scene, stream in stage.tournaments.items():
        probes += _tournament(f"{scene}/organiser", await site.view(stream), stage)
        if stream not in stage.reseeding:
            export = await site.fetch(f"/api/tournaments/{stream}/export", True)
            rooms |= export["body"]["streams"].keys() - {stream}
    for room in sorted(rooms):
        routes = ["record", "start", "replay", "game.pdn"]
        probes += [{"get": f"/api/rooms/{room}/{route}"} for route in routes]
    for stream in sorted(streams | rooms):
        probes.append({"get": f"/api/streams/{stream}"})
        devices = sorted({"organiser", "stranger", *stage.senders[stream]})
        probes += [{"as": device, "you": stream} for device in devices]
    return probes, sorted(rooms)


def _tournament(organiser, view, stage):
    stream = view["id"]

    def ask(question, device=organiser, **fields):
        return {"as": device, "stream": stream, "ask": question, "fields": fields}

    yield {"get": f"/api/codes/{view['code']}"}
    yield from (ask("desk", d) for d in sorted(stage.senders[stream]) if not d[-1].isdigit())
    for cup in view["cups"]:
        for round_ in sorted({match["round"] for match in cup["matches"]}):
            yield ask("preview_reseed", cup=cup["id"], round=round_)
        for match in cup["matches"]:
            if match["status"] == "finished":
                yield ask("preview_correction", cup=cup["id"], match=match["id"])
        if any(game["room"] for match in cup["matches"] for game in match["games"]):
            yield {"get": f"/api/tournaments/{stream}/cups/{cup['id']}/games.pdn"}
    if stream not in stage.reseeding:  # its log is still growing
        for route, key in (*_RESULTS, ("record", False), ("export", True)):
            yield {"get": f"/api/tournaments/{stream}/{route}", "key": key}


def _lasting(stage, probe, answer):
    """With wildcards for what depends on the day, on new seeds, or is only wording."""
    if probe.get("ask") == "desk":
        for person in answer.get("people", ()):
            if person["name"] == BORN:
                person["age"] = "<number>"
        return masked(answer, {"ends_at"})
    if "you" in probe:
        return masked(answer, {"revision"})
    if probe.get("get", "").endswith("/export"):
        return answer | {"body": {key: answer["body"][key] for key in ("tournament", "streams")}}
    is_reseeded = any(stream in probe.get("get", "") for stream in stage.reseeding)
    return masked(answer, {"detail", "commitment"} if is_reseeded else {"detail"})


async def _game(stage, site, room):
    """What `going_on.play_room` needs, if the room can be played on."""
    view = await site.view(room)
    if view["phase"] != "playing" or view["pause"]:
        return None
    if view["pending"] or view["seats"][view["turn"]["seat"]]["bot"]:
        return room, None, len(view["history"])
    seats = {(await site.you(device, room))["seat"]: device for device in stage.senders[room]}
    return room, [seats.get(seat) for seat in range(len(view["seats"]))], len(view["history"])
