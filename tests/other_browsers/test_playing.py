"""A player joins by the tournament's code, is called, and plays each game."""

import asyncio
import re
from random import Random

import pytest

from engine.jenga import tower
from tests import playing
from tests.other_browsers.window import PHONE, eventually

HAS_REACHED = "(decision) => document.querySelector('.room')?.dataset.decision >= decision"
OFF_THEIR_SQUARES = """() => [...document.querySelectorAll("[data-piece]")].filter((piece) => {
  const disc = piece.querySelector(".top").getBoundingClientRect();
  const square = document.querySelector(`[data-square=${piece.dataset.piece}]`)
    .getBoundingClientRect();
  return disc.left < square.left || disc.right > square.right
    || disc.top < square.top || disc.bottom > square.bottom;
}).map((piece) => piece.dataset.piece)"""
FOLLOW_PIECES = """() => {
  window.strays = 0;
  (function look() {
    const board = document.querySelector(".board")?.getBoundingClientRect();
    for (const disc of board ? document.querySelectorAll(".board .disc .top") : []) {
      const { left, bottom } = disc.getBoundingClientRect();
      if (left > board.right || bottom > board.bottom + 20) strays++;
    }
    setTimeout(look, 50);
  })();
}"""


@pytest.fixture
def join(window, node, connect):
    """Returns the opponent's client and watch of the game, and the browser's seat."""

    async def join(rules):
        organiser, watch, [opponent] = await playing.tournament(
            connect, node, 1, {"rules": rules, "venue": "online"}
        )
        await window.open(node, f"/j/{watch.view['code']}", PHONE)
        assert not await window.run("() => isSecureContext")
        await window.press("", "form input")
        await window.type("Łucja Żółć")
        await window.screenshot("entering")
        await window.press("Zapisz się")
        await window.find(".player-panel h2", "Łucja Żółć")
        await window.screenshot("entered")
        for entry, age in enumerate((14, 10)):  # the younger starts Jenga
            await organiser.send(watch.stream, "update_entry", entry=entry, age=age)
        await organiser.send(watch.stream, "draw", cup=0)
        await organiser.send(watch.stream, "start_round", cup=0, round=1)
        await watch.until(lambda _: playing.matches(watch, "called"))
        room = await opponent.watch(playing.matches(watch, "called")[0]["room"])
        await opponent.send(room.stream, "ready")
        await window.press("Gotowe, gram!")
        await asyncio.wait_for(room.until(lambda view: view["turn"]), 60)
        return opponent, room, 1 - room.you["seat"]

    return join


async def moved_on(room, turn):
    await asyncio.wait_for(room.until(lambda view: view["turn"] != turn), 60)


async def test_a_whole_game_of_checkers_by_taps_and_drags(window, join):
    opponent, room, seat = await join(playing.CHECKERS)
    await window.find("[data-piece]")
    await window.run(FOLLOW_PIECES)
    assert await window.run(OFF_THEIR_SQUARES) == []
    random = Random(291)
    while turn := room.view["turn"]:
        move = random.choice(room.view["position"]["options"])
        if turn["seat"] != seat:
            await opponent.play(room, {"type": "move_piece", "move": move})
        else:
            await window.until(HAS_REACHED, turn["decision"])
            path = [await window.find(f"[data-square={name}]") for name in re.split("[-:]", move)]
            if len(path) == 2 and len(room.view["history"]) % 4 > 1:
                await window.drag(*path)
            else:
                for square in path:
                    await window.tap(square)
        await moved_on(room, turn)
        if len(room.view["history"]) == 12:
            await window.until(f"() => !({OFF_THEIR_SQUARES})().length")
            await window.screenshot("checkers")
        assert room.view["history"][-1]["play"]["move"] == move
    await window.find(".result")
    await window.screenshot("checkers-result")
    assert await window.run("() => strays") == 0


async def test_a_whole_game_of_chinczyk_by_taps_on_the_board(window, join, load_die):
    winning = (1, 6, 6, 6, 6, 2, *[6] * 8, 3, 2, 1, 2, *[6] * 7, 4)
    opponent, room, seat = await join(playing.CHINCZYK | {"turn_seconds": None})
    load_die(*([] if room.view["turn"]["seat"] == seat else [3]), *winning)
    while turn := room.view["turn"]:
        options = room.view["position"]["options"]
        if turn["seat"] != seat:
            move = {"type": "move_pawn", "pawn": options[0]["pawn"]} if options else None
            await opponent.play(room, move or {"type": "roll"})
        elif len({option["to"] for option in options}) != 1:  # an only move plays itself
            await window.until(HAS_REACHED, turn["decision"])
            await window.press("", ".board .target" if options else ".die-spot.inviting")
            if options:
                await window.screenshot("chinczyk")
        await moved_on(room, turn)
    assert room.view["outcome"]["winner"] == seat
    await window.find(".result", "Wygrywasz")
    await window.screenshot("chinczyk-result")


async def test_a_jenga_block_is_felt_dragged_out_and_laid(window, join, monkeypatch):
    thin = {3 * level + 1: 0.3 for level in range(tower.LEVELS)}
    monkeypatch.setattr(tower, "thin_blocks", lambda dice: thin)
    opponent, room, seat = await join({"game": "jenga", "choose_seconds": None})
    assert room.view["turn"]["seat"] == seat

    async def at_rest():
        await window.until(HAS_REACHED, room.view["turn"]["decision"])
        await asyncio.sleep(1)
        return await window.find(".jenga-canvas[data-moving=false]")

    async def played(action):
        before = len(room.view["history"])
        await action
        await asyncio.wait_for(room.until(lambda view: len(view["history"]) > before), 60)
        return room.view["history"][-1]["play"]

    x, y = await at_rest()
    await window.screenshot("jenga")
    middle = x - 45, y - 7
    tried = await played(window.tap(middle))
    assert (tried["kind"], tried["slot"], tried["feel"]) == ("try", 1, "loose")
    await at_rest()
    assert (await played(window.drag(middle, (5, middle[1] + 20), 2)))["free"]
    await at_rest()
    await window.screenshot("jenga-laying")
    assert (await played(window.press("Połóż")))["from_level"] == tried["level"]
    await opponent.send(room.stream, "resign")
    await window.find(".result", "Wygrywasz")


async def test_the_engine_keeps_the_screen_on_during_a_game_over_plain_http(window, join):
    inhibitors = window.desktop.inhibitors
    await eventually(lambda: not inhibitors, "a screen that may sleep")
    opponent, room, _ = await join(playing.CHECKERS)
    await eventually(lambda: inhibitors, "a request to the screen saver")
    await asyncio.sleep(6)
    assert inhibitors
    await opponent.send(room.stream, "resign")
    await eventually(lambda: not inhibitors, "the end of that request")
