"""Whole cups, played once with single taps and once with every tap doubled."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from engine.chance import Chance
from tests import playing
from tests.browser.support.actions import at_decision, button, square
from tests.browser.support.tournaments import JENGA

pytestmark = [pytest.mark.still, pytest.mark.timeout(400)]

SEED = 14


@pytest.fixture(autouse=True)
def same_lots(monkeypatch):
    monkeypatch.setattr(Chance, "below", lambda _, bound, counter: 0)


async def press(phone, name, where=None):
    await phone.tap(button(where or phone.page, name))


async def ask_and_confirm(phone, name, answer=None, where=None):
    await press(phone, name, where)
    foot = phone.page.locator("dialog .foot")
    await press(phone, answer or name, foot)
    await expect(foot).to_have_count(0)


def entries(match):
    return [side["entry"] for side in match["sides"]]


async def decided(watch, match):
    await watch.until(lambda _: playing.matches(watch)[match["id"]]["winner"] is not None)


async def play(pair):
    """White, who is first in the pair, wins."""
    for number, move in enumerate(("a1-b2", "d4-c3", "b2:d4:f6")):
        phone = pair[number % 2]
        await at_decision(phone.page, number)
        for name in re.split("[-:]", move):
            await phone.tap(square(phone.page, name))


async def record_of(watch, phones):
    """The public record, every result, and all that each phone asked of the server."""
    await watch.until(lambda view: view["cups"][0]["status"] == "finished")
    return {
        "lines": [line["kind"] for line in watch.view["record"]],
        "matches": [(entries(m), m["winner"], m["how"]) for m in playing.matches(watch)],
        "podium": watch.view["cups"][0]["podium"],
        "sent": [await phone.sent() for phone in phones],
    }


async def test_an_online_cup_ends_the_same_with_every_tap_doubled(
    node, connect, pick_up, two_jumps_win
):
    async def cup(clumsy):
        organiser = await connect(node, organiser=True)
        cups = [{"rules": playing.CHECKERS, "ready_seconds": None}]
        stream = await organiser.send(None, "create_tournament", name="Turniej", cups=cups)
        watch = await organiser.watch(stream)
        judge = await pick_up(f"/admin/{stream}#{node.key}", clumsy=clumsy, pointer="mouse")
        phones = []
        for number in range(3):
            phone = await pick_up(f"/t/{stream}", clumsy=clumsy and clumsy + number + 1)
            await phone.page.get_by_label("Your name").fill(("Ala", "Bartek", "Celina")[number])
            await press(phone, "Enter")
            await watch.until(lambda view: len(view["entries"]) > len(phones))
            phones.append(phone)
        await ask_and_confirm(judge, "Draw the pairs")
        await press(judge, "Start: Final")

        for game in range(3):
            await watch.until(lambda _: playing.matches(watch, "called"))
            (match,) = playing.matches(watch, "called")
            room = await organiser.watch(match["room"])
            pair = [phones[entry] for entry in entries(match)]
            for phone in pair:
                await phone.tap(phone.page.locator(f".primary[href='/r/{room.stream}']").first)
                await press(phone, "I'm ready")
            await room.until(lambda view: view["turn"])
            if game:
                await ask_and_confirm(phones[max(entries(match))], "Resign")
            else:
                await play(pair[::-1] if room.view["turn"]["seat"] else pair)
            await decided(watch, match)
        return await record_of(watch, [judge, *phones])

    steady, clumsy = await asyncio.gather(cup(None), cup(SEED))
    assert clumsy == steady
    assert steady["podium"] == [0, 1, 2]
    assert sum(sent.count("move_piece") for sent in steady["sent"]) == 3


async def test_a_cup_at_tables_ends_the_same_with_every_tap_doubled(node, connect, pick_up):
    async def cup(clumsy):
        organiser, watch, players = await playing.tournament(connect, node, 6, JENGA)
        stream = watch.stream
        code = (await organiser.ask(stream, "desk"))["referee_code"]
        judge = await pick_up(f"/admin/{stream}#{node.key}", clumsy=clumsy)
        referee = await pick_up(f"/referee/{stream}#invitation={code}", clumsy=clumsy and SEED + 1)
        inbox = button(judge.page.locator(".inbox"), "Confirm")
        await ask_and_confirm(judge, "Draw the pairs")
        await press(judge, "Start: Round 1")
        await watch.until(lambda _: len(playing.matches(watch, "called")) == 3)

        # A win is claimed at each table. The judge confirms two, and knows better at the third.
        *true, false = playing.matches(watch, "called")
        for match in (*true, false):
            winner = (max if match is false else min)(entries(match))
            ids = {"cup": 0, "match": match["id"], "attempt": match["attempt"]}
            await players[winner].send(stream, "report_result", winner=winner, **ids)
        for left in (3, 2):
            await expect(inbox).to_have_count(left)
            await judge.tap(inbox.first)
        await expect(inbox).to_have_count(1)

        async def name_winner(match):
            name, tables = f"Gracz {min(entries(match))}", judge.page.locator(".tables")
            await ask_and_confirm(judge, name, "Confirm", tables)
            await decided(watch, match)

        await name_winner(false)
        await press(judge, "Start: Final")
        await watch.until(lambda _: playing.matches(watch, "called"))
        (match,) = playing.matches(watch, "called")
        table, dial = match["table"], referee.page.locator(".dial")
        await press(referee, f"Table {table['number']}")
        await press(referee, "Start")
        mover = table["first"]
        for _ in range(1 + (mover != min(entries(match)))):
            await expect(dial).to_contain_text(f"Gracz {mover}")
            await press(referee, "Block chosen: stop the clock")
            await expect(dial.locator(".stopped")).to_be_visible()
            await press(referee, "Move made")
            (mover,) = set(entries(match)) - {mover}
        await expect(dial).to_contain_text(f"Gracz {mover}")
        await ask_and_confirm(referee, "The tower fell")
        await decided(watch, match)

        for _ in range(2):
            await watch.until(lambda _: playing.matches(watch, "called"))
            await name_winner(*playing.matches(watch, "called"))
        return await record_of(watch, [judge, referee])

    steady, clumsy = await asyncio.gather(cup(None), cup(SEED))
    assert clumsy == steady
    assert all(winner == min(pair) for pair, winner, _ in steady["matches"])
