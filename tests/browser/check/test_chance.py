"""Checking games and draws on a phone, with an honest server and through one that cheats."""

import json
import subprocess
import sys
from pathlib import Path

import msgpack
import pytest
from playwright.async_api import expect

from engine.chance import Chance, commitment
from server.verify.report import verify
from tests import playing
from tests.browser.support import tournaments
from tests.browser.support.actions import as_device, button
from tests.browser.support.axe import accessible
from tests.engine.tournament.cups import CupRun, T
from tests.paths import ROOT
from tests.server.verify.samples import SEEDS, unruly_cup

pytestmark = pytest.mark.still

FORGED = "ab" * 32


class Cheat:
    """Stands between a page and the server, and rewrites each whole view of what it shows."""

    def __init__(self):
        self.alter = lambda view: None

    async def install(self, page):
        self._page = page

        def route(socket):
            socket.connect_to_server().on_message(lambda frame: socket.send(self._pass(frame)))

        await page.route_web_socket("**/ws", route)

    async def show(self, page, alter):
        self.alter = alter
        await page.reload()

    def _pass(self, frame):
        message = msgpack.unpackb(frame)
        if message["type"] == "view" and self._page.url.endswith(message["stream"]):
            self.alter(message["view"])
        return msgpack.packb(message)


async def check(page, name, *said, line=0):
    await button(page, name).nth(line).click()
    for text in said:
        await expect(page.locator("dialog")).to_contain_text(text)


async def download(page):
    async with page.expect_download() as started:
        await page.get_by_role("link", name="Download the record").click()
    return Path(await (await started.value).path()).read_bytes()  # noqa: ASYNC240


async def test_a_game_is_checked_against_what_this_phone_saw_before_it(node, visit, connect):
    ala, bartek, cheat = await connect(node), await connect(node), Cheat()
    room = await ala.send(None, "invite_friend", name="Ala", rules=playing.CHINCZYK)
    await bartek.send(room, "sit", name="Bartek")
    scripts = []

    async def prepare(page):
        await as_device(ala)(page)
        await cheat.install(page)
        page.on("request", lambda request: scripts.append(request.url))

    page = await visit(node, f"/r/{room}", before=prepare)
    await button(page, "I'm ready").click()
    await expect(page.get_by_text("Waiting for Bartek")).to_be_visible()
    seats = await playing.start(room, ala, bartek)
    await expect(page.locator(".room.playing")).to_be_visible()
    assert not any("GameCheck" in url for url in scripts)
    await page.goto("/")  # so that it plays none of the moves by itself
    for _ in range(8):
        await playing.move(seats)
    await ala.send(room, "resign")

    await page.goto(f"/r/{room}")
    view = seats[0][1].view
    rolls = [played["play"]["die"] for played in view["history"] if "die" in played["play"]]
    await check(
        page,
        "Check this game",
        *("nobody swapped the number", "added a random number of its own"),
        *(f"worked out {len(rolls)} rolls", f"{view['seats'][0]['name']} starts"),
        *(f"A {face}: {rolls.count(face)} time" for face in range(1, 7)),
    )
    await expect(page.locator(".check-verdict")).to_have_text("All correct")
    await accessible(page)
    assert any("GameCheck" in url for url in scripts)
    assert verify(await download(page)).tally.rolls == len(rolls)

    def another_seed(view):
        view["chance"] |= {"seed": FORGED, "commitment": commitment(FORGED)}

    def another_salt(view):
        view["chance"]["salt"] = "x|"

    def another_roll(view):
        roll = view["history"][0]["play"]
        roll["die"] = roll["die"] % 6 + 1

    for alter, said in [
        (another_roll, "Roll 1 does not follow from the seed."),
        (another_seed, "not the seal that your device saw"),
        (another_salt, "The number that your device added is missing"),
        (lambda view: view["seats"].reverse(), "not started by the player whom the lot picked"),
    ]:
        await cheat.show(page, alter)
        await check(page, "Check this game", "Something does not match", said)
    await accessible(page)

    await page.evaluate("localStorage['plansza.seals.games'] = '{\"junk\": 1}'")
    await cheat.show(page, lambda view: None)
    await check(page, "Check this game", "as far as it can be checked", "no seal from before")


async def test_draws_are_checked_against_the_seals_seen_before_them(node, visit, connect):
    organiser, watch = await tournaments.field(connect, node, 7, tournaments.CHECKERS)
    await tournaments.draw(organiser, watch, phrase="żubr")
    cheat = Cheat()
    page = await visit(node, f"/t/{watch.stream}", before=cheat.install)
    await check(page, "Check this draw", "no seal from before the draw", "follow from that order")
    await page.wait_for_function("() => localStorage['plansza.seals.lots'].length > 2")
    await organiser.send(watch.stream, "redraw", cup=0, round=0, phrase="łoś")
    await watch.until(lambda view: len(view["record"]) == 2)

    await page.reload()
    await check(page, "Check this draw", "nobody swapped the number", "with the phrase “łoś”")
    await expect(page.locator(".check-verdict")).to_have_text("All correct")
    await accessible(page)
    assert verify(await download(page)).tally.lots == 2

    def other_pairs(view):
        a, b = (match["sides"][1] for match in view["cups"][0]["matches"][:2])
        a["entry"], b["entry"] = b["entry"], a["entry"]

    def another_seed(view):
        lot = view["record"][1]["lot"]
        order = Chance(FORGED, lot["phrase"]).shuffled(lot["among"])
        lot |= {"seed": FORGED, "commitment": commitment(FORGED), "order": order}

    for alter, said in [
        (other_pairs, "The pairs in the bracket are not those"),
        (another_seed, "not the seal that your device saw"),
        (lambda view: view["record"][1]["lot"]["order"].reverse(), "gives another order"),
    ]:
        await cheat.show(page, alter)
        await check(page, "Check this draw", "Something does not match", said)

    organiser, watch = await tournaments.field(connect, node, 3, tournaments.CHECKERS)
    await tournaments.draw(organiser, watch)
    for match in playing.matches(watch):
        low, high = sorted(side["entry"] for side in match["sides"])
        winner = low if high - low == 1 else high
        await organiser.send(watch.stream, "award", cup=0, match=match["id"], winner=winner)
    await organiser.send(watch.stream, "break_tie", cup=0, by="lot")
    cheat.alter = lambda view: None
    await page.goto(f"/t/{watch.stream}")
    await check(page, "Check this draw", "The podium is in the order that was drawn")
    for lie in (
        lambda view: view["cups"][0]["podium"].reverse(),
        lambda view: view["cups"][0]["standings"].reverse(),
        lambda view: view["cups"][0]["standings"][1].update(rank=1),
    ):
        await cheat.show(page, lie)
        await check(page, "Check this draw", "The result shown is not the one that was drawn")


REBUILD = """
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
const contents = `export * from "./src/check/lot/knockout/bracket";
  export * from "./src/check/seeds/random";`;
const built = buildSync({
  stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", write: false,
});
const { RebuiltBracket, shuffled } = await import(
  `data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`
);
const verdicts = JSON.parse(readFileSync(0)).map(({ record, cups }) => {
  const bracket = new RebuiltBracket();
  const drawn = ({ lot }) =>
    !lot || shuffled(lot.seed, lot.phrase, lot.among).join() === lot.order.join();
  return record.every((note, n) => drawn(note) && bracket.follow(note, n))
    && bracket.isShownIn(cups[0]);
});
console.log(JSON.stringify(verdicts));
"""


def test_the_browser_builds_the_engines_bracket_for_any_field_and_any_rulings():
    views = [CupRun.drawn(size, audit=False).view for size in (*range(2, 27), 47, 60, 100)]
    views += [unruly_cup(seed).view(T) for seed in SEEDS]
    node = (Path(sys.executable).parent / "node", "--input-type=module", "-e", REBUILD)
    given = json.dumps(views).encode()
    run = subprocess.run(node, input=given, capture_output=True, cwd=ROOT / "client_web")
    assert json.loads(run.stdout or "null") == [True] * len(views), run.stderr
