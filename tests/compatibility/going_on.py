"""What follows the opening of a frozen store: unfinished work ends, and games are played on."""

import asyncio

from tests.compatibility.cups import Cup

_RESULT = ("id", "round", "stage", "sides", "winner", "how")


async def settle(site, saved):
    """Waits for what was under way when the release stopped."""
    for stream in saved["doomed"]:
        await site.erased(stream)
    for stream in saved["reseeding"]:
        view = await site.view(stream, lambda v: not any(cup["reseeding"] for cup in v["cups"]))
        for room in (match["room"] for cup in view["cups"] for match in cup["matches"]):
            if room:
                await site.view(room)


def bracket(cup):
    """What no timer changes."""
    matches = [{field: match[field] for field in _RESULT} for match in cup["matches"]]
    return {"status": cup["status"], "matches": matches, "podium": cup["podium"]}


async def play_cups(site, scene, stream, rulings):
    """Gives the rulings, lets the lower entry win every match, and returns the brackets."""
    watch = await (await site.client(f"{scene}/organiser")).watch(stream)
    for ruling in rulings:
        await (await site.client(f"{scene}/organiser")).submit(stream, ruling)
    cups = [Cup(site, scene, watch, cup["id"]) for cup in watch.view["cups"]]
    await asyncio.gather(*(cup.play_out() for cup in cups))
    return {f"{cup.id} {cup.view['name']}": bracket(cup.view) for cup in cups}


def plain_move(position):
    if "fen" in position:
        if position["offenders"]:
            return {"type": "huff", "square": position["offenders"][0]}
        return {"type": "move_piece", "move": position["options"][0]}
    if "pawns" in position:
        if position["die"] is None:
            return {"type": "roll"}
        return {"type": "move_pawn", "pawn": position["options"][0]["pawn"]}
    return {"type": "try_block", "level": 3, "slot": 1}


async def play_room(site, room, devices, plays):
    """One more play than it had: by a player, or else by a bot or the physics."""
    view = await site.view(room)
    if devices:
        move, turn = plain_move(view["position"]), view["turn"]
        await site.do(devices[turn["seat"]], room, "play", decision=turn["decision"], move=move)
    view = await site.view(room, lambda view: len(view["history"]) > plays)
    return view["history"][plays]["play"]
