"""Tournaments with many entries, set up and played without a browser."""

from tests import playing

LONGEST = "Aleksandra Małgorzata Brzęczyszczykiewicz-Wielkopolska Młoda"
CHECKERS = {"rules": playing.CHECKERS}
JENGA = {"rules": {"game": "jenga"}, "venue": "table"}


def names(count):
    return [LONGEST, "<b>Ola</b>", "=1+1", *(f"Łucja Żółć {n}" for n in range(3, count))][:count]


async def field(connect, server, count, *cups, **settings):
    """The organiser and their watch of a tournament whose players have all checked in."""
    organiser = await connect(server, organiser=True)
    stream = await organiser.send(None, "create_tournament", name="Turniej", cups=cups, **settings)
    shared = {"cups": list(range(len(cups))), "present": True, "born": "1939-03-14", "group": "4b"}
    people = [{"name": name, **shared} for name in names(count)]
    await organiser.send(stream, "add_entries", people=people)
    return organiser, await organiser.watch(stream)


async def draw(organiser, watch, cup=0, phrase="", call=False):
    await organiser.send(watch.stream, "draw", cup=cup, phrase=phrase)
    await watch.until(lambda view: view["cups"][cup]["matches"])
    if call:
        await organiser.send(watch.stream, "set_pace", cup=cup, waits_for_judge=False)
        await watch.until(lambda _: playing.matches(watch, "called", cup))


async def play_out(organiser, watch, **ruling):
    """The lower entry wins every match, so the podium is the lowest entry of each branch."""
    while watch.view["cups"][0]["status"] != "finished":
        match = playing.matches(watch, "called")[0]
        winner = min(side["entry"] for side in match["sides"])
        await organiser.send(
            watch.stream, "award", cup=0, match=match["id"], winner=winner, **ruling
        )
        await watch.until(lambda _, n=match["id"]: playing.matches(watch)[n]["winner"] is not None)
    return watch.view["cups"][0]["podium"]


async def play_round(organiser, watch, winner_of=min, cup=0, leave=0):
    """Awards the first unfinished round, but for `leave` matches. No winner is a tie."""
    await watch.until(lambda _: any(not m["outcome"] for m in playing.matches(watch, cup=cup)))
    unfinished = [m for m in playing.matches(watch, cup=cup) if not m["outcome"]]
    round_ = min(match["round"] for match in unfinished)
    for match in [m for m in unfinished if m["round"] == round_][leave:]:
        winner = winner_of([side["entry"] for side in match["sides"]])
        await organiser.send(watch.stream, "award", cup=cup, match=match["id"], winner=winner)
        await watch.until(lambda _, n=match["id"]: playing.matches(watch, cup=cup)[n]["outcome"])
